// Watches an answer's memory while a driver adds to it, to see whether a table
// of a fixed size is filling up. tables.h has the rule.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE // for dl_iterate_phdr
#endif

#include "tables.h"

#include "explore.h"

#include <link.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

enum { MOST_REGIONS = 64, MOST_POINTERS_FOLLOWED = 2, CHUNK = 256 };

// The linker's marks: link.h's _DYNAMIC comes before the answer's initialised
// statics, and this one before those that start as zero.
extern __attribute__((visibility("hidden"))) const char __bss_start[];

struct History {
  char first;            // the byte before an addition changed it
  unsigned char changes; // 0, 1, or 2 for any more
};

static struct Region {
  const char *start;
  size_t size;
  bool is_static;
  char *seen; // its bytes after the last addition; NULL if it is not filling
  struct History *history; // of each byte
} regions[MOST_REGIONS];
static int region_count;
static int additions, next_look;
static const char *gap; // NULL if nothing is watched
static const char zeros[CHUNK];
_Static_assert(GAP_AFTER_ANSWER <= CHUNK, "the gap is compared with `zeros`");

// Under valgrind this is 0 for all but the start of an allocation in use.
static size_t allocated_size(const void *pointer) {
  return RUNNING_ON_VALGRIND ? malloc_usable_size((void *)pointer) : 0;
}

static void add_region(const char *start, size_t size, bool is_static) {
  for (int i = 0; size && i < region_count; i++)
    size = regions[i].start == start ? 0 : size;
  if (size && region_count < MOST_REGIONS)
    regions[region_count++] =
        (struct Region){.start = start, .size = size, .is_static = is_static};
}

static void follow_pointers(const struct Region *region) {
  for (size_t at = 0; at + sizeof(char *) <= region->size;) {
    if (at % CHUNK == 0 && at + CHUNK <= region->size &&
        memcmp(region->start + at, zeros, CHUNK) == 0) {
      at += CHUNK;
      continue;
    }
    const char *pointer = *(const char *const *)(region->start + at);
    if (pointer)
      add_region(pointer, allocated_size(pointer), false);
    at += sizeof pointer;
  }
}

static void forget(struct Region *region) {
  free(region->seen);
  free(region->history);
  *region = (struct Region){0};
}

// The answer is in the same file as this code, and so are its thread-locals.
static int add_thread_locals(struct dl_phdr_info *file, size_t size,
                             void *unused) {
  (void)size, (void)unused;
  bool is_ours = false;
  size_t locals_size = 0;
  for (int i = 0; i < file->dlpi_phnum; i++) {
    const ElfW(Phdr) *part = &file->dlpi_phdr[i];
    is_ours |= file->dlpi_addr + part->p_vaddr == (uintptr_t)_DYNAMIC;
    locals_size = part->p_type == PT_TLS ? part->p_memsz : locals_size;
  }
  if (is_ours && file->dlpi_tls_data)
    add_region(file->dlpi_tls_data, locals_size, true);
  return is_ours;
}

// This waits for the first addition, which may be what allocates a table.
static void take_first_look(void) {
  if (gap)
    dl_iterate_phdr(add_thread_locals, NULL);
  for (int depth = 0, next = 0; depth < MOST_POINTERS_FOLLOWED; depth++)
    for (int end = region_count; next < end; next++)
      follow_pointers(&regions[next]);
  for (struct Region *each = regions; each < regions + region_count; each++) {
    each->seen = malloc(each->size);
    each->history = calloc(each->size, sizeof *each->history);
    if (!each->seen || !each->history)
      abort();
    memcpy(each->seen, each->start, each->size);
  }
}

static bool has_newly_changed_byte(struct Region *region) {
  bool is_found = false;
  for (size_t at = 0; at < region->size; at += CHUNK) {
    size_t size = region->size - at < CHUNK ? region->size - at : CHUNK;
    if (memcmp(region->seen + at, region->start + at, size) == 0)
      continue;
    for (size_t i = at; i < at + size; i++) {
      struct History *byte = &region->history[i];
      if (region->seen[i] == region->start[i])
        continue;
      if (!byte->changes) {
        is_found = true;
        byte->first = region->seen[i];
      }
      byte->changes += byte->changes < 2;
      region->seen[i] = region->start[i];
    }
  }
  return is_found;
}

static void look_again(void) {
  for (struct Region *each = regions; each < regions + region_count; each++) {
    bool is_replaced =
        !each->is_static && allocated_size(each->start) != each->size;
    if (each->seen && (is_replaced || !has_newly_changed_byte(each)))
      forget(each);
  }
}

static bool is_filling(void) {
  for (int i = 0; i < region_count; i++)
    if (regions[i].seen)
      return true;
  return false;
}

bool is_heap_filling(void) {
  for (int i = 0; i < region_count; i++)
    if (regions[i].seen && !regions[i].is_static)
      return true;
  return false;
}

static bool has_overflowed(void) {
  return gap && memcmp(gap, zeros, GAP_AFTER_ANSWER) != 0;
}

void watch_tables_before(const char *data_end, const char *bss_end,
                         const void *object) {
  region_count = additions = next_look = 0;
  // The twin has no table, and a sanitizer would object to these reads.
  if (!RUNNING_ON_VALGRIND)
    return;
  gap = bss_end;
  const char *bss = __bss_start + -(uintptr_t)__bss_start % sizeof(char *);
  const char *data = (const char *)_DYNAMIC;
  add_region(data, (size_t)(data_end - data), true);
  add_region(bss, bss < bss_end ? (size_t)(bss_end - bss) : 0, true);
  add_region(object, allocated_size(object), false);
}

bool wants_another(void) {
  VALGRIND_DISABLE_ERROR_REPORTING; // not every byte has been set
  if (additions == next_look) {
    if (additions == 1)
      take_first_look();
    else
      look_again();
    // A look reads the whole table, so a large one is looked at seldom.
    next_look += additions < FEWEST_ADDITIONS ? 1 : additions / 8;
  }
  bool is_over = has_overflowed();
  VALGRIND_ENABLE_ERROR_REPORTING;
  return !is_over &&
         ++additions <= (is_filling() ? MOST_ADDITIONS : FEWEST_ADDITIONS);
}

// A counter or a pointer is left whole, though its high bytes change seldom.
static void wipe(const struct Region *region) {
  for (size_t at = 0; at < region->size; at += sizeof(int)) {
    size_t end =
        at + sizeof(int) < region->size ? at + sizeof(int) : region->size;
    bool is_reused = false;
    for (size_t i = at; i < end; i++)
      is_reused |= region->history[i].changes > 1;
    for (size_t i = at; i < end && !is_reused; i++)
      if (region->history[i].changes)
        ((char *)region->start)[i] = region->history[i].first;
  }
}

void wipe_filling_tables(void) {
  for (struct Region *each = regions; each < regions + region_count; each++) {
    if (each->seen)
      wipe(each);
    forget(each);
  }
}

void promise_no_fixed_table(const char *sentence) {
  promise(sentence, "number of tables of a fixed size that are filling up",
          "%d", is_filling() || has_overflowed());
  while (region_count)
    forget(&regions[--region_count]);
}
