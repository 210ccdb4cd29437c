// Lowers a __block variable to the struct that it lives in.

#include "lowering/lowering.h"

#include <Block_private.h>
#include <string.h>

static Strings define_helpers(struct Lowering *l, struct Node *variable,
                              const char *tag) {
  const struct Type *type = node_type(variable);
  const char *to = format("dst->%s", variable->name),
             *from = format("src->%s", variable->name);
  Strings keep = {0}, destroy = {0};
  if (!has_owning_slots(type)) {
    // With the second flag the runtime only assigns, and counts nothing.
    const char *kind = format("BLOCK_FIELD_IS_%s | BLOCK_BYREF_CALLER",
                              is_block_type(type) ? "BLOCK" : "OBJECT");
    APPEND(keep, format("_Block_object_assign(&%s, %s,\n%21s%s);", to, from, "",
                        kind));
    APPEND(destroy, format("_Block_object_dispose(%s, %s);", from, kind));
  } else {
    if (ownership_of(type) != OWNERSHIP_WEAK)
      APPEND(keep, format(is_block_type(type) ? "%s = objc_retainBlock(%s);"
                                              : "%s = %s;",
                          to, from));
    if (ownership_of(type) == OWNERSHIP_WEAK || !is_block_type(type))
      APPEND(keep, for_each_slot(type, SLOT_MOVE, to, from));
    APPEND(destroy, for_each_slot(type, SLOT_DESTROY, from, NULL));
  }
  const char *opening = format("static void %s_keep(", tag);
  return STRINGS(
      format("%s%sstruct %s *dst,\n%*sstruct %s *src) %s",
             comment_once(l, _("Runs when the variable moves to the heap.")),
             opening, tag, (int)strlen(opening), "", tag, braced(keep)),
      format("%sstatic void %s_destroy(struct %s *src) %s",
             comment_once(
                 l, _("Runs when the moved variable loses its last owner.")),
             tag, tag, braced(destroy)));
}

const char *declare_byref(struct Lowering *l, struct Node *variable,
                          const char *value) {
  uint32_t flags = declaration_of(l->facts, variable)->byref_flags;
  const char *name = variable->name, *tag = NULL;
  for (int n = 0; !tag || map_get(&l->names, tag); n++)
    tag = format("__Block_byref_%s_%d", name, n);
  note_on(l, variable)->name = fresh_name(l, tag);
  Strings fields =
      STRINGS("void *__isa;",
              commented(format("struct %s *__forwarding;", tag),
                        _("where it lives now")),
              commented("int __flags;",
                        _("its count of owners, and its kind of value")),
              "int __size;");
  Strings values = STRINGS(format(".__forwarding = &%s", name),
                           format(".__flags = %s", flag_names(flags, true)),
                           format(".__size = sizeof %s", name));
  if (flags & BLOCK_BYREF_HAS_COPY_DISPOSE) {
    APPEND(fields, "void *__keep, *__destroy;");
    strings_extend(&values, STRINGS(format(".__keep = %s_keep", tag),
                                    format(".__destroy = %s_destroy", tag)));
  }
  bool has_layout = (flags & (uint32_t)BLOCK_BYREF_LAYOUT_MASK) ==
                    BLOCK_BYREF_LAYOUT_EXTENDED;
  if (has_layout)
    APPEND(fields, "const char *__layout;");
  APPEND(fields, format("%s%s;", alignment_of(l, variable),
                        declare_mutable(l, node_type(variable), name)));
  APPEND(
      l->definitions,
      format(
          "%sstruct %s %s;",
          comment_lines(format(
              _("__block %s lives in this struct, which can move to the heap."),
              name)),
          tag, braced(fields)));
  if (flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    strings_extend(&l->definitions, define_helpers(l, variable, tag));
  if (value) {
    APPEND(values, format(".%s = %s", name, value));
    return format("struct %s %s = %s;", tag, name, designated(values));
  }
  // An initializer would give the variable a value, and hide a read of it.
  strings_extend(&values, has_layout
                              ? STRINGS(".__isa = NULL", ".__layout = NULL")
                              : STRINGS(".__isa = NULL"));
  return format("struct %s %s; // %s\n%s%s;", tag, name,
                _("the variable itself has no value yet"), name,
                join(values, format(";\n%s", name)));
}
