// Joins the syntax tree to the tokens, and has the lowering's small tools.

#include "lowering/lowering.h"

#include "base/wrap.h"

#include <stdarg.h>

#include <string.h>

bool ask_clang(struct Lowering *l) {
  struct Source expanded = l->tokens.flat->source;
  expanded.text = expanded_text(&l->tokens);

  if (!(l->facts = facts_of(&expanded)))
    return false;
  l->notes = allocate(l->facts->ast->nodes.count * sizeof *l->notes);
  EACH(token, l->tokens) {
    if (is_word(token->text) && !map_get(&l->names, token->text))
      map_set(&l->names, token->text, l);
  }
  return true;
}

static const char *const REFUSALS[] = {
    [REFUSE_LINES] = N_("This cannot be lowered: its meaning turns on a #line, "
                        "on a header that is included twice, or on a #define "
                        "or #undef in a function that has a block."),
    [REFUSE_OBJECTIVE_C] = N_("This is Objective-C, which plain C cannot say. "
                              "Name the file .m to get a listing to read."),
    [REFUSE_GENERIC] =
        N_("This cannot be lowered: _Generic could not tell one block or "
           "object type from another, as all become void *."),
    [REFUSE_WRITE_BACK] =
        N_("This cannot be lowered: ARC would write a result back through it. "
           "Pass the address of a plain strong variable."),
    [REFUSE_WEAK_STRUCT] =
        N_("This cannot be lowered: a struct with a weak field is passed, "
           "returned or assigned whole. Set its fields one by one."),
    [REFUSE_OWNING_STRUCT] = N_(
        "This cannot be lowered: it makes a struct or array of strong pointers "
        "in the middle of an expression. Give it a variable of its own."),
    [REFUSE_LOOP] = N_("This cannot be lowered: a literal that owns its "
                       "captures stands in the condition or the step of a "
                       "loop. Make it in a statement of its own."),
    [REFUSE_JUMP] = N_("This jump cannot be lowered: there are clean-ups on "
                       "its way that no plain statement before it could run."),
};

bool start_lowering(struct Lowering *l, const struct Source *source,
                    bool is_for_gcc) {
  struct FlatSource *flat = allocate(sizeof *flat);
  *flat = flatten(source, is_for_gcc);
  *l = (struct Lowering){.tokens = read_tokens(flat, is_for_gcc),
                         .is_arc = source->dialect == DIALECT_ARC,
                         .is_listing = is_objective_c(source->path),
                         .result.file = source->path};
  if (is_for_gcc && !l->tokens.lost_at)
    l->tokens = without_local_macros(flat, l->tokens);
  l->result.line = l->tokens.lost_at;
  l->result.refusal = l->tokens.lost_at ? _(REFUSALS[REFUSE_LINES]) : NULL;
  return !l->tokens.lost_at && ask_clang(l);
}

struct Note *note_on(const struct Lowering *l, const struct Node *node) {
  return &l->notes[node->order];
}

struct Span span_of(const struct Lowering *l, const struct Node *node) {
  return (struct Span){token_at(&l->tokens, node->begin.offset),
                       token_at(&l->tokens, node->end.offset) + 1};
}

size_t name_token(const struct Lowering *l, const struct Node *declaration) {
  return token_at(&l->tokens, declaration->at.offset);
}

char *text(const struct Lowering *l, const struct Node *node) {
  return text_of(&l->tokens, span_of(l, node));
}

void rewrite(struct Lowering *l, const struct Node *node, const char *pattern,
             ...) {
  struct Buffer *code = buffer_open();
  va_list arguments;
  va_start(arguments, pattern);
  vfprintf(code->out, pattern, arguments);
  va_end(arguments);
  replace(&l->tokens, span_of(l, node), buffer_close(code));
}

void refuse(struct Lowering *l, const struct Node *node, enum Refusal why) {
  if (l->result.refusal)
    return;
  const struct Token *token = &l->tokens.items[span_of(l, node).begin];
  l->result.refusal = _(REFUSALS[why]);
  l->result.file = token->file ? token->file : l->result.file;
  l->result.line = token->line;
}

const char *fresh_name(struct Lowering *l, const char *wanted) {
  const char *name = wanted;
  for (int n = 2;
       map_get(&l->names, name) || map_get(&l->facts->ast->by_name, name); n++)
    name = format("%s_%d", wanted, n);
  map_set(&l->names, name, l);
  return name;
}

const char *new_variable(struct Lowering *l, const char *stem) {
  unsigned *count = map_get(&l->function->counts, stem);
  if (!count)
    map_set(&l->function->counts, stem, count = allocate(sizeof *count));
  const char *name;
  do
    name = format("%s_%u", stem, (*count)++);
  while (map_get(&l->names, name));
  return name;
}

const char *helper(struct Lowering *l, const char *wanted,
                   const char *pattern) {
  char *name = map_get(&l->helpers, pattern);
  if (!name) {
    map_set(&l->helpers, pattern, name = (char *)fresh_name(l, wanted));
    APPEND(l->definitions, replace_all(pattern, "$", name));
  }
  return name;
}

const char *comment_lines(const char *prose) {
  enum { COLUMNS = 77 };
  return format("// %s\n", join(wrap_words(prose, COLUMNS), "\n// "));
}

const char *comment_once(struct Lowering *l, const char *prose) {
  if (map_get(&l->helpers, prose))
    return "";
  map_set(&l->helpers, prose, l);
  return comment_lines(prose);
}

const char *commented(const char *code, const char *prose) {
  return format("%s // %s", code, prose);
}

bool mentions(const struct Node *node, const struct Node *declaration) {
  bool found = node->declaration == declaration;
  for (size_t i = 0; !found && i < node->children.count; i++)
    found = mentions(node->children.items[i], declaration);
  return found;
}

char *braced(Strings statements) {
  return statements.count
             ? format("{\n  %s\n}", indented(join(statements, "\n"), 2))
             : format("{}");
}
