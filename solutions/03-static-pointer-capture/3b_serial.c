// Build. Write in plain C what the rewriter makes of this function:
//
//   void with_serial(void (*use)(void *block)) {
//     static int next = 1;
//     use(^{ return next++; });
//   }
//
// The grader keeps the static, so that it can watch it and change it. Your
// function is given `&next` as `next_address`.

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __serial_block_desc_0 {
  size_t reserved;
  size_t Block_size;
};

struct __serial_block_impl_0 {
  struct __block_impl impl;
  const struct __serial_block_desc_0 *Desc;
  // An address and not a value, so that there is still only one `next`.
  int *next;
};

static int __serial_block_func_0(struct __serial_block_impl_0 *__cself) {
  // Without the brackets, ++ would move the pointer and leave the int alone.
  return (*__cself->next)++;
}

static const struct __serial_block_desc_0 __serial_block_desc_0_DATA = {
    .Block_size = sizeof(struct __serial_block_impl_0),
};

void with_serial(int *next_address, void (*use)(void *block)) {
  struct __serial_block_impl_0 block = {
      .impl = {.isa = _NSConcreteStackBlock, .FuncPtr = __serial_block_func_0},
      .Desc = &__serial_block_desc_0_DATA,
      // A static never moves and is never freed, so this address cannot dangle.
      .next = next_address,
  };
  use(&block);
}
