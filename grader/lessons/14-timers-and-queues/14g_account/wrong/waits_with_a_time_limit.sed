# says: never for a time limit to run out
# fails: pays one withdrawal at a time, with no deadlock
s/^    isPaid = amount <= _balance;/    dispatch_group_t read = dispatch_group_create();\n    dispatch_group_async(read, _queue, ^{});\n    dispatch_group_wait(read, dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_SEC));\n&/
