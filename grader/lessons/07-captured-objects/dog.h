// An object for the drivers, whose life they can follow.

#ifndef DOG_H
#define DOG_H

#include "tracked_objects.h"

struct Dog {
  struct Object header;
  int age;
};

static void (*when_freed)(void); // a driver may set this

static void dog_dealloc(void *dog) {
  note_freed(dog);
  if (when_freed)
    when_freed();
}

static const struct Class DogClass = {"Dog", &NSObject, sizeof(struct Dog),
                                      dog_dealloc};

// The attribute keeps the result out of the pool, which would be an owner too.
static OBJECT_RETURNS_OWNED id new_dog(int age) {
  id dog = object_new(&DogClass);
  FIELDS(Dog, dog)->age = age;
  track("dog", ADDRESS_OF(dog));
  return dog;
}

#endif
