// Follows the runtime's ledger and the probe: puts what they report into words,
// and notes which call takes each retain count.

#include "pictures/events.h"

enum { MOST_EVENTS_IN_A_STEP = 60 };

static void add_event(struct State *state, struct Event event) {
  event.place = current_place(state);
  if (state->events.count == MOST_EVENTS_IN_A_STEP)
    APPEND(state->events,
           (struct Event){.happening = HAPPENED_OTHER, .text = _("and more")});
  else if (state->events.count < MOST_EVENTS_IN_A_STEP)
    APPEND(state->events, event);
}

static void tell(struct State *state, enum Happening happening,
                 const struct Chunk *subject, const char *text) {
  add_event(state, (struct Event){.happening = happening,
                                  .subject = subject ? subject->id : 0,
                                  .text = text});
}

// The outermost call that was given a block or a __block variable.
static const struct Call *copier(const struct State *state) {
  EACH(call, state->calls) {
    enum Shape shape = recognise(state, (*call)->argument);
    if ((*call)->thread == state->thread &&
        (shape == SHAPE_BLOCK || shape == SHAPE_BYREF))
      return *call;
  }
  return NULL;
}

void on_allocation(struct State *state, struct Registers registers) {
  const uint64_t *arguments = registers.arguments;
  struct Chunk *chunk =
      add_chunk(state, REGION_HEAP, SHAPE_PLAIN, arguments[0], arguments[1]);
  chunk->line = learners_line(state);
  chunk->is_programs = function_at(state->debug_info, arguments[2]);
  if (!chunk->is_programs)
    return;
  chunk->copier = copier(state);
  identify(state, chunk, SHAPE_PLAIN);
  tell(state, HAPPENED_BIRTH, chunk,
       format(_("make %s, of %zu bytes"), title_of(chunk), chunk->size));
}

void on_free(struct State *state, struct Registers registers) {
  struct Chunk *chunk = allocation_holding(state, registers.arguments[0]);
  if (!chunk)
    return;
  if (chunk->is_programs && !chunk->is_shared)
    tell(state, HAPPENED_DEATH, chunk,
         format(chunk->freed ? _("free %s, which is already freed")
                             : _("free %s"),
                title_of(chunk)));
  chunk->line = chunk->freed ? chunk->line : learners_line(state);
  chunk->freed = true;
}

// Walks out through the runtime's frames, to the function that the program
// called. If the program is not behind this call, gives NULL and says who is.
// The three functions named here are in runtime/objc/foundation/.
static const char *find_callee(const struct State *state, struct Chunk *chunk,
                               struct Registers registers, const char **who) {
  Address pc = CALL_PUSHES ? peek_pointer(registers.sp) : registers.link;
  const char *callee = "";
  bool is_uikit = false;
  *who = state->debug_info->has_foundation ? "Foundation" : _("the C library");
  for (Address fp = registers.fp; fp && !function_at(state->debug_info, pc);) {
    const struct Symbol *symbol = symbol_at(state->debug_info, pc);
    callee = symbol ? symbol->name : "";
    chunk->is_shared |=
        same(callee, "shared_instance") && !chunk->account.counts.count;
    is_uikit |= starts_with(callee, "_i_UI");
    *who = is_uikit                      ? "UIKit"
           : same(callee, "run_methods") ? _("the workbook's harness")
                                         : *who;
    if (same(callee, "run_methods") || same(callee, "shared_instance") ||
        same(callee, "run_next_moment"))
      return NULL;
    pc = peek_pointer(fp + sizeof fp);
    fp = peek_pointer(fp) > fp ? peek_pointer(fp) : 0;
  }
  return function_at(state->debug_info, pc) ? callee : NULL;
}

// ARC retains a value while a line uses it. So its release on that line gives
// back that count, and not one that a callee took meanwhile.
static void end_temporary(const struct State *state, Counts *counts) {
  const char *taker = call_title(state, "objc_retain");
  for (size_t i = counts->count;
       i-- > 0 && counts->items[i].time > state->last_step;)
    if (same(counts->items[i].taker, taker)) {
      for (counts->count--; i < counts->count; i++)
        counts->items[i] = counts->items[i + 1];
      return;
    }
}

static void keep_account(struct State *state, struct Chunk *chunk,
                         enum ledger_event event, struct Registers registers) {
  bool releases = event == LEDGER_RELEASE || event == LEDGER_LET_GO;
  int taken = event == LEDGER_MOVE
                  ? 2
                  : event == LEDGER_COPY || event == LEDGER_NEW ||
                        event == LEDGER_RETAIN;
  if (!taken && !releases)
    return;
  const char *who = NULL;
  const char *callee = find_callee(state, chunk, registers, &who);
  if (releases && !state->counts_by_hand && same(callee, "objc_release"))
    end_temporary(state, &chunk->account.counts);
  chunk->account.was_released_by_hand |=
      releases && state->counts_by_hand &&
      strings_have(
          STRINGS("_Block_release", "objc_release", "_i_NSObject__release"),
          callee);
  while (taken--) {
    struct Count count = {.taker = callee ? call_title(state, callee) : who,
                          .time = state->now};
    if (callee && state->counts_by_hand && is_own_line(current_place(state)))
      APPEND(count.lines, current_place(state).line);
    APPEND(chunk->account.counts, count);
  }
}

