# The key is the address of an object that is freed with the subscription.
# says: may have the address of one that has been freed
# fails: sends to each subscription until it is cancelled
s/NSNumber \*key = .*/NSObject *token = [NSObject new];\n  NSNumber *key = @((uintptr_t)token);/
s/= \[listener copy\];/= ^(int value) {\n    (void)token;\n    listener(value);\n  };/
