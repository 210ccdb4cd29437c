// Looks for the public solutions in other files: find-answers FILE...
//
// Prints "lines EXERCISE FILE" where the file has most of the lines that a
// solution adds to its skeleton, and "shape EXERCISE FILE" where it has most of
// that code under any names.

#include "base/files.h"
#include "base/source_text.h"
#include "base/wrap.h"
#include "course/similar/public_code.h"

#include <stdlib.h>

// Anything smaller is an idiom, which the lessons themselves teach.
enum { SHORTEST_LINE = 10, FEWEST_LINES = 3, FEWEST_TOKENS = 40 };

static const char *without_spaces(const char *text) {
  return join(words_of(text), "");
}

static Strings added_lines(const struct PublicCode *public) {
  const char *given = without_spaces(without_comments(public->skeleton.text));
  Strings added = {0};
  Strings lines = lines_of(without_comments(public->solution.text));
  EACH(line, lines) {
    const char *code = without_spaces(*line);
    if (columns_of(code) >= SHORTEST_LINE && !contains(given, code) &&
        !strings_have(added, code))
      APPEND(added, code);
  }
  return added;
}

static bool is_much(int found, int all, int fewest) {
  return found >= fewest && found * 3 > all * 2;
}

int main(int argc, char **argv) {
  struct Code *codes = allocate((size_t)argc * sizeof *codes);
  const char **texts = allocate((size_t)argc * sizeof *texts);
  for (int i = 1; i < argc; i++) {
    codes[i] = code_of(must_read(argv[i]).start);
    texts[i] = without_spaces(codes[i].text);
  }
  Exercises exercises = exercises_in(catalog_load(workbook_path(".")));
  EACH(exercise, exercises) {
    struct PublicCode public = public_code_of(*exercise);
    Strings lines = added_lines(&public);
    for (int i = 1; i < argc; i++) {
      int found = 0;
      EACH(line, lines) {
        found += contains(texts[i], *line);
      }
      if (is_much(found, (int)lines.count, FEWEST_LINES))
        printf("lines %s %s\n", (*exercise)->name, argv[i]);
      if (is_much(count_found(&public.solution, codes[i].passages),
                  public.solution.own, FEWEST_TOKENS))
        printf("shape %s %s\n", (*exercise)->name, argv[i]);
    }
  }
  return EXIT_SUCCESS;
}
