// Lowers a whole file, one declaration at a time, and has clang check that the
// result is plain C with the layouts that it chose itself.

#include "lowering/lowering.h"

#include <stdlib.h>
#include <string.h>

// How much of the space before a token is directives and blank lines, and not
// the comment that belongs to it.
static size_t detached_length(const struct Token *token) {
  const char *space = token->shown_space;
  size_t cut = 0;
  for (size_t at = 0; space[at];) {
    size_t line = at + strspn(space + at, " \t");
    const char *end = starts_with(space + line, "/*")
                          ? strstr(space + line, "*/")
                          : space + line;
    while (end && (end = strchr(end, '\n')) && end > space && end[-1] == '\\')
      end++;
    if (!end)
      break;
    bool ends_earlier_code = !at && token->offset > strlen(token->space) + 1;
    at = (size_t)(end - space) + 1;
    cut = space[line] == '\n' || space[line] == '#' || ends_earlier_code ? at
                                                                         : cut;
  }
  return cut;
}

static void insert_before(struct Token *token, const char *code) {
  const char *before = substring(token->shown_space, detached_length(token));
  token->shown_space =
      format("%s%s%s\n\n%s", before, ends_with(before, "\n\n") ? "" : "\n",
             code, token->shown_space + strlen(before));
}

// Leaves a blank line after the file's opening directives, and returns the part
// of them after which our own headers go.
static const char *end_directives(const struct Tokens *tokens) {
  struct Token *first = tokens->items;
  const char *space = first->shown_space;
  size_t cut = detached_length(first), end = cut;
  while (end > 1 && space[end - 2] == '\n')
    end--;
  first->shown_space = format("%s\n%s", substring(space, end), space + cut);
  // The user's own #define may have a name that our headers use.
  const char *includes = shown_text(tokens->flat, 0, tokens->flat->preamble);
  return *includes && starts_with(first->shown_space, includes)
             ? includes
             : substring(space, end);
}

static const char *prefix_for(const struct Node *node) {
  const char *name = node->name ? replace_all(node->name, ":", "_") : "file";
  return node->kind == ObjCMethodDecl
             ? format("__%s__%s", node->parent->name, name)
             : format("__%s", name);
}

static void lower_top_level(struct Lowering *l, const struct Node *container) {
  for (size_t i = 0; i < container->children.count;) {
    Nodes group = group_at(container->children, i);
    struct Node *node = group.items[group.count - 1];
    if (starts_with(node_string(group.items[0], "kind"), "ObjC") ||
        !is_in_source(group.items[0]) ||
        node_flag(group.items[0], "isImplicit"))
      node = group.items[0], group.count = 1;
    i += group.count;
    const char *kind = node_string(node, "kind");
    bool is_c = !starts_with(kind, "ObjC");
    if (!is_in_source(node) || node_flag(node, "isImplicit") ||
        (!is_c && node->kind != ObjCMethodDecl)) {
      if (node->kind == ObjCImplementationDecl ||
          same(kind, "ObjCCategoryImplDecl"))
        lower_top_level(l, node);
      continue;
    }
    struct Node *body = last_child(node);
    bool has_body = body && body->kind == CompoundStmt;
    struct Span span = span_of(l, node);
    l->first_token =
        is_c && node->name ? declarator_of(l, node).begin : span.begin;
    l->prefix = prefix_for(node);
    if (is_c)
      lower_group(l, group);
    if (has_body)
      lower_function_body(l, &(struct Function){.node = node});
    if (l->definitions.count)
      insert_before(&l->tokens.items[l->first_token],
                    join(l->definitions, "\n\n"));
    l->definitions = (Strings){0};
  }
}

// In a listing, what a class declares stays as it was written.
static void remove_all_attributes(struct Lowering *l) {
  size_t from = 0;
  EACH(node, l->facts->ast->root->children) {
    if (!is_in_source(*node) ||
        !starts_with(node_string(*node, "kind"), "ObjC") ||
        (*node)->kind == ObjCImplementationDecl ||
        same(node_string(*node, "kind"), "ObjCCategoryImplDecl"))
      continue;
    remove_attributes(l, (struct Span){from, span_of(l, *node).begin});
    from = span_of(l, *node).end;
  }
  remove_attributes(l, (struct Span){from, l->tokens.count});
}

