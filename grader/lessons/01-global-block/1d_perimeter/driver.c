// The block is looked at before it is called, so that a half-made one gets a
// plain message and not a crash.

#include "driver.h"

#include <string.h>

typedef int (^Perimeter)(int width, int height);

void *perimeter_block(void);

// Why the block cannot be used, or NULL if it can.
static const char *defect_of(const struct Block_layout *block) {
  if (!block)
    return "perimeter_block() returns NULL";
  if (strcmp(storage_of(block), "stack") == 0)
    return "perimeter_block() returns the address of a local variable, which "
           "is gone once it returns";
  if (!block->isa)
    return "perimeter_block() returns a block whose isa is null";
  if (!block->invoke)
    return "perimeter_block() returns a block whose FuncPtr is null";
  if (!block->descriptor)
    return "perimeter_block() returns a block whose Desc is null";
  return NULL;
}

static void measure(Perimeter perimeter, int width, int height) {
  printf("block(%d, %d) returns %d\n", width, height, perimeter(width, height));
}

void drive(void) {
  struct Block_layout *block = perimeter_block();
  if (!block || strcmp(storage_of(block), "stack") == 0) {
    // There are no fields that are safe to read.
    fact("the block's storage", "%s", storage_of(block));
  } else {
    describe_block("the block", block);
    fact("the block's Desc", block->descriptor ? "a descriptor" : "null");
  }

  const char *defect = defect_of(block);
  puts(defect ? defect : "perimeter_block() returns a block");
  if (defect)
    return;

  Perimeter perimeter = (__bridge Perimeter)(void *)block;
  measure(perimeter, random_between(11, 99), random_between(3, 9));
  measure(perimeter, 0, 0);
  measure(perimeter, random_between(400000000, 500000000),
          random_between(200000000, 300000000));
}
