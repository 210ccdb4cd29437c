// Arrays and structs that have strong or weak pointers in them. To copy or end
// one is to do so for each of those slots.

#include "lowering/lowering.h"

static bool has_slots(const struct Type *type, bool counts_strong) {
  type = element_of(type);
  bool found = type->ownership == OWNERSHIP_WEAK ||
               (counts_strong && type->ownership == OWNERSHIP_STRONG);
  const struct Node *record = record_of(type);
  if (record && same(node_string(record, "tagUsed"), "struct"))
    EACH(field, record->children) {
      found = found || ((*field)->kind == FieldDecl &&
                        has_slots(node_type(*field), counts_strong));
    }
  return found;
}

bool has_owning_slots(const struct Type *type) { return has_slots(type, true); }

bool has_weak_slots(const struct Type *type) { return has_slots(type, false); }

bool is_owning_struct(const struct Type *type) {
  return record_of(type) && has_owning_slots(type);
}

static const char *member(const char *place, const struct Node *field) {
  return place && field->name ? format("%s.%s", place, field->name) : place;
}

static const char *slot_code(const struct Type *type, enum SlotAction action,
                             const char *place, const char *from) {
  if (type->ownership == OWNERSHIP_WEAK)
    return action == SLOT_DESTROY
               ? format("objc_destroyWeak(&%s);", place)
               : format("objc_%sWeak(&%s, &%s);",
                        action == SLOT_COPY ? "copy" : "move", place, from);
  if (action == SLOT_COPY)
    return type->kind == TYPE_BLOCK
               ? format("%s = objc_retainBlock(%s);", place, place)
               : format("objc_retain(%s);", place);
  return action == SLOT_MOVE ? format("%s = NULL;", from)
                             : format("objc_release(%s);", place);
}

static const char *slots_code(const struct Type *type, enum SlotAction action,
                              const char *place, const char *from, int depth,
                              bool is_backwards) {
  type = resolved(type);
  if (type->kind == TYPE_ARRAY) {
    const char *index = format("__i%d", depth),
               *count = format("sizeof %s / sizeof %s[0]", place, place);
    const char *each =
        slots_code(type->of, action, format("%s[%s]", place, index),
                   format("%s[%s]", from, index), depth + 1, is_backwards);
    return is_backwards ? format("for (size_t %s = %s; %s-- > 0;) %s", index,
                                 count, index, braced(STRINGS(each)))
                        : format("for (size_t %s = 0; %s < %s; %s++) %s", index,
                                 index, count, index, braced(STRINGS(each)));
  }
  if (!record_of(type))
    return slot_code(type, action, place, from);
  Strings code = {0};
  EACH(field, record_of(type)->children) {
    if ((*field)->kind == FieldDecl && has_owning_slots(node_type(*field)))
      APPEND(code, slots_code(node_type(*field), action, member(place, *field),
                              member(from, *field), depth, false));
  }
  return join(code, "\n");
}

// clang ends an array from its last element, unless it is inside a struct.
const char *for_each_slot(const struct Type *type, enum SlotAction action,
                          const char *place, const char *from) {
  return slots_code(type, action, place, from ? from : place, 0,
                    action == SLOT_DESTROY);
}

struct Elements {
  Nodes values;
  LIST_OF(Strings) before;
};

static void lower_elements(struct Lowering *l, struct Elements *all,
                           const struct Type *type, struct Node *value,
                           const char *place) {
  if (value->kind == ExprWithCleanups && child(value, 0)->kind == InitListExpr)
    value = child(value, 0);
  if (value->kind != InitListExpr) {
    // `[0 ... 3] = x` has one value four times.
    if (!is_in_source(value) ||
        (all->values.count &&
         all->values.items[all->values.count - 1] == value))
      return;
    Strings earlier = l->step->before;
    l->step->before = (Strings){0};
    lower_for_slot(l, type, value, place);
    APPEND(all->values, value);
    APPEND(all->before, l->step->before);
    l->step->before = earlier;
    return;
  }
  const struct Node *record = is_owning_struct(type) ? record_of(type) : NULL;
  size_t next = 0;
  EACH(element, value->children) {
    struct Node *field = NULL;
    while (record && (field = child(record, next++)) &&
           (field->kind != FieldDecl ||
            (!field->name && node_flag(field, "isBitfield"))))
      ;
    if (field)
      lower_elements(l, all, node_type(field), *element, member(place, field));
    else if (resolved(type)->kind == TYPE_ARRAY)
      lower_elements(
          l, all, resolved(type)->of, *element,
          place ? format("%s[%td]", place, element - value->children.items)
                : NULL);
    else
      lower_elements(l, all, record_of(type) ? node_type(*element) : type,
                     *element, place);
  }
}

