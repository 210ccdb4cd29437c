// Build. Count the calls of somebody else's `int (^)(int)`, in plain C, without
// changing what it returns. Many blocks may be watched at once, each by its own
// Spy, and calls of a copy made later count too.
//
// Read spy.h first. A Spy is given to you zeroed, and outlives its block.
// A block may be freed while it runs. There is one thread, and a block that is
// watched already is never given to spy_on: that is the lesson's challenge.

#include "spy.h"

static int counted(struct Block_layout *__cself, int value) {
  // A copy has another address but the same Desc, and so the same Spy.
  struct Spy *spy = (struct Spy *)__cself->descriptor;
  spy->calls++;
  // The captures have not moved, so the old function takes the same __cself.
  return spy->original(__cself, value);
}

// Returns whether the block is now being watched.
bool spy_on(struct Block_layout *block, struct Spy *spy) {
  // A global block is in read-only memory, and a write to it would crash.
  if (block->flags & BLOCK_IS_GLOBAL)
    return false;

  copy_descriptor(spy, block);
  // The runtime still finds the size and the helpers, in the Spy's copy.
  spy->original = (void *)block->invoke;
  block->descriptor = &spy->descriptor;
  block->invoke = (void *)counted;
  return true;
}
