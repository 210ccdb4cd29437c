// Reads a PO file, and looks sentences up in it.
//
// libc's gettext cannot serve. It ignores LANGUAGE in the C and C.UTF-8
// locales, which are all that a container has.

#include "base/translate.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/map.h"
#include "base/saved_text.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

struct Entry {
  const char *context, *english, *translation;
  bool is_stale;
};

static const char *catalogue_path;
static struct Map translations;

static bool is_loaded, is_translating = true;
static const char *digest;

void use_catalogue(const char *path) {
  catalogue_path = path;
  translations = (struct Map){0};
  is_loaded = false;
  digest = NULL;
}

const char *language_tag(void) {
  return catalogue_path && is_translating
             ? replace_all(base_name(folder_of(catalogue_path)), "_", "-")
             : "en";
}

bool set_translating(bool is_on) {
  bool was_on = is_translating;
  is_translating = is_on;
  return was_on;
}

static const char *key_of(const char *context, const char *english) {
  return context ? format("%s\4%s", context, english) : english;
}

// The text between a line's quotes, with its escapes read.
static const char *quoted_text(const char *line, size_t number) {
  const char *from = strchr(line, '"'), *end = strrchr(line, '"');
  if (from == end)
    die("%s:%zu: this line is not part of a PO file. `msgfmt --check` says "
        "more.",
        catalogue_path, number);
  char *text = allocate((size_t)(end - from)), *to = text;
  while (++from < end) {
    char c = *from;
    if (c == '\\' && ((c = *++from) == 'n' || c == 't'))
      c = c == 'n' ? '\n' : '\t';
    *to++ = c;
  }
  return text;
}

static void finish_entry(struct Entry *entry) {
  if (!entry->translation)
    return;
  if (!entry->is_stale && *entry->translation && entry->english &&
      *entry->english)
    map_set(&translations, key_of(entry->context, entry->english),
            (void *)entry->translation);
  *entry = (struct Entry){0};
}

static void load_catalogue(void) {
  int error = errno; // which the sentence that is wanted may be about
  Strings lines = lines_of(read_saved_or_die(catalogue_path));
  struct Entry entry = {0};
  const char **field = &entry.english;
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i] + strspn(lines.items[i], " \t");
    if (*line != '"')
      finish_entry(&entry);
    if (starts_with(line, "#,"))
      entry.is_stale = contains(line, "fuzzy");
    if (starts_with(line, "#~")) // an entry that is out of use, with its flags
      entry.is_stale = false;
    if (*line == '#' || !*line)
      continue;
    if (*line != '"')
      field = starts_with(line, "msgctxt") ? &entry.context
              : starts_with(line, "msgid") ? &entry.english
                                           : &entry.translation;
    const char *text = quoted_text(line, i + 1);
    *field = *field ? format("%s%s", *field, text) : text;
  }
  errno = error;
  finish_entry(&entry);
}

const char *translate_in(const char *context, const char *english) {
  if (!catalogue_path || !is_translating || !english)
    return english;
  if (!is_loaded) {
    is_loaded = true; // first, since its own errors are translated
    load_catalogue();
  }
  return map_get(&translations, key_of(context, english)) ?: english;
}

const char *translated_page(const char *path) {
  if (!catalogue_path || !is_translating || !ends_with(path, ".md"))
    return path;
  const char *twin =
      format("%s.%s.md", substring(path, strlen(path) - strlen(".md")),
             base_name(folder_of(catalogue_path)));
  return is_file(twin) ? twin : path;
}

const char *last_error(void) {
  switch (errno) {
  case EACCES:
    return _("Permission denied");
  case EDQUOT:
    return _("Disk quota exceeded");
  case EEXIST:
    return _("File exists");
  case EISDIR:
    return _("Is a directory");
  case ENOENT:
    return _("No such file or directory");
  case ENOMEM:
    return _("Cannot allocate memory");
  case ENOSPC:
    return _("No space left on device");
  case ENOTDIR:
    return _("Not a directory");
  case EPERM:
    return _("Operation not permitted");
  case EROFS:
    return _("Read-only file system");
  default:
    return strerror(errno);
  }
}

const char *translate(const char *english) {
  return translate_in(NULL, english);
}

const char *catalogue_digest(void) {
  if (!digest)
    digest = digest_name(catalogue_path ? digest_file(0, catalogue_path) : 0);
  return digest;
}
