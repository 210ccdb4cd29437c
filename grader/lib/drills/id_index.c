// Writes and reads an index whose keys are salted SHA-256 hashes of students'
// ids.

#include "drills/id_index.h"

#include "base/stored.h"
#include "base/translate.h"
#include "runner/toolchain.h"

#include <stdlib.h>
#include <string.h>

static const struct StoredFormat FORMAT = {"blocks-workbook-id-index", 1};

const char *one_way_hash(Strings lines) {
  const char *printed = must_run((struct Command){.argv = STRINGS("sha256sum")},
                                 bytes_of(format("%s\n", join(lines, "\n"))))
                            .output;
  Strings hash = match(printed, "[0-9a-f]{64}");
  if (!hash.count)
    die(_("sha256sum printed no hash: %s"), shorten(printed, 200));
  return hash.items[0];
}

const char *plain_id(const char *id) { return lower_case(trim(id)); }

static const char *hashed(const char *salt, const char *id) {
  return one_way_hash(STRINGS(salt, plain_id(id)));
}

static int by_id(const void *a, const void *b) {
  return strcmp(((const struct IndexEntry *)a)->id,
                ((const struct IndexEntry *)b)->id);
}

void id_index_write(const char *path, const char *salt, IndexEntries entries) {
  IndexEntries hidden = {0};
  EACH(entry, entries) {
    APPEND(hidden, (struct IndexEntry){hashed(salt, entry->id), entry->value});
  }
  // The roster's order would be a clue to who is who.
  if (hidden.count)
    qsort(hidden.items, hidden.count, sizeof *hidden.items, by_id);
  Json *index = stored_new(FORMAT);
  json_set(index, "salt", json_string(salt));
  Json *ids = json_set(index, "ids", json_object());
  EACH(entry, hidden) {
    json_set(ids, entry->id, json_string(entry->value));
  }
  write_text(path, json_print(index));
}

const char *id_index_find(const char *path, const char *id) {
  const Json *index = stored_read(FORMAT, path);
  const char *salt = json_get_string(index, "salt");
  if (!salt)
    die(_("%s is missing or damaged."), printable(shown_path(path)));
  return json_get_string(json_get(index, "ids"), hashed(salt, id));
}
