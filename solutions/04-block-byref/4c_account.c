// Build. Two blocks, one variable. Write in plain C what clang makes of this:
//
//   void with_account(long opening,
//                     void (*use)(void *deposit, void *balance)) {
//     __block long money = opening;
//     use(^(int amount) { money += amount; }, ^long(void) { return money; });
//   }
//
// The blocks capture the same thing, so they can use one struct type and one
// descriptor. Again, the grader's `use` makes the variable move.

#include <Block_private.h>

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

struct __Block_byref_money_0 {
  void *__isa;
  struct __Block_byref_money_0 *__forwarding;
  int __flags;
  int __size;
  long money;
};

struct __account_block_impl_0 {
  struct __block_impl impl;
  const struct __account_block_desc_0 *Desc;
  struct __Block_byref_money_0 *money;
};

static void __deposit_block_func_0(struct __account_block_impl_0 *__cself,
                                   int amount) {
  __cself->money->__forwarding->money += amount;
}

static long __balance_block_func_0(struct __account_block_impl_0 *__cself) {
  // The variable may have moved, even if only the other block was copied.
  return __cself->money->__forwarding->money;
}

// The helpers, and the descriptor that lists them, are finished. See lesson 6.
static void __account_block_copy_0(struct __account_block_impl_0 *dst,
                                   struct __account_block_impl_0 *src) {
  _Block_object_assign(&dst->money, src->money, BLOCK_FIELD_IS_BYREF);
}

static void __account_block_dispose_0(struct __account_block_impl_0 *src) {
  _Block_object_dispose(src->money, BLOCK_FIELD_IS_BYREF);
}

static const struct __account_block_desc_0 {
  size_t reserved;
  size_t Block_size;
  void *copy;
  void *dispose;
} __account_block_desc_0_DATA = {
    .Block_size = sizeof(struct __account_block_impl_0),
    .copy = __account_block_copy_0,
    .dispose = __account_block_dispose_0,
};

void with_account(long opening, void (*use)(void *deposit, void *balance)) {
  struct __Block_byref_money_0 money = {
      .__forwarding = &money,
      .__size = sizeof(struct __Block_byref_money_0),
      .money = opening,
  };
  // Both blocks hold the same address, and so they share the variable.
  struct __account_block_impl_0 deposit = {
      .impl = {.isa = _NSConcreteStackBlock,
               .Flags = BLOCK_HAS_COPY_DISPOSE,
               .FuncPtr = __deposit_block_func_0},
      .Desc = &__account_block_desc_0_DATA,
      .money = &money,
  };
  struct __account_block_impl_0 balance = {
      .impl = {.isa = _NSConcreteStackBlock,
               .Flags = BLOCK_HAS_COPY_DISPOSE,
               .FuncPtr = __balance_block_func_0},
      .Desc = &__account_block_desc_0_DATA,
      .money = &money,
  };
  use(&deposit, &balance);

  _Block_object_dispose(&money, BLOCK_FIELD_IS_BYREF); // its scope ends
}
