// Predict. Each block has a class, a superclass and some flags. They do not
// always show where the block really lives.
//
// Give a class by its `name`, such as NSObject, and not by its _NSConcrete
// symbol. Decide before you run anything.

#include <Block_object.h>
#include <Block_private.h>
#include <predict.h>
#include <stdio.h>

// ARC copies a block that is stored in a variable, and MRC does not. Either
// class inherits from NSBlock. `kept` captures only an int, which needs no
// helper. A literal given to a noescape parameter is marked global, and so
// Block_copy returns it unchanged.
//      label   MRC  ARC
PREDICT(class, "NSStackBlock", "NSMallocBlock");
PREDICT(superclass, "NSBlock", "NSBlock");
PREDICT(helpers, "no", "no");
PREDICT(copy, "NSGlobalBlock", "NSGlobalBlock");

typedef int (^Source)(void);

static void borrow(__attribute__((noescape)) Source source) {
  Source copy = Block_copy(source);
  printf("copy: %s\n", class_of(copy)->name);
  Block_release(copy);
}

int main(void) {
  int age = 10;
  Source kept = ^{
    return age;
  };
  const struct Block_layout *block = ADDRESS_OF(kept);

  printf("class: %s\n", class_of(kept)->name);
  printf("superclass: %s\n", class_of(kept)->superclass->name);
  printf("helpers: %s\n", block->flags & BLOCK_HAS_COPY_DISPOSE ? "yes" : "no");
  borrow(^{
    return age;
  });
  return 0;
}
