// Finds the answer to one PREDICT in a trace, and the step that shows why: the
// one that prints it, unless grader/book/why.conf names an earlier one.

#include "book/outcome.h"

#include "base/files.h"
#include "base/settings.h"
#include "runner/toolchain.h"

static const char *why_setting(const struct Exercise *exercise,
                               const char *name) {
  const char *path = workbook_path("grader/book/why.conf");
  return settings_get(settings_parse(path, must_read(path).start),
                      format("%s.%s", exercise->name, name), NULL);
}

// Whether this step frees an object of the class that was made after `start`.
// An older one is left from the case before.
static bool frees_object(const struct Step *step, const struct Step *start,
                         const char *class) {
  EACH(event, step->events) {
    const struct Box *box = box_with_id(&step->before, event->subject);
    if (event->happening == HAPPENED_DEATH && box &&
        box->shape == SHAPE_OBJECT && starts_with(box->name, class) &&
        !box_with_id(&start->picture, box->id))
      return true;
  }
  return false;
}

// The steps after `start`, up to `end`, are those of one case.
static size_t deciding_step(const struct Exercise *exercise,
                            const struct Trace *trace, size_t start,
                            size_t end) {
  const char *class = why_setting(exercise, "freed");
  const char *code = why_setting(exercise, "line");
  const struct Step *steps = trace->steps.items;
  for (size_t i = start + 1; i < end; i++)
    if ((class && frees_object(&steps[i], &steps[start], class)) ||
        (code && same(code_at(trace, steps[i].place), code)))
      return i;
  return end;
}

Json *outcome_of(const struct Exercise *exercise, const struct Trace *trace,
                 const char *label) {
  const char *output = "";
  size_t last_line = 0; // the step at which the line before was complete
  for (size_t i = 0; i < trace->steps.count; i++) {
    const char *printed = trace->steps.items[i].printed;
    if (!*printed)
      continue;
    output = format("%s%s", output, printed);
    Strings parts = match(output, format("(^|\n)%s: ([^\n]*)\n", label));
    if (parts.count) {
      size_t step = deciding_step(exercise, trace, last_line, i);
      Json *outcome = json_object();
      json_set(outcome, "printed", json_string(parts.items[2]));
      json_set(outcome, "step", json_number((double)step + 1));
      return outcome;
    }
    if (ends_with(printed, "\n"))
      last_line = i;
  }
  die("The trace of %s under %s does not print \"%s:\".", exercise->file_name,
      dialect_title(trace->mode), label);
}
