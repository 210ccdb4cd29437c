// Predict. A block captures one object. How many owners does the object have at
// each step? Count the owners of the object, not those of the block.
//
// Work it out before you run anything.

#include <Block_object.h>
#include <predict.h>
#include <stdio.h>

// `thing` is always one owner. Under MRC the literal is not an owner, and the
// heap block is one, however many owners it has itself. Under ARC the literal
// is an owner until its braces close, and storing it has already made the heap
// block. When that block is freed, its dispose helper releases the object.
//      label   MRC  ARC
PREDICT(captured, "1", "3");
PREDICT(copied, "2", "3");
PREDICT(outside, "2", "2");
PREDICT(released, "1", "1");

int main(void) {
  id thing = object_new(&NSObject);
  void (^kept)(void);
  {
    void (^show)(void) = ^{
      puts(class_of(thing)->name);
    };
    printf("captured: %d\n", owners_of(thing));

    kept = Block_copy(show);
    void (^again)(void) = Block_copy(kept);
    printf("copied: %d\n", owners_of(thing));
    Block_release(again);
  }
  printf("outside: %d\n", owners_of(thing));

  Block_release(kept);
  kept = NULL;
  printf("released: %d\n", owners_of(thing));

  object_release(thing);
  return 0;
}
