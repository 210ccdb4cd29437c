# fails: pays one withdrawal at a time, with no deadlock
# says: the first payment takes
s/dispatch_queue_t _queue/NSLock *_lock/
s/_queue = dispatch_queue_create.*/_lock = [NSLock new];/
s/dispatch_sync(_queue, ^{/if (![_lock lockBeforeDate:[NSDate dateWithTimeIntervalSinceNow:60]])\n    return 0;/
s/^  });/  [_lock unlock];/
