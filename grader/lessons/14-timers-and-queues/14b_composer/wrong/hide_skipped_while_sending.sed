# A banner that ends while a message is under way is never hidden.
# fails: shows its banner for 30 seconds, and is freed meanwhile if it is closed
s/^@property(nonatomic) BOOL showsBanner.*/&\n@property(nonatomic) int sending;/
s/^- (void)send:(NSString \*)text {/&\n  _sending++;/
s/^  self.showsBanner = YES;/  _sending--;\n  if (_showsBanner)\n    return;\n&/
s/weakSelf.showsBanner = NO/if (!weakSelf.sending) &/
