// Build. Write in plain C what clang makes of this function:
//
//   int with_counter(int start, void (*use)(void *block)) {
//     __block int count = start;
//     use(^int(int step) { return count += step; });
//     return count;
//   }
//
// While the grader's `use` is running, it makes the variable move to the heap.

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __Block_byref_count_0 {
  void *__isa;
  struct __Block_byref_count_0 *__forwarding;
  int __flags;
  int __size;
  // The variable comes last, so that every byref struct starts the same way.
  int count;
};

struct __counter_block_impl_0 {
  struct __block_impl impl;
  const struct __counter_block_desc_0 *Desc;
  struct __Block_byref_count_0 *count;
};

static int __counter_block_func_0(struct __counter_block_impl_0 *__cself,
                                  int step) {
  // A stack block still points to the old struct after a move.
  return __cself->count->__forwarding->count += step;
}

// The helpers, and the descriptor that lists them, are finished. See lesson 6.
static void __counter_block_copy_0(struct __counter_block_impl_0 *dst,
                                   struct __counter_block_impl_0 *src) {
  _Block_object_assign(&dst->count, src->count, BLOCK_FIELD_IS_BYREF);
}

static void __counter_block_dispose_0(struct __counter_block_impl_0 *src) {
  _Block_object_dispose(src->count, BLOCK_FIELD_IS_BYREF);
}

static const struct __counter_block_desc_0 {
  size_t reserved;
  size_t Block_size;
  void *copy;
  void *dispose;
} __counter_block_desc_0_DATA = {
    .Block_size = sizeof(struct __counter_block_impl_0),
    .copy = __counter_block_copy_0,
    .dispose = __counter_block_dispose_0,
};

int with_counter(int start, void (*use)(void *block)) {
  struct __Block_byref_count_0 count = {
      .__isa = NULL,
      // Until the variable moves, __forwarding points to this same struct.
      .__forwarding = &count,
      .__size = sizeof(struct __Block_byref_count_0),
      .count = start,
  };
  struct __counter_block_impl_0 block = {
      .impl = {.isa = _NSConcreteStackBlock,
               .Flags = BLOCK_HAS_COPY_DISPOSE,
               .FuncPtr = __counter_block_func_0},
      .Desc = &__counter_block_desc_0_DATA,
      .count = &count,
  };
  use(&block);

  // The function that declared the variable must use __forwarding too.
  int result = count.__forwarding->count;
  _Block_object_dispose(&count, BLOCK_FIELD_IS_BYREF); // its scope ends
  return result;
}