static void refuse_objective_c(struct Lowering *l) {
  EACH(item, l->facts->ast->nodes) {
    const struct Node *node = *item;
    if (is_in_source(node) && starts_with(node_string(node, "kind"), "ObjC") &&
        node->kind != ObjCBridgedCastExpr &&
        node->kind != ObjCAutoreleasePoolStmt &&
        node->kind != ObjCIndirectCopyRestoreExpr)
      refuse(l, node, REFUSE_OBJECTIVE_C);
  }
}

static const char *print_file(struct Lowering *l, const char *directives) {
  struct Span all = {0, l->tokens.count};
  l->tokens.items[0].indent = 0;
  const char *code = text_of(&l->tokens, all);
  const struct Map *declared = &l->facts->ast->by_name;
  const struct Node *id = map_get(declared, "id");
  while (function_around(id) || id->kind != TypedefDecl)
    id = id->shadowed;
  Strings needs = {0};
  if (contains(code, "objc_") && !map_get(declared, "objc_retainBlock"))
    APPEND(needs, "#include <Block_arc.h>");
  if ((l->helpers.tree || needs.count || contains(code, "NULL")) &&
      !map_get(declared, "_Block_byref_owner_count"))
    APPEND(needs, "#include <Block_private.h>");
  if (!l->is_listing && node_flag(id, "isImplicit") &&
      node_flag(id, "isReferenced") && !map_get(declared, "object_new"))
    APPEND(needs, "\ntypedef void *id;");
  const char *rest = l->tokens.items[0].shown_space + strlen(directives);
  const char *opening = format("%s%s%s%s", directives, join(needs, "\n"),
                               needs.count ? "\n" : "", rest);
  const char *title = format(
      l->is_listing
          ? _("%s under %s, with its blocks lowered to C. It is for reading.")
          : _("%s under %s, with its blocks lowered to plain C."),
      printable(base_name(l->result.file)), l->is_arc ? "ARC" : "MRC");
  return format("// %s\n%s\n%s%s", title,
                comment_lines(_("Every block type has become `void *`.")),
                opening + (*opening == '\n'), code);
}

// The first line of the source that reads as this one of the output does.
static int source_line_like(const struct Lowering *l, const char *output,
                            size_t number) {
  Strings lines = lines_of(output),
          written = lines_of(l->tokens.flat->source.text);
  int line = 1;
  for (size_t i = 0; i < number && i < lines.count; i++)
    for (size_t j = 0; j < written.count && strlen(trim(lines.items[i])) > 2;
         j++)
      if (same(trim(lines.items[i]), trim(written.items[j]))) {
        line = (int)j + 1;
        break;
      }
  return line;
}

static void check_result(struct Lowering *l, const struct Source *source,
                         const char *output) {
  struct Source plain = *source;
  plain.dialect = DIALECT_PLAIN;
  plain.map = (struct LineMap){0};
  plain.text = format("%s\n%s\n", output, join(l->layout_checks, "\n"));
  struct Outcome checked =
      run_clang(&plain, words_of("-fsyntax-only -Wno-everything "
                                 "-Werror=implicit-function-declaration"));
  if (!checked.status)
    return;

  Strings error =
      match(checked.output, ":([0-9]+):[0-9]+: (fatal )?error: ([^\n]*)");
  l->result.refusal =
      format(_("Something at or just after this line cannot be lowered to "
               "plain C. Of the attempt, clang says: %s"),
             error.count ? error.items[3] : checked.output);
  l->result.line = source_line_like(
      l, output, error.count ? strtoul(error.items[1], NULL, 10) : 0);
}

struct Lowered lower_source(const struct Source *source) {
  struct Lowering lowering, *l = &lowering;
  bool is_listing = is_objective_c(source->path);
  if (!start_lowering(l, source, !is_listing) ||
      (choose_names(l) && !ask_clang(l)))
    return l->result;
  mark_hoisted(l);
  mark_addresses_taken(l);
  if (!is_listing)
    refuse_objective_c(l);
  if (l->result.refusal)
    return l->result;
  remove_all_attributes(l);
  const char *directives = end_directives(&l->tokens);
  l->function = &(struct Function){0};
  lower_top_level(l, l->facts->ast->root);
  const char *output = print_file(l, directives);
  if (!is_listing && !l->result.refusal)
    check_result(l, source, output);
  if (l->result.refusal)
    l->result.blocks.count = 0;
  else
    l->result.text = output;
  return l->result;
}
