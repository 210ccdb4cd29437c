// Writes out the retains, releases and weak operations that the compiler adds.
//
// The syntax tree marks where a value changes hands with four kinds of cast.
// Where a strong place wants a value that it owns, and the expression gives one
// anyway, clang takes that and saves a retain and a release.

#include "lowering/lowering.h"

enum Ownership ownership_of(const struct Type *type) {
  return resolved(type)->ownership;
}

void wrap(struct Lowering *l, struct Node *node, const char *function) {
  rewrite(l, node, is_operator(node, ",") ? "%s((%s))" : "%s(%s)", function,
          text(l, node));
  effects_of(l, node);
  struct Note *note = note_on(l, node);
  note->effects |= WRITES;
  note->is_wrapped = true;
  note->is_settled = false;
}

static bool only_changes_type(const struct Node *node) {
  return is_cast(node, "NoOp") || is_cast(node, "BitCast") ||
         is_cast(node, "CPointerToObjCPointerCast") ||
         is_cast(node, "BlockPointerToObjCPointerCast") ||
         is_cast(node, "AnyPointerToBlockPointerCast");
}

static bool only_wraps(struct Node *node) {
  return unwrapped(node) != node || only_changes_type(node);
}

bool is_null(struct Node *node) {
  return only_wraps(node) ? is_null(child(node, 0))
                          : is_cast(node, "NullToPointer");
}

// Reading a property is a message, and so is marked as the message is.
static bool is_arc_cast(const struct Node *node, const char *kind) {
  return is_cast(node->kind == PseudoObjectExpr ? last_child(node) : node,
                 kind);
}

static struct Node *weak_place(struct Node *node) {
  return is_cast(node, "LValueToRValue") &&
                 ownership_of(node_type(child(node, 0))) == OWNERSHIP_WEAK
             ? child(node, 0)
             : NULL;
}

static void load_weak(struct Lowering *l, struct Node *node,
                      const char *function) {
  lower_value(l, weak_place(node));
  rewrite(l, node, "&%s", text(l, node));
  wrap(l, node, function);
}

static bool try_retained(struct Lowering *l, struct Node *node);

static void try_retained_right(struct Lowering *l, struct Node *node) {
  note_on(l, node)->is_retained = try_retained(l, node);
}

// Whether a block that is owned is also known to be on the heap.
static bool is_heap_if_owned(struct Node *node) {
  node = unwrapped(node);
  if (is_cast(node, "NoOp") || is_cast(node, "BitCast"))
    return is_heap_if_owned(child(node, 0));
  return node->kind == BlockExpr || is_cast(node, "LValueToRValue") ||
         is_cast(node, "ARCReclaimReturnedObject") ||
         is_cast(node, "ARCConsumeObject") || is_cast(node, "ARCProduceObject");
}

// Lowers a node, and returns whether that gives a value which the caller owns.
static bool try_retained(struct Lowering *l, struct Node *node) {
  struct Node *inner = child(node, 0);
  if (only_wraps(node)) {
    bool is_retained = try_retained(l, inner);
    finish_wrapper(l, node);
    return is_retained;
  }
  if (is_operator(node, ",")) {
    lower_comma(l, node, try_retained_right);
    return note_on(l, last_child(node))->is_retained;
  }
  if (weak_place(node)) {
    load_weak(l, node, "objc_loadWeakRetained");
  } else if (is_arc_cast(node, "ARCConsumeObject")) {
    lower_parts(l, node);
  } else if (is_arc_cast(node, "ARCReclaimReturnedObject")) {
    lower_parts(l, node);
    wrap(l, node, "objc_retainAutoreleasedReturnValue");
  } else if (is_cast(node, "ARCExtendBlockObject")) {
    if (!is_heap_if_owned(inner))
      lower_value(l, inner);
    if (!is_heap_if_owned(inner) || !try_retained(l, inner))
      wrap(l, node, "objc_retainBlock");
  } else if (node->kind == CallExpr) {
    lower_call(l, node);
    wrap(l, node, "objc_retainAutoreleasedReturnValue");
  } else {
    lower_value(l, node);
    return false;
  }
  return true;
}

void lower_retained(struct Lowering *l, struct Node *node) {
  if (!try_retained(l, node) && !is_null(node))
    wrap(l, node,
         is_block_type(node_type(node)) ? "objc_retainBlock" : "objc_retain");
}

static void lower_autoreleased(struct Lowering *l, struct Node *node) {
  lower_retained(l, node);
  if (!is_null(node))
    wrap(l, node, "objc_autorelease");
}

