// Build. Write the function that Block_copy calls. It replaces the reference
// one, so the grader's programs call it for every copy, even under ARC.
//
// It returns a block that the caller owns, wherever the given one lives.

#include "supplied.h"

void *_Block_copy(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  // A global block lives for ever, so there is nothing to count.
  if (!block || (block->flags & BLOCK_IS_GLOBAL))
    return block;

  // A heap block is shared: the caller becomes one more owner.
  if (block->flags & BLOCK_NEEDS_FREE) {
    block->flags += ONE_OWNER;
    return block;
  }

  // Only the descriptor knows how many captures follow the header.
  struct Block_layout *copy = heap_allocate(block->descriptor->size);
  memcpy(copy, block, block->descriptor->size);
  copy->isa = _NSConcreteMallocBlock;
  copy->flags |= BLOCK_NEEDS_FREE | ONE_OWNER;

  // The bytes are copied first, or they would overwrite what the helper stores.
  if (block->flags & BLOCK_HAS_COPY_DISPOSE)
    block->descriptor->copy(copy, block);
  return copy;
}
