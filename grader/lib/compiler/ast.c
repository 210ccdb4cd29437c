// Reads the tree that `clang -ast-dump=json` prints.

#include "compiler/ast.h"

#include <string.h>

#define AS_STRING(name) #name,
static const char *const KIND_NAMES[] = {"", NODE_KINDS(AS_STRING)};

// The dump names a file or a line only when it differs from the one before.
struct Reader {
  struct Ast *ast;
  const char *file;
  int line;
  size_t skipped_bytes; // that the runner puts in front of a user's text
  int skipped_lines;
};

static struct Position read_position(struct Reader *reader, const Json *json,
                                     int *written_line) {
  const Json *expansion = json_get(json, "expansionLoc");
  if (expansion) {
    struct Position spelled =
        read_position(reader, json_get(json, "spellingLoc"), NULL);
    struct Position used = read_position(reader, expansion, written_line);
    if (written_line && spelled.file == used.file && spelled.line > used.line)
      *written_line = spelled.line;
    return used;
  }
  if (!json_get(json, "col"))
    return (struct Position){0};
  const char *file = json_get_string(json, "file");
  if (file)
    reader->file = same(file, "<stdin>") || same(file, reader->ast->file)
                       ? reader->ast->file
                       : file;
  if (json_get(json, "line"))
    reader->line = (int)json_get_number(json, "line");
  struct Position position = {reader->file, reader->line,
                              (int)json_get_number(json, "col"),
                              (size_t)json_get_number(json, "offset")};
  if (position.file == reader->ast->file) {
    position.line =
        mapped_line(&reader->ast->map, position.line - reader->skipped_lines);
    position.offset -= reader->skipped_bytes;
  }
  if (written_line)
    *written_line = position.line;
  return position;
}

static enum NodeKind kind_named(const char *name) {
  for (size_t i = 0; i < sizeof KIND_NAMES / sizeof *KIND_NAMES; i++)
    if (same(name, KIND_NAMES[i]))
      return (enum NodeKind)i;
  return name ? OtherNode : Absent;
}

static void declare(struct Node *node) {
  bool is_tag = node->kind == RecordDecl || node->kind == EnumDecl;
  bool is_ordinary = is_variable(node) || node->kind == FunctionDecl ||
                     node->kind == TypedefDecl ||
                     node->kind == EnumConstantDecl ||
                     node->kind == ObjCInterfaceDecl;
  if (is_tag && !node->name)
    map_set(&node->ast->by_name,
            format(":%d:%d", node->begin.line, node->begin.column), node);
  if (!node->name || !*node->name || !(is_tag || is_ordinary))
    return;
  const char *tag =
      node->kind == EnumDecl ? "enum" : node_string(node, "tagUsed");
  const char *key = is_tag ? format("%s %s", tag, node->name) : node->name;
  node->shadowed = map_get(&node->ast->by_name, key);
  map_set(&node->ast->by_name, key, node);
}

// Methods and blocks list their local declarations apart from their bodies, and
// so does a file its blocks. They belong where they are used.
static bool is_listed_apart(const struct Node *node) {
  const struct Node *parent = node->parent;
  if (!parent)
    return false;
  if (node->kind == BlockDecl)
    return parent->kind != BlockExpr;
  if (parent->kind == BlockDecl)
    return last_child(parent) && last_child(parent)->kind == CompoundStmt;
  return parent->kind == ObjCMethodDecl && node->kind != ParmVarDecl &&
         node->kind != ImplicitParamDecl &&
         ends_with(node_string(node, "kind"), "Decl");
}

// A node that is repeated is kept once. Its repeats are read for their lines.
static struct Node *read_node(struct Reader *reader, const Json *json,
                              struct Node *parent, bool is_dropped) {
  struct Ast *ast = reader->ast;
  const Json *range = json_get(json, "range");
  const char *id = json_get_string(json, "id");
  struct Node read = {.kind = kind_named(json_get_string(json, "kind")),
                      .json = json,
                      .name = json_get_string(json, "name"),
                      .order = ast->nodes.count,
                      .ast = ast,
                      .parent = parent};
  read.at = read_position(reader, json_get(json, "loc"), NULL);
  read.begin =
      read_position(reader, json_get(range, "begin"), &read.written_line);
  read.end = read_position(reader, json_get(range, "end"), NULL);
  is_dropped |= is_listed_apart(&read) ||
                ends_with(node_string(&read, "kind"), "Type") ||
                ends_with(node_string(&read, "kind"), "Comment");
  struct Node *node = is_dropped ? NULL : map_get(&ast->by_id, id);
  is_dropped |= node != NULL;
  if (!is_dropped) {
    node = memcpy(allocate(sizeof read), &read, sizeof read);
    APPEND(ast->nodes, node);
    if (id)
      map_set(&ast->by_id, id, node);
    declare(node);
  }
  // The elements of an array that is not filled come after its filler.
  JsonList filled = json_get_list(json, "array_filler");
  JsonList inner = filled.count ? filled : json_get_list(json, "inner");
  EACH(item, inner) {
    const char *kind = json_get_string(*item, "kind");
    bool is_attribute = ends_with(kind, "Attr");
    struct Node *part =
        read_node(reader, *item, node,
                  is_dropped || is_attribute || item == filled.items);
    if (!is_dropped && is_attribute)
      APPEND(node->attributes, kind);
    else if (!is_dropped && part)
      APPEND(node->children, part);
  }
  return node;
}

