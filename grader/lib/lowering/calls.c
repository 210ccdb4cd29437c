// Lowers calls: of functions, of blocks, and of methods.

#include "lowering/lowering.h"

#include <ctype.h>
#include <string.h>

// ARC passes `&error` as the address of a variable of its own, which does not
// own what the callee stores there.
static struct Node *written_back(struct Node *argument) {
  if (argument->kind != ObjCIndirectCopyRestoreExpr)
    return NULL;
  do
    argument = unwrapped(child(argument, 0));
  while (is_cast(argument, "NoOp") || is_cast(argument, "BitCast"));
  return is_operator(argument, "&") ? child(argument, 0) : NULL;
}

static void lower_argument(struct Lowering *l, struct Node *argument) {
  struct Node *variable = written_back(argument);
  if (is_owning_struct(node_type(argument))) {
    lower_owned_struct(l, argument, NULL); // the callee destroys it
  } else if (variable) {
    lower_value(l, variable);
    const char *place = text(l, variable), *name = new_variable(l, "__temp");
    if (ownership_of(node_type(variable)) == OWNERSHIP_WEAK ||
        effects_of(l, variable) & (WRITES | CHANGES_LOCAL))
      refuse(l, argument, REFUSE_WRITE_BACK);
    APPEND(
        l->step->before,
        commented(format("%s = %s;",
                         declare_mutable(l, node_type(variable), name), place),
                  _("the callee's value is written back below")));
    note_on(l, argument)->write_back =
        store_statement(l, node_type(variable), place, name);
    rewrite(l, argument, "&%s", name);
    note_on(l, argument)->is_settled = true;
  } else {
    if (argument->kind == ObjCIndirectCopyRestoreExpr &&
        !is_null(child(argument, 0)))
      refuse(l, argument, REFUSE_WRITE_BACK);
    lower_value(l, argument);
  }
}

static void write_back(struct Lowering *l, struct Node *call) {
  Strings stores = {0};
  EACH(argument, call->children) {
    if (written_back(*argument))
      APPEND(stores, format("%s;", note_on(l, *argument)->write_back));
  }
  if (!stores.count)
    return;
  if (is_ignored(call) || same(resolved(node_type(call))->text, "void")) {
    APPEND(l->step->before, format("%s;", text(l, call)));
    rewrite(l, call, "(void)0");
    note_on(l, call)->is_settled = true;
  } else {
    spill(l, call, false);
  }
  strings_extend(&l->step->before, stores);
}

// The block's own type of function, with the block as its first parameter.
static struct Type function_type(struct Node *call) {
  static const struct Type block = {.kind = TYPE_BLOCK};
  const struct Type *declared =
      resolved(resolved(node_type(child(call, 0)))->of);
  struct Type function = {.kind = TYPE_FUNCTION,
                          .of = declared->of,
                          .is_variadic = declared->is_variadic};
  APPEND(function.parameters, &block);
  // With no prototype, the arguments say what it takes.
  size_t count = declared->has_prototype ? declared->parameters.count
                                         : call->children.count - 1;
  for (size_t i = 0; i < count; i++)
    APPEND(function.parameters, declared->has_prototype
                                    ? declared->parameters.items[i]
                                    : node_type(child(call, i + 1)));
  return function;
}

static const char *calling_helper(struct Lowering *l,
                                  const struct Type *function) {
  Strings parameters = STRINGS(format("struct %s *block", block_header(l)));
  Strings names = STRINGS("block");
  for (size_t i = 1; i < function->parameters.count; i++) {
    APPEND(names, format("arg%zu", i));
    APPEND(parameters,
           declare(l, function->parameters.items[i], names.items[i]));
  }
  const char *comment = comment_once(
      l, _("To call a block is to call its function, with the block first."));
  size_t count = l->definitions.count;
  const char *name = helper(
      l, "__call_block",
      format("static %s {\n  %s = block->FuncPtr;\n  %sinvoke(%s);\n}",
             declare(l, function->of, format("$(%s)", join(parameters, ", "))),
             declare(l, function, "(*invoke)"),
             same(resolved(function->of)->text, "void") ? "" : "return ",
             join(names, ", ")));
  if (l->definitions.count > count)
    l->definitions.items[count] =
        format("%s%s", comment, l->definitions.items[count]);
  return name;
}

static void call_block(struct Lowering *l, struct Node *call) {
  struct Node *callee = child(call, 0);
  struct Type function = function_type(call);
  // No helper can pass on a variable number of arguments.
  if (function.is_variadic &&
      effects_of(l, callee) & (WRITES | CHANGES_LOCAL) &&
      !is_settled(l, callee))
    spill(l, callee, false);
  struct Span span = span_of(l, callee), inner = span_of(l, unwrapped(callee));
  const char *block = text_of(&l->tokens, is_operator(unwrapped(callee), ",") ||
                                                  is_settled(l, callee)
                                              ? span
                                              : inner);
  const char *target =
      function.is_variadic
          ? format("((%s)((struct %s *)(%s))->FuncPtr)",
                   declare(l, &function, "(*)"), block_header(l), block)
          : calling_helper(l, &function);
  span.end++; // its opening parenthesis
  bool has_space = *l->tokens.items[span.end].shown_space;
  replace(&l->tokens, span,
          format("%s(%s%s", target, block,
                 call->children.count == 1 ? ""
                 : has_space               ? ","
                                           : ", "));
}

void lower_call(struct Lowering *l, struct Node *node) {
  lower_in_order(l, node->children, lower_argument);
  if (is_block_type(node_type(child(node, 0))))
    call_block(l, node);
  write_back(l, node);
}

// An init method takes over its receiver's count.
static void lower_message_part(struct Lowering *l, struct Node *part) {
  const struct Node *message = part->parent;
  const char *selector = node_string(message, "selector");
  bool is_init = starts_with(selector, "init") &&
                 !islower((unsigned char)selector[strlen("init")]);
  if (l->is_arc && is_init &&
      same(node_string(message, "receiverKind"), "instance") &&
      child(message, 0) == part)
    lower_retained(l, part);
  else
    lower_argument(l, part);
}

void lower_message(struct Lowering *l, struct Node *node) {
  const char *comment = trim(comment_lines(
      _("A message to super goes to __cself->self, and so captures it.")));
  if (l->function->literal &&
      starts_with(node_string(node, "receiverKind"), "super") &&
      !strings_have(l->function->redeclared, comment))
    APPEND(l->function->redeclared, comment);
  lower_in_order(l, node->children, lower_message_part);
  write_back(l, node);
}
