// Saves a library's variables and puts them back, so that a warm-up leaves
// nothing behind but valgrind's translations of the code.

#ifndef STATICS_H
#define STATICS_H

#include <link.h>
#include <string.h>

struct Region {
  char *start, *end;
  void *saved;
};

// The variables that may still change once the library has been loaded.
static inline struct Region statics_of(const struct dl_phdr_info *image) {
  struct Region statics = {0};
  char *read_only_end = NULL;
  for (int i = 0; i < image->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
    char *start = (char *)image->dlpi_addr + segment->p_vaddr;
    char *end = start + segment->p_memsz;
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_W)
      statics = (struct Region){.start = start, .end = end};
    if (segment->p_type == PT_GNU_RELRO)
      read_only_end = end;
  }
  if (read_only_end > statics.start)
    statics.start = read_only_end < statics.end ? read_only_end : statics.end;
  return statics;
}

static inline size_t size_of_region(const struct Region *region) {
  return (size_t)(region->end - region->start);
}

static inline void save_region(struct Region *region, void *room) {
  region->saved = memcpy(room, region->start, size_of_region(region));
}

static inline void restore_region(const struct Region *region) {
  memcpy(region->start, region->saved, size_of_region(region));
}

#endif
