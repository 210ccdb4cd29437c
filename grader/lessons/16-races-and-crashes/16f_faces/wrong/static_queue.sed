# fails: uses memory soundly
# says: The variable `results` still held
s/^  dispatch_queue_t results =/  static dispatch_queue_t results;\n  static dispatch_once_t once;\n  dispatch_once(\&once, ^{ results =/
s/DISPATCH_QUEUE_SERIAL);/& });/
