// A table from strings to pointers, on libc's balanced tree.

#include "base/map.h"

#include "base/text.h"
#include "base/translate.h"

#include <search.h>
#include <string.h>

struct Pair {
  const char *key;
  void *value;
};

static int by_key(const void *a, const void *b) {
  return strcmp(((const struct Pair *)a)->key, ((const struct Pair *)b)->key);
}

void map_set(struct Map *map, const char *key, void *value) {
  struct Pair *pair = allocate(sizeof *pair);
  pair->key = key;
  struct Pair **found = tsearch(pair, &map->tree, by_key);
  if (!found)
    die("%s", _("Out of memory."));
  (*found)->value = value;
}

void *map_get(const struct Map *map, const char *key) {
  struct Pair **found =
      key ? tfind(&(struct Pair){.key = key}, &map->tree, by_key) : NULL;
  return found ? (*found)->value : NULL;
}
