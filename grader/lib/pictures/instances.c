// Makes the rows of Objective-C objects. A program's own show their ivars.
// Foundation's and UIKit's show what they own, and nothing of how they work.

#include "pictures/rows.h"

#include <Block_object.h>

enum { MOST_ITEMS = 6, LONGEST_ROLE = 24 };

// DWARF gives every ivar the offset 0, so that comes from the ledger.
static struct Member member_for(const struct DebugInfo *info,
                                struct Ivar ivar) {
  struct Member found = {.name = ivar.name};
  Members members = members_from(struct_named(info, ivar.declarer), 0);
  EACH(member, members) {
    found = same(member->name, ivar.name) ? *member : found;
  }
  found.offset = ivar.offset;
  found.bits = 0;
  return found;
}

static const char *role_of(Address item) {
  Address role = peek_pointer(item + offsetof(struct ledger_item, role));
  return printable(peek_string(role, LONGEST_ROLE) ?: "");
}

static void add_list(struct Snapshot *snapshot, struct Box *box) {
  struct ledger_list list = {0};
  peek(box->address + sizeof(struct Object), &list, sizeof list);
  size_t i = 0;
  for (; i < list.count && box->rows.count < MOST_ITEMS; i++) {
    Address item = (Address)list.items + i * sizeof *list.items;
    const char *role = role_of(item);
    const char *key = same(role, "key")
                          ? value_of_object(snapshot->state, peek_pointer(item))
                          : NULL;
    if (key)
      item += sizeof *list.items, i++;
    // The list moves as it grows, so a row is known by its place in it.
    struct Row row = {.name = key                     ? format("[%s]", key)
                              : same(role, "element") ? format("[%zu]", i)
                                                      : role,
                      .address = box->address + 1 + i,
                      .pointer = peek_pointer(item)};
    if (starts_with(role_of(item), "weak ")) {
      row.hold = HOLD_WEAK;
      row.pointer = peek_pointer(row.pointer + sizeof(struct Object) +
                                 offsetof(struct ledger_weak, target));
    }
    add_link(snapshot, box, row, (Type){0});
  }
  if (i < list.count)
    add_row(snapshot, box, (struct Row){.name = "[…]", .value = _("more")});
}

void add_instance(struct Snapshot *snapshot, struct Box *box,
                  const struct Chunk *object) {
  struct State *state = snapshot->state;
  const struct Allocation *allocation = heap_find(&state->heap, box->address);
  const char *text = value_of_object(state, box->address);
  if (text)
    add_row(snapshot, box, (struct Row){.name = _("value"), .value = text});
  if (object->layout == LEDGER_IS_LIST)
    add_list(snapshot, box);
  EACH(ivar, allocation->ivars) {
    struct Member member = member_for(state->debug_info, *ivar);
    Address slot = box->address + ivar->offset;
    // The program's debug information has its own ivars, and none of UIKit's.
    if (member.entry.addr)
      add_member(snapshot, box, member, "", box->address);
    else if (ivar->hold == HOLD_STRONG && peek_pointer(slot))
      add_link(snapshot, box,
               (struct Row){.name = ivar->property ?: ivar->name,
                            .address = slot,
                            .pointer = peek_pointer(slot)},
               (Type){0});
  }
  EACH(value, allocation->associated) {
    add_link(
        snapshot, box,
        (struct Row){.name = _("associated"), .pointer = (*value)->address},
        (Type){0});
  }
}
