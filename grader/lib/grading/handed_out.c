// Translates the files that a learner has not edited, and recognises them.

#include "grading/handed_out.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/saved_text.h"
#include "grading/answer.h"
#include "messages/composed.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// scripts/skeletons.sh knows it too.
static const char CHECKSUM[] = "\n// i18n: ";

const char *composed_path(const char *skeleton) {
  return format("%s.json", skeleton);
}

const char *translate_source(const char *source, const char *skeleton) {
  struct Map composed = composed_translations(composed_path(skeleton));
  return translate_comments(source, &composed);
}

// The name counts, so that a copy of one exercise over another is an edit.
static const char *with_checksum(const char *text, const char *skeleton) {
  uint64_t digest = digest_text(digest_text(0, base_name(skeleton)), text);
  return format("%s%s%s\n", text, CHECKSUM, digest_name(digest));
}

bool has_checksum(const char *text) { return contains(text, CHECKSUM); }

const char *without_checksum(const char *text) {
  const char *start = strstr(text, CHECKSUM);
  if (!start)
    return text;
  const char *end = strchrnul(start + 1, '\n');
  const char *rest = end + (*end != '\0');
  // At the end of the file, the empty line above it goes with it.
  return format("%s%s%s", substring(text, (size_t)(start - text)),
                *rest ? "\n" : "", rest);
}

const char *handed_out_text(const char *skeleton) {
  const char *english = read_saved_or_die(skeleton);
  const char *text = translate_source(english, skeleton);
  return same(text, english) ? english : with_checksum(text, skeleton);
}

static const char *text_or_null(const char *path) {
  const char *problem = NULL;
  return read_saved_text(path, path, LARGEST_ANSWER, &problem);
}

bool is_unedited(const char *path, const char *skeleton) {
  const char *text = text_or_null(path);
  return text && (same(text, text_or_null(skeleton)) ||
                  same(text, with_checksum(without_checksum(text), skeleton)));
}

// The mode is asked too, since root has access to everything.
static bool is_writable(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && !S_ISLNK(status.st_mode) &&
         status.st_mode & S_IWUSR && access(path, W_OK) == 0;
}

void translate_if_unedited(const char *path, const char *skeleton) {
  const char *text = handed_out_text(skeleton);
  if (!same(text, text_or_null(path)) && is_writable(path) &&
      is_writable(format("%s/.", folder_of(path))) &&
      is_unedited(path, skeleton))
    write_text(path, text);
}
