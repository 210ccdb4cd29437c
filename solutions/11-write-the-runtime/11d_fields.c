// Build. Write the two functions that a block's helpers call, once for each
// capture that needs an owner. `kind` says what `value` is.
//
// You may call objc_retain, objc_release, _Block_copy and _Block_release. You
// do not need to handle BLOCK_FIELD_IS_BYREF until the next exercise.

#include "supplied.h"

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
  default:
    // Nothing was retained, so there is nothing to release.
    break;
  }
}
