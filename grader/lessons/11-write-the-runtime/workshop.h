// What every driver of this lesson starts from: the functions of supplied.h,
// and objects whose lives it can follow.
//
// The drivers hold blocks as void pointers, which ARC neither copies nor
// releases.

#ifndef WORKSHOP_H
#define WORKSHOP_H

#include "../../../runtime/src/ledger.h"
#include "outliving.h"
#include "supplied.h"
#include "tracked_objects.h"

#include <malloc.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

typedef long (^Task)(void);

// The teaching runtime's copies are also exactly their size, and go to free.
void *heap_allocate(size_t size) {
  void *copy = malloc(size);
  if (!copy)
    abort();
  return copy;
}

void heap_free(void *copy) { free(copy); }

// Diagnoses from the ledger trust the runtime and blame the program: they would
// call a short allocation a wrong Block_size. Here the runtime is on trial, so
// say that the ledger is incomplete, and faults are told in valgrind's terms.
static inline void set_ledger_aside(void) {
  VALGRIND_PRINTF("ledger %x 0 0 0 0 0 -\n", LEDGER_FULL);
}

struct Pet {
  struct Object header;
  int number;
};

static inline void pet_dealloc(void *pet) { note_freed(pet); }

OBJECT_RETURNS_OWNED static inline id new_pet(void) {
  static const struct Class PetClass = {"Pet", &NSObject, sizeof(struct Pet),
                                        pet_dealloc};
  id pet = object_new(&PetClass);
  track("object", ADDRESS_OF(pet));
  FIELDS(Pet, pet)->number = tracked_count;
  return pet;
}

static inline void *global_block(void) {
  return ADDRESS_OF(^{
    return 1L;
  });
}

static inline void promise_same(const char *sentence, const void *result,
                                const void *wanted) {
  promise(sentence, "answers to \"Are the two addresses the same?\"", "%s",
          true_or_false(result == wanted));
}

// As a fraction, so that a step of 1 shows.
static inline void promise_owners(const char *sentence, int32_t flags) {
  promise(sentence, "owner count", "%.8g",
          (flags & (BLOCK_REFCOUNT_MASK | 1)) / (double)ONE_OWNER);
}

// Which of two structs a helper was given.
static inline const char *original_or_copy(const void *given,
                                           const void *original) {
  return given == original ? "original" : is_on_heap(given) ? "copy" : "?";
}

// The length of a chain in which each owns the next, and the size of a fan in
// which one owns all the others.
enum { LINKS = 300 };

// The second is more than 16 bits can count.
enum { SOME_SIZE = 100, HUGE_SIZE = 70000 };

// No fixed size is enough for everything, however large it is. Only valgrind
// says exactly how much was asked for.
static inline bool promise_own_sizes(const char *sentence, void *small,
                                     void *large) {
  size_t room = RUNNING_ON_VALGRIND ? malloc_usable_size(small) : 0;
  bool is_fixed = room && room == malloc_usable_size(large);
  promise(sentence, "answers to \"Did both get the same number of bytes?\"",
          "%s", true_or_false(is_fixed));
  return !is_fixed;
}

// The byte that a scene puts straight after a stack struct.
enum { BEYOND = 0x5a };

// valgrind does not mind a read past the end of something on the stack.
static inline void promise_no_overread(const void *copy, size_t size) {
  const char *next = (const char *)copy + size;
  char unset_bits = 0;
  bool is_set = VALGRIND_GET_VBITS(next, &unset_bits, 1) == 1 && !unset_bits;
  promise("Only `size` bytes are copied. What follows them on the stack is "
          "not part of the original.",
          "answers to \"Was the byte after the original copied?\"", "%s",
          true_or_false(is_set && *next == BEYOND));
}

// As many owners as the top bit of the count stands for, with no other bit set.
enum { CROWD = (BLOCK_REFCOUNT_MASK / ONE_OWNER + 1) / 2 };

static inline void set_owners(int32_t *flags, int owners) {
  *flags = (*flags & ~BLOCK_REFCOUNT_MASK) | owners * ONE_OWNER;
}

#endif
