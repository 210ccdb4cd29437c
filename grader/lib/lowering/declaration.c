// Lowers declarations, whose types may name blocks. local.c has the variables
// that run code.

#include "lowering/lowering.h"

#include <string.h>

static bool is_attribute(const struct Tokens *tokens, size_t index) {
  return starts_with(tokens->items[index].text, "__attribute") ||
         token_is(tokens, index, "_Alignas");
}

// clang's range leaves out the attributes in front.
static size_t start_of(const struct Lowering *l,
                       const struct Node *declaration) {
  size_t begin = span_of(l, declaration).begin;
  while (begin > 1 && token_is(&l->tokens, begin - 1, ")")) {
    size_t open = begin;
    for (int depth = 0; open > 1 && (depth || open == begin);)
      depth += token_is(&l->tokens, --open, ")")
                   ? 1
                   : -token_is(&l->tokens, open, "(");
    if (!is_attribute(&l->tokens, open - 1))
      break;
    begin = open - 1;
  }
  return begin;
}

// From the specifiers that it may share, to the end of its own declarator.
struct Span declarator_of(const struct Lowering *l,
                          const struct Node *declaration) {
  size_t name = name_token(l, declaration), end = start_of(l, declaration);
  struct Span span = {end, end};
  for (char c; (c = *l->tokens.items[end].text) &&
               !(end >= name && strchr(",;={)", c));)
    end = strchr("([{", c) ? after_brackets(&l->tokens, end) : end + 1;
  span.end = end;
  return span;
}

static bool is_tag(const struct Node *node) {
  return node->kind == RecordDecl || node->kind == EnumDecl;
}

Nodes group_at(Nodes declarations, size_t first) {
  Nodes group = {0};
  for (size_t i = first; i < declarations.count; i++) {
    struct Node *next = declarations.items[i];
    if (group.count && (next->begin.file != group.items[0]->begin.file ||
                        next->begin.offset > group.items[0]->begin.offset))
      break;
    APPEND(group, next);
  }
  return group;
}

static const char *specifiers_of(const struct Node *node) {
  const char *storage =
      node->kind == TypedefDecl ? "typedef" : node_string(node, "storageClass");
  return format("%s%s%s%s", storage ? storage : "", storage ? " " : "",
                node_string(node, "tls") ? "_Thread_local " : "",
                node_flag(node, "inline") ? "inline " : "");
}

const char *prototype_of(struct Lowering *l, struct Node *declaration) {
  bool is_static = same(node_string(declaration, "storageClass"), "static");
  return format("%s%s%s",
                is_static                      ? "static "
                : declaration->kind == VarDecl ? "extern "
                                               : "",
                node_string(declaration, "tls") ? "_Thread_local " : "",
                declare(l, node_type(declaration), declaration->name));
}

const char *header_of(struct Lowering *l, struct Node *declaration) {
  const struct Type *type = node_type(declaration);
  const char *name = declaration->name ? declaration->name : "";
  if (declaration->kind == FunctionDecl && type->kind == TYPE_FUNCTION)
    return format(
        "%s%s", specifiers_of(declaration),
        declare(l, type->of,
                format("%s(%s)", name, parameters_text(l, declaration, NULL))));
  return format("%s%s%s", specifiers_of(declaration),
                kept_attributes(l, declarator_of(l, declaration)),
                (ownership_of(type) == OWNERSHIP_WEAK
                     ? declare_mutable
                     : declare)(l, type, name));
}

static bool spells_a_block(const struct Type *type) {
  return type && (type->kind == TYPE_BLOCK || spells_a_block(type->of));
}

// The syntax tree does not show the length of an array either.
static void lower_array_lengths(struct Lowering *l,
                                const struct Node *declaration,
                                struct Span span) {
  for (size_t i = name_token(l, declaration) + 1; i < span.end; i++) {
    struct Node *named = look_up(declaration, l->tokens.items[i].text);
    if (node_type((struct Node *)declaration)->kind == TYPE_ARRAY &&
        is_variable(named) && is_moved(l, named) &&
        !token_is(&l->tokens, i - 1, ".") && !token_is(&l->tokens, i - 1, "->"))
      replace(&l->tokens, (struct Span){i, i + 1}, access_to(l, named));
  }
}

static void lower_parameters(struct Lowering *l, struct Node *function);

bool needs_new_header(struct Lowering *l, struct Node *declaration) {
  struct Span span = declarator_of(l, declaration);
  if (declaration->kind == FunctionDecl) {
    lower_parameters(l, declaration);
    return node_type(declaration)->kind == TYPE_FUNCTION &&
           spells_a_block(node_type(declaration)->of);
  }
  lower_array_lengths(l, declaration, span);
  bool is_inferred = false;
  for (size_t i = span.begin; i < name_token(l, declaration); i++)
    is_inferred |= token_is(&l->tokens, i, "__auto_type");
  return (is_inferred && is_block_type(node_type(declaration))) ||
         needs_new_type(l, declaration, span);
}

