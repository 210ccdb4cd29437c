// Looks up the boxes and rows of a picture, and compares two pictures.

#include "pictures/trace.h"

enum { MOST_OWNER_ROWS = 2 };

bool same_place(struct Place a, struct Place b) {
  return a.source == b.source && a.line == b.line;
}

struct Box *box_with_id(const struct Picture *picture, int id) {
  EACH(box, picture->boxes) {
    if ((*box)->id == id)
      return *box;
  }
  return NULL;
}

const struct Row *row_holding(const struct Box *box, Address address) {
  EACH(row, box->rows) {
    if (address - row->address < row->size)
      return row;
  }
  return NULL;
}

const struct Row *target_row(const struct Box *target, const struct Row *from) {
  return from->pointer == target->address ? NULL
                                          : row_holding(target, from->pointer);
}

const struct Row *row_in(const struct Picture *picture, const struct Box *box,
                         const struct Row *row) {
  const struct Box *twin = box_with_id(picture, box->id);
  if (!twin)
    return NULL;
  EACH(other, twin->rows) {
    if (other->address == row->address && same(other->name, row->name))
      return other;
  }
  return NULL;
}

bool row_changed(const struct Picture *before, const struct Box *box,
                 const struct Row *row) {
  if (box->dead || row->stands_for || !box_with_id(before, box->id))
    return false;
  const struct Row *old = row_in(before, box, row);
  return !old || old->pointer != row->pointer ||
         (!row->pointer && !same(old->value, row->value));
}

bool note_changed(const struct Picture *before, const struct Box *box) {
  const struct Box *old = box_with_id(before, box->id);
  return old && !same(old->note, box->note);
}

bool box_changed(const struct Picture *before, const struct Box *box) {
  EACH(row, box->rows) {
    if (row_changed(before, box, row))
      return true;
  }
  return !box_with_id(before, box->id) || note_changed(before, box);
}

bool is_owning(enum Arrow arrow) {
  return arrow == ARROW_OWNER || arrow == ARROW_CYCLE ||
         arrow == ARROW_OWNING_FORWARDING;
}

void add_outside_owners(struct Box *box, const char *who, int count) {
  int each = count > MOST_OWNER_ROWS ? count : 1;
  for (int added = 0; added < count; added += each)
    APPEND(box->rows,
           (struct Row){.name = who,
                        .value = each > 1 ? format(_("owns it ×%d"), each)
                                          : _("owns it"),
                        .is_header = true,
                        .stands_for = each});
}

const char *code_at(const struct Trace *trace, struct Place place) {
  Strings lines = trace->lines.items[place.source];
  return place.line > 0 && (size_t)place.line <= lines.count
             ? trim(lines.items[place.line - 1])
             : "";
}

bool is_own_line(struct Place place) { return place.line && !place.source; }
