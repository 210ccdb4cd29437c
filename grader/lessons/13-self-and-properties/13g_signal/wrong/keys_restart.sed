# Its keys start again when the signal is empty, even during a send.
# fails: lets listeners subscribe, cancel and send during a send
s/^  NSNumber \*key = @/  if (!_listeners.count)\n    _nextKey = 0;\n  __block BOOL isOver = NO;\n&/
s/^    \[listeners removeObjectForKey:key\];/    if (!isOver)\n  &\n    isOver = YES;/
