# The observer stays too, but only because dealloc never runs.
# fails: leaves no observer behind, and uses memory soundly
# says: The variable `first` still held a Badge object
# says: Let the object that uses it own it
s/^  _title = .*/&\n  static Badge *first;\n  if (!first)\n    first = self;/
