// A picture starts from the variables and follows every pointer in them.
// What is on the heap is drawn whether or not anything leads to them.

#include "pictures/snapshot.h"

#include <Block_object.h>
#include <Block_private.h>
#include <dwarf.h>

enum { MOST_FRAMES = 8, MOST_FRAMES_WITH_A_DRIVER = 16 };

static const char *note_for(const struct State *state,
                            const struct Chunk *chunk) {
  int owners = retain_count(chunk);
  if (is_dead(chunk) && chunk->call)
    return chunk->call->ended ? _("frame ended") : _("scope ended");
  if (is_dead(chunk))
    return _("freed");
  if (chunk->region == REGION_HEAP)
    return chunk->shape == SHAPE_PLAIN
               ? format(_("%zu bytes"), chunk->size)
               : format(plural(owners, _("%d owner"), _("%d owners")), owners);
  if (chunk->shape == SHAPE_FRAME && chunk->call && chunk->call->thread)
    return format(_("thread %zu"), chunk->call->thread);
  if (chunk->shape != SHAPE_BLOCK)
    return has_moved(chunk) ? _("moved") : "";
  const struct Function *body = function_at(state->debug_info, chunk->invoke);
  if (chunk->name)
    return chunk->name;
  return body && !body->source && !state->view.has_plain_blocks
             ? format(_("line %d"), body->line)
             : "";
}

static void remember(struct State *state, struct Chunk *chunk) {
  struct Box *remains = allocate(sizeof *remains);
  remains->address = chunk->address;
  add_fields(&(struct Snapshot){.state = state}, remains, chunk);
  chunk->last_seen = remains;
}

void remember_blocks(struct State *state, const struct Call *call) {
  Address isa = address_of(state->debug_info, "_NSConcreteStackBlock");
  for (Address at = call->sp; isa && at < call->top; at += sizeof at) {
    const struct Function *body =
        peek_pointer(at) == isa ? function_at(state->debug_info, invoke_of(at))
                                : NULL;
    if (body && body->line == call->at.number)
      remember(state, chunk_at(state, SHAPE_BLOCK, at));
  }
}

// A dead chunk keeps the values that it last had, but not its header or arrows.
// Until its frame ends, those of one on the stack can still be read.
static void add_remains(struct State *state, struct Box *box,
                        struct Chunk *chunk) {
  if (chunk->call ? !chunk->call->ended : !chunk->last_seen)
    remember(state, chunk);
  if (!chunk->last_seen)
    return;
  EACH(old, chunk->last_seen->rows) {
    struct Row row = *old;
    row.value = row.arrow || row.reading == READS_AS_ADDRESS ? "" : row.value;
    row.arrow = ARROW_NONE;
    if (!row.is_header)
      APPEND(box->rows, row);
  }
}

static int line_of(const struct State *state, const struct Chunk *chunk) {
  const struct Function *body = function_at(state->debug_info, chunk->invoke);
  return chunk->region == REGION_HEAP ? chunk->line
         : body && !body->source      ? body->line
                                      : 0;
}

static bool is_own(const struct State *state, const struct Chunk *chunk) {
  const struct Function *code =
      chunk->call ? chunk->call->function
                  : function_at(state->debug_info, chunk->invoke);
  return code && !code->source;
}

static struct Box *draw(struct Snapshot *snapshot, struct Chunk *chunk) {
  struct Box *box = box_with_id(&snapshot->picture, chunk->id);
  if (box || snapshot->picture.boxes.count >= (snapshot->state->view.is_exercise
                                                   ? MOST_BOXES_WITH_A_DRIVER
                                                   : MOST_BOXES))
    return box;
  bool holds_variables =
      chunk->shape == SHAPE_FRAME ||
      (chunk->shape == SHAPE_PLAIN && chunk->region == REGION_STATIC);
  if (chunk->region == REGION_HEAP)
    identify(snapshot->state, chunk,
             chunk->size < sizeof(struct Block_byref_header)
                 ? SHAPE_PLAIN
                 : recognise(snapshot->state, chunk->address));
  box = allocate(sizeof *box);
  *box = (struct Box){.id = chunk->id,
                      .region = chunk->region,
                      .shape = chunk->shape,
                      .title = title_of(chunk),
                      .address = holds_variables ? 0 : chunk->address,
                      .owners = retain_count(chunk),
                      .is_in_ledger =
                          heap_find(&snapshot->state->heap, chunk->address),
                      .name = chunk->name,
                      .line = line_of(snapshot->state, chunk),
                      .dead = is_dead(chunk)};
  APPEND(snapshot->picture.boxes, box);
  if (box->dead) {
    add_remains(snapshot->state, box, chunk);
  } else {
    if (!holds_variables)
      add_fields(snapshot, box, chunk);
    chunk->last_seen = box;
  }
  box->note = note_for(snapshot->state, chunk);
  box->is_own = is_own(snapshot->state, chunk);
  return box;
}

