// Build. Put your functions together, and they are a Blocks runtime. Only the
// objects and ARC's functions are supplied, and they call your code.
//
// You may call objc_retain and objc_release, for captured objects.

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

void _Block_release(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  // Only a heap block has owners.
  if (!block || !(block->flags & BLOCK_NEEDS_FREE))
    return;

  block->flags -= ONE_OWNER;
  if (owners_in(block->flags) > 0)
    return;

  // The helper reads the captures, so it runs while they are still there.
  if (block->flags & BLOCK_HAS_COPY_DISPOSE)
    block->descriptor->dispose(block);
  heap_free(block);
}

static struct Block_byref *byref_retain(struct Block_byref *byref) {
  // Only the heap copy's flags say that the variable has moved.
  struct Block_byref *current = byref->forwarding;
  if (current->flags & BLOCK_BYREF_NEEDS_FREE) {
    current->flags += ONE_OWNER;
    return current;
  }

  struct Block_byref *copy = heap_allocate((size_t)byref->size);
  memcpy(copy, byref, (size_t)byref->size);
  // Two owners: the block that is being copied, and the frame.
  copy->flags |= BLOCK_BYREF_NEEDS_FREE | 2 * ONE_OWNER;
  copy->forwarding = copy;
  byref->forwarding = copy;
  if (byref->flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    byref->byref_keep(copy, byref);
  return copy;
}

static void byref_release(struct Block_byref *byref) {
  // The frame passes the stack struct, even after the move.
  struct Block_byref *current = byref->forwarding;
  if (!(current->flags & BLOCK_BYREF_NEEDS_FREE))
    return;

  current->flags -= ONE_OWNER;
  if (owners_in(current->flags) > 0)
    return;
  if (current->flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    current->byref_destroy(current);
  heap_free(current);
}

void _Block_object_assign(void *field, const void *value, int kind) {
  const void **slot = field;
  switch (kind) {
  case BLOCK_FIELD_IS_OBJECT:
    *slot = objc_retain((void *)value);
    break;
  case BLOCK_FIELD_IS_BLOCK:
    // It may be on the stack, where a retain would not keep it.
    *slot = _Block_copy(value);
    break;
  case BLOCK_FIELD_IS_BYREF:
    *slot = byref_retain((struct Block_byref *)value);
    break;
  default:
    // BLOCK_BYREF_CALLER: a __block variable only borrows what is in it.
    *slot = value;
  }
}

void _Block_object_dispose(const void *value, int kind) {
  switch (kind) {
  case BLOCK_FIELD_IS_OBJECT:
    objc_release((void *)value);
    break;
  case BLOCK_FIELD_IS_BLOCK:
    _Block_release(value);
    break;
  case BLOCK_FIELD_IS_BYREF:
    byref_release((struct Block_byref *)value);
    break;
  default:
    // Nothing was retained, so there is nothing to release.
    break;
  }
}
