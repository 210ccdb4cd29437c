// Build. Write in plain C what clang makes of this function:
//
//   void with_scaler(int factor, int offset, void (*use)(void *block)) {
//     use(^int(int value) { return value * factor + offset; });
//   }
//
// The grader's `use` will call your struct as if it were a real block.

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __scaler_block_desc_0 {
  size_t reserved;
  size_t Block_size;
};

struct __scaler_block_impl_0 {
  struct __block_impl impl;
  const struct __scaler_block_desc_0 *Desc;
  // Captures follow the header, so that every block still starts the same way.
  int factor;
  int offset;
};

static int __scaler_block_func_0(struct __scaler_block_impl_0 *__cself,
                                 int value) {
  // This function cannot reach the locals of with_scaler. It reads the copies.
  return value * __cself->factor + __cself->offset;
}

static const struct __scaler_block_desc_0 __scaler_block_desc_0_DATA = {
    // Whoever copies the block copies this many bytes, and no more.
    .Block_size = sizeof(struct __scaler_block_impl_0),
};

void with_scaler(int factor, int offset, void (*use)(void *block)) {
  struct __scaler_block_impl_0 block = {
      .impl = {.isa = _NSConcreteStackBlock, .FuncPtr = __scaler_block_func_0},
      .Desc = &__scaler_block_desc_0_DATA,
      // This is the capture: an assignment, made once, when the block is made.
      .factor = factor,
      .offset = offset,
  };
  use(&block);
}
