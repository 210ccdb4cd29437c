// Build. Write in plain C what clang makes of this variable under MRC:
//
//   __block id dog = first;
//
// There is no block to write. The grader's `use` is given the variable's
// struct, and moves it to the heap as a block's copy helper would. Your helpers
// may call _Block_object_assign and _Block_object_dispose.

#include <Block_object.h>
#include <Block_private.h>

struct __Block_byref_dog_0 {
  void *__isa;
  struct __Block_byref_dog_0 *__forwarding;
  int __flags;
  int __size;
  void (*keep)(struct __Block_byref_dog_0 *dst,
               struct __Block_byref_dog_0 *src);
  void (*destroy)(struct __Block_byref_dog_0 *src);
  id dog;
};

// 131 says "an object, and a __block variable's helper is asking". The runtime
// then stores the pointer and counts nothing, so a plain assignment would do as
// well. Nothing is retained when the variable moves, so nothing is released at
// the end.
static void keep_dog(struct __Block_byref_dog_0 *dst,
                     struct __Block_byref_dog_0 *src) {
  _Block_object_assign(&dst->dog, src->dog,
                       BLOCK_FIELD_IS_OBJECT | BLOCK_BYREF_CALLER);
}

static void destroy_dog(struct __Block_byref_dog_0 *src) {
  _Block_object_dispose(src->dog, BLOCK_FIELD_IS_OBJECT | BLOCK_BYREF_CALLER);
}

void with_lead(id first, void (*use)(void *byref)) {
  struct __Block_byref_dog_0 dog = {
      .__forwarding = &dog,
      .__size = sizeof dog,
      .dog = first,
      // The struct has no descriptor, so it carries its helpers itself.
      .__flags = BLOCK_BYREF_HAS_COPY_DISPOSE,
      .keep = keep_dog,
      .destroy = destroy_dog,
  };
  use(&dog);
  _Block_object_dispose(&dog, BLOCK_FIELD_IS_BYREF); // the end of the scope
}
