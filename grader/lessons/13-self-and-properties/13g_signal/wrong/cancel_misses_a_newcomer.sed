# A subscription that is made during a send waits where no cancel block looks.
# fails: lets listeners subscribe, cancel and send during a send
s/^  NSUInteger _nextKey;/&\n  NSMutableDictionary *_waiting;\n  int _depth;/
s/^  _listeners\[key\] = /  _waiting = _waiting ?: [NSMutableDictionary dictionary];\n  (_depth ? _waiting : _listeners)[key] = /
s/^  for (NSNumber/  for (NSNumber *key in _waiting)\n    _listeners[key] = _waiting[key];\n  _waiting = nil;\n&/
s/^      listener(value);/      _depth++, listener(value), _depth--;/