static void link_declaration(struct Node *node) {
  static const char *const keys[] = {"referencedDecl", "var", "decl"};
  const char *id = node_string(node, "referencedMemberDecl");
  for (size_t i = 0; !id && i < sizeof keys / sizeof *keys; i++)
    id = json_get_string(json_get(node->json, keys[i]), "id");
  node->declaration = map_get(&node->ast->by_id, id);
}

struct Ast *read_ast(const struct Source *source) {
  // The dump's offsets are to be those of the text, so it gets no #line.
  struct Source unmapped = *source;
  unmapped.map = (struct LineMap){0};
  // With our own runtime named, clang crashes in the dump of a protocol.
  struct Outcome dump = run_clang(
      &unmapped, STRINGS("-fsyntax-only", "-w", "-fobjc-runtime=macosx-10.15",
                         "-Xclang", "-ast-dump=json"));
  const Json *json = dump.status ? NULL : json_parse(dump.output);
  if (!json)
    return NULL;
  struct Ast *ast = allocate(sizeof *ast);
  ast->file = source->path;
  ast->map = source->map;
  ast->is_arc = source->dialect == DIALECT_ARC;
  const char *skipped = text_before(source);
  struct Reader reader = {.ast = ast,
                          .skipped_bytes = strlen(skipped),
                          .skipped_lines = (int)lines_of(skipped).count};
  ast->root = read_node(&reader, json, NULL, false);
  EACH(node, ast->nodes) {
    link_declaration(*node);
  }
  return ast;
}

const char *node_string(const struct Node *node, const char *key) {
  return json_get_string(node->json, key);
}

bool node_flag(const struct Node *node, const char *key) {
  return json_get_number(node->json, key) != 0;
}

bool has_attribute(const struct Node *node, const char *attribute) {
  return strings_have(node->attributes, attribute);
}

bool is_in_source(const struct Node *node) {
  return node->begin.file == node->ast->file;
}

bool is_expression(const struct Node *node) {
  return json_get(node->json, "valueCategory");
}

bool is_variable(const struct Node *node) {
  return node && (node->kind == VarDecl || node->kind == ParmVarDecl ||
                  node->kind == ImplicitParamDecl);
}

bool is_within(const struct Node *node, const struct Node *ancestor) {
  while (node && node != ancestor)
    node = node->parent;
  return node;
}

struct Node *child(const struct Node *node, size_t index) {
  return index < node->children.count ? node->children.items[index] : NULL;
}

struct Node *last_child(const struct Node *node) {
  return child(node, node->children.count - 1);
}

struct Node *function_around(const struct Node *node) {
  struct Node *around = node->parent;
  while (around && around->kind != FunctionDecl &&
         around->kind != ObjCMethodDecl && around->kind != BlockDecl)
    around = around->parent;
  return around;
}

struct Node *scope_of(const struct Node *declaration) {
  struct Node *scope = declaration->parent;
  while (scope->kind == DeclStmt || scope->kind == RecordDecl ||
         scope->kind == EnumDecl)
    scope = scope->parent;
  return scope;
}

struct Node *look_up(const struct Node *node, const char *name) {
  struct Node *later = NULL; // a struct may be completed after its first use
  for (struct Node *found = map_get(&node->ast->by_name, name); found;
       found = found->shadowed) {
    if (found == node || !is_within(node, scope_of(found)))
      continue;
    bool is_complete = node_flag(found, "completeDefinition");
    if (found->order < node->order)
      return later && !is_complete ? later : found;
    later = is_complete ? found : later;
  }
  return NULL;
}
