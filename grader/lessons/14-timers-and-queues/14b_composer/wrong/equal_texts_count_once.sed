# It owns itself while texts wait, but removeObject: removes every equal one.
# fails: sends every message, even if it is closed
s/^@implementation Composer/& {\n  Composer *_sending;\n  NSMutableArray *_waiting;\n}/
s/^- (void)send:(NSString \*)text {/&\n  __weak Composer *weakSelf = _sending = self;\n  _waiting = _waiting ?: [NSMutableArray array];\n  [_waiting addObject:text];/
s/post_message(self/post_message(weakSelf/
s/\[self didSend/[weakSelf didSend/
s/self.showsBanner = YES;/&\n  [_waiting removeObject:text];\n  if (!_waiting.count)\n    _sending = nil;/
