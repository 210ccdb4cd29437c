// Puts the difference between two steps into words.

#include "pictures/timeline.h"

enum { MOST_LINES_PRINTED = 20, LONGEST_LINE = 400 };

static const char *describe_row(const struct Picture *picture,
                                const struct Row *row) {
  if (!row->arrow)
    return format("%s = %s", row->name, row->value);
  const struct Box *target = box_with_id(picture, row->target);
  const struct Row *inside = target_row(target, row);
  const char *remark = row->value;
  if (!*remark && target->shape == SHAPE_BYREF)
    remark =
        target->region == REGION_HEAP ? _("on the heap") : _("on the stack");
  const char *name = inside ? inside->name : target->title;
  // TRANSLATORS: a pointer, what it points to, and a remark such as "weak".
  return *remark ? format(_("%s → %s (%s)"), row->name, name, remark)
                 : format("%s → %s", row->name, name);
}

static const char *describe_birth(const struct Picture *picture,
                                  const struct Box *box) {
  Strings values = {0};
  EACH(row, box->rows) {
    if (!row->is_header)
      APPEND(values, describe_row(picture, row));
  }
  const char *list = join(values, _(", "));
  if (box->shape == SHAPE_BLOCK)
    return values.count ? format(_("make a stack block: %s"), list)
                        : _("make a stack block");
  return values.count ? format(_("make %s on the stack: %s"), box->title, list)
                      : format(_("make %s on the stack"), box->title);
}

static bool dangles(const struct Picture *picture, const struct Row *row) {
  return row->arrow && box_with_id(picture, row->target)->dead;
}

static void describe_changes(Events *changes, const struct Step *step,
                             const struct Box *box) {
  bool holds_variables = !box->address;
  EACH(row, box->rows) {
    const struct Row *old = row_in(&step->before, box, row);
    bool now_dangles =
        old && dangles(&step->picture, row) && !dangles(&step->before, old);
    if (!now_dangles &&
        (!row_changed(&step->before, box, row) ||
         row->reading == READS_AS_UNSET || row->reading == READS_AS_STALE ||
         (row->is_header && !row->arrow)))
      continue;
    const char *text = describe_row(&step->picture, row);
    bool is_byref = box->shape == SHAPE_BYREF;
    if (!holds_variables)
      text = format(!is_byref                    ? _("in %s: %s")
                    : box->region == REGION_HEAP ? _("in %s, on the heap: %s")
                                                 : _("in %s, on the stack: %s"),
                    box->title, text);
    APPEND(*changes,
           (struct Event){
               .happening = row->arrow == ARROW_DANGLING ? HAPPENED_FAULT
                                                         : HAPPENED_CHANGE,
               // To set __forwarding is to move it.
               .subject = is_byref && row->is_header ? row->target : 0,
               .text = text});
  }
}

// ARC often retains a thing only to release it again at once. That is one line,
// and so is a remark that is repeated.
static void add_event(Events *changes, struct Event event) {
  struct Event *last =
      changes->count ? &changes->items[changes->count - 1] : NULL;
  if (last && last->happening == HAPPENED_RETAIN &&
      event.happening == HAPPENED_RELEASE && last->subject == event.subject) {
    last->happening = HAPPENED_OTHER;
    last->text = event.text_with_retain;
  } else if (!last || event.happening != HAPPENED_OTHER ||
             !same(last->text, event.text)) {
    APPEND(*changes, event);
  }
}

Events describe_step(const struct Trace *trace, size_t index) {
  const struct Step *step = &trace->steps.items[index];
  const struct Step *before = index ? step - 1 : step;
  Events changes = {0};
  if (step->left_out)
    APPEND(changes, (struct Event){
                        .happening = HAPPENED_GAP,
                        .text = format(
                            plural(step->left_out,
                                   _("%zu step is left out before this one"),
                                   _("%zu steps are left out before this one")),
                            step->left_out)});
  EACH(each, step->picture.boxes) {
    const struct Box *box = *each;
    if (box->region == REGION_STACK && box->shape != SHAPE_FRAME &&
        !box->dead && !box_with_id(&step->before, box->id))
      APPEND(changes,
             (struct Event){.happening = HAPPENED_BIRTH,
                            .text = describe_birth(&step->picture, box)});
  }
  EACH(event, step->events) {
    if (event->happening != HAPPENED_FAULT)
      add_event(&changes, *event);
  }
  Strings cycle = {0};
  Strings leaked = {0};
  EACH(box, step->picture.boxes) {
    describe_changes(&changes, step, *box);
    const struct Box *old = box_with_id(&step->before, (*box)->id);
    if ((*box)->in_cycle && !(old && old->in_cycle))
      APPEND(cycle, (*box)->title);
    if ((*box)->leaked && !(old && old->leaked))
      APPEND(leaked, (*box)->title);
  }
  if (cycle.count)
    APPEND(changes,
           (struct Event){.happening = HAPPENED_FAULT,
                          .text = format(_("now in a retain cycle: %s"),
                                         join(cycle, _(", ")))});
  if (leaked.count && step->place.line)
    APPEND(changes,
           (struct Event){
               .happening = HAPPENED_FAULT,
               .text =
                   format(_("leaked, for no variable leads there any more: %s"),
                          join(leaked, _(", ")))});
  Strings printed = lines_of(step->output);
  for (size_t i = 0; i < printed.count && i <= MOST_LINES_PRINTED; i++)
    APPEND(changes,
           (struct Event){
               .happening = HAPPENED_OUTPUT,
               .text = i < MOST_LINES_PRINTED
                           ? format(_("print \"%s\""),
                                    shorten(printed.items[i], LONGEST_LINE))
                           : _("… and more output, which is not shown here")});
  EACH(event, step->events) {
    if (event->happening == HAPPENED_FAULT)
      APPEND(changes, *event);
  }
  if (step->thread != before->thread)
    APPEND(changes, (struct Event){
                        .happening = HAPPENED_OTHER,
                        .text = step->thread ? format(_("switch to thread %zu"),
                                                      step->thread)
                                             : _("switch to the main thread")});
  return changes;
}
