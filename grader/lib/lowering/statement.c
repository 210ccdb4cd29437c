// Lowers statements and function bodies. One statement may become several, and
// each scope ends with the clean-ups of what was declared in it.

#include "lowering/lowering.h"

#include <string.h>

void begin_step(struct Lowering *l, struct Step *step) {
  *step = (struct Step){.outer = l->step};
  l->step = step;
}

void add_cleanup(struct Lowering *l, const struct Node *at, const char *code) {
  APPEND(l->function->cleanups,
         (struct Cleanup){code, l->function->scope, span_of(l, at).begin});
}

Strings end_step(struct Lowering *l, const struct Node *at,
                 const char *statement) {
  struct Step *step = l->step;
  Strings statements = {0};
  EACH(declaration, step->declarations) {
    if (**declaration)
      APPEND(statements, *declaration);
  }
  strings_extend(&statements, step->before);
  if (statement)
    APPEND(statements, statement);
  strings_extend(&statements, step->then);
  for (size_t i = step->after.count; i-- > 0;)
    APPEND(statements, step->after.items[i]);
  EACH(code, step->at_scope_end) {
    add_cleanup(l, at, *code);
  }
  l->step = step->outer;
  return statements;
}

Strings cleanups_from(const struct Lowering *l, size_t first) {
  Strings code = {0};
  for (size_t i = l->function->cleanups.count; i-- > first;)
    APPEND(code, l->function->cleanups.items[i].code);
  return code;
}

// clang's range leaves out the semicolon of most statements.
struct Span statement_span(const struct Lowering *l, const struct Node *node) {
  struct Span span = span_of(l, node);
  const struct Node *last = node;
  while (last->kind == IfStmt || last->kind == WhileStmt ||
         last->kind == ForStmt || last->kind == SwitchStmt ||
         last->kind == CaseStmt || last->kind == DefaultStmt ||
         last->kind == LabelStmt || last->kind == ObjCForCollectionStmt ||
         last->kind == ObjCAutoreleasePoolStmt)
    last = last_child(last);
  if (last->kind != CompoundStmt && !token_is(&l->tokens, span.end - 1, ";") &&
      token_is(&l->tokens, span.end, ";"))
    span.end++;
  return span;
}

// Returns whether they need braces to stand as one statement.
bool put_statements(struct Lowering *l, const struct Node *node,
                    Strings statements) {
  struct Span span = statement_span(l, node);
  const char *code = statements.count ? join(statements, "\n") : ";";
  if (statements.count != 1 || !same(code, text_of(&l->tokens, span)))
    replace(&l->tokens, span, code);
  return statements.count > 1 ||
         (node->kind == DeclStmt && contains(code, ";\n"));
}

// `result` is for the last statement of a ({ }), whose value outlasts its
// scope.
static bool lower_expression_statement(struct Lowering *l, struct Node *node,
                                       size_t cleanups_before,
                                       const char **result) {
  struct Step step;
  begin_step(l, &step);
  result &&is_owning_struct(node_type(node)) ? lower_owned_struct(l, node, NULL)
                                             : lower_value(l, node);
  if (result && (step.after.count || step.at_scope_end.count ||
                 l->function->cleanups.count > cleanups_before))
    *result = format("%s;", spill(l, node, false));
  bool is_done =
      step.before.count && is_settled(l, node) && (!result || *result);
  return put_statements(
      l, node,
      end_step(l, node,
               is_done ? NULL : text_of(&l->tokens, statement_span(l, node))));
}

static void lower_pool(struct Lowering *l, struct Node *node) {
  struct Node *body = child(node, 0);
  const char *pool = new_variable(l, "__pool");
  size_t before = l->function->cleanups.count;
  APPEND(l->function->cleanups,
         (struct Cleanup){format("objc_autoreleasePoolPop(%s);", pool), body,
                          span_of(l, node).begin});
  lower_compound(
      l, body,
      STRINGS(format(
          "void *%s = objc_autoreleasePoolPush(); // @autoreleasepool", pool)),
      before);
  replace(&l->tokens,
          (struct Span){span_of(l, node).begin, span_of(l, body).begin}, "");
}

// In C11 a label cannot stand before a declaration.
static bool lower_labelled(struct Lowering *l, struct Node *node) {
  struct Node *statement = last_child(node);
  bool is_several = lower_statement(l, statement);
  size_t colon = span_of(l, statement).begin - 1;
  bool is_label = statement->kind == CaseStmt ||
                  statement->kind == DefaultStmt ||
                  statement->kind == LabelStmt;
  if (is_several && !is_label)
    replace(&l->tokens, (struct Span){colon, colon + 1}, ":;");
  return is_several;
}