static bool is_written_parameter(const struct Node *node) {
  return node->kind == ParmVarDecl && is_in_source(node) &&
         !node_flag(node, "isImplicit");
}

static void lower_parameters(struct Lowering *l, struct Node *function) {
  EACH(parameter, function->children) {
    if (is_written_parameter(*parameter) && needs_new_header(l, *parameter))
      replace(&l->tokens, declarator_of(l, *parameter),
              header_of(l, *parameter));
  }
}

const char *parameters_text(struct Lowering *l, struct Node *function,
                            const char *first) {
  Strings parameters = first ? STRINGS(first) : (Strings){0};
  if (function->kind == BlockDecl)
    lower_parameters(l, function);
  EACH(parameter, function->children) {
    if (is_written_parameter(*parameter) && ((*parameter)->name || !first))
      APPEND(parameters, text_of(&l->tokens, declarator_of(l, *parameter)));
    else if ((*parameter)->kind == ParmVarDecl)
      APPEND(parameters, declare(l, node_type(*parameter),
                                 format("__unused_%zu", parameters.count)));
  }
  if (node_flag(function, "variadic"))
    APPEND(parameters, "...");
  return parameters.count ? join(parameters, ", ") : "void";
}

static void lower_tag(struct Lowering *l, const struct Node *tag) {
  for (size_t i = 0; tag->kind == RecordDecl && i < tag->children.count;) {
    Nodes fields = group_at(tag->children, i);
    lower_group(l, fields);
    i += fields.count;
  }
}

static struct Span tag_span(const struct Lowering *l, const struct Node *tag) {
  struct Span span = span_of(l, tag);
  while (is_attribute(&l->tokens, span.end))
    span.end = after_brackets(&l->tokens, span.end + 1);
  return span;
}

// Each declarator on its own, if any needs that. Empty if they stay as written.
static Strings lower_declarators(struct Lowering *l, Nodes group) {
  Nodes declarators = {0};
  Strings statements = {0};
  EACH(member, group) {
    if (is_tag(*member) && (*member)->name &&
        !note_on(l, *member)->is_moved_out)
      APPEND(statements,
             format("%s;", text_of(&l->tokens, tag_span(l, *member))));
    else if (!is_tag(*member) && node_type(*member) && is_in_source(*member) &&
             !node_flag(*member, "isImplicit"))
      APPEND(declarators, *member);
  }
  bool is_changed = false;
  if (declarators.count == 1)
    statements = (Strings){0};
  EACH(member, declarators) {
    strings_extend(
        &statements,
        lower_declarator(l, *member, declarators.count == 1, &is_changed));
  }
  return is_changed ? statements : (Strings){0};
}

void lower_group(struct Lowering *l, Nodes group) {
  EACH(member, group) {
    if (is_tag(*member))
      lower_tag(l, *member);
  }
  Strings statements = lower_declarators(l, group);
  struct Node *last = group.items[group.count - 1];
  if (!statements.count)
    return;
  size_t end =
      initializer_of(last) ? span_of(l, last).end : declarator_of(l, last).end;
  replace(&l->tokens, (struct Span){start_of(l, last), end + 1},
          join(statements, "\n"));
}

static void move_out(struct Lowering *l, const char *code, bool is_static) {
  APPEND(l->definitions,
         format("%s%s",
                is_static ? comment_once(
                                l, _("A static is not captured: the block "
                                     "names it. The articles pass a pointer."))
                          : comment_once(l, _("Moved out of its function, so "
                                              "that a block can name it.")),
                code));
}

bool lower_local_declarations(struct Lowering *l, struct Node *statement) {
  bool has_automatic = false, is_hoisted = false;
  EACH(member, statement->children) {
    has_automatic |= is_automatic(*member);
    is_hoisted |= note_on(l, *member)->is_hoisted;
  }
  EACH(member, statement->children) {
    if (!is_tag(*member))
      continue;
    lower_tag(l, *member);
    if (!is_hoisted || !has_automatic)
      continue;
    struct Span span = tag_span(l, *member);
    move_out(l, format("%s;", text_of(&l->tokens, span)), false);
    note_on(l, *member)->is_moved_out = true;
    replace(&l->tokens, span,
            format("%s %s",
                   (*member)->kind == EnumDecl
                       ? "enum"
                       : node_string(*member, "tagUsed"),
                   (*member)->name));
  }
  Strings statements = lower_declarators(l, statement->children);
  bool is_several =
      statements.count && put_statements(l, statement, statements);
  if (!is_hoisted || has_automatic)
    return is_several;
  struct Node *last = last_child(statement);
  move_out(l, text(l, statement), last->kind == VarDecl);
  rewrite(l, statement, "/* %s */",
          last->name ? format(_("%s has moved above the function."), last->name)
                     : _("An enum has moved above the function."));
  return false;
}
