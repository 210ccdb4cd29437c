// Chooses the boxes and rows of an exercise's pictures, without the driver's.
//
// A picture keeps the learner's variables, all that they lead to, and whatever
// on the heap owns any of that. It also keeps the heap boxes that the learner's
// code handled last, since the driver is about to use them. If that makes too
// many, those that have been quiet for longest are left out.

#include "pictures/visible.h"

#include "pictures/excerpt.h"

enum { MOST_IDLE_BOXES = 4, MOST_ON_THE_HEAP = 7 };

struct Folding {
  const struct Trace *trace;
  size_t now;
  const struct Picture *whole;
  size_t *handled_at; // by id: 1 + the last step at which the learner had it
  size_t *shown_at;   // likewise
  size_t *active_at;  // likewise, at which it changed or was at hand
  LIST_OF(const struct Row *) drivers_rows; // those that are shown now
};

static bool is_shown(const struct Folding *folding, int id) {
  return folding->shown_at[id] == folding->now + 1;
}

static bool shows_row(const struct Folding *folding, const struct Row *row) {
  EACH(shown, folding->drivers_rows) {
    if (*shown == row)
      return true;
  }
  return !row->is_drivers;
}

static void show_box(struct Folding *folding, const struct Box *box);
static void show_drivers_row(struct Folding *folding, const struct Box *box,
                             const struct Row *row);

static void follow(struct Folding *folding, const struct Row *row) {
  if (!row->arrow)
    return;
  const struct Box *target = box_with_id(folding->whole, row->target);
  const struct Row *inside = target_row(target, row);
  show_box(folding, target);
  if (inside)
    show_drivers_row(folding, target, inside);
}

static void show_drivers_row(struct Folding *folding, const struct Box *box,
                             const struct Row *row) {
  if (shows_row(folding, row))
    return;
  APPEND(folding->drivers_rows, row);
  show_box(folding, box);
  follow(folding, row);
}

static void show_box(struct Folding *folding, const struct Box *box) {
  if (is_shown(folding, box->id))
    return;
  folding->shown_at[box->id] = folding->now + 1;
  EACH(row, box->rows) {
    if (!row->is_drivers)
      follow(folding, row);
  }
}

static void show_learners(struct Folding *folding) {
  EACH(each, folding->whole->boxes) {
    const struct Box *box = *each;
    bool is_learners = box->is_own && !box->dead && box->region != REGION_HEAP;
    EACH(row, box->rows) {
      is_learners |=
          box->region == REGION_STATIC && !box->address && !row->is_drivers;
    }
    if (is_learners)
      show_box(folding, box);
  }
  EACH(box, folding->whole->boxes) {
    int id = (*box)->id;
    if (is_shown(folding, id) || ((*box)->is_own && !folding->handled_at[id]))
      folding->handled_at[id] = folding->now + 1;
  }
}

// What the step has acted on, and what the fault is about.
static void show_subjects(struct Folding *folding) {
  const struct Step *step = &folding->trace->steps.items[folding->now];
  EACH(event, step->events) {
    const struct Box *box = box_with_id(folding->whole, event->subject);
    bool is_made_for_learner =
        event->happening == HAPPENED_BIRTH && is_own_line(step->waiting);
    if (box && (!event->place.source || is_made_for_learner ||
                folding->handled_at[box->id])) {
      folding->handled_at[box->id] = folding->now + 1;
      show_box(folding, box);
    }
  }
  bool is_last = folding->now + 1 == folding->trace->steps.count;
  bool is_evidence = folding->now == folding->trace->evidence;
  size_t shown = 0;
  EACH(box, folding->whole->boxes) {
    if (((*box)->is_blamed || ((*box)->leaked && is_last)) &&
        shown++ < MOST_IDLE_BOXES)
      show_box(folding, *box);
    EACH(row, (*box)->rows) {
      if (is_evidence && row->arrow == ARROW_DANGLING)
        show_drivers_row(folding, *box, row);
    }
  }
}

static void show_recent(struct Folding *folding) {
  for (;;) {
    const struct Box *latest = NULL;
    size_t on_heap = 0;
    EACH(box, folding->whole->boxes) {
      size_t when = folding->handled_at[(*box)->id];
      const struct Box *old = box_with_id(
          &folding->trace->steps.items[folding->now].before, (*box)->id);
      if ((*box)->region != REGION_HEAP)
        continue;
      if (is_shown(folding, (*box)->id))
        on_heap++;
      else if ((!(*box)->dead || (old && !old->dead)) &&
               when > (latest ? folding->handled_at[latest->id] : 0))
        latest = *box;
    }
    if (!latest || on_heap >= MOST_IDLE_BOXES)
      return;
    show_box(folding, latest);
  }
}