bool lower_statement(struct Lowering *l, struct Node *node) {
  if (!is_in_source(node))
    return false;
  if (is_expression(node))
    return lower_expression_statement(l, node, 0, NULL);
  switch (node->kind) {
  case CompoundStmt:
    lower_compound(l, node, (Strings){0}, l->function->cleanups.count);
    return false;
  case ObjCAutoreleasePoolStmt:
    lower_pool(l, node);
    return false;
  case DeclStmt:
    return lower_local_declarations(l, node);
  case CaseStmt:
  case DefaultStmt:
  case LabelStmt:
    return lower_labelled(l, node);
  case ReturnStmt:
    return lower_return(l, node);
  case BreakStmt:
  case ContinueStmt:
  case GotoStmt:
  case IndirectGotoStmt:
    return lower_jump(l, node);
  default:
    return lower_control(l, node);
  }
}

static bool starts_a_line(const struct Token *token) {
  const char *line = strrchr(token->shown_space, '\n');
  return line && !line[1 + strspn(line + 1, " \t")];
}

// Puts lines into the space before a token, at `cut`, which ends a line.
static void insert_lines(struct Token *token, const char *cut, Strings lines,
                         size_t indent) {
  if (lines.count)
    token->shown_space = format(
        "%s%s%s",
        substring(token->shown_space, (size_t)(cut - token->shown_space)),
        indented(format("\n%s", join(lines, "\n")), indent), cut);
}

// For braces that were on one line with their statements.
static void lay_out_anew(struct Lowering *l, const struct Node *node,
                         Strings lines, Strings closing) {
  EACH(statement, node->children) {
    struct Span span = statement_span(l, *statement);
    if (*trim(l->tokens.items[span.begin].shown_space))
      APPEND(lines, trim(l->tokens.items[span.begin].shown_space));
    APPEND(lines, text_of(&l->tokens, span));
  }
  if (*trim(l->tokens.items[span_of(l, node).end - 1].shown_space))
    APPEND(lines, trim(l->tokens.items[span_of(l, node).end - 1].shown_space));
  strings_extend(&lines, closing);
  rewrite(l, node, "%s", braced(lines));
}

void lower_compound(struct Lowering *l, struct Node *node, Strings opening,
                    size_t cleanups_before) {
  struct Function *function = l->function;
  const struct Node *outer = function->scope;
  function->scope = node;
  bool has_grown = node->parent->kind == BlockDecl;
  const char *result = NULL;
  EACH(statement, node->children) {
    bool is_result = is_expression(*statement) && !is_ignored(*statement) &&
                     !same(node_type(*statement)->text, "void");
    has_grown |= is_result ? lower_expression_statement(
                                 l, *statement, cleanups_before, &result)
                           : lower_statement(l, *statement);
  }
  Strings closing = ends_in_jump(last_child(node))
                        ? (Strings){0}
                        : cleanups_from(l, cleanups_before);
  if (result)
    APPEND(closing, result);
  function->cleanups.count = cleanups_before;
  function->scope = outer;
  if (node->parent == function->node)
    strings_extend(&opening, function->redeclared);
  struct Span span = span_of(l, node);
  struct Token *first = &l->tokens.items[span.begin + 1],
               *last = &l->tokens.items[span.end - 1];
  if (node->children.count && starts_a_line(first) && starts_a_line(last) &&
      !contains(first->shown_space, " /*")) {
    insert_lines(last, strrchr(last->shown_space, '\n'), closing,
                 first->indent);
    insert_lines(first, strchr(first->shown_space, '\n'), opening,
                 first->indent);
  } else if (opening.count || closing.count ||
             (has_grown && !starts_a_line(last))) {
    lay_out_anew(l, node, opening, closing);
  }
}

// A strong parameter is a local variable that owns what the caller only lends.
static const char *lower_parameter(struct Lowering *l, struct Node *parameter) {
  const struct Declaration *declared = declaration_of(l->facts, parameter);
  const struct Type *type = node_type(parameter);
  if (!has_owning_slots(type) || declared->ownership == OWNERSHIP_UNRETAINED ||
      !parameter->name)
    return NULL;
  if (record_of(type) && has_weak_slots(type))
    refuse(l, parameter, REFUSE_WEAK_STRUCT);
  add_cleanup(l, l->function->node,
              for_each_slot(type, SLOT_DESTROY, parameter->name, NULL));
  if (declared->ownership == OWNERSHIP_WEAK)
    return format("objc_initWeak(&%s, %s);", parameter->name, parameter->name);
  bool is_owned = record_of(type) || parameter->kind == ImplicitParamDecl ||
                  has_attribute(parameter, "NSConsumedAttr");
  if (is_owned)
    return NULL;
  return trim(format("objc_retain(%s); %s", parameter->name,
                     comment_once(l, _("a parameter is a strong variable"))));
}

void lower_function_body(struct Lowering *l, struct Function *function) {
  struct Function *outer = l->function;
  struct Step *step = l->step;
  struct Node *body = last_child(function->node);
  l->function = function;
  l->step = NULL;
  function->scope = body;
  redeclare_constants(l);
  Strings opening = {0};
  EACH(parameter, function->node->children) {
    const char *code =
        is_variable(*parameter) ? lower_parameter(l, *parameter) : NULL;
    if (code)
      APPEND(opening, code);
  }
  lower_compound(l, body, opening, 0);
  l->function = outer;
  l->step = step;
}
