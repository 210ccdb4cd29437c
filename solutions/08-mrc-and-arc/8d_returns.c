// Build. Your file is compiled under MRC. Write what ARC makes of these:
//
//   id adopt(void) { return new_dog(); }
//   id leader_of(struct Pack *pack) { return pack->leader; }
//   Trick greeting(id dog, id other) { return ^{ meet(dog, other); }; }
//
// The caller releases nothing, and may use each result until its pool ends,
// whatever happens to the pack in the meantime.

#include "kennel.h"

id adopt(void) {
  // We own the new dog already, and hand that ownership to the pool.
  return objc_autoreleaseReturnValue(new_dog());
}

id leader_of(struct Pack *pack) {
  // The pack must stay an owner, so retain the dog once more for the pool.
  return objc_autoreleaseReturnValue(objc_retain(pack->leader));
}

Trick greeting(id dog, id other) {
  Trick literal = ^{
    meet(dog, other);
  };
  // The literal ends with this frame. Its copy owns both dogs, and the pool
  // owns the copy.
  return objc_autoreleaseReturnValue(objc_retainBlock(literal));
}
