// Hands the libraries the settings that every command obeys: language and
// colour.

#include "base/files.h"
#include "base/settings.h"
#include "base/translate.h"
#include "render/render.h"
#include "runner/toolchain.h"

// It runs before main, so that no command can forget it.
__attribute__((constructor)) static void apply_preferences(void) {
  // make has turned a locale, or a list of languages, into one name.
  const char *catalogue = workbook_path(
      format("grader/messages/%s/program.po", setting("LANGUAGE") ?: "en"));
  if (is_file(catalogue))
    use_catalogue(catalogue);

  allow_colour(!setting("NO_COLOR") && !same(setting("TERM"), "dumb"));
}
