// A Blocks runtime, from the specification in the README.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

extern void *_NSConcreteMallocBlock[];
void retain_object(const void *object);
void release_object(const void *object);

enum {
  OWNER = 1 << 1,
  COUNT_BITS = 0x1ffffe,
  ON_HEAP = 1 << 24,
  HAS_HELPERS = 1 << 25,
  GLOBAL = 1 << 28,
};

enum { KIND_OBJECT = 3, KIND_BLOCK = 7, KIND_VARIABLE = 8 };

enum { ALIGNMENT = 64 };

struct Descriptor {
  uint64_t reserved, size;
  void (*copy)(void *destination, const void *source);
  void (*dispose)(const void *block);
};

struct Block {
  void *isa;
  int32_t flags, reserved;
  void *invoke;
  const struct Descriptor *descriptor;
};

struct Variable {
  void *isa;
  struct Variable *forwarding;
  int32_t flags, size;
  void (*keep)(struct Variable *destination, struct Variable *source);
  void (*destroy)(struct Variable *variable);
};

// Nothing records what alignment the contents need, so give them the most.
static void *duplicate(const void *original, size_t size) {
  void *memory;
  if (posix_memalign(&memory, ALIGNMENT, size))
    abort();
  return memcpy(memory, original, size);
}

// Takes one owner away, and says whether it was the last.
static _Bool loses_last_owner(int32_t *flags) {
  if (!(*flags & ON_HEAP))
    return 0;
  *flags -= OWNER;
  return !(*flags & COUNT_BITS);
}

void *_Block_copy(const void *pointer) {
  struct Block *block = (struct Block *)pointer;
  if (!block || (block->flags & GLOBAL))
    return block;
  if (block->flags & ON_HEAP) {
    block->flags += OWNER;
    return block;
  }

  struct Block *copy = duplicate(block, block->descriptor->size);
  copy->isa = _NSConcreteMallocBlock;
  copy->flags |= ON_HEAP | OWNER;
  if (block->flags & HAS_HELPERS)
    block->descriptor->copy(copy, block);
  return copy;
}

void _Block_release(const void *pointer) {
  struct Block *block = (struct Block *)pointer;
  if (!block || !loses_last_owner(&block->flags))
    return;
  if (block->flags & HAS_HELPERS)
    block->descriptor->dispose(block);
  free(block);
}

// `variable` is where the variable lives now, on the stack or on the heap.
static struct Variable *share(struct Variable *variable) {
  if (!(variable->flags & ON_HEAP)) {
    struct Variable *moved = duplicate(variable, (size_t)variable->size);
    // This owner is the scope, which calls dispose but never assign.
    moved->flags |= ON_HEAP | OWNER;
    variable->forwarding = moved->forwarding = moved;
    if (variable->flags & HAS_HELPERS)
      variable->keep(moved, variable);
    variable = moved;
  }
  variable->flags += OWNER;
  return variable;
}

static void unshare(struct Variable *variable) {
  if (!loses_last_owner(&variable->flags))
    return;
  if (variable->flags & HAS_HELPERS)
    variable->destroy(variable);
  free(variable);
}

void _Block_object_assign(void *field, const void *value, int kind) {
  if (kind == KIND_OBJECT)
    retain_object(value);
  else if (kind == KIND_BLOCK)
    value = _Block_copy(value);
  else if (kind == KIND_VARIABLE)
    value = share(((const struct Variable *)value)->forwarding);
  *(const void **)field = value;
}

void _Block_object_dispose(const void *value, int kind) {
  if (kind == KIND_OBJECT)
    release_object(value);
  else if (kind == KIND_BLOCK)
    _Block_release(value);
  else if (kind == KIND_VARIABLE)
    unshare(((const struct Variable *)value)->forwarding);
}
