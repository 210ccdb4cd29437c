# After a cancel, the same listener gets a key that is still in use.
# fails: sends to each subscription until it is cancelled
s/NSNumber \*key = .*/listener = [listener copy];\n  NSNumber *key = @((uintptr_t)listener + _listeners.count);\n  __block BOOL isOver = NO;/
s/\[listeners removeObjectForKey:key\];/if (!isOver)\n      &\n    isOver = YES;/
