# The names are in an ordered set.
s/NSMutableArray<NSString \*> \*_arrivals/NSMutableOrderedSet<NSString *> *_arrivals/
s/_arrivals = \[NSMutableArray array\]/_arrivals = [NSMutableOrderedSet orderedSet]/
s/\[_arrivals copy\]/[_arrivals.array copy]/
