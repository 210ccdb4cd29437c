// Hands the libraries the settings that every command obeys: language and
// colour.

#include "common/preferences.h"

#include "base/files.h"
#include "base/settings.h"
#include "base/translate.h"
#include "render/render.h"
#include "runner/toolchain.h"

void use_language(const char *language) {
  const char *catalogue =
      workbook_path(format("grader/messages/%s/program.po", language));
  use_catalogue(is_file(catalogue) ? catalogue : NULL);
}

Strings every_language(void) { return words_of(setting("LANGUAGES") ?: "en"); }

const char *name_in_language(const char *stem, const char *language,
                             const char *suffix) {
  return same(language, "en") ? format("%s%s", stem, suffix)
                              : format("%s.%s%s", stem, language, suffix);
}

// It runs before main, so that no command can forget it.
__attribute__((constructor)) static void apply_preferences(void) {
  // make has turned a locale, or a list of languages, into one name.
  use_language(setting("LANGUAGE") ?: "en");

  allow_colour(!setting("NO_COLOR") && !same(setting("TERM"), "dumb"));
}
