# says: Store first, and release last
s/^  Handler old = .*/  Handler copy = Block_copy(handler);\n  Block_release(FIELDS(Button, button)->handler);/
s/->handler = Block_copy(handler);/->handler = copy;/
/^  Block_release(old);/d
