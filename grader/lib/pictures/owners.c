// Says who owns each box of a picture.
//
// An arrow is drawn as an owner only if a type or the ledger says that it is
// one. Every other count gets a row, which names the call that took it.

#include "pictures/events.h"
#include "pictures/snapshot.h"

static const struct Allocation *allocation_of(const struct State *state,
                                              const struct Chunk *chunk) {
  return heap_find(&state->heap, chunk->address);
}

static bool is_forwarding(const struct Chunk *holder, const struct Row *row) {
  return holder->shape == SHAPE_BYREF && row->is_header;
}

static enum Hold hold_of_row(const struct State *state,
                             const struct Chunk *holder, const struct Row *row,
                             const struct Chunk *target) {
  const struct Allocation *from = allocation_of(state, holder);
  const struct Allocation *to = allocation_of(state, target);
  if (row->hold == HOLD_WEAK || row->hold == HOLD_UNRETAINED)
    return row->hold;
  if (from && to)
    return hold_of(from, row->address, to) ?: row->hold;
  size_t since = holder->call ? holder->call->began : holder->born;
  return (to ? unowning_hold(to, row->address, since) : HOLD_UNKNOWN)
             ?: row->hold;
}

// A pointer that is no owner gets a slot of 0.
static struct Owner owner_of(const struct State *state, const struct Box *box,
                             const struct Row *row, enum Hold hold) {
  const struct Chunk *holder = chunk_with_id(state, box->id);
  const struct Allocation *to = heap_find(&state->heap, row->pointer);
  bool is_ledgers = to && allocation_of(state, holder);
  // An associated object has no address of its own.
  struct Owner owner = {.slot = row->address ?: box->address,
                        .until = SIZE_MAX};
  if (is_forwarding(holder, row)) {
    if (!holder->call || (to && to->scope_ended))
      return (struct Owner){0};
  } else if (box->region == REGION_HEAP && box->shape == SHAPE_BLOCK &&
             !is_ledgers && hold <= HOLD_STRONG) {
    // The program's own runtime made it. It owns what was retained meanwhile.
    owner.from = holder->born;
    if (holder->copier && holder->copier->ended)
      owner.until = holder->copier->ended;
  } else if (hold != HOLD_STRONG) {
    return (struct Owner){0};
  }
  // Neither ARC nor the runtime leaves a pointer that it has released.
  bool is_by_hand =
      !row->hold && (is_ledgers ? holder->layout == LEDGER_IS_INSTANCE
                                : !to || box->region == REGION_HEAP);
  EACH(call, state->calls) {
    if (is_by_hand && (*call)->argument == box->address)
      owner.grip = GRIP_MAY_RELEASE;
  }
  if (is_by_hand && box->region == REGION_HEAP && !box->owners)
    owner.grip = GRIP_RELEASING;
  return owner;
}

static const char *name_of_count(const struct Count *count) {
  enum { MOST_LINES = 3 };
  if (count->lines.count < 2)
    return count->taker;
  Strings lines = {0};
  EACH(line, count->lines) {
    APPEND(lines, format("%d", *line));
  }
  return lines.count > MOST_LINES
             ? format(_("one of %zu calls"), lines.count)
             : format(_("a call at line %s"), join(lines, _(" or ")));
}

static void name_other_owners(struct Box *box, Counts counts) {
  Strings names = {0}, added = {0};
  EACH(count, counts) {
    if (!count->slot)
      APPEND(names, name_of_count(count));
  }
  EACH(name, names) {
    if (strings_have(added, *name))
      continue;
    int times = 0;
    EACH(other, names) {
      times += same(*other, *name);
    }
    APPEND(added, *name);
    add_outside_owners(box, *name, times);
  }
}

static void find_owners_of(struct State *state, const struct Picture *picture,
                           struct Box *target) {
  struct Chunk *chunk = chunk_with_id(state, target->id);
  const struct Allocation *allocation = allocation_of(state, chunk);
  Owners owners = {0};
  size_t pools = allocation ? allocation->pooled.count : 0;
  for (size_t i = 0; i < pools; i++) {
    size_t time = allocation->pooled.items[i]->number;
    APPEND(owners,
           (struct Owner){.slot = UINT64_MAX / 2 + time, .until = time});
  }
  LIST_OF(struct Row *) rows = {0};
  EACH(box, picture->boxes) {
    EACH(row, (*box)->rows) {
      if (row->target != target->id || !row->arrow ||
          row->pointer != target->address)
        continue;
      enum Hold hold =
          hold_of_row(state, chunk_with_id(state, (*box)->id), row, chunk);
      if (hold > HOLD_STRONG && row->arrow == ARROW_POINTER) {
        row->arrow = hold == HOLD_WEAK ? ARROW_WEAK : ARROW_UNRETAINED;
        row->value = hold == HOLD_WEAK ? _("weak") : _("unretained");
      }
      struct Owner owner = owner_of(state, *box, row, hold);
      if (owner.slot) {
        APPEND(owners, owner);
        APPEND(rows, row);
      }
    }
  }
  settle_account(
      &chunk->account, (size_t)target->owners, owners,
      (struct Count){.taker = state->running, .time = state->last_step});
  int pooled = 0;
  for (size_t i = 0; i < owners.count; i++) {
    if (owners.items[i].has_count && i < pools)
      pooled++;
    else if (owners.items[i].has_count)
      rows.items[i - pools]->arrow =
          rows.items[i - pools]->arrow == ARROW_FORWARDING
              ? ARROW_OWNING_FORWARDING
              : ARROW_OWNER;
  }
  add_outside_owners(target, _("the pool"), pooled);
  name_other_owners(target, chunk->account.counts);
  if (!allocation && target->owners != chunk->told)
    tell_count(state, chunk, chunk->told);
  chunk->told = target->owners;
}

void find_owners(struct State *state, const struct Picture *picture) {
  EACH(box, picture->boxes) {
    EACH(row, (*box)->rows) {
      const struct Row *old = row_in(&state->previous, *box, row);
      bool was_weak =
          old && (old->arrow == ARROW_WEAK || old->hold == HOLD_WEAK);
      if (!row->pointer && (row->hold == HOLD_WEAK || was_weak)) {
        row->hold = HOLD_WEAK;
        row->value = _("nil (weak)");
      }
      if (row->arrow && is_forwarding(chunk_with_id(state, (*box)->id), row))
        row->arrow = ARROW_FORWARDING;
    }
  }
  EACH(box, picture->boxes) {
    if ((*box)->region == REGION_HEAP && !(*box)->dead &&
        (*box)->shape != SHAPE_PLAIN)
      find_owners_of(state, picture, *box);
  }
}