// Which kind of box a variable gets, if it is a struct built by hand.
static enum Shape shape_of_variable(const struct State *state, Type type,
                                    Address address) {
  if (tag_of(type) != DW_TAG_structure_type)
    return SHAPE_PLAIN;
  const char *second = member_at(type, sizeof(Address));
  if (same(member_at(type, 0), "reserved") && ends_with(second, "size"))
    return SHAPE_DESCRIPTOR;
  if (ends_with(second, "forwarding"))
    return SHAPE_BYREF;
  return size_of(type) >= sizeof(struct Block_layout)
             ? recognise(state, address)
             : SHAPE_PLAIN;
}

static void add_variable(struct Snapshot *snapshot, struct Box *box,
                         const struct Variable *variable, Address address) {
  enum Shape shape =
      variable->byref_offset
          ? SHAPE_BYREF
          : shape_of_variable(snapshot->state, variable->type, address);
  if (shape == SHAPE_DESCRIPTOR || same(name_of(variable->type), "Class") ||
      same(variable->name, "_cmd") ||
      strings_have(snapshot->state->view.hidden, variable->name))
    return;
  if (shape == SHAPE_PLAIN) {
    size_t first = box->rows.count;
    add_value(snapshot, box, variable->name, variable->type, address);
    declare_rows(snapshot->state, box, first, variable->entry);
    for (size_t i = first; i < box->rows.count; i++)
      box->rows.items[i].is_drivers = variable->source;
    return;
  }
  set_variable(chunk_at(snapshot->state, shape, address), variable);
}

static void add_frame(struct Snapshot *snapshot, const struct Call *call) {
  struct Box *box = draw(snapshot, call->frame);

  EACH(variable, call->function->variables) {
    if (is_in_scope(call, variable->scope, variable->declared_at))
      add_variable(snapshot, box, variable, address_in(call, variable));
  }
}

static void add_variables(struct Snapshot *snapshot) {
  struct State *state = snapshot->state;
  size_t depth = state->calls.count;
  for (size_t i = 0; i < depth; i++) {
    if (i > 0 &&
        depth - i >=
            (state->view.is_exercise ? MOST_FRAMES_WITH_A_DRIVER : MOST_FRAMES))
      snapshot->picture.frames_left_out++;
    else if (state->calls.items[i]->sp)
      add_frame(snapshot, state->calls.items[i]);
  }
  struct Box *statics = draw(snapshot, state->chunks.items[0]);
  EACH(variable, state->debug_info->statics) {
    add_variable(snapshot, statics, variable, variable->offset);
  }
  snapshot->picture.boxes.count -= !statics->rows.count;
}

static void follow(struct Snapshot *snapshot, struct Pointer from) {
  struct Chunk *chunk = find_target(snapshot, from);
  const struct Box *target = chunk ? draw(snapshot, chunk) : NULL;
  struct Row *row = &from.box->rows.items[from.row];
  row->reading = chunk ? READS_AS_VALUE : row->reading;
  if (!target) {
    row->value = chunk ? title_of(chunk) : row->value;
    return;
  }
  row->target = target->id;
  row->value = target->dead ? _("dangling") : "";
  row->arrow = ARROW_POINTER;
}

static bool was_just_freed(const struct State *state,
                           const struct Chunk *chunk) {
  const struct Box *before = box_with_id(&state->previous, chunk->id);
  return chunk->freed && before && !before->dead;
}

static bool is_pointed_to(const struct Picture *picture,
                          const struct Chunk *chunk) {
  EACH(box, picture->boxes) {
    EACH(row, (*box)->rows) {
      if (row->pointer == chunk->address)
        return true;
    }
  }
  return false;
}

static bool is_always_drawn(const struct State *state,
                            const struct Chunk *chunk, bool at_end) {
  // One of Foundation's shared objects is of interest while it holds something.
  if (chunk->layout == LEDGER_IS_LIST &&
      !peek_pointer(chunk->address + sizeof(struct Object)))
    return at_end && !chunk->freed;
  if (chunk->region == REGION_HEAP)
    return chunk->is_programs && !chunk->freed;
  if (strings_have(state->view.hidden, chunk->name))
    return false;
  return (chunk->shape == SHAPE_BLOCK || chunk->shape == SHAPE_BYREF) &&
         (chunk->name || (chunk->call && !state->view.hides_originals)) &&
         !is_dead(chunk);
}

struct Picture take_snapshot(struct State *state, bool at_end) {
  struct Snapshot snapshot = {.state = state};
  add_variables(&snapshot);
  size_t followed = 0;
  for (size_t i = 0; i <= state->chunks.count; i++) {
    while (followed < snapshot.pointers.count)
      follow(&snapshot, snapshot.pointers.items[followed++]);
    struct Chunk *chunk =
        i < state->chunks.count ? state->chunks.items[i] : NULL;
    if (chunk && chunk->layout != LEDGER_IS_TEXT &&
        (is_always_drawn(state, chunk, at_end) || was_just_freed(state, chunk)))
      draw(&snapshot, chunk);
  }
  // A string or a number gets a box only if it has leaked.
  EACH(chunk, state->chunks) {
    if (at_end && (*chunk)->layout == LEDGER_IS_TEXT && !(*chunk)->freed &&
        !is_pointed_to(&snapshot.picture, *chunk))
      draw(&snapshot, *chunk);
  }
  find_owners(state, &snapshot.picture);
  state->previous = snapshot.picture;
  return snapshot.picture;
}
