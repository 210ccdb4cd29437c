// The program behind make handout, gradescope, autolab and answers.

#include "packer/packer.h"

#include "base/files.h"
#include "base/settings.h"
#include "base/translate.h"
#include "common/course_settings.h"
#include "course/settings/secret.h"

#include <stdlib.h>

static const struct {
  const char *name;
  void (*pack)(const struct Course *course, const char *stage);
} packages[] = {{"handout", pack_handout},
                {"gradescope", pack_gradescope},
                {"autolab", pack_autolab},
                {"answers", pack_answers}};

const char *students_language(void) { return setting("LANGUAGE") ?: "en"; }

int main(int argc, char **argv) {
  set_translating(false);
  for (size_t i = 0; argc > 1 && i < sizeof packages / sizeof *packages; i++) {
    if (!same(argv[1], packages[i].name))
      continue;
    if (!find_program("zip"))
      die("zip is not installed. Type: make setup %s", argv[1]);
    struct Course course =
        course_load(setting("COURSE"), typed_choice(), setting("ENCODING"));
    const char *stage = tools_path(format("work/package-%s", argv[1]));
    lock_file(format("%s.lock", stage));
    remove_tree(stage);
    draw_secret_if_none(&course);
    packages[i].pack(&course, stage);
    remove_tree(stage);
    EACH(note, course.notes) {
      puts(*note);
    }
    return EXIT_SUCCESS;
  }
  die("This program is run by make. Type `make` to list the commands.");
}
