// Lowers an expression for its value, which the code around it does not own.

#include "lowering/lowering.h"

#include "base/wrap.h"

bool is_ignored(const struct Node *node) {
  const struct Node *parent = node->parent;
  if (parent->kind == ParenExpr || parent->kind == ExprWithCleanups ||
      is_operator(parent, ","))
    return (is_operator(parent, ",") && child(parent, 0) == node) ||
           is_ignored(parent);
  switch (parent->kind) {
  case CompoundStmt:
    return parent->parent->kind != StmtExpr || last_child(parent) != node;
  case IfStmt:
  case WhileStmt:
  case SwitchStmt:
    return child(parent, 0) != node;
  case DoStmt:
    return child(parent, 0) == node;
  case ForStmt:
    return child(parent, 2) != node;
  case CaseStmt:
  case DefaultStmt:
  case LabelStmt:
  case ObjCForCollectionStmt:
    return last_child(parent) == node;
  default:
    return is_cast(parent, "ToVoid");
  }
}

// What `self.x = y` is made of stands in its opaque values.
void lower_parts(struct Lowering *l, struct Node *node) {
  Nodes operands = {0};
  EACH(part, node->children) {
    if (node->kind == PseudoObjectExpr && (*part)->kind == OpaqueValueExpr)
      APPEND(operands, child(*part, 0));
    else if (node->kind != PseudoObjectExpr && is_expression(*part))
      APPEND(operands, *part);
  }
  lower_in_order(l, operands, lower_value);
  if (node->kind == PseudoObjectExpr &&
      last_child(node)->kind == ObjCMessageExpr)
    lower_parts(l, last_child(node));
}

void lower_comma(struct Lowering *l, struct Node *comma, Lower *lower_right) {
  struct Node *left = child(comma, 0), *right = child(comma, 1);
  lower_value(l, left);
  Strings before = lower_apart(l, right, lower_right);
  if (!before.count)
    return;
  if (!is_settled(l, left) && effects_of(l, left))
    APPEND(l->step->before, format("%s;", text(l, left)));
  strings_extend(&l->step->before, before);
  rewrite(l, comma, "%s", text(l, right));
  note_on(l, comma)->is_settled = is_settled(l, right);
}

static bool needs_no_parentheses(const struct Lowering *l, struct Node *node) {
  while (node->kind == ImplicitCastExpr ||
         (is_cast(node, NULL) &&
          l->tokens.items[span_of(l, node).begin].is_needless))
    node = child(node, 0);
  return node->kind == DeclRefExpr || node->kind == CallExpr ||
         node->kind == BlockExpr || node->kind == MemberExpr ||
         node->kind == ArraySubscriptExpr ||
         (node->kind == ParenExpr &&
          (!l->tokens.items[span_of(l, node).begin].is_needless ||
           needs_no_parentheses(l, child(node, 0))));
}

// For a cast or parentheses, once what is inside has been lowered.
void finish_wrapper(struct Lowering *l, struct Node *node) {
  struct Span span = span_of(l, node);
  if (node->kind == CStyleCastExpr || node->kind == ObjCBridgedCastExpr)
    lower_written_type(l, node);
  // A macro wraps its arguments in case they need it. Here it can be seen.
  if (node->kind == ParenExpr &&
      l->tokens.items[span.begin].spelled == SPELLED_IN_MACRO &&
      needs_no_parentheses(l, child(node, 0)) &&
      resolved(node_type(node))->kind != TYPE_FUNCTION)
    l->tokens.items[span.begin].is_needless =
        l->tokens.items[span.end - 1].is_needless = true;
}

static void lower_unevaluated(struct Lowering *l, struct Node *node) {
  struct Step step;
  begin_step(l, &step);
  lower_value(l, node);
  l->step = step.outer;
  if (step.before.count || step.declarations.count)
    rewrite(l, node, "(*(%s)0)",
            declare(l,
                    &(struct Type){.kind = TYPE_POINTER, .of = node_type(node)},
                    ""));
}

// Every block type is one type in the output, so _Generic could not choose.
static void lower_generic(struct Lowering *l, struct Node *node) {
  struct Node *controlling = child(node, 0);
  if (is_block_type(node_type(controlling)) ||
      is_object_type(node_type(controlling)))
    refuse(l, node, REFUSE_GENERIC);
  lower_unevaluated(l, controlling);
  EACH(choice, node->children) {
    if ((*choice)->kind == Absent && last_child(*choice))
      (node_flag(*choice, "selected") ? lower_value : lower_unevaluated)(
          l, last_child(*choice));
  }
}

// The function that a block becomes has another name than clang gives it.
static void lower_function_name(struct Lowering *l, struct Node *node) {
  const struct Literal *literal = l->function->literal;
  const char *name =
      child(node, 0) ? node_string(child(node, 0), "value") : NULL;
  if (!name ||
      (!literal && (l->is_listing || !same(node->name, "__PRETTY_FUNCTION__"))))
    return;
  Strings number =
      match(literal && literal->invoke ? literal->invoke : "", "_[0-9]+$");
  rewrite(l, node, "%.*s%s\"", (int)columns_of(name) - 1, name,
          number.count ? number.items[0] : "");
}

static void lower_operator(struct Lowering *l, struct Node *node) {
  if (is_operator(node, "=")) {
    lower_assignment(l, node);
  } else if (is_operator(node, ",")) {
    lower_comma(l, node, lower_value);
  } else if (is_operator(node, "&&") || is_operator(node, "||")) {
    lower_value(l, child(node, 0));
    lower_branch(l, child(node, 1), lower_value);
  } else {
    lower_parts(l, node);
  }
}

void lower_value(struct Lowering *l, struct Node *node) {
  if (!is_in_source(node) || lower_arc_cast(l, node))
    return;
  struct Node *reversed[] = {child(node, 1), child(node, 0), NULL};
  switch (node->kind) {
  case DeclRefExpr:
    lower_name(l, node);
    break;
  case ObjCIvarRefExpr:
    lower_ivar(l, node);
    break;
  case BlockExpr:
    lower_literal(l, node);
    break;
  case CallExpr:
    lower_call(l, node);
    if (is_owning_struct(node_type(node)))
      APPEND(l->step->after, for_each_slot(node_type(node), SLOT_DESTROY,
                                           spill(l, node, true), NULL));
    break;
  case ObjCMessageExpr:
    lower_message(l, node);
    break;
  case BinaryOperator:
    lower_operator(l, node);
    break;
  case CompoundAssignOperator:
    lower_in_order(l, (Nodes){reversed, 2}, lower_value);
    break;
  case ConditionalOperator:
  case BinaryConditionalOperator:
    lower_value(l, child(node, 0));
    if (node->kind == ConditionalOperator)
      lower_branch(l, child(node, 1), lower_value);
    lower_branch(l, last_child(node), lower_value);
    break;
  case StmtExpr:
    lower_compound(l, child(node, 0), (Strings){0},
                   l->function->cleanups.count);
    break;
  case CompoundLiteralExpr:
    lower_compound_literal(l, node);
    break;
  case UnaryExprOrTypeTraitExpr:
    if (type_at(node, "argType"))
      lower_written_type(l, node);
    else
      lower_unevaluated(l, child(node, 0));
    break;
  case GenericSelectionExpr:
    lower_generic(l, node);
    break;
  case PredefinedExpr:
    lower_function_name(l, node);
    break;
  case OpaqueValueExpr:
    break;
  default:
    lower_parts(l, node);
    if (node->kind == VAArgExpr)
      lower_written_type(l, node);
    finish_wrapper(l, node);
  }
}
