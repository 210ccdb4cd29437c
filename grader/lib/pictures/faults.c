// Finds a finding's event and subjects in a recorded run.
//
// The finding comes from another run, under valgrind, which had other
// addresses. What the two have in common is the order of their ledgers.

#include "pictures/faults.h"

#include "base/map.h"
#include "diagnosis/diagnose.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_SUBJECTS = 200, STREAMS = 3 };

// A finding's subject, and its address in the trace if the ledger has it.
struct Sought {
  struct Subject subject;
  Address address, owned;
};
typedef LIST_OF(struct Sought) SoughtList;

// valgrind is slow, and a run is the same in whatever language it is told.
static const struct Record *run_once(const struct Program *program) {
  static struct Map known;
  const char *key = join(program->arguments, " ");
  EACH(source, program->sources) {
    key = format("%s\n%d %s %s", key, source->dialect, source->path,
                 source->text ?: "");
  }
  struct Record *record = map_get(&known, key);
  if (record)
    return record;
  map_set(&known, key, record = allocate(sizeof *record));
  *record = build_program(program, TOOL_VALGRIND);
  if (record->status == BUILD_DONE)
    run_program(program, record);
  return record;
}

struct Judgement judge_program(const struct Program *program) {
  struct Program ours = *program;
  // With the same list, the sanitizer would want its build from the last time.
  ours.sources = (Sources){0};
  EACH(source, program->sources) {
    APPEND(ours.sources, *source);
  }
  ours.folder = tools_path(format("work/pictures-%d-judged", getpid()));
  int saved[STREAMS], nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
  fflush(stdout);
  for (int i = 0; i < STREAMS; i++) {
    saved[i] = fcntl(i, F_DUPFD_CLOEXEC, STREAMS);
    if (program->is_interactive)
      dup2(nowhere, i);
  }
  struct Judgement judgement = {0};
  const struct Record *record = run_once(&ours);
  if (record->status == BUILD_DONE) {
    judgement.findings = diagnose_program(&ours, record, true);
    judgement.log = record->log;
  }
  for (int i = 0; i < STREAMS; i++) {
    dup2(saved[i], i);
    close(saved[i]);
  }
  close(nowhere);
  remove_tree(ours.folder);
  return judgement;
}

void tell_fault(struct Trace *trace, size_t step, struct Place place,
                const char *text) {
  APPEND(trace->steps.items[step].events,
         (struct Event){
             .happening = HAPPENED_FAULT, .text = text, .place = place});
}

static bool is_like(const struct Entry *a, const struct Entry *b) {
  return a->said.event == b->said.event && a->said.number == b->said.number &&
         same(a->said.name, b->said.name);
}

// The third Dog of one run is the third Dog of the other.
static Address address_in_trace(const struct Trace *trace, Entries ledger,
                                size_t birth) {
  size_t earlier = 0;
  for (size_t i = 0; i + 1 < birth; i++)
    earlier += is_like(ledger.items[i], ledger.items[birth - 1]);
  EACH(allocation, trace->heap.allocations) {
    if (birth && is_like((*allocation)->birth, ledger.items[birth - 1]) &&
        !earlier--)
      return (*allocation)->address;
  }
  return 0;
}

static bool has_row_named(const struct Box *box, const char *name) {
  EACH(row, box->rows) {
    if (starts_with(row->name, name))
      return true;
  }
  return false;
}

static bool is_sought(const struct Box *box, const struct Sought *sought) {
  const struct Subject *subject = &sought->subject;
  if (box->region != (subject->is_local ? REGION_STACK : REGION_HEAP))
    return false;
  // One line may both free it and use it, so it need not look dead yet.
  if (subject->birth)
    return box->address == sought->address;
  if (box->dead != (subject->state == SUBJECT_GONE))
    return false;
  if (!subject->is_local)
    return box->line == subject->line && !box->is_in_ledger;
  return box->shape == SHAPE_BLOCK
             ? (subject->line && box->line == subject->line) ||
                   same(box->name, subject->name) || (!box->line && !box->name)
             : subject->name && has_row_named(box, subject->name);
}

static struct Box *box_for(const struct Picture *picture,
                           const struct Sought *sought) {
  EACH(box, picture->boxes) {
    if (is_sought(*box, sought))
      return *box;
  }
  return NULL;
}

