// Lowers if, switch and the loops, whose conditions may need statements of
// their own.

#include "lowering/lowering.h"

#include <string.h>

// A body is a scope even without braces. `opening` goes in front of it.
static void lower_body(struct Lowering *l, struct Node *body, Strings opening,
                       size_t cleanups_before) {
  const struct Node *outer = l->function->scope;
  l->function->scope = body;
  if (body->kind == CompoundStmt && !opening.count) {
    lower_compound(l, body, opening, cleanups_before);
  } else if (lower_statement(l, body) || opening.count ||
             l->function->cleanups.count > cleanups_before) {
    struct Span span = statement_span(l, body);
    APPEND(opening, text_of(&l->tokens, span));
    if (!ends_in_jump(body))
      strings_extend(&opening, cleanups_from(l, cleanups_before));
    struct Token *first = &l->tokens.items[span.begin];
    if (!*trim(first->shown_space))
      first->shown_space = " ",
      first->indent = l->tokens.items[span_of(l, body->parent).begin].indent;
    replace(&l->tokens, span, braced(opening));
  }
  l->function->cleanups.count = cleanups_before;
  l->function->scope = outer;
}

static void lower_plain_body(struct Lowering *l, struct Node *body) {
  lower_body(l, body, (Strings){0}, l->function->cleanups.count);
}

// Returns the statements that must run before the condition is looked at.
static Strings lower_condition(struct Lowering *l, struct Node *condition) {
  struct Step step;
  begin_step(l, &step);
  if (condition->kind != Absent)
    lower_value(l, condition);
  if (step.after.count && !is_ignored(condition) && !is_settled(l, condition))
    spill(l, condition, false);
  bool is_run_here =
      step.after.count && is_ignored(condition) && !is_settled(l, condition);
  const char *statement =
      is_run_here ? format("%s;", text(l, condition)) : NULL;
  if (is_run_here)
    rewrite(l, condition, "(void)0");
  return end_step(l, condition, statement);
}

// For a part of a loop before which no statement can stand.
static void lower_in_place(struct Lowering *l, struct Node *part) {
  size_t before = l->function->cleanups.count;
  Strings statements = lower_condition(l, part);
  if (l->function->cleanups.count > before)
    refuse(l, part, REFUSE_LOOP);
  if (!statements.count)
    return;
  APPEND(statements, format("%s;", text(l, part)));
  rewrite(l, part, "(%s)", braced(statements));
}

// The condition moves into the body, as its literals last for one turn.
static void lower_loop(struct Lowering *l, struct Node *condition,
                       struct Node *step, struct Node *body) {
  size_t before = l->function->cleanups.count;
  const struct Node *outer = l->function->scope;
  l->function->scope = body;
  Strings opening = lower_condition(l, condition);
  l->function->scope = outer;
  if (step && l->function->cleanups.count > before &&
      effects_of(l, step) & WRITES)
    refuse(l, condition, REFUSE_LOOP);
  if (opening.count) {
    Strings leaving = cleanups_from(l, before);
    APPEND(leaving, "break;");
    APPEND(opening, format("if (!(%s))%s", text(l, condition),
                           leaving.count > 1 ? format(" %s", braced(leaving))
                                             : "\n  break;"));
    rewrite(l, condition, "1");
  }
  if (step)
    lower_in_place(l, step);
  lower_body(l, body, opening, before);
}

static Strings lower_for(struct Lowering *l, struct Node *loop) {
  struct Node *start = child(loop, 0);
  size_t before = l->function->cleanups.count;
  Strings statements = {0};
  if (lower_statement(l, start) || l->function->cleanups.count > before) {
    APPEND(statements, text_of(&l->tokens, statement_span(l, start)));
    replace(&l->tokens, statement_span(l, start), ";");
  }
  lower_loop(l, child(loop, 2), child(loop, 3), child(loop, 4));
  return statements;
}

// ARC keeps the collection of a for-in, or the lock of @synchronized, alive.
static Strings lower_held(struct Lowering *l, struct Node *object) {
  if (!l->is_arc)
    return lower_condition(l, object);
  struct Step step;
  begin_step(l, &step);
  lower_retained(l, object);
  APPEND(step.at_scope_end,
         format("objc_release(%s);", spill(l, object, false)));
  return end_step(l, object, NULL);
}

static Strings lower_clauses(struct Lowering *l, struct Node *node) {
  Strings statements = {0};
  bool holds = node->kind == ObjCForCollectionStmt ||
               same(node_string(node, "kind"), "ObjCAtSynchronizedStmt");
  bool branches = node->kind == IfStmt || node->kind == SwitchStmt;
  EACH(item, node->children) {
    struct Node *part = *item;
    bool is_first = item == node->children.items;
    if (node->kind == ObjCForCollectionStmt && is_first)
      continue;
    if (is_expression(part) && !is_ignored(part))
      strings_extend(&statements,
                     holds ? lower_held(l, part) : lower_condition(l, part));
    else if (branches || (is_in_source(part) && !is_variable(part)))
      lower_plain_body(l, part);
  }
  return statements;
}

bool lower_control(struct Lowering *l, struct Node *node) {
  size_t before = l->function->cleanups.count;
  const struct Node *outer = l->function->scope;
  l->function->scope = node;
  Strings statements = {0};
  if (node->kind == WhileStmt) {
    lower_loop(l, child(node, 0), NULL, child(node, 1));
  } else if (node->kind == DoStmt) {
    lower_plain_body(l, child(node, 0));
    lower_in_place(l, child(node, 1));
  } else {
    statements =
        node->kind == ForStmt ? lower_for(l, node) : lower_clauses(l, node);
  }
  Strings closing = cleanups_from(l, before);
  l->function->cleanups.count = before;
  l->function->scope = outer;
  if (!statements.count)
    return false;
  APPEND(statements, text_of(&l->tokens, statement_span(l, node)));
  strings_extend(&statements, closing);
  return put_statements(l, node,
                        closing.count || node->kind == ForStmt
                            ? STRINGS(braced(statements))
                            : statements);
}
