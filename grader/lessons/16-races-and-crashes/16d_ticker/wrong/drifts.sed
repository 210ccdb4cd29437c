# Each call sets the time of the next.
# fails: can be started, paused and released at any time
# says: A late call does not move the later ones
s/^    dispatch_source_set_event_handler.*/    __weak dispatch_source_t source = _source;\
    int64_t interval = _interval;\
    dispatch_source_set_event_handler(_source, ^{\
      dispatch_source_set_timer(\
          source, dispatch_time(DISPATCH_TIME_NOW, interval), interval, 0);\
      handler();\
    });/