static bool leads_to(const struct Picture *picture, const struct Box *box,
                     int id, bool *is_seen) {
  EACH(row, box->rows) {
    if (!row->arrow || row->arrow == ARROW_WEAK || is_seen[row->target])
      continue;
    is_seen[row->target] = true;
    if (row->target == id ||
        leads_to(picture, box_with_id(picture, row->target), id, is_seen))
      return true;
  }
  return false;
}

static bool is_lost(const struct Picture *picture, int id, size_t ids) {
  bool *is_seen = allocate(ids);
  bool is_reached = false;
  EACH(box, picture->boxes) {
    is_reached |=
        (*box)->region != REGION_HEAP && leads_to(picture, *box, id, is_seen);
  }
  free(is_seen);
  return !is_reached;
}

// From the step at which no variable leads to it any more. Returns that step.
// What Foundation keeps could still be let go, until the end.
static size_t mark_leak(struct Trace *trace, int id, bool is_kept) {
  size_t since = trace->steps.count;
  for (; since > 0; since--) {
    const struct Picture *picture = &trace->steps.items[since - 1].picture;
    struct Box *box = box_with_id(picture, id);
    if (!box || (since < trace->steps.count &&
                 (is_kept || !is_lost(picture, id, trace->ids))))
      break;
    box->note = box->leaked ? box->note : format(_("leaked, %s"), box->note);
    box->leaked = true;
  }
  return since;
}

static struct Row *link_of(const struct Picture *picture,
                           const struct Sought *member) {
  const struct Box *box = box_for(picture, member);
  struct Row *link = NULL;
  for (size_t i = 0; box && i < box->rows.count; i++) {
    struct Row *row = &box->rows.items[i];
    if (row->arrow && row->pointer == member->owned &&
        (is_owning(row->arrow) || (!link && row->arrow != ARROW_WEAK)))
      link = row;
  }
  return link;
}

// From the step at which its last link is made. Returns that step.
static size_t mark_cycle(struct Trace *trace, const struct Sought *members,
                         size_t count) {
  for (size_t since = trace->steps.count; since > 0; since--) {
    const struct Picture *picture = &trace->steps.items[since - 1].picture;
    for (size_t i = 0; i < count; i++)
      if (!link_of(picture, &members[i]))
        return since;
    for (size_t i = 0; i < count; i++) {
      struct Row *link = link_of(picture, &members[i]);
      link->arrow = is_owning(link->arrow) ? ARROW_CYCLE : ARROW_CYCLE_POINTER;
      box_for(picture, &members[i])->in_cycle = true;
    }
  }
  return 0;
}

// Returns the first step at which a cycle closes or, with none, one is lost.
static size_t mark_leaks(struct Trace *trace, SoughtList all, bool is_kept) {
  size_t last = trace->steps.count - 1, lost = last, closed = NO_STEP;
  const struct Sought *start = NULL;
  EACH(sought, all) {
    EACH(box, trace->steps.items[last].picture.boxes) {
      if (sought->subject.state != SUBJECT_LEAKED || !is_sought(*box, sought))
        continue;
      size_t since = mark_leak(trace, (*box)->id, is_kept);
      lost = sought == all.items && since < lost ? since : lost;
    }
    start = sought->subject.owns ? (start ?: sought) : NULL;
    if (start && sought->subject.owns == start->subject.birth) {
      size_t since = mark_cycle(trace, start, (size_t)(sought - start) + 1);
      closed = since < closed ? since : closed;
      start = NULL;
    }
  }
  return closed <= last ? closed : lost;
}

static size_t clock_at(Entries ledger, size_t event) {
  size_t clock = 0;
  for (size_t i = 0; i < event; i++)
    clock += LEDGER_TICKS(ledger.items[i]->said.event);
  return clock;
}

static bool is_at(const struct Step *step, int line) {
  return !line || step->waiting.line == line;
}

// The step's line of the driver, about to run or just run, that valgrind saw
// in the finding's error. Its line is 0 if there is none.
static struct Place drivers_line(const struct Log *log,
                                 const struct Finding *finding,
                                 const struct Step *step) {
  EACH(error, log->errors) {
    if (error->entries_before != finding->event)
      continue;
    EACH(frame, error->backtrace) {
      if (frame->origin != ORIGIN_OTHER)
        continue;
      if (step->place.source && step->place.line == frame->line)
        return step->place;
      if (step->ran.source && step->ran.line == frame->line)
        return step->ran;
    }
    break;
  }
  return (struct Place){0};
}

