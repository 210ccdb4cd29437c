// Makes the copy of the C library that valgrind runs on (see libc_copy.h).

#include "runner/libc_copy.h"

#include "base/digest.h"
#include "base/translate.h"
#include "runner/toolchain.h"

#include <dlfcn.h>
#include <unistd.h>

static struct Outcome run_binutil(Strings argv) {
  return must_run(
      (struct Command){.argv = argv, .environment = STRINGS("LC_ALL=C")},
      NO_BYTES);
}

// Where valgrind would find a library's debugging symbols; NULL if nowhere.
static const char *debug_file_of(const char *library) {
  Strings id = match(run_binutil(STRINGS("readelf", "--notes", library)).output,
                     "Build ID: ([0-9a-f]{2})([0-9a-f]+)");
  if (!id.count)
    return NULL;
  const char *path =
      format("/usr/lib/debug/.build-id/%s/%s.debug", id.items[1], id.items[2]);
  return is_file(path) ? path : NULL;
}

const char *libc_without_line_numbers(void) {
  Dl_info loaded = {0};
  if (!dladdr((void *)getpid, &loaded))
    die("%s", _("The grader cannot find the C library."));
  const char *libc = loaded.dli_fname;
  const char *folder = tools_path(format("work/shared/libc-with-names-%s",
                                         digest_name(digest_program(0, libc))));
  const char *copy = format("%s/%s", folder, base_name(libc));
  if (is_file(copy))
    return folder;
  const char *debug_file = debug_file_of(libc);
  if (!debug_file)
    return NULL;

  const char *names = format("%s/libc.names", folder);
  write_bytes(names, run_binutil(STRINGS("objcopy", "--strip-debug", debug_file,
                                         PRODUCT_PATH))
                         .product);
  // valgrind looks a file up by its build id first, so that must go too.
  Strings argv =
      STRINGS("objcopy", "--remove-section=.note.gnu.build-id",
              "--remove-section=.gnu_debuglink",
              format("--add-gnu-debuglink=%s", names), libc, PRODUCT_PATH);
  write_program(copy, run_binutil(argv).product);
  return folder;
}