// These are shown without all else that they lead to.
static void show_heap_owners(struct Folding *folding) {
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    EACH(box, folding->whole->boxes) {
      if ((*box)->region != REGION_HEAP || is_shown(folding, (*box)->id))
        continue;
      EACH(row, (*box)->rows) {
        if (is_owning(row->arrow) && is_shown(folding, row->target)) {
          folding->shown_at[(*box)->id] = folding->now + 1;
          has_grown = true;
        }
      }
    }
  }
}

static void note_activity(struct Folding *folding) {
  const struct Picture *before =
      &folding->trace->steps.items[folding->now].before;
  bool is_landmark_step = is_landmark(folding->trace, folding->now);
  const struct Box *innermost = NULL;
  EACH(each, folding->whole->boxes) {
    const struct Box *box = *each;
    if (!is_shown(folding, box->id))
      continue;
    if (box->shape == SHAPE_FRAME && box->is_own && !box->dead)
      innermost = box;
    if (box_changed(before, box) || box->is_blamed ||
        (is_landmark_step && box->in_cycle))
      folding->active_at[box->id] = folding->now + 1;
    EACH(row, box->rows) {
      if (row->arrow && !row->is_drivers &&
          (row->arrow == ARROW_DANGLING || row_changed(before, box, row)))
        folding->active_at[row->target] = folding->now + 1;
    }
  }
  for (size_t i = 0; innermost && i < innermost->rows.count; i++)
    folding->active_at[innermost->rows.items[i].target] = folding->now + 1;
}

static void hide_the_quietest(struct Folding *folding) {
  for (;;) {
    size_t on_heap = 0;
    int quietest = 0;
    EACH(box, folding->whole->boxes) {
      int id = (*box)->id;
      if ((*box)->region != REGION_HEAP || !is_shown(folding, id))
        continue;
      on_heap++;
      if (!quietest || folding->active_at[id] < folding->active_at[quietest])
        quietest = id;
    }
    if (on_heap <= MOST_ON_THE_HEAP ||
        folding->active_at[quietest] > folding->now)
      return;
    folding->shown_at[quietest] = 0;
  }
}

static int hidden_owners(const struct Folding *folding, int id, bool on_heap) {
  int count = 0;
  EACH(box, folding->whole->boxes) {
    EACH(row, (*box)->rows) {
      count += is_owning(row->arrow) && row->target == id &&
               ((*box)->region == REGION_HEAP) == on_heap &&
               !(is_shown(folding, (*box)->id) && shows_row(folding, row));
    }
  }
  return count;
}

static struct Box *folded_box(const struct Folding *folding,
                              const struct Box *whole) {
  struct Box *box = allocate(sizeof *box);
  *box = *whole;
  box->rows.items = NULL;
  box->rows.count = 0;
  EACH(each, whole->rows) {
    struct Row row = *each;
    if (!shows_row(folding, each))
      continue;
    if (row.arrow && !is_shown(folding, row.target)) {
      const struct Box *target = box_with_id(folding->whole, row.target);
      row.value = target->dead ? _("not drawn") : target->title;
      row.arrow = ARROW_NONE;
    }
    APPEND(box->rows, row);
    if (row.is_drivers && box->shape != SHAPE_FRAME)
      box->title = _("variables, some the driver's");
  }
  if (box->region == REGION_STACK && !box->is_own)
    box->title = format(_("driver's %s"), box->title);
  add_outside_owners(box, _("the driver"),
                     hidden_owners(folding, box->id, false));
  add_outside_owners(box, _("a box not drawn"),
                     hidden_owners(folding, box->id, true));
  return box;
}

struct Picture visible_part(struct Folding *folding, size_t step) {
  folding->now = step;
  folding->whole = &folding->trace->steps.items[step].picture;
  folding->drivers_rows.count = 0;
  show_learners(folding);
  show_subjects(folding);
  show_recent(folding);
  show_heap_owners(folding);
  note_activity(folding);
  hide_the_quietest(folding);
  struct Picture picture = {.frames_left_out = folding->whole->frames_left_out};
  EACH(box, folding->whole->boxes) {
    if (is_shown(folding, (*box)->id))
      APPEND(picture.boxes, folded_box(folding, *box));
    else
      picture.boxes_left_out += (*box)->region == REGION_HEAP && !(*box)->dead;
  }
  return picture;
}

struct Folding *start_folding(const struct Trace *trace) {
  size_t size = trace->ids * sizeof(size_t);
  struct Folding *folding = allocate(sizeof *folding);
  *folding = (struct Folding){.trace = trace,
                              .handled_at = allocate(size),
                              .shown_at = allocate(size),
                              .active_at = allocate(size)};
  return folding;
}

bool learner_has_handled(const struct Folding *folding, int id) {
  return id && folding->handled_at[id];
}
