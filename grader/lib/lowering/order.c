// Keeps the order in which clang evaluates operands. gcc takes a call's
// arguments from last to first, and the lowering itself moves code in front of
// a statement. So an operand whose turn matters goes into a variable first.

#include "lowering/lowering.h"

enum { KNOWN = 1 << 8 };

// The variable of which an expression is the whole or a member; or NULL.
static struct Node *variable_under(struct Node *node) {
  node = unwrapped(node);
  if (node->kind == MemberExpr && !node_flag(node, "isArrow"))
    return variable_under(child(node, 0));
  return node->kind == DeclRefExpr && is_variable(node->declaration)
             ? node->declaration
             : NULL;
}

void mark_addresses_taken(struct Lowering *l) {
  EACH(node, l->facts->ast->nodes) {
    bool takes = ((*node)->kind == UnaryOperator && is_operator(*node, "&")) ||
                 is_cast(*node, "ArrayToPointerDecay");
    if (takes && variable_under(child(*node, 0)))
      note_on(l, variable_under(child(*node, 0)))->has_address_taken = true;
  }
}

// Whether no call can change it. stdout and its like count as constants.
static bool is_private(const struct Lowering *l, struct Node *variable) {
  return variable && !has_attribute(variable, "BlocksAttr") &&
         ownership_of(node_type(variable)) != OWNERSHIP_WEAK &&
         (node_type(variable)->is_const ||
          (!is_in_source(variable) && starts_with(variable->name, "std")) ||
          (is_automatic(variable) && !note_on(l, variable)->has_address_taken));
}

static unsigned effects_of_call(struct Lowering *l, struct Node *call) {
  struct Node *callee = child(call, 0);
  struct Node *function =
      is_cast(callee, NULL) ? unwrapped(child(callee, 0))->declaration : NULL;
  if (!function || function->kind != FunctionDecl)
    return READS | WRITES;
  if (has_attribute(function, "ConstAttr"))
    return 0;
  if (has_attribute(function, "PureAttr") ||
      strings_have(STRINGS("object_class", "object_owner_count",
                           "_Block_owner_count", "_Block_byref_owner_count",
                           "Block_size", "_Block_has_signature",
                           "_Block_signature", "_Block_use_stret"),
                   function->name))
    return READS;
  struct Node *body = last_child(function);
  return body && body->kind == CompoundStmt
             ? effects_of(l, body) & (READS | WRITES)
             : READS | WRITES;
}

static unsigned own_effects(struct Lowering *l, struct Node *node) {
  bool changes = node->kind == CompoundAssignOperator ||
                 is_operator(node, "=") || is_operator(node, "++") ||
                 is_operator(node, "--");
  if (changes)
    return is_private(l, variable_under(child(node, 0))) &&
                   !has_owning_slots(node_type(child(node, 0)))
               ? CHANGES_LOCAL
               : READS | WRITES;
  if (is_cast(node, "LValueToRValue") || is_cast(node, "AtomicToNonAtomic"))
    return ownership_of(node_type(child(node, 0))) == OWNERSHIP_WEAK
               ? READS | WRITES
           : is_private(l, variable_under(child(node, 0))) ? 0
                                                           : READS;
  if (is_cast(node, NULL))
    return starts_with(node_string(node, "castKind"), "ARC") ? WRITES : 0;
  switch (node->kind) {
  case CallExpr:
    return effects_of_call(l, node);
  case Capture:
    return has_attribute(node->declaration, "BlocksAttr")   ? 0
           : has_owning_slots(node_type(node->declaration)) ? READS | WRITES
           : is_private(l, node->declaration)               ? 0
                                                            : READS;
  case DeclRefExpr:
    if (!is_automatic(node->declaration))
      return 0;
    return (has_attribute(node->declaration, "BlocksAttr") ? READS : 0) |
           (function_around(node->declaration) != function_around(node)
                ? READS_CAPTURE
                : 0);
  case VAArgExpr:
  case AtomicExpr:
  case ObjCMessageExpr:
  case ObjCIndirectCopyRestoreExpr:
    return READS | WRITES;
  default:
    return same(node_string(node, "kind"), "GCCAsmStmt") ? READS | WRITES : 0;
  }
}

