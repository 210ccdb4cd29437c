# The block is on the heap for the whole census.
/^  int total = 0;/,/^  }/c\
  __block int total = 0;\
  void (^weigh_one)(void) = Block_copy(^{\
    @autoreleasepool {\
      total += weigh(next_stray());\
    }\
  });\
  while (count-- > 0)\
    weigh_one();\
  Block_release(weigh_one);
