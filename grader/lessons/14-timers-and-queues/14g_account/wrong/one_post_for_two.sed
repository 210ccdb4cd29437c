# A post that is still waiting stands for the next withdrawal too.
# fails: pays one withdrawal at a time, with no deadlock
s/^  NSInteger _balance;/&\n  _Atomic int _waiting;/
s/^    \[self announceChange\];/    if (_waiting++ == 0)\n      dispatch_async(dispatch_get_main_queue(), ^{\n        _waiting = 0;\n        [self announceChange];\n      });/
