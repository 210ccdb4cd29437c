// Finds the exercise that a student's file answers, however they named it.

#include "course/download/exercise_of_file.h"

#include "base/files.h"
#include "course/common/name_keys.h"

#include <string.h>

#define COPY_MARKS "( ?\\([0-9]+\\)|[- ][0-9]+|( -)? copy)*"
#define ENDING "\\.[cm](\\.[cm]|(-[-0-9a-f]+| ?\\([0-9]+\\))?\\.txt)?$"

const struct Exercise *exercise_called(Exercises known, const char *name) {
  name = lower_case(name);
  EACH(exercise, known) {
    size_t length = strlen((*exercise)->name);
    if (strncasecmp(name, (*exercise)->name, length) == 0 &&
        match(name + length, "^" COPY_MARKS ENDING).count)
      return *exercise;
  }
  return NULL;
}

bool is_named_as_answer(const char *name) {
  return match(lower_case(name), ENDING).count > 0;
}

// Its words, with a space at each end. A new one starts at "2b" in "lesson2b",
// and after it in "2bscaler".
static const char *words_in(const char *name) {
  name = lower_case(name);
  Strings added = match(
      name, "(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})?" COPY_MARKS ENDING);
  if (added.count)
    name = substring(name, strlen(name) - strlen(added.items[0]));
  const char *key = name_key(name);
  struct Buffer *words = buffer_open();
  for (size_t i = 0; key[i]; i++) {
    bool is_digit = strchr("0123456789", key[i]);
    bool follows_digit = i && strchr("0123456789", key[i - 1]);
    bool follows_code =
        i > 1 && !follows_digit && strchr("0123456789", key[i - 2]);
    bool turns_wide = i && (key[i] & 0x80) != (key[i - 1] & 0x80);
    if ((is_digit && !follows_digit) || follows_code || turns_wide)
      fputc(' ', words->out);
    fputc(key[i], words->out);
  }
  return format(" %s ", one_line(buffer_close(words)));
}

static bool fits(const struct Exercise *exercise, const char *text) {
  EACH(symbol, exercise->defines) {
    if (contains(text, *symbol))
      return true;
  }
  return exercise->kind == KIND_PREDICT && contains(text, "PREDICT");
}

// How many halves of the exercise's name, "2b" and "scaler", are in the words.
static int halves_in(const char *words, const struct Exercise *exercise) {
  const char *name = exercise->name;
  const char *second = strchrnul(name, '_');
  int first =
      contains(words, words_in(substring(name, (size_t)(second - name))));
  return first + (*second ? contains(words, words_in(second)) : first);
}

Exercises exercises_meant(Exercises known, const char *name, const char *text) {
  const char *words = words_in(name);
  Exercises whole = {0};
  Exercises half = {0};
  EACH(exercise, known) {
    int halves = halves_in(words, *exercise);
    if (halves == 2)
      APPEND(whole, *exercise);
    if (halves == 1 && fits(*exercise, text))
      APPEND(half, *exercise);
  }
  return whole.count ? whole : half;
}

bool is_supplied(Lessons known, const char *name) {
  EACH(lesson, known) {
    if (is_file(format("%s/%s", (*lesson)->skeleton_folder, base_name(name))))
      return true;
  }
  return match(lower_case(name), "(^|/"
                                 ")(makefile|license|(readme|hints)(\\.[a-z_]+)"
                                 "?\\.md|homework\\.json|"
                                 "compile_(flags\\.txt|commands\\.json)|"
                                 "figures/[^/]*)$")
             .count > 0;
}
