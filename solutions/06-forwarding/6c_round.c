// Build. This is what clang makes of the function below, except for what
// happens when the scope of `score` ends. `play` may copy the block or not, and
// may keep its copy or not.
//
//   int play_round(int stake, bool (*play)(void *block)) {
//     __block int score = stake;
//     if (!play(^int(int points) { return score += points; }))
//       return -1;
//     return score;
//   }

#include <Block_private.h>
#include <stdbool.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __Block_byref_score_0 {
  void *__isa;
  struct __Block_byref_score_0 *__forwarding;
  int __flags;
  int __size;
  int score;
};

struct __round_block_impl_0 {
  struct __block_impl impl;
  const struct __round_block_desc_0 *Desc;
  struct __Block_byref_score_0 *score;
};

static int __round_block_func_0(struct __round_block_impl_0 *__cself,
                                int points) {
  return __cself->score->__forwarding->score += points;
}

static void __round_block_copy_0(struct __round_block_impl_0 *dst,
                                 struct __round_block_impl_0 *src) {
  _Block_object_assign(&dst->score, src->score, BLOCK_FIELD_IS_BYREF);
}

static void __round_block_dispose_0(struct __round_block_impl_0 *src) {
  _Block_object_dispose(src->score, BLOCK_FIELD_IS_BYREF);
}

static const struct __round_block_desc_0 {
  size_t reserved;
  size_t Block_size;
  void *copy;
  void *dispose;
} __round_block_desc_0_DATA = {
    .Block_size = sizeof(struct __round_block_impl_0),
    .copy = __round_block_copy_0,
    .dispose = __round_block_dispose_0,
};

int play_round(int stake, bool (*play)(void *block)) {
  struct __Block_byref_score_0 score = {
      .__forwarding = &score, .__size = sizeof score, .score = stake};
  struct __round_block_impl_0 block = {
      .impl = {.isa = _NSConcreteStackBlock,
               .Flags = BLOCK_HAS_COPY_DISPOSE,
               .FuncPtr = __round_block_func_0},
      .Desc = &__round_block_desc_0_DATA,
      .score = &score,
  };

  // Each return ends the scope. The frame may be the last owner, so it reads
  // the variable first and releases it afterwards.
  if (!play(&block)) {
    _Block_object_dispose(&score, BLOCK_FIELD_IS_BYREF);
    return -1;
  }
  int result = score.__forwarding->score;
  _Block_object_dispose(&score, BLOCK_FIELD_IS_BYREF);
  return result;
}
