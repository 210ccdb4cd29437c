// Reads a learner's file: its seed, its TODOs and its predictions.

#include "grading/answer.h"

#include "base/comments.h"
#include "base/digest.h"
#include "base/saved_text.h"
#include "base/source_text.h"
#include "base/translate.h"

#include <string.h>

enum { SEED_RANGE = 1000000 };

static const char *essence(const char *source) {
  return join(words_of(without_comments(source)), " ");
}

bool has_code(const char *text) { return *trim(without_comments(text)); }

size_t recorded_seeds(const struct Exercise *exercise) {
  return list_folder(format("%s/recorded", exercise->folder)).count /
         MODE_COUNT;
}

unsigned long checkable_seed(const struct Exercise *exercise,
                             unsigned long seed) {
  size_t seeds = recorded_seeds(exercise);
  return seeds ? seed % seeds : seed;
}

struct Answer answer_read(const struct Exercise *exercise, const char *folder,
                          const unsigned long *seed) {
  struct Answer answer = {.exercise = exercise};
  const char *path = answer_path(exercise, folder);
  answer.path = shown_path(path);
  answer.text =
      read_saved_text(path, answer.path, LARGEST_ANSWER, &answer.problem);
  if (answer.text && !has_code(answer.text) && !answer_is_untouched(&answer)) {
    answer.problem =
        format(*trim(answer.text) ? _("%s is empty but for comments.")
                                  : _("%s is empty."),
               answer.path);
    answer.text = NULL;
  }
  const char *text = answer.text ? answer.text : "";
  answer.digest = digest_name(digest_text(0, text));
  unsigned long drawn = digest_text(0, essence(text)) % SEED_RANGE;
  answer.seed = seed ? *seed : checkable_seed(exercise, drawn);
  return answer;
}

unsigned long parse_seed(const char *typed, const char *where) {
  unsigned long seed = 0;
  if (!parse_number(typed, &seed) || seed > UINT32_MAX)
    die(_("%s must be a whole number from 0 to %u, not `%s`."), where,
        UINT32_MAX, printable(typed));
  return seed;
}

bool answer_is_untouched(const struct Answer *answer) {
  const char *problem = NULL;
  const char *skeleton =
      read_saved_text(answer->exercise->skeleton, "", LARGEST_ANSWER, &problem);
  return answer->text && skeleton &&
         same(essence(answer->text), essence(skeleton));
}

int answer_line(const struct Answer *answer, const char *expression) {
  Strings lines = lines_of(without_comments(answer->text));
  for (size_t i = 0; expression && *expression && i < lines.count; i++)
    if (match(lines.items[i], expression).count)
      return (int)i + 1;
  // The last mention at the margin: prototypes come before the definition.
  Strings defines = answer->exercise->defines;
  for (size_t i = lines.count; defines.count && i-- > 0;)
    if (*lines.items[i] != ' ' && contains(lines.items[i], defines.items[0]))
      return (int)i + 1;
  return 1;
}

// The skeleton has the English, whatever language the answer is in.
static const char *task_of(const struct Paragraph *todo, Paragraphs given) {
  const char *english = todo->text;
  EACH(original, given) {
    if (same(original->text, todo->text))
      return _(original->text);
    if (*todo->todo && same(original->todo, todo->todo))
      english = original->text;
  }
  return _(english);
}

Sites answer_todos(const struct Answer *answer) {
  Sites todos = {0};
  Paragraphs paragraphs = paragraphs_of(answer->text);
  Paragraphs given =
      paragraphs_of(read_saved_or_die(answer->exercise->skeleton));
  EACH(paragraph, paragraphs) {
    if (*paragraph->todo || starts_with(paragraph->text, "TODO "))
      APPEND(todos, (struct Site){.line = (int)paragraph->line + 1,
                                  .label = format("%s%s", paragraph->todo,
                                                  task_of(paragraph, given))});
  }
  return todos;
}

const char *answer_prediction(const struct Answer *answer, const char *label,
                              enum Dialect mode) {
  const char *code = fold_width(essence(answer->text));
  const char *opening = format("PREDICT ?\\( ?%s ?,", label);
  if (match(code, format("%s.*%s", opening, opening)).count)
    return NULL;
  Strings parts =
      match(code, format("%s ?\"([^\"]*)\" ?, ?\"([^\"]*)\" ?\\)", opening));
  if (!parts.count)
    return NULL;
  // The whole line that is printed says the same as its value does.
  const char *value = trim(parts.items[1 + mode]);
  const char *prefix = format("%s:", label);
  return join(
      words_of(starts_with(value, prefix) ? value + strlen(prefix) : value),
      " ");
}
