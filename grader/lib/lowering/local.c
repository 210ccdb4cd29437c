// Lowers one declarator: its initial value, and what ends it with its scope.

#include "lowering/lowering.h"

#include <ctype.h>

// A place that owns must start empty, as ARC will release what is in it.
static const char *empty_value(const struct Type *type) {
  if (resolved(type)->kind == TYPE_ARRAY || record_of(type))
    return has_owning_slots(type) ? "{0}" : NULL;
  return ownership_of(type) == OWNERSHIP_NONE ? NULL : "NULL";
}

static const char *cleanup_function(const struct Lowering *l,
                                    const struct Node *variable) {
  struct Span span = declarator_of(l, variable);
  const char *function = NULL;
  for (size_t i = span.begin;
       has_attribute(variable, "CleanupAttr") && i < span.end; i++)
    if (token_is(&l->tokens, i, "cleanup") ||
        token_is(&l->tokens, i, "__cleanup__"))
      function = token_is(&l->tokens, i + 1, "(") ? l->tokens.items[i + 2].text
                                                  : function;
  return function;
}

// They run in the reverse of this order.
static void add_cleanups(struct Lowering *l, struct Node *variable) {
  const struct Declaration *declared = declaration_of(l->facts, variable);
  const char *name = variable->name;
  const char *in_frame =
      declared->has_byref_struct ? format("%s.%s", name, name) : name;
  if (has_owning_slots(node_type(variable)) &&
      declared->ownership != OWNERSHIP_UNRETAINED)
    add_cleanup(
        l, variable,
        for_each_slot(node_type(variable), SLOT_DESTROY, in_frame, NULL));
  if (cleanup_function(l, variable))
    add_cleanup(l, variable,
                format("%s(&%s);", cleanup_function(l, variable),
                       access_to(l, variable)));
  if (declared->has_byref_struct)
    add_cleanup(
        l, variable,
        commented(
            format("_Block_object_dispose(&%s, BLOCK_FIELD_IS_BYREF);", name),
            _("its scope ends")));
}

// The value names the variable, so the variable must exist before it is made.
static const char *initialize_late(struct Lowering *l, struct Node *variable,
                                   struct Node *value) {
  const struct Type *type = node_type(variable);
  const char *empty = empty_value(type);
  APPEND(l->step->declarations,
         declaration_of(l->facts, variable)->has_byref_struct
             ? declare_byref(l, variable, empty)
             : format("%s%s%s%s;", alignment_of(l, variable),
                      declare_mutable(l, type, variable->name),
                      empty ? " = " : "", empty ? empty : ""));
  const char *place = access_to(l, variable);
  lower_initializer(l, type, value, place);
  if (unwrapped(value)->kind == InitListExpr)
    rewrite(l, value, "(%s)%s", declare_mutable(l, type, ""), text(l, value));
  if (place != variable->name && effects_of(l, value) & WRITES &&
      !is_settled(l, value))
    spill(l, value, false); // making it may move the variable
  // clang writes a struct where it was, even if it has moved by then.
  if (place != variable->name && record_of(type))
    place = format("%s.%s", variable->name, variable->name);
  return ownership_of(type) == OWNERSHIP_WEAK
             ? NULL
             : format("%s = %s;", place, text(l, value));
}

static bool is_captured_in(const struct Node *node,
                           const struct Node *variable) {
  bool found = node->kind == BlockDecl && mentions(node, variable);
  for (size_t i = 0;
       !found && node->kind != BlockDecl && i < node->children.count; i++)
    found = is_captured_in(node->children.items[i], variable);
  return found;
}

Strings lower_declarator(struct Lowering *l, struct Node *node, bool is_alone,
                         bool *is_changed) {
  const struct Declaration *declared =
      is_automatic(node) ? declaration_of(l->facts, node) : NULL;
  bool is_byref = declared && declared->has_byref_struct;
  const struct Type *type = node_type(node);
  struct Node *value = node->kind == VarDecl ? initializer_of(node) : NULL;
  struct Span span = declarator_of(l, node);
  bool is_new = needs_new_header(l, node);
  const char *header =
      is_new || !is_alone ? header_of(l, node) : text_of(&l->tokens, span);
  const char *empty = declared && !value ? empty_value(type) : NULL,
             *statement = NULL;
  struct Step step;
  begin_step(l, &step);
  step.is_constant = !declared;
  if (empty && type->kind == TYPE_ARRAY &&
      !isdigit((unsigned char)*type->text)) {
    APPEND(step.then, format("__builtin_memset(%s, 0, sizeof %s);", node->name,
                             node->name));
    empty = NULL;
  }
  bool is_late =
      declared && value &&
      (is_byref || has_owning_slots(type) ? mentions(value, node)
                                          : is_captured_in(value, node));
  if (is_late) {
    statement = initialize_late(l, node, value);
  } else {
    if (value)
      lower_initializer(l, type, value,
                        is_byref ? format("%s.%s", node->name, node->name)
                                 : node->name);
    const char *initial = note_on(l, node)->initial =
        value ? text(l, value) : empty;
    if (is_alone && !is_byref && (is_new || empty))
      replace(&l->tokens, span,
              empty ? format("%s = %s", header, empty) : header);
    statement = is_byref               ? declare_byref(l, node, initial)
                : is_alone && declared ? text(l, node->parent)
                : initial              ? format("%s = %s;", header, initial)
                                       : format("%s;", header);
  }
  if (declared && declared->is_byref && !is_byref)
    APPEND(step.declarations,
           trim(comment_once(l, _("No block that can escape uses this __block "
                                  "variable, so it needs no struct."))));
  Strings statements = end_step(l, node, statement);
  *is_changed |= is_byref || is_late || statements.count > 1 ||
                 (!is_alone && (is_new || empty));
  if (declared)
    add_cleanups(l, node);
  return statements;
}
