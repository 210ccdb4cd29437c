# fails: moves the object without owning it
# says: takes the variable's value with it
s/^  _Block_object_assign/  if (src->dog)\n  &/
