# fails: uses memory soundly
/^  spy->calls++;/d
s/^  return \(spy->original.*\)/  int result = \1\n  ((struct Spy *)__cself->descriptor)->calls++;\n  return result;/
