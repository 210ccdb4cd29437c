// Gives the verdict on each screen that the harness saw close: it was freed at
// once, or late, or never. The last is a part of the finding that says why.

#include "diagnosis/rules.h"

enum { MOST_HOLDERS = 4 };

// The harness's entries about one closing. The last two may be NULL.
struct Screen {
  const struct Entry *closed, *held, *gone;
};
typedef LIST_OF(struct Screen) Screens;

// A controller that is opened again has only its last closing judged.
static Screens screens_of(Entries ledger) {
  Screens screens = {0};
  EACH(each, ledger) {
    const struct ledger_entry *said = &(*each)->said;
    if (said->event < LEDGER_CLOSED || said->event > LEDGER_GONE)
      continue;
    struct Screen *screen = NULL;
    EACH(known, screens) {
      if (known->closed->said.subject == said->subject && !known->gone)
        screen = known;
    }
    if (said->event == LEDGER_CLOSED && !screen)
      APPEND(screens, (struct Screen){.closed = *each});
    else if (said->event == LEDGER_CLOSED)
      *screen = (struct Screen){.closed = *each};
    else if (screen)
      *(said->event == LEDGER_HELD ? &screen->held : &screen->gone) = *each;
  }
  return screens;
}

static const char *name_of(const struct Entry *closed) {
  return printable(closed->said.name);
}

static const char *time_between(const struct Entry *start,
                                const struct Entry *end) {
  enum { A_SECOND = 1000 };
  size_t milliseconds = end->said.number - start->said.number;
  return SAY(milliseconds == A_SECOND ? "time.one-second" : "time.seconds",
             format("%g", (double)milliseconds / A_SECOND));
}

static const char *never_freed(const struct Heap *heap,
                               const struct Entry *closed) {
  return heap->clock_end->said.event == LEDGER_IDLE
             ? format(_("So the %s was never freed after its screen closed."),
                      name_of(closed))
             : format(
                   _("So the %s was never freed: it was still alive %s after "
                     "its screen closed, when the workbook stopped the clock."),
                   name_of(closed), time_between(closed, heap->clock_end));
}

void tell_of_screens(const struct Run *run, const struct Heap *heap,
                     struct Finding *finding, struct Allocation *root,
                     Allocations told) {
  Allocations owned = heap->clock_end ? owned_by(root) : (Allocations){0};
  Strings sentences = {0};
  EACH(member, owned) {
    if (!(*member)->closed)
      continue;
    APPEND(sentences, sentences.count ? format(_("Nor was the %s."),
                                               name_of((*member)->closed))
                                      : never_freed(heap, (*member)->closed));
    if (*member != root && !times_in(told, *member))
      APPEND(sentences,
             format(_("This is what holds it: %s."),
                    tell_path(run, finding, owning_path(root, *member))));
  }
  if (!sentences.count)
    return;
  if (finding->why)
    APPEND(sentences, finding->why);
  finding->why = join_sentences(sentences);
}

static bool is_closed(const struct Allocation *allocation) {
  return allocation->closed;
}

static bool ends_alike(Paths paths, Allocations path) {
  EACH(known, paths) {
    if (known->items[known->count - 2] == path.items[path.count - 2])
      return true;
  }
  return false;
}

static void add_paths_from(Paths *found, struct Allocation *root,
                           const struct Allocation *screen) {
  Paths paths = paths_from(root, is_closed);
  EACH(path, paths) {
    if (last_of(*path) == screen && !ends_alike(*found, *path))
      APPEND(*found, *path);
  }
}

// One path for each of its owners: from something that a variable holds if
// there is one, or else round a cycle, or from a cycle.
static Paths paths_to(struct Allocation *screen, Allocations alive) {
  Paths found = {0};
  EACH(root, alive) {
    if (has_outside_owner(*root))
      add_paths_from(&found, *root, screen);
  }
  size_t holders = 0;
  EACH(holder, alive) {
    if (!link_between(*holder, screen))
      continue;
    holders++;
    Allocations cycle = owning_path(screen, *holder);
    if (cycle.count && *holder != screen)
      APPEND(cycle, screen);
    if (cycle.count && !ends_alike(found, cycle))
      APPEND(found, cycle);
  }
  EACH(root, alive) {
    if (found.count < holders && owning_path(*root, *root).count)
      add_paths_from(&found, *root, screen);
  }
  return found;
}

