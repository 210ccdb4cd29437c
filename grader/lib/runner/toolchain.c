// Finds the workbook's folders and tools, and notices when they change.

#include "runner/toolchain.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/translate.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *dialect_name(enum Dialect dialect) {
  return (const char *[]){"mrc", "arc", "plain"}[dialect];
}

const char *dialect_title(enum Dialect dialect) {
  return (const char *[]){"MRC", "ARC", _("plain C")}[dialect];
}

enum Dialect parse_mode(const char *typed) {
  for (enum Dialect mode = 0; mode < (enum Dialect)MODE_COUNT; mode++)
    if (strcasecmp(trim(typed), dialect_name(mode)) == 0)
      return mode;
  die(_("MODE must be mrc or arc, not `%s`."), printable(typed));
}

// Each tool is build/COMPILER/bin/NAME. Another make may have replaced it.
static const char *tools_folder(void) {
  char self[PATH_MAX] = "";
  if (readlink("/proc/self/exe", self, sizeof self - 1) < 0)
    die("%s", _("The workbook needs /proc."));
  return folder_of(folder_of(self));
}

char *tools_path(const char *relative) {
  return format("%s/%s", tools_folder(), relative);
}

char *workbook_path(const char *relative) {
  return format("%s/%s", folder_of(folder_of(tools_folder())), relative);
}

const char *shown_path(const char *path) {
  const char *here = format("%s/", absolute_path("."));
  return starts_with(path, here) ? path + strlen(here) : path;
}

const char *compiler(void) { return WORKBOOK_CC; }

bool is_in_library(const char *library, const char *symbol) {
  return dlsym(dlopen(library, RTLD_LAZY), symbol);
}

uint64_t digest_program(uint64_t digest, const char *name) {
  const char *path = contains(name, "/") ? name : find_program(name);
  struct stat status = {0};
  if (path && stat(path, &status) == 0)
    name = absolute_path(path);
  return digest_text(digest,
                     format("%s %lld %lld", name, (long long)status.st_size,
                            (long long)status.st_mtime));
}

uint64_t toolchain_digest(void) {
  static uint64_t digest;
  if (digest)
    return digest;
  digest = digest_program(digest, words_of(compiler()).items[0]);
  digest = digest_program(digest, "valgrind");
  digest = digest_program(digest, "bats");
  digest = digest_file(digest, tools_path("lib/libworkbook.a"));
  digest = digest_file(digest, tools_path("lib/teaching-runtime.o"));
  digest = digest_file(digest, tools_path("lib/libFoundation.a"));
  digest = digest_file(digest, tools_path("lib/libUIKit.a"));
  digest = digest_folder(digest, workbook_path("runtime/include"));
  digest = digest_folder(digest, workbook_path("grader/harness"));
  digest = digest_folder(digest, workbook_path("grader/harness/include"));
  digest = digest_folder(digest, workbook_path("grader/harness/screen_parts"));
  return digest;
}