void lower_initializer(struct Lowering *l, const struct Type *type,
                       struct Node *value, const char *place) {
  struct Elements all = {0};
  lower_elements(l, &all, type, value, place);
  keep_order(l, all.values, all.before.items, true);
}

static void lower_owned_branch(struct Lowering *l, struct Node *node) {
  lower_owned_struct(l, node, NULL);
}

void lower_owned_struct(struct Lowering *l, struct Node *node,
                        const char *place) {
  const struct Type *type = node_type(node);
  struct Node *inner = child(node, 0);
  if (unwrapped(node) != node || is_cast(node, "NoOp")) {
    lower_owned_struct(l, inner, place);
  } else if (is_cast(node, "LValueToRValue") &&
             unwrapped(inner)->kind == CompoundLiteralExpr) {
    lower_initializer(l, type, child(unwrapped(inner), 0),
                      place); // built in place
  } else if (is_cast(node, "LValueToRValue") && place &&
             !(effects_of(l, inner) & (WRITES | CHANGES_LOCAL))) {
    lower_value(l, inner);
    APPEND(l->step->then, for_each_slot(type, SLOT_COPY, place,
                                        format("(%s)", text(l, inner))));
  } else if (has_weak_slots(type)) {
    refuse(l, node, REFUSE_WEAK_STRUCT);
  } else if (node->kind == CallExpr) {
    lower_call(l, node);
  } else if (node->kind == ConditionalOperator) {
    lower_value(l, inner);
    lower_branch(l, child(node, 1), lower_owned_branch);
    lower_branch(l, child(node, 2), lower_owned_branch);
  } else if (is_cast(node, "LValueToRValue")) {
    lower_value(l, inner);
    const char *copy = spill(l, node, false);
    APPEND(l->step->before, for_each_slot(type, SLOT_COPY, copy, NULL));
  } else {
    refuse(l, node, REFUSE_OWNING_STRUCT);
  }
}

void lower_struct_assignment(struct Lowering *l, struct Node *node) {
  struct Node *place = child(node, 0), *value = child(node, 1);
  const struct Type *type = node_type(place);
  if (!is_ignored(node) || has_weak_slots(type))
    refuse(l, node,
           has_weak_slots(type) ? REFUSE_WEAK_STRUCT : REFUSE_OWNING_STRUCT);
  // Here a compound literal is a variable of its own, which is then copied.
  bool is_copied = is_cast(unwrapped(value), "LValueToRValue");
  is_copied ? lower_value(l, value) : lower_owned_struct(l, value, NULL);
  const char *fresh = spill(l, value, false), *old = new_variable(l, "__temp");
  if (is_copied)
    APPEND(l->step->before, for_each_slot(type, SLOT_COPY, fresh, NULL));
  lower_value(l, place);
  if (effects_of(l, place) & (WRITES | CHANGES_LOCAL))
    refuse(l, node, REFUSE_OWNING_STRUCT);
  strings_extend(
      &l->step->before,
      STRINGS(format("%s = %s;", declare_mutable(l, type, old), text(l, place)),
              format("%s = %s;", text(l, place), fresh),
              for_each_slot(type, SLOT_DESTROY, old, NULL)));
  rewrite(l, node, "(void)0");
  note_on(l, node)->is_settled = true;
}

void lower_compound_literal(struct Lowering *l, struct Node *node) {
  const struct Type *type = node_type(node);
  struct Node *list = child(node, 0);
  const char *name = has_owning_slots(type) && !l->step->is_constant
                         ? new_variable(l, "__temp")
                         : NULL;
  if (name && (l->step->is_conditional || has_weak_slots(type)))
    refuse(l, node, REFUSE_OWNING_STRUCT);
  lower_initializer(l, type, list, NULL);
  lower_written_type(l, node);
  if (!name)
    return;
  APPEND(l->step->before,
         format("%s = %s;", declare(l, type, name), text(l, list)));
  APPEND(l->step->at_scope_end, for_each_slot(type, SLOT_DESTROY, name, NULL));
  rewrite(l, node, "%s", name);
}
