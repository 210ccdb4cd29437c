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
  // TODO 1: Make the announcement give the best bid so far.
  int best = opening;
  int *record = &best;

  Bid bid = ^(int amount) {
    if (amount > *record)
      *record = amount;
  };
  Announce announce = ^{
    printf("The best bid is %d.\n", best);
  };

  conduct(bid, announce);
  return best;
}