// That is how a block takes a strong reference, in the weak-strong dance.
static void point_at_weak_read(struct Finding *finding,
                               const struct Allocation *object) {
  for (size_t i = object->retains.count; i-- > 0;) {
    const struct Entry *retain = object->retains.items[i];
    if (retain->said.other && users_line(retain->backtrace, 0)) {
      point_at(finding, retain->backtrace,
               _("a weak reference to it was last read here"));
      return;
    }
  }
}

// From the census that was taken just after it closed.
static void tell_holders(const struct Run *run, struct Finding *finding,
                         const struct Entry *held) {
  struct Heap then = heap_replay(run->log->ledger, held->number - 1);
  struct Allocation *screen = heap_find(&then, held->said.subject);
  if (!screen)
    return;
  Paths paths = paths_to(screen, heap_survivors(&then));
  Strings told = {0};
  EACH(path, paths) {
    if (told.count == MOST_HOLDERS)
      break;
    point_at_keeping(run, finding, *path);
    const char *words = tell_path(run, finding, *path);
    if (strings_have(told, words))
      continue;
    finding_add_reason(
        finding, SAY(told.count ? "screen.also-held" : "screen.held", words));
    APPEND(told, words);
  }
  if (!has_outside_owner(screen))
    return;
  if (screen->global) {
    finding_add_reason(
        finding, format(_("When the screen closed, the global `%s` held it."),
                        printable(screen->global)));
    return;
  }
  finding_add_reason(
      finding,
      _("When the screen closed, it had an owner that is no block and no "
        "property, such as a strong variable of code that was still running."));
  point_at_weak_read(finding, screen);
  if (!told.count)
    finding->next = _("That is no leak. It goes when that owner lets go.");
}

// Its holders may have handed it on since it closed.
static void point_at_last_owner(struct Finding *finding,
                                const struct Heap *heap,
                                const struct Allocation *screen) {
  const struct Entry *last = NULL;
  EACH(release, screen->releases) {
    if (heap_find(heap, (*release)->said.agent) != screen)
      last = *release;
  }
  if (!last || heap->is_partial)
    return;
  const struct Allocation *owner = heap_find(heap, last->said.agent);
  // Under UIApplicationMain every backtrace has one line, which says nothing.
  if (owner && owner->species == IS_BLOCK)
    point_at(finding, owner->birth->backtrace,
             _("this block was its last owner"));
  else if (!owner &&
           users_line(last->backtrace,
                      passes_through(last->backtrace, "UIApplicationMain")))
    point_at(finding, last->backtrace, _("its last owner lets go here"));
}

static struct Finding tell_when_freed(const struct Run *run,
                                      const struct Heap *heap,
                                      struct Screen screen) {
  bool is_late = screen.gone->said.number > screen.closed->said.number;
  struct Finding finding =
      FIND(run, is_late ? "freed.late" : "freed.at-once",
           name_of(screen.closed), time_between(screen.closed, screen.gone));
  finding.is_note = true;
  const struct Allocation *freed = heap_find(heap, screen.gone->said.subject);
  if (is_late && screen.held)
    tell_holders(run, &finding, screen.held);
  if (is_late && freed)
    point_at_last_owner(&finding, heap, freed);
  return finding;
}

static bool is_blamed(Findings findings, const struct Allocation *screen) {
  EACH(finding, findings) {
    EACH(subject, finding->subjects) {
      if (!finding->is_note && subject->birth == screen->birth->number)
        return true;
    }
  }
  return false;
}

// No object and no global accounts for it, so a thread's variable may.
static struct Finding explain_unfreed(const struct Run *run,
                                      const struct Heap *heap,
                                      struct Allocation *screen) {
  Paths paths = paths_to(screen, heap->allocations);
  struct Allocation *root = paths.count && !has_outside_owner(screen)
                                ? paths.items[0].items[0]
                                : screen;
  struct Finding finding = FIND(run, "kept-alive.variable", noun_for(root));
  point_at_weak_read(&finding, root);
  add_subject(&finding, screen, SUBJECT_LEAKED);
  tell_of_screens(run, heap, &finding, root, (Allocations){0});
  return finding;
}

void add_verdicts(const struct Run *run, const struct Heap *heap,
                  Findings *findings) {
  Screens screens = screens_of(run->log->ledger);
  EACH(screen, screens) {
    struct Allocation *alive = heap_find(heap, screen->closed->said.subject);
    if (screen->gone)
      APPEND(*findings, tell_when_freed(run, heap, *screen));
    else if (heap->clock_end && alive && !is_blamed(*findings, alive))
      APPEND(*findings, explain_unfreed(run, heap, alive));
  }
}