bool lower_arc_cast(struct Lowering *l, struct Node *node) {
  if (l->step->is_constant)
    return false;
  if (weak_place(node) && !l->is_arc) {
    load_weak(l, node, "objc_loadWeak");
  } else if (is_cast(node, "ARCProduceObject")) {
    lower_retained(l, child(node, 0));
  } else if (weak_place(node) || is_arc_cast(node, "ARCConsumeObject") ||
             is_arc_cast(node, "ARCReclaimReturnedObject") ||
             is_cast(node, "ARCExtendBlockObject")) {
    // Nothing takes the value over, so the statement owns it until its end.
    try_retained(l, node);
    const char *name = spill(l, node, true);
    APPEND(l->step->after, format("objc_release(%s);", name));
  } else {
    return false;
  }
  return true;
}

static void lower_for_weak_slot(struct Lowering *l, struct Node *value,
                                const char *place) {
  struct Node *source = value;
  while (only_wraps(source))
    source = child(source, 0);
  source = weak_place(source);
  lower_value(l, source ? source : value);
  if (is_null(value))
    return;
  if (!place)
    refuse(l, value, REFUSE_WEAK_STRUCT);
  else if (!source && effects_of(l, value) & WRITES && !is_settled(l, value))
    spill(l, value, false);
  APPEND(l->step->then,
         format(source ? "objc_copyWeak(&%s, &%s);" : "objc_initWeak(&%s, %s);",
                place ? place : "", text(l, source ? source : value)));
  rewrite(l, value, "NULL");
  note_on(l, value)->is_settled = true;
}

void lower_for_slot(struct Lowering *l, const struct Type *type,
                    struct Node *value, const char *place) {
  enum Ownership ownership =
      l->step->is_constant ? OWNERSHIP_NONE : ownership_of(type);
  if (ownership == OWNERSHIP_STRONG)
    lower_retained(l, value);
  else if (ownership == OWNERSHIP_WEAK)
    lower_for_weak_slot(l, value, place);
  else if (ownership == OWNERSHIP_AUTORELEASING)
    lower_autoreleased(l, value);
  else if (is_owning_struct(type) && !l->step->is_constant)
    lower_owned_struct(l, value, place);
  else
    lower_value(l, value);
}

static const char *store_owned(struct Lowering *l) {
  return helper(l, "__store_owned",
                format("%sstatic void $(void **variable, void *value) {\n"
                       "  void *old = *variable;\n"
                       "  *variable = value;\n"
                       "  objc_release(old);\n"
                       "}",
                       comment_lines(_("How ARC assigns a value that has been "
                                       "retained or copied already."))));
}

const char *store_statement(struct Lowering *l, const struct Type *type,
                            const char *place, const char *value) {
  return is_block_type(type)
             ? format("%s(&%s, objc_retainBlock(%s))", store_owned(l), place,
                      value)
             : format("objc_storeStrong(&%s, %s)", place, value);
}

static void lower_assigned(struct Lowering *l, struct Node *value) {
  struct Node *place = child(value->parent, 0);
  enum Ownership ownership = ownership_of(node_type(place));
  if (ownership == OWNERSHIP_AUTORELEASING) {
    lower_autoreleased(l, value);
  } else if (ownership != OWNERSHIP_STRONG) {
    lower_value(l, value);
  } else if (is_block_type(node_type(place)) && !is_null(value)) {
    lower_retained(l, value);
    note_on(l, value)->is_retained = true;
  } else {
    try_retained_right(l, value);
  }
}

void lower_assignment(struct Lowering *l, struct Node *node) {
  struct Node *place = child(node, 0), *value = child(node, 1);
  if (is_owning_struct(node_type(place))) {
    lower_struct_assignment(l, node);
    return;
  }
  Strings before[2] = {lower_apart(l, value, lower_assigned)};
  before[1] = lower_apart(l, place, lower_value);
  keep_order(l, (Nodes){(struct Node *[]){value, place, NULL}, 2}, before,
             false);
  enum Ownership ownership = ownership_of(node_type(place));
  // `self = [super init]` hands a count over and takes one back.
  bool is_self =
      place->declaration && place->declaration->kind == ImplicitParamDecl;
  if (ownership == OWNERSHIP_WEAK)
    rewrite(l, node, "objc_storeWeak(&%s, %s)", text(l, place), text(l, value));
  if (ownership != OWNERSHIP_STRONG || is_self)
    return;
  const char *result = is_ignored(node) || is_settled(l, value)
                           ? text(l, value)
                           : spill(l, value, false);
  const char *store = format(
      "%s(&%s, %s)",
      note_on(l, value)->is_retained ? store_owned(l) : "objc_storeStrong",
      text(l, place), result);
  if (!is_ignored(node))
    APPEND(l->step->before, format("%s;", store));
  rewrite(l, node, "%s", is_ignored(node) ? store : result);
  note_on(l, node)->is_settled = !is_ignored(node);
}
