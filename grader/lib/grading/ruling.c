// Reads bats's TAP into rulings.

#include "grading/ruling.h"

#include <string.h>

// A check may say a thing twice. Then the first counts.
static void read_field(struct Ruling *ruling, const char *key,
                       const char *value) {
  const struct {
    const char *key, **field;
  } fields[] = {{"id", &ruling->id},
                {"expected", &ruling->expected},
                {"up-to", &ruling->up_to},
                {"actual", &ruling->actual},
                {"next", &ruling->next},
                {"lines", &ruling->lines},
                {"scene", &ruling->scene},
                {"at", &ruling->at},
                {"at-no-line", &ruling->at_no_line},
                {"remark", &ruling->remark},
                {"remark-at", &ruling->remark_at}};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
    if (same(key, fields[i].key) && *value && !*fields[i].field)
      *fields[i].field = value;
  if (same(key, "argument"))
    APPEND(ruling->arguments, value);
  if (same(key, "remark-argument"))
    APPEND(ruling->remark_arguments, value);
  static const char *const blames[] = {"", "build", "run", "output", "memory"};
  for (enum Blame blame = BLAME_BUILD; blame <= BLAME_MEMORY; blame++)
    if (same(key, "blame") && same(value, blames[blame]) && !ruling->blame)
      ruling->blame = blame;
}

static void read_comment(struct Ruling *ruling, const char *comment) {
  const char *space = strchr(comment, ' ');
  if (*comment == '@' && space)
    read_field(ruling, substring(comment + 1, (size_t)(space - comment - 1)),
               space + 1);
  if (ruling->status == STATUS_ERROR && (ruling->id || ruling->blame))
    ruling->status = STATUS_FAILED;
}

// "ok 7 TITLE", "ok 7 TITLE # skip REASON" or "not ok 7 TITLE".
static void read_result(struct Ruling *ruling, const char *line) {
  const char *title = strstr(line, "ok ") + strlen("ok ");
  title += strspn(title, "0123456789");
  const char *directive = strchrnul(title, '#');
  ruling->title = trim(substring(title, (size_t)(directive - title)));
  ruling->status = starts_with(line, "ok") ? STATUS_PASSED : STATUS_ERROR;
  if (starts_with(directive, "# skip")) {
    ruling->status = STATUS_SKIPPED;
    APPEND(ruling->comments, trim(directive + strlen("# skip")));
  }
}

Rulings rulings_parse(const char *tap) {
  Rulings rulings = {0};
  struct Ruling coming = {0}; // a remark is printed before its check's result
  Strings lines = lines_of(tap);
  EACH(line, lines) {
    struct Ruling *last =
        rulings.count ? &rulings.items[rulings.count - 1] : NULL;
    if (starts_with(*line, "ok ") || starts_with(*line, "not ok ")) {
      APPEND(coming.tap, *line);
      read_result(&coming, *line);
      APPEND(rulings, coming);
      coming = (struct Ruling){0};
    } else if (starts_with(*line, "# @remark")) {
      APPEND(coming.tap, *line);
      read_comment(&coming, *line + 2);
    } else if (last && last->status != STATUS_SKIPPED &&
               starts_with(*line, "# ")) {
      APPEND(last->tap, *line);
      APPEND(last->comments, *line + 2);
      read_comment(last, *line + 2);
    }
  }
  return rulings;
}
