// Puts the end of a recording into words.

#include "pictures/ending.h"

#include "harness/probe.h"
#include "pictures/snapshot.h"
#include "runner/program.h"

#include <signal.h>
#include <string.h>

enum { MOST_NAMED = 6 };

static const char *describe_heap(const struct Picture *last) {
  Strings left = {0};
  EACH(box, last->boxes) {
    if ((*box)->region != REGION_HEAP || (*box)->dead)
      continue;
    if (left.count == MOST_NAMED)
      return format(_("Still on the heap: %s, and more."), join(left, _(", ")));
    APPEND(left, (*box)->title);
  }
  return left.count ? format(_("Still on the heap: %s."), join(left, _(", ")))
                    : _("Nothing is left on the heap.");
}

static const char *describe_stop(const struct Trace *trace, struct Stop stop,
                                 bool is_full) {
  const struct Step *last = &trace->steps.items[trace->steps.count - 1];
  switch (stop.reason) {
  case STOP_EXIT:
    return stop.code ? format(_("The program ended with status %d."), stop.code)
                     : _("The program ended.");
  case STOP_CRASH:
    if (stop.code == OUT_OF_MEMORY_SIGNAL)
      return _("The recording stops here, at its limit of memory.");
    if (stop.code == SIGXFSZ)
      return _("The recording stops here: the program has written over 1 MB.");
    return format(last->place.source
                      ? _("The program crashed on this line of the grader's "
                          "driver: %s.")
                      : _("The program crashed on this line: %s."),
                  strsignal(stop.code));
  case STOP_OFFSPRING:
    return _("The recording stops here, where the program starts another "
             "process.");
  case STOP_DEADLOCK:
    return _("The recording stops here, because every thread is waiting.");
  case STOP_TIMEOUT:
    return format(_("The recording stops here, at its limit of %d seconds."),
                  RUN_SECONDS);
  default:
    if (is_full)
      return format(_("The recording stops here, at its limit of %d boxes."),
                    MOST_BOXES);
    return format(_("The recording stops here, at its limit of %zu steps."),
                  trace->steps.count);
  }
}

void add_to_ending(struct Trace *trace, const char *sentence) {
  // TRANSLATORS: two sentences, one after the other.
  trace->ending = format(_("%1$s %2$s"), trace->ending, sentence);
}

void end_trace(struct Trace *trace, struct Stop stop, bool is_full) {
  trace->has_ended = stop.reason == STOP_EXIT;
  trace->timed_out = stop.reason == STOP_TIMEOUT;
  trace->ending = describe_stop(trace, stop, is_full);
  if (trace->has_ended)
    add_to_ending(
        trace,
        describe_heap(&trace->steps.items[trace->steps.count - 1].picture));
}
