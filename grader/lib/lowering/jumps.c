// Lowers return, break, continue and goto, each of which must first end the
// scopes that it leaves.

#include "lowering/lowering.h"

bool ends_in_jump(const struct Node *statement) {
  while (statement &&
         (statement->kind == LabelStmt || statement->kind == CaseStmt ||
          statement->kind == DefaultStmt))
    statement = last_child(statement);
  return statement &&
         (statement->kind == ReturnStmt || statement->kind == BreakStmt ||
          statement->kind == ContinueStmt || statement->kind == GotoStmt);
}

// The body that a break or a continue leaves.
static const struct Node *body_left_by(const struct Node *jump) {
  const struct Node *around = jump->parent;
  while (around->kind != WhileStmt && around->kind != DoStmt &&
         around->kind != ForStmt && around->kind != ObjCForCollectionStmt &&
         !(around->kind == SwitchStmt && jump->kind == BreakStmt))
    around = around->parent;
  return around->kind == DoStmt ? child(around, 0) : last_child(around);
}

static const struct Node *label_in(const struct Node *node, const char *id) {
  const struct Node *found =
      node->kind == LabelStmt && same(node_string(node, "declId"), id) ? node
                                                                       : NULL;
  for (size_t i = 0; !found && i < node->children.count; i++)
    found = label_in(node->children.items[i], id);
  return found;
}

// A ({ }) may be left while the statement around it has something to release.
static void check_no_temporaries(struct Lowering *l, const struct Node *jump,
                                 const struct Step *step) {
  for (; step; step = step->outer)
    if (step->after.count || step->at_scope_end.count)
      refuse(l, jump, REFUSE_JUMP);
}

bool lower_jump(struct Lowering *l, struct Node *node) {
  const struct Function *function = l->function;
  check_no_temporaries(l, node, l->step);
  if (node->kind == IndirectGotoStmt) {
    if (function->cleanups.count)
      refuse(l, node, REFUSE_JUMP);
    return lower_control(l, node);
  }
  const struct Node *label =
      node->kind == GotoStmt && function->cleanups.count
          ? label_in(function->node, node_string(node, "targetLabelDeclId"))
          : NULL;
  Strings statements = {0};
  for (size_t i = function->cleanups.count; i-- > 0;) {
    const struct Cleanup *cleanup = &function->cleanups.items[i];
    if (label ? !is_within(label, cleanup->scope) ||
                    span_of(l, label).begin < cleanup->since
              : is_within(cleanup->scope, body_left_by(node)))
      APPEND(statements, cleanup->code);
  }
  APPEND(statements, text_of(&l->tokens, statement_span(l, node)));
  return put_statements(l, node, statements);
}

static size_t returns_in(const struct Node *node) {
  size_t count = node->kind == ReturnStmt;
  EACH(part, node->children) {
    count += (*part)->kind == BlockExpr ? 0 : returns_in(*part);
  }
  return count;
}

static bool returns_owned(const struct Function *function) {
  const struct Type *type =
      function->literal ? resolved(node_type(function->node->parent))->of
                        : node_type(function->node);
  return has_attribute(function->node, "NSReturnsRetainedAttr") ||
         resolved(type)->returns_owned;
}

// A function's only return may hand on what a call has put in the pool already.
static struct Node *passed_on(const struct Lowering *l, struct Node *value) {
  while (unwrapped(value) != value || is_cast(value, "ARCProduceObject") ||
         (value->kind == ImplicitCastExpr &&
          (is_cast(value, "BitCast") || is_cast(value, "NoOp"))))
    value = child(value, 0);
  return is_cast(value, "ARCReclaimReturnedObject") &&
                 !l->function->cleanups.count &&
                 returns_in(l->function->node) == 1
             ? value
             : NULL;
}

// Returns whether the value must then go into the pool.
static bool lower_result(struct Lowering *l, struct Node *value) {
  struct Node *produced = unwrapped(value);
  while (is_cast(produced, "BitCast") ||
         is_cast(produced, "NoOp")) // for instancetype
    produced = unwrapped(child(produced, 0));
  bool is_pooled = is_cast(produced, "ARCProduceObject") &&
                   !returns_owned(l->function) && !is_null(child(produced, 0));
  struct Node *call = is_pooled ? passed_on(l, value) : NULL;
  if (is_owning_struct(node_type(value)))
    lower_owned_struct(l, value, NULL);
  else
    lower_value(l, call ? child(call, 0) : value);
  if (call && l->step->after.count)
    wrap(l, call, "objc_retainAutoreleasedReturnValue");
  return is_pooled && (!call || l->step->after.count);
}

bool lower_return(struct Lowering *l, struct Node *node) {
  struct Node *value = child(node, 0);
  check_no_temporaries(l, node, l->step);
  struct Step step;
  begin_step(l, &step);
  step.is_return = true;
  bool is_pooled = value && lower_result(l, value);
  size_t before = l->function->cleanups.count;
  bool has_more = before || step.after.count || step.at_scope_end.count;
  if (value && has_more && effects_of(l, value) && !is_settled(l, value)) {
    if (same(resolved(node_type(value))->text, "void")) {
      APPEND(step.before, format("%s;", text(l, value)));
      rewrite(l, value, "%s", "");
    } else {
      spill(l, value, false);
    }
  }
  if (is_pooled)
    wrap(l, value, "objc_autoreleaseReturnValue");
  Strings statements = end_step(l, node, NULL);
  strings_extend(&statements, cleanups_from(l, 0));
  l->function->cleanups.count = before;
  APPEND(statements, text_of(&l->tokens, statement_span(l, node)));
  return put_statements(l, node, statements);
}
