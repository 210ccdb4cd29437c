// Lowers a block literal to the variable that it is, on the stack or global.

#include "lowering/lowering.h"

#include <Block_private.h>
#include <stdlib.h>
#include <string.h>

static const char *captured_value(struct Lowering *l,
                                  const struct CapturedVariable *field) {
  struct Node *variable = field->variable->node;
  if (field->how == CAPTURE_BY_COPY)
    return access_to(l, variable);
  return capture_of(l, variable) ? format("__cself->%s", field_for(variable))
                                 : format("&%s", variable->name);
}

static Strings header_values(const struct Block *block) {
  return STRINGS(format(".impl = {.isa = _NSConcrete%sBlock,\n         .Flags "
                        "= %s,\n         .FuncPtr = %s}",
                        block->flags & BLOCK_IS_GLOBAL ? "Global" : "Stack",
                        indented(flag_names(block->flags, false),
                                 strlen("         .Flags = ")),
                        name_of_part(block, "func")),
                 format(".Desc = &%s_DATA", name_of_part(block, "desc")));
}

static const char *make_on_stack(struct Lowering *l,
                                 const struct Block *block) {
  struct Step *step = l->step;
  const char *type = name_of_part(block, "impl"),
             *name = new_variable(l, "__literal");
  Strings values = header_values(block), copies = {0};
  EACH(field, block->literal->captures) {
    if (field->how == CAPTURE_FOLDED)
      continue;
    const char *own = field_for(field->variable->node),
               *value = captured_value(l, field),
               *place = format("%s.%s", name, own);
    if (field->ownership != OWNERSHIP_WEAK)
      APPEND(values, format(field->ownership == OWNERSHIP_STRONG
                                ? ".%s = objc_retain(%s)"
                                : ".%s = %s",
                            own, value));
    if (!is_owned_by_literal(field))
      continue;
    if (field->ownership != OWNERSHIP_STRONG)
      APPEND(copies, for_each_slot(type_in(field), SLOT_COPY, place, value));
    APPEND(*(step->is_return ? &step->after : &step->at_scope_end),
           for_each_slot(type_in(field), SLOT_DESTROY, place, NULL));
  }
  const char *comment =
      comment_once(l, block->flags & BLOCK_IS_NOESCAPE
                          ? _("A noescape literal is on the stack, but says "
                              "global: a copy does nothing.")
                          : _("The literal is a local variable, and lasts "
                              "until its scope ends."));
  if (step->is_conditional)
    APPEND(step->declarations,
           format("%sstruct %s %s = {0};", comment, type, name));
  APPEND(step->before,
         step->is_conditional
             ? format("%s = (struct %s)%s;", name, type, designated(values))
             : format("%sstruct %s %s = %s;", comment, type, name,
                      designated(values)));
  strings_extend(&step->before, copies);
  return name;
}

static int by_offset(const void *a, const void *b) {
  const struct CapturedVariable *left = a, *right = b;
  return left->offset != right->offset ? (int)left->offset - (int)right->offset
                                       : (int)left->variable->node->order -
                                             (int)right->variable->node->order;
}

static struct Block plan_block(struct Lowering *l,
                               const struct Literal *literal) {
  struct Block block = {.literal = literal, .flags = literal->flags};
  EACH(capture, literal->captures) {
    if (capture->how != CAPTURE_FOLDED)
      APPEND(block.fields, *capture);
  }
  if (block.fields.count)
    qsort(block.fields.items, block.fields.count, sizeof *block.fields.items,
          by_offset);
  const char *count = format("%s_block_", l->prefix);
  size_t *number = map_get(&l->helpers, count);
  if (!number)
    map_set(&l->helpers, count, number = allocate(sizeof *number));
  do
    block.stem = format("%s%%s_%zu", count, (*number)++);
  while (map_get(&l->names, name_of_part(&block, "impl")) ||
         map_get(&l->names, name_of_part(&block, "func")));
  return block;
}

void lower_literal(struct Lowering *l, struct Node *node) {
  struct Block block = plan_block(l, literal_of(l->facts, child(node, 0)));
  struct Span span = span_of(l, node);
  const struct Token *first = &l->tokens.items[span.begin];
  Strings parts = define_block(l, &block, node);
  const char *name = block.fields.count ? make_on_stack(l, &block)
                                        : name_of_part(&block, "global");
  if (!block.fields.count)
    APPEND(parts,
           format("%sstatic const struct %s %s = %s;",
                  comment_once(l, _("With nothing to capture it is global. The "
                                    "articles put it on the stack.")),
                  name_of_part(&block, "impl"), name,
                  designated(header_values(&block))));
  strings_extend(&l->definitions, parts);
  if (!first->file)
    APPEND(l->result.blocks,
           (struct LoweredBlock){first->line,
                                 l->tokens.items[span.end - 1].line,
                                 join(parts, "\n\n")});
  // Elsewhere C turns the pointer to its struct into a `void *` by itself,
  // unless that is const, as a global one is.
  const struct Node *user = node->parent;
  while (user->kind == ParenExpr || user->kind == ImplicitCastExpr)
    user = user->parent;
  bool meets = (user->kind == CallExpr && is_within(node, child(user, 0))) ||
               user->kind == ConditionalOperator || is_operator(user, "==") ||
               is_operator(user, "!=");
  rewrite(l, node, "%s&%s", meets || !block.fields.count ? "(void *)" : "",
          name);
  note_on(l, node)->is_settled = true;
}
