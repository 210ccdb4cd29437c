// Predict. Follow the runtime's steps: copying a stack block runs its helper,
// and the helper may ask for more copies. How many owners does the __block
// variable `total` have at each point? Before it moves, it has 0.

#include <Block_object.h>
#include <Block_private.h>
#include <predict.h>
#include <stdio.h>

// ARC copied both literals to store them: two heap blocks, and the frame. Its
// later copies only count owners of `outer`, and run no helper.
PREDICT(made, "0", "3");
// Under MRC the helper of `outer` copies `inner` too, and both own `total`.
PREDICT(copied, "3", "3");
// `outer` is still on the stack, so `second` is a new pair of heap blocks.
// `third` is `first` with one more owner.
PREDICT(thrice, "5", "3");
// The pair of `second` has been freed. `third` still owns the other pair.
PREDICT(released, "3", "3");

int main(void) {
  __block int total = 0;
  int (^inner)(void) = ^{
    return ++total;
  };
  int (^outer)(void) = ^{
    return inner() + total;
  };
  // The one capture of `inner`, just after its header, is the variable.
  void *variable = *(void **)(FIELDS(Block_layout, inner) + 1);
  printf("made: %d\n", _Block_byref_owner_count(variable));

  int (^first)(void) = Block_copy(outer);
  printf("copied: %d\n", _Block_byref_owner_count(variable));

  int (^second)(void) = Block_copy(outer);
  int (^third)(void) = Block_copy(first);
  printf("thrice: %d\n", _Block_byref_owner_count(variable));

  Block_release(first);
  Block_release(second);
  printf("released: %d\n", _Block_byref_owner_count(variable));

  Block_release(third);
  return 0;
}
