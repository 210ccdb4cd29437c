# fails: does all of each tap, and is freed afterwards
# says: PS
s/\[self dismiss\];/NSArray *texts = [self.unread copy];\n  &/
s/\[self.unread enumerate/[texts enumerate/
