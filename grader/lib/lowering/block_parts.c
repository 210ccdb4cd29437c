// Writes what a block becomes at the level of the file: a struct, a function,
// two helpers and a descriptor.

#include "lowering/lowering.h"

#include <Block_private.h>
#include <string.h>

const char *name_of_part(const struct Block *block, const char *part) {
  return replace_all(block->stem, "%s", part);
}

const char *block_header(struct Lowering *l) {
  return helper(l, "__block_impl",
                format("%sstruct $ {\n  void *isa;\n  int Flags;\n  int "
                       "Reserved;\n  void *FuncPtr;\n};",
                       comment_lines(_("What every block starts with."))));
}

const char *field_for(const struct Node *variable) {
  return same(variable->name, "impl") || same(variable->name, "Desc")
             ? format("%s_", variable->name)
             : variable->name;
}

const char *alignment_of(const struct Lowering *l,
                         const struct Node *variable) {
  return has_attribute(variable, "AlignedAttr")
             ? kept_attributes(l, declarator_of(l, variable))
             : "";
}

char *designated(Strings fields) {
  return format("{\n    %s,\n}", indented(join(fields, ",\n"), 4));
}

const char *flag_names(uint32_t flags, bool of_byref) {
  static const char *const bits[32] = {
      [23] = "IS_NOESCAPE",        [25] = "HAS_COPY_DISPOSE",
      [26] = "HAS_CTOR",           [28] = "IS_GLOBAL",
      [29] = "USE_STRET",          [30] = "HAS_SIGNATURE",
      [31] = "HAS_EXTENDED_LAYOUT"};
  static const char *const layouts[16] = {NULL,     "EXTENDED", "NON_OBJECT",
                                          "STRONG", "WEAK",     "UNRETAINED"};
  Strings names = {0};
  for (unsigned bit = 0; bit < (of_byref ? 28 : 32); bit++)
    if (flags >> bit & 1 && bits[bit])
      APPEND(names, format("BLOCK_%s%s", of_byref ? "BYREF_" : "", bits[bit]));
  if (of_byref && layouts[flags >> 28])
    APPEND(names, format("BLOCK_BYREF_LAYOUT_%s", layouts[flags >> 28]));
  if (names.count > 2)
    names.items[1] = format("%s |\n%s", names.items[1],
                            join(strings_of(names.items + 2), " | ")),
    names.count = 2;
  return names.count ? join(names, " | ") : "0";
}

const struct Type *type_in(const struct CapturedVariable *field) {
  return node_type(field->variable->node);
}

// The `kind` with which the runtime is asked to copy a field; NULL if it is
// not.
static const char *field_kind(const struct Lowering *l,
                              const struct CapturedVariable *field) {
  bool is_counted =
      field->how == CAPTURE_BY_COPY &&
      field->ownership == (l->is_arc ? OWNERSHIP_STRONG : OWNERSHIP_NONE);
  if (field->how == CAPTURE_BYREF)
    return "BLOCK_FIELD_IS_BYREF";
  if (is_counted && is_block_type(type_in(field)))
    return "BLOCK_FIELD_IS_BLOCK";
  return is_counted && !l->is_arc && is_object_type(type_in(field))
             ? "BLOCK_FIELD_IS_OBJECT"
             : NULL;
}

bool is_owned_by_literal(const struct CapturedVariable *field) {
  return field->how == CAPTURE_BY_COPY && has_owning_slots(type_in(field));
}

static const char *define_struct(struct Lowering *l, const struct Block *block,
                                 int line) {
  const char *name = name_of_part(block, "impl");
  Strings fields =
      STRINGS(format("struct %s impl;", block_header(l)),
              format("const struct %s *Desc;", name_of_part(block, "desc")));
  bool is_reordered = false;
  size_t last = 0;
  EACH(capture, block->literal->captures) {
    is_reordered |= capture->offset && capture->offset < last;
    last = capture->offset ? capture->offset : last;
  }
  EACH(field, block->fields) {
    struct Node *variable = field->variable->node;
    const char *own = field_for(variable);
    if (field->how == CAPTURE_BYREF)
      APPEND(fields, format("struct %s *%s;", note_on(l, variable)->name, own));
    else if (field->how == CAPTURE_BY_ADDRESS)
      APPEND(fields,
             format("%s%s",
                    declare(l,
                            &(struct Type){.kind = TYPE_POINTER,
                                           .of = type_in(field)},
                            own),
                    field->offset % sizeof(void *)
                        ? commented(" __attribute__((packed));",
                                    _("clang aligns it as what it points to"))
                        : ";"));
    else
      APPEND(fields,
             format("%s%s;%s", alignment_of(l, variable),
                    declare_mutable(l, type_in(field), own),
                    field->ownership == OWNERSHIP_WEAK ? " // weak" : ""));
    if (field->offset)
      APPEND(l->layout_checks,
             format("_Static_assert(offsetof(struct %s, %s) == %zu, \"\");",
                    name, own, field->offset));
  }
  const char *title =
      format(block->fields.count
                 ? _("The block on line %d, with a field for each capture.")
                 : _("The block on line %d, which captures nothing."),
             line);
  return format("%s%sstruct %s %s;", comment_lines(title),
                is_reordered
                    ? comment_once(l, _("clang chooses their order. The "
                                        "articles keep that of the source."))
                    : "",
                name, braced(fields));
}

