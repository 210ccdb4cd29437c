// Predict. Each of four dogs is captured in a different way, and then its
// creator releases it. Which dogs are freed?

#include <Block_object.h>
#include <predict.h>
#include <stdio.h>

// A cycle needs the dog to own the block, and the block to own the dog. In
// `loose` the first is missing, and in `by_value` the second. A __block
// variable owns its dog under ARC alone. And an outer block captures whatever
// an inner one names, so that it can pass it to the inner one, even if it is
// never called.
//      label  MRC  ARC
PREDICT(loose, "freed", "freed");
PREDICT(by_value, "freed", "freed");
PREDICT(shared, "freed", "leaked");
PREDICT(nested, "leaked", "leaked");

typedef int (^Trick)(void);

struct Dog {
  struct Object header;
  int age;
  Trick trick; // owned
};

static void loose(id dog) {
  Trick trick = Block_copy(^{
    return FIELDS(Dog, dog)->age;
  });
  Block_release(trick);
}

static void by_value(id dog) {
  int age = FIELDS(Dog, dog)->age;
  FIELDS(Dog, dog)->trick = Block_copy(^{
    return age;
  });
}

static void shared(id dog) {
  __block id pet = dog;
  FIELDS(Dog, dog)->trick = Block_copy(^{
    return FIELDS(Dog, pet)->age;
  });
}

static void nested(id dog) {
  FIELDS(Dog, dog)->trick = Block_copy(^{
    Trick inner = ^{
      return FIELDS(Dog, dog)->age;
    };
    return inner();
  });
}

static void forget_trick(void *object) {
  struct Dog *dog = object;
  Block_release(dog->trick);
  dog->trick = NULL;
}

static const struct Class DogClass = {"Dog", &NSObject, sizeof(struct Dog),
                                      forget_trick};

static void try_out(const char *label, void (*teach)(id dog)) {
  id dog = object_new(&DogClass);
  __weak id watched = dog;
  teach(dog);
  object_release(dog);
  dog = nil;
  @autoreleasepool {
    id survivor = watched;
    printf("%s: %s\n", label, survivor ? "leaked" : "freed");
    if (survivor)
      forget_trick(ADDRESS_OF(survivor)); // tidies up, by breaking the cycle
  }
}

int main(void) {
  try_out("loose", loose);
  try_out("by_value", by_value);
  try_out("shared", shared);
  try_out("nested", nested);
  return 0;
}
