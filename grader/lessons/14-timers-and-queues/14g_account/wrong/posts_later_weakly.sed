# An account that is closed straight after a withdrawal never posts.
# fails: pays one withdrawal at a time, with no deadlock
s/^  __block BOOL isPaid;/&\n  __weak Account *weakSelf = self;/
s/^    \[self announceChange\];/    dispatch_async(dispatch_get_global_queue(0, 0), ^{\n      [weakSelf announceChange];\n    });/
