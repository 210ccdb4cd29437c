# fails: reports each scan once, when it has ended
# says: does not wait for another scan
s/^@implementation Scanner/& {\n  dispatch_queue_t _line;\n}/
s/^  dispatch_group_notify.*/  _line = _line ?: dispatch_queue_create("line", DISPATCH_QUEUE_SERIAL);\
  dispatch_async(_line, ^{\
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);/
s/completion(total, unread);/dispatch_async(dispatch_get_main_queue(), ^{ & });/
