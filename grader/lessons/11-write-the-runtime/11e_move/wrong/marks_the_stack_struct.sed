# fails: moves a variable at the first copy
# says: Only the heap struct gets
s/^  byref->forwarding = copy;/&\n  byref->flags = copy->flags;/