// The visit to the finding's line that best fits its subject and its time.
static size_t step_of_event(const struct Trace *trace, const struct Log *log,
                            const struct Finding *finding,
                            const struct Sought *subject) {
  size_t clock = clock_at(log->ledger, finding->event);
  size_t last = trace->steps.count - 1, best = last;
  int best_fit = 0;
  size_t next_visit = SIZE_MAX;
  for (size_t i = last + 1; i-- > 0;) {
    const struct Step *step = &trace->steps.items[i];
    if (!is_at(step, finding->line))
      continue;
    bool has_begun = finding->event && step->clock <= clock;
    const struct Box *box = subject ? box_for(&step->picture, subject) : NULL;
    int fit =
        8 * (box && box->dead == (subject->subject.state == SUBJECT_GONE)) +
        4 * (has_begun && clock <= next_visit) +
        2 * (has_begun && (i == last || clock <= step[1].clock));
    // A fault that has no subject to show stopped the run, if anything did.
    fit += subject ? !finding->line && drivers_line(log, finding, step).line
                   : i == last && !trace->has_ended;
    if (fit >= best_fit && (fit || finding->line))
      best = i, best_fit = fit;
    next_visit = step->clock;
  }
  return best;
}

static void mark_dangling(struct Trace *trace, int id) {
  EACH(step, trace->steps) {
    const struct Box *target = box_with_id(&step->picture, id);
    EACH(box, step->picture.boxes) {
      EACH(row, (*box)->rows) {
        if (row->arrow && row->target == id && target->dead)
          row->arrow = ARROW_DANGLING;
      }
    }
  }
}

// The first step from `step` on that has a subject, at or after an event.
static size_t step_showing(const struct Trace *trace, size_t step, size_t clock,
                           const struct Sought *subject, size_t otherwise) {
  for (; step < trace->steps.count; step++)
    if (trace->steps.items[step].clock >= clock &&
        box_for(&trace->steps.items[step].picture, subject))
      return step;
  return otherwise;
}

static size_t show_fault(struct Trace *trace, const struct Log *log,
                         const struct Finding *finding) {
  Entries ledger = log->ledger;
  SoughtList all = {0};
  EACH(subject, finding->subjects) {
    if (all.count < MOST_SUBJECTS)
      APPEND(all, (struct Sought){
                      *subject, address_in_trace(trace, ledger, subject->birth),
                      address_in_trace(trace, ledger, subject->owns)});
  }
  const struct Step *steps = trace->steps.items;
  size_t last = trace->steps.count - 1, step = last;
  bool leaks = all.count && all.items[0].subject.state == SUBJECT_LEAKED;
  size_t clock = clock_at(ledger, finding->event);
  struct Place place = {0};
  if (!leaks) {
    step = step_of_event(trace, log, finding, all.items);
    place = finding->line || step == last
                ? steps[step].place
                : drivers_line(log, finding, &steps[step]);
    // A call on that line may have made the subject, and freed it too.
    if (all.count && all.items->address &&
        !box_for(&steps[step].picture, all.items))
      step = step_showing(trace, step, clock, all.items, step);
  } else if (trace->has_ended) {
    step = mark_leaks(trace, all, finding->event);
    // What Foundation keeps is blamed as soon as it has been handed over.
    if (finding->event)
      step = step_showing(trace, 0, clock, all.items, last);
  }
  EACH(sought, all) {
    struct Box *box = box_for(&trace->steps.items[step].picture, sought);
    if (!box)
      continue;
    box->is_blamed = true;
    box->is_misused |= !leaks;
    if (box->dead)
      mark_dangling(trace, box->id);
  }
  tell_fault(trace, step, place, finding->what);
  return step;
}

void show_faults(struct Trace *trace, struct Judgement judgement) {
  EACH(finding, judgement.findings) {
    if (finding->is_note)
      continue;
    size_t step = show_fault(trace, &judgement.log, finding);
    if (!trace->went_wrong)
      trace->focus = trace->evidence = step;
    trace->went_wrong = true;
  }
}
