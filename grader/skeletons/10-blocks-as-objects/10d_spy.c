// Build. Count the calls of somebody else's `int (^)(int)`, in plain C, without
// changing what it returns. Many blocks may be watched at once, each by its own
// Spy, and calls of a copy made later count too.
//
// Read spy.h first. A Spy is given to you zeroed, and outlives its block.
// A block may be freed while it runs. There is one thread, and a block that is
// watched already is never given to spy_on: that is the lesson's challenge.

#include "spy.h"

static int counted(struct Block_layout *__cself, int value) {
  // TODO 1: Find this block's Spy, count the call, and return what the block's
  // own function returns.
  return 0;
}

// Returns whether the block is now being watched.
bool spy_on(struct Block_layout *block, struct Spy *spy) {
  // TODO 2: If the flags say that the block is global, return false.

  copy_descriptor(spy, block);
  // TODO 3: Save the block's function in the Spy. Then point the block at the
  // Spy's descriptor, and at `counted`.
  return true;
}
