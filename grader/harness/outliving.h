// Finds memory that an answer must free at a promised moment, but keeps until
// the program exits. That is no leak, so valgrind says nothing of it.

#ifndef OUTLIVING_H
#define OUTLIVING_H

#include "values.h"

#include <valgrind/memcheck.h>

// The latest ones, inverted so that the leak check does not follow them.
enum { MOST_WATCHED = 64 };
static uintptr_t watched[MOST_WATCHED];
static unsigned watched_count;

// This must have been freed by the end of its sequence, if it is on the heap.
static inline void expect_freed(const void *address) {
  if (is_on_heap(address))
    watched[watched_count++ % MOST_WATCHED] = ~(uintptr_t)address;
}

// Call it after the last scene. `frees_in_time` in checks.bash reads the fact.
static inline void report_outliving(void) {
  char unset_bits;
  for (int i = 0; i < MOST_WATCHED && watched[i]; i++)
    if (VALGRIND_GET_VBITS((void *)~watched[i], &unset_bits, 1) == 1) {
      fact("outliving", "found");
      return;
    }
}

#endif
