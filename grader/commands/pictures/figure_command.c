// make figures, and the check that committed figures are up to date.

#include "pictures/commands.h"

#include "base/files.h"
#include "common/preferences.h"
#include "pictures/figure.h"
#include "runner/program.h"

#include <glob.h>
#include <string.h>

static Strings figures_of_lessons(const char *lesson) {
  unsigned long number = 0;
  if (lesson && !parse_number(lesson, &number))
    die("LESSON must be a number, not `%s`.", printable(lesson));
  glob_t found = {0};
  if (glob(format("lessons/%s-*/figures/*.figure",
                  lesson ? format("%02lu", number) : "*"),
           0, NULL, &found) != 0)
    die("No figures are declared%s. See docs/adding-a-lesson.md.",
        lesson ? format(" for lesson %lu", number) : "");
  return strings_of((const char *const *)found.gl_pathv);
}

// Returns whether the file is left out of date.
static bool update(const char *target, const char *svg, bool only_check) {
  if (same(read_text(target), svg)) {
    printf("%s is up to date.\n", target);
  } else if (only_check) {
    printf("%s does not match a fresh run. Run `make figures`.\n", target);
    return true;
  } else {
    write_text(target, svg);
    printf("Wrote %s.\n", target);
  }
  return false;
}

int command_figures(Strings paths, bool only_check) {
  bool is_stale = false;
  Strings languages = every_language();
  if (!paths.count)
    paths = figures_of_lessons(setting("LESSON"));
  remember_clang_runs();
  EACH(path, paths) {
    if (!ends_with(*path, ".figure"))
      die("%s is not a .figure file.", printable(*path));
    const char *stem = substring(*path, strlen(*path) - strlen(".figure"));
    EACH(language, languages) {
      use_language(*language);
      is_stale |= update(name_in_language(stem, *language, ".svg"),
                         draw_figure(*path), only_check);
    }
  }
  return is_stale;
}
