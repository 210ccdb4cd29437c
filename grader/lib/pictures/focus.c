// Finds the step at which a failed check shows: the line of output, or the
// fact, that it quotes.

#include "pictures/faults.h"

#include "pictures/ending.h"

#include <string.h>

// The check may have compared only some lines, so the line that it quotes comes
// before the first that differs.
static void find_departure(struct Trace *trace, Strings expected,
                           const struct Finding *finding) {
  const char *line = "";
  size_t count = 0;
  for (size_t i = 0; i < trace->steps.count; i++) {
    Strings pieces = split(trace->steps.items[i].printed, '\n');
    EACH(piece, pieces) {
      line = **piece ? format("%s%s", line, *piece) : line;
      if (!piece[1])
        break;
      if (count >= expected.count || !same(line, expected.items[count])) {
        if (trace->departure == NO_STEP || same(line, finding->actual))
          trace->departure = i, trace->actual_line = line;
        if (same(line, finding->actual))
          return;
      }
      count++;
      line = "";
    }
  }
  if (trace->departure == NO_STEP && trace->has_ended)
    trace->departure = trace->steps.count - 1;
}

// The last report is the one that is judged.
static size_t step_reporting(struct Trace *trace, const char *fact) {
  const char *start = format("%s\t", fact);
  for (size_t i = trace->steps.count; i-- > 0;) {
    Strings lines = lines_of(trace->steps.items[i].facts);
    EACH(line, lines) {
      if (!starts_with(*line, start))
        continue;
      tell_fault(trace, i, (struct Place){0},
                 format(_("the driver looks at %s, and finds: %s"), fact,
                        *line + strlen(start)));
      return i;
    }
  }
  return NO_STEP;
}

static size_t step_printing(const struct Trace *trace, const char *label) {
  for (size_t i = 0; i < trace->steps.count; i++)
    if (contains(format("\n%s", trace->steps.items[i].printed),
                 format("\n%s:", label)))
      return i;
  return NO_STEP;
}

// A check may name a line that has no code, such as a function's first.
static size_t first_visit(const struct Trace *trace, Sites sites) {
  size_t best = NO_STEP;
  for (size_t i = 0; sites.count && i < trace->steps.count; i++) {
    struct Place place = trace->steps.items[i].place;
    if (is_own_line(place) && place.line >= sites.items[0].line &&
        (best == NO_STEP || place.line < trace->steps.items[best].place.line))
      best = i;
  }
  return best;
}

// If a step's line makes a block or an object, the first picture that has it.
static size_t once_made(const struct Trace *trace, size_t step) {
  const struct Step *steps = trace->steps.items;
  for (size_t i = step; i < trace->steps.count - 1 && i < trace->evidence &&
                        is_own_line(steps[step].place) &&
                        steps[i].waiting.line == steps[step].place.line;
       i++)
    EACH(box, steps[i + 1].picture.boxes) {
      if ((*box)->shape > SHAPE_FRAME &&
          !box_with_id(&steps[i].picture, (*box)->id))
        return i + 1;
    }
  return step;
}

// The driver notices a fault after the learner's line that made it. That line
// is the one to look at, unless the driver has changed the heap since. A
// promise only reads the heap, so then it is that change.
static size_t own_line_before(const struct Trace *trace, size_t evidence,
                              bool is_promise) {
  for (size_t i = evidence + 1; i-- > 0;) {
    const struct Step *step = &trace->steps.items[i];
    if (is_own_line(step->place) &&
        (i == evidence || *code_at(trace, step->place) != '}'))
      return i;
    if (i == evidence && is_own_line(step->ran) && *step->printed)
      return i;
    EACH(event, step->events) {
      if (event->subject && event->place.source && !is_own_line(step->waiting))
        return is_promise ? i : evidence;
    }
  }
  return evidence;
}

static size_t step_breaking_promise(struct Trace *trace, PlayedScenes twins,
                                    const struct Finding *finding) {
  PlayedScenes scenes = trace->transcript.scenes;
  EACH(scene, scenes) {
    EACH(twin, twins) {
      struct Trouble trouble = same(twin->name, scene->name)
                                   ? first_trouble(twin, scene, false)
                                   : (struct Trouble){0};
      if (!trouble.promise || !same(trouble.label, finding->compared) ||
          trouble.moment >= trace->steps.count)
        continue;
      tell_fault(trace, trouble.moment, (struct Place){0},
                 SAY("broken-promise.what", trouble.promise));
      return trouble.moment;
    }
  }
  return NO_STEP;
}

void show_failure(struct Trace *trace, const struct Finding *finding,
                  const char *expected) {
  const char *subject =
      finding->arguments.count ? finding->arguments.items[0] : "";
  size_t step = NO_STEP;
  if (same(finding->id, "wrong-value.fact")) {
    step = step_reporting(trace, subject);
  } else if (same(finding->id, "wrong-value.prediction")) {
    step = step_printing(trace, subject);
  } else if (finding->plan) {
    step = step_breaking_promise(trace, scenes_in(expected ? expected : ""),
                                 finding);
  } else if (expected && finding->expected &&
             !is_fault(finding, "wrong-value")) {
    find_departure(trace, lines_of(printable(expected)), finding);
    trace->expected_line = finding->expected;
    if ((step = trace->departure) != NO_STEP)
      tell_fault(trace, step, (struct Place){0},
                 format(_("the output goes wrong here. Expected: %s"),
                        finding->expected));
  }
  if (trace->focus == NO_STEP) {
    trace->evidence = step;
    trace->focus = once_made(
        trace, step == NO_STEP ? first_visit(trace, finding->sites)
                               : own_line_before(trace, step, finding->plan));
  }
  add_to_ending(trace, _("The exercise does not pass."));
  add_to_ending(trace, finding->what);
  trace->went_wrong = true;
}
