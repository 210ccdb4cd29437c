// Fix. A shop makes one block for each discount, and keeps it for later. The
// code compiles without a warning, and passed a quick test. Now the prices are
// garbage, or the program crashes. It goes wrong only under MRC.

#include <Block.h>

typedef int (^Discount)(int price);

// The caller owns the result, and will call Block_release on it once.
// `percent` is from 0 to 100, and a price is from 0 to 20 million.
Discount make_discount(int percent) {
  Discount discount = ^(int price) {
    return price - price * percent / 100;
  };
  // The variable is only a pointer into this frame, and it hid the literal from
  // clang's check. What leaves the frame has to be a copy.
  return Block_copy(discount);
}
