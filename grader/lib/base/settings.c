// Reads settings from the environment, and from files of `name = value` lines.

#include "base/settings.h"

#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

const char *setting(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

unsigned long number_setting(const char *name, unsigned long low,
                             unsigned long high, unsigned long otherwise) {
  unsigned long number = otherwise;
  if (setting(name) &&
      (!parse_number(setting(name), &number) || number < low || number > high))
    die(_("%s must be a whole number from %lu to %lu, not `%s`."), name, low,
        high, printable(setting(name)));
  return number;
}

// "Homework #1" has no comment in it.
static const char *without_comment(const char *line) {
  const char *comment = strstr(replace_all(line, "\t", " "), " # ");
  return comment ? substring(line, strlen(line) - strlen(comment)) : line;
}

Settings settings_parse(const char *path, const char *text) {
  Settings settings = {0};
  Strings lines = lines_of(text);
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = trim(without_comment(lines.items[i]));
    if (!*line || *line == '#')
      continue;
    const char *equals = strchr(line, '=');
    if (!equals)
      die(_("%s:%zu: expected `name = value`, but found `%s`."), path, i + 1,
          shorten(line, 60));
    const char *name = trim(substring(line, (size_t)(equals - line)));
    if (settings_get(settings, name, NULL))
      die(_("%s:%zu: `%s` is set twice."), path, i + 1, printable(name));
    APPEND(settings, (struct Setting){name, trim(equals + 1), (int)i + 1});
  }
  return settings;
}

void settings_allow_only(const char *path, Settings settings, Strings known) {
  EACH(setting, settings) {
    if (!strings_have(known, setting->name))
      die(_("%s:%d: there is no setting `%s`. These exist: %s."), path,
          setting->line, printable(setting->name), join(known, ", "));
  }
}

const char *settings_get(Settings settings, const char *name,
                         const char *otherwise) {
  EACH(setting, settings) {
    if (same(setting->name, name))
      return setting->value;
  }
  return otherwise;
}
