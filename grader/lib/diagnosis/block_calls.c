// Finds a call whose type does not fit what it reached: a block of another
// type, or an object that is no block. The rerun says which code each call
// reached, and the tree says what each side took the other to be.

#include "diagnosis/rules.h"

#include "compiler/expressions.h"
#include "compiler/facts.h"

// Two values of different classes are not even passed in the same way, or else
// one is followed as an address and the other is none.
enum ValueClass {
  VALUE_UNKNOWN,
  VALUE_NONE,
  VALUE_INTEGER,
  VALUE_FLOAT,
  VALUE_DOUBLE,
  VALUE_POINTER,
};

static enum ValueClass class_of_value(const struct Type *type) {
  if (is_object_type(type) || resolved(type)->kind != TYPE_NAMED)
    return VALUE_POINTER;
  Strings words = words_of(resolved(type)->text);
  Strings integers =
      STRINGS("_Bool", "bool", "char", "short", "int", "long", "enum");
  if (strings_have(words, "double"))
    return VALUE_DOUBLE;
  if (strings_have(words, "float"))
    return VALUE_FLOAT;
  EACH(word, words) {
    if (strings_have(integers, *word))
      return VALUE_INTEGER;
  }
  return strings_have(words, "void") ? VALUE_NONE : VALUE_UNKNOWN;
}

static bool clash(const struct Type *a, const struct Type *b) {
  return class_of_value(a) && class_of_value(b) &&
         class_of_value(a) != class_of_value(b);
}

static bool is_result_used(const struct Node *call) {
  while (call->parent->kind == ParenExpr ||
         call->parent->kind == ExprWithCleanups)
    call = call->parent;
  const struct Node *user = call->parent;
  return is_expression(user)
             ? !is_cast(user, "ToVoid")
             : user->kind == VarDecl || user->kind == ReturnStmt ||
                   (user->kind == IfStmt && call == child(user, 0));
}

// A block's type is spelt out, because its typedef would hide the difference.
static const char *type_as_written(struct Node *node) {
  const Json *type = json_get(node->json, "type");
  const char *spelt = is_block_type(node_type(node))
                          ? json_get_string(type, "desugaredQualType")
                          : NULL;
  const char *text = spelt ?: json_get_string(type, "qualType");
  return replace_all(replace_all(text, "__strong ", ""), "__strong", "");
}

// A block may ignore arguments, and its caller may ignore the result: libraries
// count on both. But ARC retains each object parameter, used or not.
static struct Finding find_clash(const struct Run *run, struct Node *call,
                                 struct Node *block) {
  size_t position = 0;
  EACH(part, block->children) {
    struct Node *parameter = *part;
    if (parameter->kind != ParmVarDecl)
      continue;
    struct Node *argument = child(call, ++position);
    bool is_read =
        node_flag(parameter, "isUsed") ||
        resolved(node_type(parameter))->ownership == OWNERSHIP_STRONG;
    if (is_read && !argument)
      return FIND(run, "wrong-block-type.missing", NUMBER(position));
    if (is_read && clash(node_type(parameter), node_type(argument)))
      return FIND(run, "wrong-block-type.argument", NUMBER(position),
                  type_as_written(parameter), type_as_written(argument));
  }
  const struct Type *result = resolved(node_type(block->parent)->of)->of;
  if (class_of_value(node_type(call)) != VALUE_NONE && is_result_used(call) &&
      clash(result, node_type(call)))
    return FIND(run, "wrong-block-type.result", type_as_written(call));
  return (struct Finding){0};
}

// Such a call can reach a block's code too, through its FuncPtr.
static bool calls_function_pointer(const struct Node *node) {
  if (node->kind != CallExpr || is_block_call(node))
    return false;
  const struct Node *callee = bare(child(node, 0))->declaration;
  return !callee || callee->kind != FunctionDecl;
}

// A line may have several calls, and several literals. All must clash.
static struct Finding explain_call(const struct Run *run,
                                   const struct Facts *facts,
                                   const struct BlockCall *seen) {
  Nodes expressions = expressions_at(facts, seen->caller);
  Nodes blocks = literals_running(facts, seen->callee);
  struct Finding finding = {0};
  EACH(call, expressions) {
    if (calls_function_pointer(*call))
      return (struct Finding){0};
    if (!is_block_call(*call))
      continue;
    EACH(block, blocks) {
      if (!(finding = find_clash(run, *call, *block)).id)
        return finding;
      finding.line = seen->caller.line;
      finding_point_at(
          &finding, seen->caller.line,
          format(_("called here as %s"), type_as_written(child(*call, 0))));
      finding_point_at(
          &finding, (*block)->written_line,
          format(_("the block is %s"), type_as_written((*block)->parent)));
    }
  }
  return finding;
}

struct Finding explain_wrong_type(const struct Run *run) {
  BlockCalls calls = sanitizer_block_calls(&run->rerun);
  const struct Facts *facts =
      calls.count ? facts_of(run->program->sources.items) : NULL;
  struct Finding finding = {0};
  for (size_t i = 0; facts && !finding.id && i < calls.count; i++)
    finding = explain_call(run, facts, &calls.items[i]);
  add_apples_words(&finding, run, "apple.wrong-type");
  return finding;
}

static bool is_copy(struct Node *node) {
  const char *name =
      name_read_by(node->kind == CallExpr ? bare(child(node, 0)) : node);
  return strings_have(STRINGS("_Block_copy", "copy", "autorelease"), name);
}

bool retypes_a_block(const struct Ast *ast) {
  EACH(each, ast->nodes) {
    struct Node *node = *each;
    if ((is_cast(node, "BitCast") ||
         is_cast(node, "AnyPointerToBlockPointerCast")) &&
        is_block_type(node_type(node)) && bare(node)->kind != IntegerLiteral &&
        !is_copy(bare(node)))
      return true;
  }
  return false;
}

struct Finding explain_called_object(const struct Run *run, Backtrace call,
                                     const char *class_name) {
  Nodes expressions = users_expressions(run, call);
  struct Finding finding = {0};
  EACH(node, expressions) {
    if (is_block_call(*node))
      finding = FIND(run, "not-a-block", printable(class_name));
  }
  finding.line = users_line(call, 0);
  point_at(&finding, call, _("called here"));
  return finding;
}
