// Build. This is what clang makes of the function below, without its helpers.
// The grader's `use` copies the block, and keeps it after you have returned.
//
//   void with_streak(int bonus, void (*use)(void *block)) {
//     __block int points = 0;
//     __block int streak = 0;
//     use(^int(void) { return points += bonus * ++streak; });
//   }

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __Block_byref_int {
  void *__isa;
  struct __Block_byref_int *__forwarding;
  int __flags;
  int __size;
  int value;
};

struct __streak_block_desc_0 {
  size_t reserved;
  size_t Block_size;
  void *copy;
  void *dispose;
};

struct __streak_block_impl_0 {
  struct __block_impl impl;
  const struct __streak_block_desc_0 *Desc;
  struct __Block_byref_int *points;
  struct __Block_byref_int *streak;
  int bonus;
};

static int __streak_block_func_0(struct __streak_block_impl_0 *__cself) {
  int streak = ++__cself->streak->__forwarding->value;
  return __cself->points->__forwarding->value += __cself->bonus * streak;
}

static void __streak_block_copy_0(struct __streak_block_impl_0 *dst,
                                  struct __streak_block_impl_0 *src) {
  // `bonus` was copied with the bytes. So were the two pointers, but they may
  // point into the frame, and they own nothing.
  _Block_object_assign(&dst->points, src->points, BLOCK_FIELD_IS_BYREF);
  _Block_object_assign(&dst->streak, src->streak, BLOCK_FIELD_IS_BYREF);
}

static void __streak_block_dispose_0(struct __streak_block_impl_0 *src) {
  // One dispose for each assign.
  _Block_object_dispose(src->points, BLOCK_FIELD_IS_BYREF);
  _Block_object_dispose(src->streak, BLOCK_FIELD_IS_BYREF);
}

static const struct __streak_block_desc_0 __streak_block_desc_0_DATA = {
    .Block_size = sizeof(struct __streak_block_impl_0),
    // The runtime knows nothing of this struct, but it can find these.
    .copy = __streak_block_copy_0,
    .dispose = __streak_block_dispose_0,
};

void with_streak(int bonus, void (*use)(void *block)) {
  struct __Block_byref_int points = {.__forwarding = &points,
                                     .__size = sizeof points};
  struct __Block_byref_int streak = {.__forwarding = &streak,
                                     .__size = sizeof streak};
  struct __streak_block_impl_0 block = {
      .impl.isa = _NSConcreteStackBlock,
      // Without this bit, the runtime thinks that the descriptor has no
      // helpers.
      .impl.Flags = BLOCK_HAS_COPY_DISPOSE,
      .impl.FuncPtr = __streak_block_func_0,
      .Desc = &__streak_block_desc_0_DATA,
      .points = &points,
      .streak = &streak,
      .bonus = bonus,
  };
  use(&block);
  _Block_object_dispose(&streak, BLOCK_FIELD_IS_BYREF);
  _Block_object_dispose(&points, BLOCK_FIELD_IS_BYREF);
}
