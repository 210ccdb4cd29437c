# fails ARC: mends report 1, the endless spinner
# says: with the same block
s/^      \[_waiting\[key\] addObject:completion\];/      if (![_waiting[key] containsObject:completion])\n  &/
