// A spy goes first: a hand-made block that notes how it is called. Real blocks
// follow only if it was called properly, for otherwise they would crash.

#include "driver.h"

typedef int (^Step)(int value);

int twice(Step block, int value);

static struct Block_layout spy;
static int calls, calls_without_block;

static int note_call(void *self, int value) {
  (void)value;
  calls++;
  calls_without_block += self != &spy;
  return 0;
}

static struct Block_descriptor spy_descriptor = {.size = sizeof spy};
static struct Block_layout spy = {.isa = _NSConcreteGlobalBlock,
                                  .flags = BLOCK_IS_GLOBAL,
                                  .invoke = (void *)note_call,
                                  .descriptor = &spy_descriptor};

void drive(void) {
  twice((__bridge Step)(void *)&spy, 1);
  printf("calls of the block's function: %d\n", calls);
  puts(calls_without_block ? "the function's first argument is not the block"
                           : "the function's first argument is the block");
  if (calls_without_block)
    return;

  int values[] = {random_between(2, 99), 0,
                  -random_between(10000000, 20000000)};
  for (int i = 0; i < 3; i++) {
    int factor = random_between(2, 9);
    int value = values[i];
    int result = twice(
        ^(int x) {
          return x * factor + 1;
        },
        value);
    printf("twice(^(int x) { return x * %d + 1; }, %d) returns %d\n", factor,
           value, result);
  }
}
