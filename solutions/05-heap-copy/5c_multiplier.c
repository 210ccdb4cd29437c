// Build. One function returns a block, and another calls and releases one. For
// the first, write in plain C what clang makes of this under MRC:
//
//   Multiplier make_multiplier(int rate) {
//     return Block_copy(^(int count) { return rate * count; });
//   }
//
// The other, use_once, has its own comment below. Block_copy and Block_release
// are macros for two functions, which plain C can call:
//
//   void *_Block_copy(const void *block);
//   void _Block_release(const void *block);

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __multiplier_block_desc_0 {
  size_t reserved;
  size_t Block_size;
};

struct __multiplier_block_impl_0 {
  struct __block_impl impl;
  const struct __multiplier_block_desc_0 *Desc;
  int rate;
};

static int multiply(struct __multiplier_block_impl_0 *__cself, int count) {
  return __cself->rate * count;
}

static const struct __multiplier_block_desc_0 __multiplier_block_desc_0_DATA = {
    .Block_size = sizeof(struct __multiplier_block_impl_0),
};

// The caller becomes the one owner of the result.
void *make_multiplier(int rate) {
  struct __multiplier_block_impl_0 block = {
      .impl = {.isa = _NSConcreteStackBlock, .FuncPtr = multiply},
      .Desc = &__multiplier_block_desc_0_DATA,
      .rate = rate,
  };
  // The literal is on the stack, as always, so the function returns a copy.
  return _Block_copy(&block);
}

// Returns what any block of this type gives for `count`. You must release the
// block once, on the caller's behalf. It may have other owners too.
int use_once(struct __block_impl *block, int count) {
  int (*call)(void *block, int count) = block->FuncPtr;
  // Call first: if this is the last owner, the release frees the captures.
  int result = call(block, count);
  _Block_release(block);
  return result;
}
