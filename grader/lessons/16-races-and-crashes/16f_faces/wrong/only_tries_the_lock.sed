# fails: adds up the faces with no data race
# says: after each try of a lock
s/dispatch_queue_t results =/NSLock *lock = [NSLock new];\n  &/
s/dispatch_async(results, ^{/if ([lock tryLock]) {/
s/dispatch_group_leave(group);.*/[lock unlock];/
s/^      });/      }\n      dispatch_group_leave(group);/
