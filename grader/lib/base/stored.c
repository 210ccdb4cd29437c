// Marks each stored JSON file with its format's version, and checks that.

#include "base/stored.h"

#include "base/files.h"
#include "base/translate.h"

Json *stored_new(struct StoredFormat format) {
  Json *json = json_object();
  json_set(json, "format", json_string(format.name));
  json_set(json, "version", json_number(format.version));
  return json;
}

void require_version(const char *where, const char *found, int readable) {
  unsigned long version = 0;
  if (!parse_number(found, &version))
    die(_("%s: `version` must be a plain number, not `%s`."), printable(where),
        printable(found));
  if (version != (unsigned long)readable)
    die(version
            ? _("%s is of version %lu, and this workbook reads version %d. It "
                "was written by a newer workbook: update this one.")
            : _("%s is of version %lu, and this workbook reads version %d."),
        printable(where), version, readable);
}

Json *stored_check(struct StoredFormat kind, Json *json, const char *where) {
  double version = json_get_number(json, "version");
  if (version < 1)
    return NULL;
  require_version(where, format("%.0f", version), kind.version);
  return same(json_get_string(json, "format"), kind.name) ? json : NULL;
}

Json *stored_read(struct StoredFormat format, const char *path) {
  return stored_check(format, json_parse(read_text(path)), path);
}