unsigned effects_of(struct Lowering *l, struct Node *node) {
  struct Note *note = note_on(l, node);
  if (note->effects & KNOWN)
    return note->effects & ~KNOWN;
  note->effects = KNOWN | READS | WRITES; // for a function that calls itself
  unsigned effects = own_effects(l, node);
  EACH(part, node->children) {
    if (node->kind != UnaryExprOrTypeTraitExpr &&
        (node->kind != BlockDecl || (*part)->kind == Capture))
      effects |= effects_of(l, *part);
  }
  note->effects = KNOWN | effects;
  return effects;
}

bool is_settled(const struct Lowering *l, struct Node *node) {
  bool only_converts = node->kind == ParenExpr ||
                       node->kind == ExprWithCleanups ||
                       (is_cast(node, NULL) &&
                        !starts_with(node_string(node, "castKind"), "ARC") &&
                        !is_cast(node, "LValueToRValue"));
  return note_on(l, node)->is_settled ||
         (only_converts && !note_on(l, node)->is_wrapped &&
          is_settled(l, child(node, 0)));
}

const char *spill(struct Lowering *l, struct Node *node, bool is_kept) {
  const char *name = new_variable(l, "__temp");
  const struct Type *type = node_type(node);
  const char *declared = is_untagged(type) ? format("__auto_type %s", name)
                                           : declare_mutable(l, type, name);
  if (is_kept && l->step->is_conditional) {
    APPEND(l->step->declarations,
           format("%s = %s;", declared, record_of(type) ? "{0}" : "NULL"));
    declared = name;
  }
  APPEND(l->step->before, format("%s = %s;", declared, text(l, node)));
  rewrite(l, node, "%s", name);
  note_on(l, node)->is_settled = true;
  return name;
}

Strings lower_apart(struct Lowering *l, struct Node *node, Lower *lower) {
  Strings earlier = l->step->before;
  l->step->before = (Strings){0};
  lower(l, node);
  Strings own = l->step->before;
  l->step->before = earlier;
  return own;
}

void keep_order(struct Lowering *l, Nodes operands, const Strings *before,
                bool gcc_keeps_it) {
  // What the operands after each one do, if they could do it before its turn.
  unsigned *later = allocate((operands.count + 1) * sizeof *later);
  for (size_t i = operands.count; i-- > 1;)
    later[i - 1] = later[i] | (before[i].count ? CHANGES_LOCAL : 0) |
                   (before[i].count || !(gcc_keeps_it || l->is_listing)
                        ? effects_of(l, operands.items[i]) & (READS | WRITES)
                        : 0);
  for (size_t i = 0; i < operands.count; i++) {
    struct Node *operand = operands.items[i];
    strings_extend(&l->step->before, before[i]);
    unsigned effects = effects_of(l, operand);
    bool matters = (effects & WRITES && later[i] & (READS | WRITES)) ||
                   (effects & READS && later[i] & WRITES) ||
                   effects & later[i] & CHANGES_LOCAL;
    if (!matters || l->step->is_constant || !is_in_source(operand) ||
        is_settled(l, operand))
      continue;
    spill(l, operand, false);
    const char **last = &l->step->before.items[l->step->before.count - 1];
    if (!(later[i] & CHANGES_LOCAL))
      *last = commented(*last, _("clang evaluates this first"));
  }
}

void lower_in_order(struct Lowering *l, Nodes operands, Lower *lower) {
  Strings *before = allocate((operands.count + 1) * sizeof *before);
  for (size_t i = 0; i < operands.count; i++)
    before[i] = lower_apart(l, operands.items[i], lower);
  keep_order(l, operands, before, false);
}

void lower_branch(struct Lowering *l, struct Node *node, Lower *lower) {
  bool was_conditional = l->step->is_conditional;
  l->step->is_conditional = true;
  Strings statements = lower_apart(l, node, lower);
  l->step->is_conditional = was_conditional;
  if (!statements.count)
    return;
  APPEND(statements, format("%s;", text(l, node)));
  rewrite(l, node, "(%s)", braced(statements));
}
