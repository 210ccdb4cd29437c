# fails: does all of each tap, and is freed afterwards
# says: empties the array
s/\[self.unread removeAllObjects\]/self.unread = [NSMutableArray array]/
