# fails: lets listeners subscribe, cancel and send during a send
# says: until it has run 70 times
s/NSUInteger _nextKey;/&\n  int _depth;/
s/if (listener)/if (listener \&\& _depth < 32)/
s/listener(value);/_depth++, listener(value), _depth--;/
