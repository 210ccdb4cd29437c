// Blocks as methods.
//
// A method takes (self, selector, arguments…), and its block takes
// (block, self, arguments…). So a trampoline changes the first two, and jumps.
// It names every register that can carry an argument, so that each is kept.

#include "class.h"

#include <Block_private.h>

#define FLOATS(type)                                                           \
  type f0, type f1, type f2, type f3, type f4, type f5, type f6, type f7
#define REST(word, real)                                                       \
  word a, word b, word c, word d, word e, word f, FLOATS(real)
typedef void Jump(void *first, void *second, REST(void *, double));

#define EACH_SLOT(each)                                                        \
  each(0) each(1) each(2) each(3) each(4) each(5) each(6) each(7) each(8)      \
      each(9) each(10) each(11) each(12) each(13) each(14) each(15)
enum { SLOTS = 16 };

static struct Block_layout *blocks[SLOTS];

#define TRAMPOLINE(slot)                                                       \
  static void trampoline_##slot(void *self, void *selector,                    \
                                REST(void *, double)) {                        \
    (void)selector;                                                            \
    __attribute__((musttail)) return ((Jump *)blocks[slot]->invoke)(           \
        blocks[slot], self, REST(, ));                                         \
  }
EACH_SLOT(TRAMPOLINE)

#define ADDRESS(slot) (IMP) trampoline_##slot,
static const IMP trampolines[SLOTS] = {EACH_SLOT(ADDRESS)};

IMP imp_implementationWithBlock(id block) {
  if (!block)
    stop_for_misuse("nil-argument\t%s", __func__);
  if (((struct Block_layout *)block)->flags & BLOCK_USE_STRET)
    stop_for_misuse("unsupported.struct-method");
  for (size_t slot = 0; slot < SLOTS; slot++)
    if (!blocks[slot]) {
      blocks[slot] = objc_retainBlock(block);
      return trampolines[slot];
    }
  stop_for_misuse("limit.block-methods\t%d", SLOTS);
}

BOOL imp_removeBlock(IMP function) {
  for (size_t slot = 0; slot < SLOTS; slot++)
    if (trampolines[slot] == function && blocks[slot]) {
      objc_storeStrong((void **)&blocks[slot], NULL);
      return true;
    }
  return false;
}
