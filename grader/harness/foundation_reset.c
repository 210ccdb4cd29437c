// Saves the shared Foundation's variables, and restores them after the warm-up.
//
// To unload the library would reset it too, but valgrind would then throw away
// its translations of the code, which are what the warm-up is for.

#include "foundation_reset.h"

#include "statics.h"

#include <stdlib.h>

enum { STATICS, THREAD_LOCALS, REGION_COUNT };
static struct Region regions[REGION_COUNT];

static char *base;
static const ElfW(Dyn) * dynamic_section;

static int find_regions(struct dl_phdr_info *image, size_t size, void *name) {
  (void)size;
  if (!strstr(image->dlpi_name, name))
    return 0;
  base = (char *)image->dlpi_addr;
  regions[STATICS] = statics_of(image);
  for (int i = 0; i < image->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
    if (segment->p_type == PT_TLS) {
      regions[THREAD_LOCALS].start = image->dlpi_tls_data;
      regions[THREAD_LOCALS].end =
          regions[THREAD_LOCALS].start + segment->p_memsz;
    }
    if (segment->p_type == PT_DYNAMIC)
      dynamic_section = (const void *)(base + segment->p_vaddr);
  }
  return 1;
}

// This runs before the warm-up's own classes and selectors are registered.
__attribute__((constructor(101))) static void save_foundation(void) {
  dl_iterate_phdr(find_regions, "/shared-foundation.so");
  for (struct Region *each = regions; each < regions + REGION_COUNT; each++) {
    void *room = each->start ? malloc(size_of_region(each)) : NULL;
    if (!room)
      abort();
    save_region(each, room);
  }
}

static size_t dynamic_value(int tag) {
  const ElfW(Dyn) *entry = dynamic_section;
  while (entry->d_tag != tag && entry->d_tag != DT_NULL)
    entry++;
  return entry->d_un.d_val;
}

void reset_foundation(void) {
  void (**destructors)(void) = (void *)(base + dynamic_value(DT_FINI_ARRAY));
  for (size_t i = dynamic_value(DT_FINI_ARRAYSZ) / sizeof *destructors; i--;)
    destructors[i]();
  for (struct Region *each = regions; each < regions + REGION_COUNT; each++) {
    restore_region(each);
    free(each->saved);
    each->saved = NULL;
  }
}