static void tell_copy(struct State *state, const struct Chunk *copy,
                      int owners) {
  tell(state, HAPPENED_BIRTH, copy,
       format(copy->shape == SHAPE_BYREF
                  ? plural(owners, _("move %s to the heap: %d owner"),
                           _("move %s to the heap: %d owners"))
                  : plural(owners, _("copy a stack block to %s: %d owner"),
                           _("copy a stack block to %s: %d owners")),
              title_of(copy), owners));
}

static void begin_copy(struct State *state, struct Chunk *copy,
                       enum Shape shape, Address from) {
  const struct Call *call = call_holding(state, from);
  if (call) {
    struct Chunk *original = chunk_at(state, shape, from);
    // It may have been declared on this very line, and so be in no picture yet.
    EACH(variable, call->function->variables) {
      if (address_in(call, variable) == from)
        set_variable(original, variable);
    }
    copy_layout(copy, original);
  }
  identify(state, copy, shape);
  tell_copy(state, copy, shape == SHAPE_BLOCK ? 1 : 2);
}

static void tell_owners(struct State *state, const struct Chunk *chunk,
                        bool rises, int owners) {
  const char *title = title_of(chunk);
  if (rises) {
    tell(state, HAPPENED_RETAIN, chunk,
         format(plural(owners, _("retain %s: %d owner"),
                       _("retain %s: %d owners")),
                title, owners));
    return;
  }
  add_event(state, (struct Event){
                       .happening = HAPPENED_RELEASE,
                       .subject = chunk->id,
                       .text = format(plural(owners, _("release %s: %d owner"),
                                             _("release %s: %d owners")),
                                      title, owners),
                       .text_with_retain = format(
                           plural(owners, _("retain and release %s: %d owner"),
                                  _("retain and release %s: %d owners")),
                           title, owners)});
}

void tell_count(struct State *state, const struct Chunk *chunk, int before) {
  int owners = retain_count(chunk);
  if (before || chunk->shape == SHAPE_OBJECT)
    tell_owners(state, chunk, owners > before, owners);
  else
    tell_copy(state, chunk, owners);
}

static void change_count(struct State *state, struct Chunk *chunk,
                         const struct ledger_entry *said) {
  bool rises = said->event == LEDGER_RETAIN;
  identify(state, chunk, recognise(state, chunk->address));
  if (chunk->freed) {
    tell(state, HAPPENED_OTHER, chunk,
         format(rises ? _("retain %s, which is already freed")
                      : _("release %s, which is already freed"),
                title_of(chunk)));
    return;
  }
  // A weak read is entered after it has retained, and all else before.
  chunk->told = retain_count(chunk) + (rises ? !said->other : -1);
  tell_owners(state, chunk, rises, chunk->told);
}

void forget_unfinished_event(struct State *state) {
  if (!state->events.count)
    return;
  const struct Event *last = &state->events.items[state->events.count - 1];
  if (last->happening != HAPPENED_RETAIN && last->happening != HAPPENED_RELEASE)
    return;
  const struct Chunk *chunk = chunk_with_id(state, last->subject);
  if (chunk->told != retain_count(chunk))
    state->events.count--;
}

static void on_heap_entry(struct State *state, struct Chunk *chunk,
                          const struct ledger_entry *said) {
  enum ledger_event event = said->event;
  switch (event) {
  case LEDGER_COPY:
  case LEDGER_MOVE:
    begin_copy(state, chunk, event == LEDGER_COPY ? SHAPE_BLOCK : SHAPE_BYREF,
               said->other);
    break;
  case LEDGER_NEW:
    tell(state, HAPPENED_BIRTH, chunk,
         format(_("make %s: 1 owner"), title_of(chunk)));
    break;
  case LEDGER_RETAIN:
  case LEDGER_RELEASE:
  case LEDGER_LET_GO:
    change_count(state, chunk, said);
    break;
  case LEDGER_AUTORELEASE:
    tell(state, HAPPENED_OTHER, chunk,
         format(_("hand %s to the autorelease pool"), title_of(chunk)));
    break;
  case LEDGER_ZERO:
    tell(state, HAPPENED_OTHER, chunk,
         format(_("set every weak reference to %s to nil"), title_of(chunk)));
    break;
  default:
    break;
  }
}

void on_ledger_entry(struct State *state, struct Registers registers) {
  struct Entry *entry = allocate(sizeof *entry);
  entry->number = ++state->now;
  peek(registers.arguments[0], &entry->said, sizeof entry->said);
  heap_apply(&state->heap, entry);
  enum ledger_event event = entry->said.event;
  struct Chunk *chunk = allocation_holding(state, entry->said.subject);
  if (chunk && event == LEDGER_NEW) {
    chunk->layout = entry->said.mark;
    identify(state, chunk, SHAPE_OBJECT);
  }
  if (chunk)
    keep_account(state, chunk, event, registers);
  // A string or a number is shown as a value, and the run loop lives for ever.
  if (chunk && (chunk->is_shared || chunk->layout == LEDGER_IS_TEXT))
    return;
  if (chunk)
    on_heap_entry(state, chunk, &entry->said);
  else if (event == LEDGER_MARK)
    tell(state, HAPPENED_CALL, NULL,
         format("── %s ──", printable(entry->said.name)));
  else if (event == LEDGER_UNCOPIED)
    tell(state, HAPPENED_OTHER, NULL, _("copy a global block: nothing to do"));
  else if (event == LEDGER_RETAIN && call_holding(state, entry->said.subject))
    tell(state, HAPPENED_OTHER, NULL,
         _("retain a stack block: it stays on the stack"));
}
