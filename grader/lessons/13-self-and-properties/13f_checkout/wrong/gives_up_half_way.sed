# fails: offers one refund, and is freed after it was paid
# says: even if the screen is closed meanwhile
/\[Bank refund:receipt\]/d
s/weakSelf.onTap = nil;/if (!weakSelf) return;\n[Bank refund:receipt];\n&/