static const char *define_function(struct Lowering *l,
                                   const struct Block *block,
                                   struct Node *node) {
  struct Function function = {.node = block->literal->node,
                              .literal = block->literal};
  struct Function *outer = l->function;
  l->function = &function;
  const char *parameters = parameters_text(
      l, function.node,
      format("struct %s *__cself", name_of_part(block, "impl")));
  l->function = outer;
  lower_function_body(l, &function);
  struct Span body = span_of(l, last_child(function.node));
  size_t open = l->tokens.items[body.begin].indent,
         close = l->tokens.items[body.end - 1].indent;
  const char *code = text_of(&l->tokens, body);
  const char *end = strrchr(code, '\n');
  return format(
      "%sstatic %s %s",
      comment_once(l, _("Its body. __cself is the block that was called.")),
      declare(l, resolved(resolved(node_type(node))->of)->of,
              format("%s(%s)", name_of_part(block, "func"), parameters)),
      unindented(code,
                 end && end[1] == ' ' && close > open ? close - open : 0));
}

static Strings define_helpers(struct Lowering *l, const struct Block *block) {
  Strings copy = {0}, dispose = {0};
  bool moves = false;
  for (size_t i = 0; i < block->fields.count; i++) {
    const struct CapturedVariable *field = &block->fields.items[i];
    const char *name = field_for(field->variable->node),
               *kind = field_kind(l, field);
    moves |= field->how == CAPTURE_BYREF;
    if (kind)
      APPEND(copy, format("_Block_object_assign(&dst->%s, src->%s, %s);", name,
                          name, kind));
    else if (is_owned_by_literal(field))
      APPEND(copy,
             for_each_slot(type_in(field), SLOT_COPY, format("dst->%s", name),
                           format("src->%s", name)));
    field = &block->fields.items[block->fields.count - 1 - i];
    name = field_for(field->variable->node), kind = field_kind(l, field);
    if (is_owned_by_literal(field))
      APPEND(dispose, for_each_slot(type_in(field), SLOT_DESTROY,
                                    format("src->%s", name), NULL));
    else if (kind)
      APPEND(dispose,
             format("_Block_object_dispose(src->%s, %s);", name, kind));
  }
  const char *type = name_of_part(block, "impl"),
             *opening = format("static void %s(", name_of_part(block, "copy"));
  return STRINGS(
      format("%s%s%sstruct %s *dst,\n%*sstruct %s *src) %s",
             comment_once(l, _("Runs when the block is copied to the heap, "
                               "after its bytes have been.")),
             moves ? comment_once(l, _("The first such call moves a __block "
                                       "variable to the heap too."))
                   : "",
             opening, type, (int)strlen(opening), "", type, braced(copy)),
      format(
          "%sstatic void %s(struct %s *src) %s",
          comment_once(l, _("Runs when the heap copy loses its last owner.")),
          name_of_part(block, "dispose"), type, braced(dispose)));
}

// Whether C would end the struct where clang does, as far as is plain to see.
static bool has_no_padding(const struct Block *block) {
  bool is_plain = block->literal->size % sizeof(void *) == 0;
  EACH(field, block->fields) {
    const struct Type *type = resolved(type_in(field));
    is_plain &=
        field->how != CAPTURE_BY_COPY ||
        (!has_attribute(field->variable->node, "AlignedAttr") &&
         (type->kind != TYPE_NAMED || is_object_type(type_in(field)) ||
          (type == type_in(field) &&
           match(type->text,
                 "^((un)?signed |long |char|short|int|float|double$)*(long)?$")
               .count &&
           !contains(type->text, "long double"))));
  }
  return is_plain;
}

static const char *define_descriptor(struct Lowering *l,
                                     const struct Block *block) {
  const char *name = name_of_part(block, "desc");
  Strings fields = STRINGS("size_t reserved, Block_size;"), values = {0};
  APPEND(values,
         has_no_padding(block)
             ? format(".Block_size = sizeof(struct %s)",
                      name_of_part(block, "impl"))
             : format("%s.Block_size = %zu",
                      comment_once(l, _("clang stops at the last field's end. "
                                        "The articles use sizeof.")),
                      block->literal->size));
  if (block->flags & BLOCK_HAS_COPY_DISPOSE) {
    APPEND(fields, "void *copy, *dispose;");
    APPEND(values, format(".copy = %s", name_of_part(block, "copy")));
    APPEND(values, format(".dispose = %s", name_of_part(block, "dispose")));
  }
  if (block->flags & BLOCK_HAS_SIGNATURE) {
    APPEND(fields, "const char *signature, *layout;");
    APPEND(values, format(".signature = %s", block->literal->signature));
  }
  return format(
      "%sstatic const struct %s %s %s_DATA = %s;",
      comment_once(l, _("What the block and all its copies share. A copy needs "
                        "neither signature nor layout, which describe types. "
                        "Articles omit them, and their two flags.")),
      name, braced(fields), name, designated(values));
}

Strings define_block(struct Lowering *l, const struct Block *block,
                     struct Node *node) {
  const char *function = define_function(l, block, node);
  Strings parts = STRINGS(
      define_struct(l, block, l->tokens.items[span_of(l, node).begin].line),
      function);
  if (!block->literal->invoke)
    parts.items[0] =
        format("%s%s",
               comment_lines(_("This one can never be reached, so clang gives "
                               "it no flags or helpers.")),
               parts.items[0]);
  if (block->flags & BLOCK_HAS_COPY_DISPOSE)
    strings_extend(&parts, define_helpers(l, block));
  APPEND(parts, define_descriptor(l, block));
  return parts;
}
