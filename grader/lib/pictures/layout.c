// Chooses one arrangement for a whole run, so that no box jumps between steps.
//
// Several plans are tried. The best is the one in which the most steps have all
// their changes in view. After each try, a box that changed out of view is
// given a higher priority.

#include "pictures/columns.h"

#include "base/wrap.h"

#include <math.h>

enum { TRIES = 24, NARROWEST_BOX = 110, LONG_ARROW = 200 };
static const double CHARACTER_WIDTH = 7.25;

struct Search {
  struct Viewport viewport;
  struct Arrangement arrangement;
  LIST_OF(Slots) drawn, changed; // at each step, in the picture's order
};

double text_width(const char *text) {
  return floor((double)columns_of(text) * CHARACTER_WIDTH);
}

static double width_of(const struct Box *box, double widest) {
  double width =
      fmin(text_width(format("%s  %s", box->title, box->note)), widest);
  EACH(row, box->rows) {
    double needed = text_width(
        format("%s  %s%s", row->name, row->value, row->arrow ? "  " : ""));
    width = fmax(width, row->stands_for ? needed : fmin(needed, widest));
  }
  return fmax(width, NARROWEST_BOX) + 2 * BOX_PADDING;
}

static double height_of(const struct Box *box) {
  return TITLE_HEIGHT + ROW_HEIGHT * (double)box->rows.count;
}

static struct Slot *slot_for(Slots *slots, const struct Box *box) {
  EACH(slot, *slots) {
    if ((*slot)->id == box->id)
      return *slot;
  }
  struct Slot *slot = allocate(sizeof *slot);
  *slot = (struct Slot){.id = box->id,
                        .region = box->region,
                        .is_frame = box->shape == SHAPE_FRAME};
  APPEND(*slots, slot);
  return slot;
}

static void add_once(Slots *slots, struct Slot *slot) {
  EACH(known, *slots) {
    if (*known == slot)
      return;
  }
  APPEND(*slots, slot);
}

static void add_step(struct Search *search, const struct Step *step) {
  Slots *slots = &search->arrangement.slots;
  Slots drawn = {0};
  Slots changed = {0};
  EACH(box, step->picture.boxes) {
    struct Slot *slot = slot_for(slots, *box);
    slot->least_width =
        fmax(slot->least_width, width_of(*box, search->viewport.widest_text));
    slot->area.height = fmax(slot->area.height, height_of(*box));
    if (box_changed(&step->before, *box))
      APPEND(changed, slot);
    EACH(other, drawn) {
      add_once(&slot->drawn_with, *other);
      add_once(&(*other)->drawn_with, slot);
    }
    EACH(row, (*box)->rows) {
      if (row->arrow && row->target != slot->id)
        add_once(&slot->targets,
                 slot_for(slots, box_with_id(&step->picture, row->target)));
    }
    APPEND(drawn, slot);
  }
  APPEND(search->drawn, drawn);
  APPEND(search->changed, changed);
}

// The lowest of the slots, if they are not all in view at once; else NULL.
static struct Slot *out_of_view(struct Viewport viewport, Slots slots) {
  struct Slot *lowest = NULL;
  double top = INFINITY, left = INFINITY, bottom = 0, right = 0;
  EACH(slot, slots) {
    struct Area area = (*slot)->area;
    lowest = area.y + area.height > bottom ? *slot : lowest;
    top = fmin(top, area.y);
    bottom = fmax(bottom, area.y + area.height);
    left = fmin(left, area.x);
    right = fmax(right, area.x + area.width);
  }
  bool fits = bottom - top <= viewport.height && right - left <= viewport.width;
  return fits ? NULL : lowest;
}

// On average, how far an arrow is from the one that is easiest to follow:
// short, and to the next column on the right.
static double arrow_cost(Slots slots) {
  double cost = 0, arrows = 1;
  EACH(slot, slots) {
    struct Area from = (*slot)->area;
    EACH(target, (*slot)->targets) {
      struct Area to = (*target)->area;
      double gap = fabs(to.x - from.x) - (to.x > from.x ? from : to).width;
      cost +=
          (to.x <= from.x) + hypot(fmax(gap, 0), to.y - from.y) / LONG_ARROW;
      arrows++;
    }
  }
  return cost / arrows;
}

// The lower, the better. Above all the changes should be in view, then all
// else, and then the picture should be small and its arrows simple.
static double cost_of(const struct Search *search) {
  double cost = fmax(search->arrangement.width / search->viewport.width,
                     search->arrangement.height / search->viewport.height) +
                arrow_cost(search->arrangement.slots);
  EACH(slots, search->changed) {
    cost += out_of_view(search->viewport, *slots) ? 100 : 0;
  }
  EACH(slots, search->drawn) {
    cost += out_of_view(search->viewport, *slots) ? 1 : 0;
  }
  return cost;
}

// Returns whether another try might do better.
static bool raise_priorities(const struct Search *search) {
  bool has_misses = false;
  EACH(slots, search->changed) {
    struct Slot *missed = out_of_view(search->viewport, *slots);
    if (missed)
      missed->priority++;
    has_misses |= missed != NULL;
  }
  return has_misses;
}

// Returns the least cost of its tries. It stops at one that is low `enough`.
static double try_plan(struct Search *search, struct Plan plan, double enough) {
  double least = INFINITY;
  EACH(slot, search->arrangement.slots) {
    (*slot)->priority = 0;
  }
  for (int i = 0; i < TRIES && least > enough; i++) {
    if (i && !raise_priorities(search))
      break;
    arrange(&search->arrangement, plan);
    least = fmin(least, cost_of(search));
  }
  return least;
}

static void arrange_best(struct Search *search) {
  struct Plan best = {0};
  double least = INFINITY;
  for (size_t stack = MOST_STACK_COLUMNS; stack > 0; stack--)
    for (size_t heap = 1; heap <= MOST_HEAP_COLUMNS; heap++)
      for (enum Statics statics = 0; statics <= STATICS_APART; statics++) {
        struct Plan plan = {stack, heap, statics};
        double cost = try_plan(search, plan, 0);
        best = cost < least ? plan : best;
        least = fmin(cost, least);
      }
  try_plan(search, best, least);
}

struct Layout *lay_out(const struct Step *steps, size_t count,
                       struct Viewport viewport) {
  struct Search search = {.viewport = viewport};
  struct Arrangement *arrangement = &search.arrangement;
  for (size_t i = 0; i < count; i++)
    add_step(&search, &steps[i]);
  arrange_best(&search);
  struct Layout *layouts = allocate(count * sizeof *layouts);
  for (size_t i = 0; i < count; i++) {
    layouts[i] = (struct Layout){.picture = &steps[i].picture,
                                 .width = arrangement->width,
                                 .height = arrangement->height};
    for (enum Region region = 0; region < REGION_COUNT; region++)
      layouts[i].regions[region] = arrangement->regions[region];
    EACH(box, steps[i].picture.boxes) {
      struct Area area = slot_for(&arrangement->slots, *box)->area;
      area.height = height_of(*box);
      APPEND(layouts[i].boxes, area);
    }
    route_arrows(&layouts[i], arrangement->columns);
  }
  return layouts;
}
