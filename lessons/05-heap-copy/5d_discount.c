// Fix. A shop makes one block for each discount, and keeps it for later. The
// code compiles without a warning, and passed a quick test. Now the prices are
// garbage, or the program crashes. It goes wrong only under MRC.

#include <Block.h>

typedef int (^Discount)(int price);

// The caller owns the result, and will call Block_release on it once.
// `percent` is from 0 to 100, and a price is from 0 to 20 million.
Discount make_discount(int percent) {
  // TODO 1: Return a block that the caller owns, as the comment above says.
  Discount discount = ^(int price) {
    return price - price * percent / 100;
  };
  return discount;
}
