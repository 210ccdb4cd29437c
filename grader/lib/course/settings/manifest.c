// Writes and reads package.conf, which a package's maker leaves for its grader.

#include "course/settings/manifest.h"

#include "base/files.h"
#include "base/settings.h"
#include "base/stored.h"

enum { VERSION = 1 };

void manifest_write(const char *tree, struct Manifest manifest) {
  write_text(format("%s/package.conf", tree),
             format("version = %d\nlessons = %s\nisolation = %s\n"
                    "seconds = %lu\nlanguage = %s\n",
                    VERSION, manifest.lessons,
                    isolation_name(manifest.isolation), manifest.seconds,
                    manifest.language));
}

struct Manifest manifest_read(void) {
  const char *path = workbook_path("package.conf");
  const char *text = read_text(path);
  if (!text)
    die("There is no %s. This program runs only in a package.", path);
  Settings settings = settings_parse(path, text);
  require_version(path, settings_get(settings, "version", ""), VERSION);
  struct Manifest manifest = {
      settings_get(settings, "lessons", NULL),
      isolation_named(settings_get(settings, "isolation", NULL), ANY_ISOLATION),
      0, settings_get(settings, "language", "en")};
  if (!parse_number(settings_get(settings, "seconds", ""), &manifest.seconds))
    die("%s: `seconds` must be a whole number.", path);
  return manifest;
}

char *autolab_problem(const struct Lesson *lesson) {
  return format("%s %d", lesson->is_drill_set ? "Drills" : "Lesson",
                lesson->number);
}
