// Prints the story of a run on a terminal 80 columns wide.

#include "pictures/timeline.h"

#include "base/files.h"
#include "base/wrap.h"
#include "render/render.h"

#include <string.h>

enum { COLUMNS = 80, MOST_LINES = 60, STEPS_BEFORE_A_FAULT = 12 };

static const struct {
  const char *mark;
  enum Colour colour;
} LOOKS[] = {
    [HAPPENED_BIRTH] = {"*", GREEN},    [HAPPENED_RETAIN] = {"+", GREEN},
    [HAPPENED_RELEASE] = {"-", YELLOW}, [HAPPENED_DEATH] = {"x", YELLOW},
    [HAPPENED_FAULT] = {"!", RED},      [HAPPENED_CHANGE] = {" ", PLAIN},
    [HAPPENED_OUTPUT] = {">", PLAIN},   [HAPPENED_OTHER] = {" ", DIM},
    [HAPPENED_CALL] = {" ", DIM},       [HAPPENED_GAP] = {" ", DIM},
};

struct Timeline {
  const struct Trace *trace;
  Strings lines;
  size_t source; // the file last named
};

static const char *fit(const char *text, size_t room) {
  const char *cut = printable(text);
  for (size_t limit = room; columns_of(cut) > room; limit--)
    cut = shorten(text, limit);
  return cut;
}

// The first line starts with `lead`, and the rest line up under its end.
static void add_wrapped(Strings *lines, const char *lead, const char *text,
                        enum Colour colour) {
  size_t indent = strlen(lead);
  Strings wrapped = wrap_words(text, COLUMNS - indent);
  EACH(line, wrapped) {
    APPEND(*lines,
           paint(stdout, colour,
                 format("%*s%s", (int)indent, line == wrapped.items ? lead : "",
                        fit(*line, COLUMNS - indent))));
  }
}

static void add_source_line(struct Timeline *timeline, struct Place place) {
  const char *path = timeline->trace->sources.items[place.source];
  if (timeline->trace->sources.count > 1 && place.source != timeline->source)
    add_wrapped(
        &timeline->lines, "  ",
        format(place.source ? _("in %s, the grader's driver") : _("in %s"),
               base_name(path)),
        DIM);
  timeline->source = place.source;
  const char *number = format("%4d  ", place.line);
  APPEND(
      timeline->lines,
      format("%s%s", paint(stdout, DIM, number),
             paint(stdout, BOLD,
                   fit(replace_all(code_at(timeline->trace, place), "\t", " "),
                       COLUMNS - strlen(number)))));
}

// An event may belong to a caller's line, to which the step has returned.
static void add_step(struct Timeline *timeline, size_t index) {
  const struct Step *step = &timeline->trace->steps.items[index];
  struct Place place = step->ran.line ? step->ran : step->place;
  struct Place shown = {0};
  Events changes = describe_step(timeline->trace, index);
  EACH(event, changes) {
    place = event->place.line ? event->place : place;
    if (place.line && !same_place(place, shown))
      add_source_line(timeline, place);
    shown = place;
    add_wrapped(&timeline->lines,
                format("      %s ", LOOKS[event->happening].mark), event->text,
                LOOKS[event->happening].colour);
  }
}

void print_timeline(const char *name, const struct Trace *trace) {
  struct Timeline timeline = {.trace = trace, .source = trace->sources.count};
  add_wrapped(&timeline.lines, "", format(_("%s under %s"), name, trace->label),
              BOLD);
  // Of a run that fails, only the way to the fault is told.
  size_t index = 0;
  size_t end = trace->steps.count;
  if (trace->evidence != NO_STEP) {
    end = trace->evidence + 1;
    index = end > STEPS_BEFORE_A_FAULT ? end - STEPS_BEFORE_A_FAULT : 0;
  }
  if (index)
    add_wrapped(&timeline.lines, "      ",
                _("… the earlier steps are on the page."), DIM);
  while (index < end &&
         (timeline.lines.count < MOST_LINES || trace->evidence != NO_STEP))
    add_step(&timeline, index++);
  size_t left = trace->steps.count - index;
  if (left)
    add_wrapped(&timeline.lines, "      ",
                format(plural(left, _("… and %zu more step, on the page."),
                              _("… and %zu more steps, on the page.")),
                       left),
                DIM);
  struct Place last = trace->steps.items[trace->steps.count - 1].place;
  if (last.line)
    add_source_line(&timeline, last);
  add_wrapped(&timeline.lines, "  ", trace->ending,
              trace->went_wrong ? RED : PLAIN);
  printf("%s\n\n", join(timeline.lines, "\n"));
}
