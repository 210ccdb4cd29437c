// Fix. An auction takes bids through one block and announces the best through
// another. It returns the right price at the end. But it always announces the
// opening price, even after higher bids.

#include <stdio.h>

typedef void (^Bid)(int amount);
typedef void (^Announce)(void);

// `conduct` runs the bidding, and may hold another auction meanwhile. It may
// also copy `announce` to the heap, to call it after this function returns.
// Any int may be an amount, even a negative one.
int hold_auction(int opening, void (*conduct)(Bid, Announce)) {
  // `announce` had a copy of `best`. With __block, everyone shares one, and it
  // can outlive this frame. The pointer must be removed: it would skip
  // __forwarding, and under ARC the variable moves as soon as a block that uses
  // it is stored.
  __block int best = opening;

  Bid bid = ^(int amount) {
    if (amount > best)
      best = amount;
  };
  Announce announce = ^{
    printf("The best bid is %d.\n", best);
  };

  conduct(bid, announce);
  return best;
}
