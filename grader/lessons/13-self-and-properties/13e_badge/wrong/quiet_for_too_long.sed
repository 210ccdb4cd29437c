# fails: does all of each tap, and is freed afterwards
# says: During the next call of `show:`
s/int _readCount;/&\n  BOOL _isQuiet;/
s/\[self dismiss\];/&\n  _isQuiet = YES;/
s/\[self.unread removeAllObjects\];/&\n  _isQuiet = NO;/
s/\[self chime\];/if (!_isQuiet) &/
