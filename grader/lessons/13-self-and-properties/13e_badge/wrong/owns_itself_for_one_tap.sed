# A tap inside the tap ends the ownership that the outer one still needs.
# fails: does all of each tap, and is freed afterwards
# says: is tapped again
s/^  int _readCount;/&\n  Badge *_kept;/
/^  \[self dismiss\];/d
s/\[weakSelf readAll\];/[weakSelf keepAndDismiss];\n      &/
s/^- (void)readAll {/- (void)keepAndDismiss {\n  _kept = self;\n  [self dismiss];\n}\n\n&\n  _kept = nil;/
