# The block may be there for another subscription than the cancelled one.
# fails: lets listeners subscribe, cancel and send during a send
s/for (NSNumber \*key in _listeners.allKeys)/for (Listener listener in _listeners.allValues)/
/Listener listener = _listeners/d
s/if (listener)/if ([_listeners.allValues containsObject:listener])/
