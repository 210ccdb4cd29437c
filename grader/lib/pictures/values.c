// Makes the rows for a value of any C type.
//
// No address is ever shown, so that two runs give the same picture.

#include "harness/probe.h"
#include "pictures/rows.h"

#include <dwarf.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_ELEMENTS = 6, LONGEST_STRING = 18, PEEKED_STRING = 80 };

static struct Value plain(const char *text) {
  return (struct Value){text, READS_AS_VALUE};
}

static struct Value not_set(void) {
  return (struct Value){_("not set"), READS_AS_UNSET};
}

static struct Value an_address(void) {
  return (struct Value){_("an address"), READS_AS_ADDRESS};
}

static bool is_unset(uint64_t bits, size_t size) {
  uint64_t unset = 0;
  memset(&unset, UNSET_BYTE, size < sizeof unset ? size : sizeof unset);
  return bits == unset;
}

static bool is_character(Type type) { return same(name_of(type), "char"); }

static struct Value quote(const char *text) {
  if ((unsigned char)*text == UNSET_BYTE)
    return not_set();
  text = replace_all(replace_all(text, "\n", "\\n"), "\t", "\\t");
  return plain(format("\"%s\"", shorten(text, LONGEST_STRING)));
}

struct Value describe_pointer(const struct State *state, Address pointer,
                              Type pointee) {
  if (!pointer)
    return plain(same(name_of(pointee), "objc_object") || is_class(pointee)
                     ? "nil"
                     : "NULL");
  if (is_unset(pointer, sizeof pointer))
    return not_set();
  if (value_of_object(state, pointer))
    return plain(value_of_object(state, pointer));
  const char *text = peek_string(pointer, PEEKED_STRING);
  if (same(name_of(pointee), "objc_selector"))
    return plain(format(
        "@selector(%s)",
        printable(peek_string(peek_pointer(pointer), PEEKED_STRING) ?: "")));
  if (class_named_by(state, pointer))
    return plain(class_named_by(state, pointer));
  if (text && is_character(pointee))
    return quote(text);
  const struct Symbol *symbol = symbol_at(state->debug_info, pointer);
  if (symbol)
    return plain(function_title(symbol->name));
  return text ? an_address() : plain(_("garbage"));
}

static struct Value describe_real(Address address, size_t size) {
  float single = 0;
  double real = 0;
  long double extended = 0;
  if (size == sizeof single && peek(address, &single, size))
    extended = single;
  else if (size == sizeof real && peek(address, &real, size))
    extended = real;
  else
    peek(address, &extended, sizeof extended);
  // clang's pattern for an unset real number is a NaN of all ones.
  return peek_number(address, sizeof single) == UINT32_MAX &&
                 __builtin_isnan(extended)
             ? not_set()
             : plain(format("%Lg", extended));
}

static struct Value describe_integer(Type type, uint64_t bits, size_t width) {
  EACH_CHILD(enumerator, type) {
    if (number_of(enumerator, DW_AT_const_value) == bits)
      return plain(name_of(enumerator));
  }
  size_t encoding = number_of(type, DW_AT_encoding);
  if (encoding == DW_ATE_boolean)
    return plain(bits ? "true" : "false");
  if (is_character(type) && bits >= ' ' && bits <= '~')
    return plain(format("'%c'", (int)bits));
  if (bits > UINT32_MAX && peek_string(bits, 1))
    return an_address();
  if (encoding != DW_ATE_signed && encoding != DW_ATE_signed_char)
    return plain(format("%" PRIu64, bits));
  uint64_t sign = UINT64_C(1) << (width - 1);
  return plain(format("%" PRId64, (int64_t)((bits ^ sign) - sign)));
}

static struct Value describe_scalar(Type type, Address address) {
  size_t size = size_of(type);
  uint64_t bits = peek_number(address, size);
  if (bits && is_unset(bits, size))
    return not_set();
  if (number_of(type, DW_AT_encoding) == DW_ATE_float)
    return describe_real(address, size);
  return size && size <= sizeof bits ? describe_integer(type, bits, 8 * size)
                                     : plain("…");
}

struct Row *add_row(struct Snapshot *snapshot, struct Box *box,
                    struct Row row) {
  if (strings_have(snapshot->state->view.hidden, row.name))
    return NULL;
  APPEND(box->rows, row);
  return &box->rows.items[box->rows.count - 1];
}

struct Row *add_link(struct Snapshot *snapshot, struct Box *box,
                     struct Row link, Type pointee) {
  struct Value value = describe_pointer(snapshot->state, link.pointer, pointee);
  link.value = value.text;
  link.reading = value.reading;
  struct Row *row = add_row(snapshot, box, link);
  if (row && link.pointer && !value_of_object(snapshot->state, link.pointer))
    APPEND(snapshot->pointers,
           (struct Pointer){box, box->rows.count - 1, pointee});
  return row;
}

struct Row *add_pointer(struct Snapshot *snapshot, struct Box *box,
                        const char *name, Type pointee, Address address) {
  return add_link(snapshot, box,
                  (struct Row){.name = name,
                               .address = address,
                               .size = sizeof address,
                               .pointer = peek_pointer(address)},
                  pointee);
}

static void add_text(struct Snapshot *snapshot, struct Box *box,
                     const char *name, struct Value value, Address address,
                     size_t size) {
  add_row(snapshot, box,
          (struct Row){.name = name,
                       .value = value.text,
                       .reading = value.reading,
                       .address = address,
                       .size = size});
}

static void add_array(struct Snapshot *snapshot, struct Box *box,
                      const char *name, Type type, Address address) {
  Type element = type_of(type);
  size_t size = size_of(type);
  size_t stride = size_of(element);
  if (is_character(element)) {
    const char *text = peek_string(
        address, size && size < PEEKED_STRING ? size : PEEKED_STRING);
    add_text(snapshot, box, name, quote(text ? text : ""), address, size);
    return;
  }
  size_t count = stride ? size / stride : 0;
  size_t shown = count > MOST_ELEMENTS ? MOST_ELEMENTS - 1 : count;
  for (size_t i = 0; i < shown; i++)
    add_value(snapshot, box, format("%s[%zu]", name, i), element,
              address + i * stride);
  if (shown < count)
    add_text(snapshot, box, format("%s[…]", name),
             plain(format(_("%zu more"), count - shown)),
             address + shown * stride, size - shown * stride);
}

void add_member(struct Snapshot *snapshot, struct Box *box,
                struct Member member, const char *prefix, Address base) {
  const char *name = format("%s%s", prefix, member.name);
  Address address = base + member.offset;
  if (!member.bits) {
    size_t first = box->rows.count;
    add_value(snapshot, box, name, member.type, address);
    declare_rows(snapshot->state, box, first, member.entry);
    return;
  }
  uint64_t bits = peek_pointer(address) >> member.first_bit &
                  UINT64_MAX >> (64 - member.bits);
  add_text(snapshot, box, name,
           describe_integer(member.type, bits, member.bits), address, 0);
}

// The insides of these belong to the C library, and differ between systems.
static bool is_opaque(Type type) {
  const char *file = dwarf_decl_file(&type);
  return starts_with(file, "/usr/include/");
}

void add_value(struct Snapshot *snapshot, struct Box *box, const char *name,
               Type type, Address address) {
  int tag = tag_of(type);
  bool has_members = tag == DW_TAG_structure_type || tag == DW_TAG_union_type;
  if (strings_have(snapshot->state->view.hidden, name))
    return;
  if (tag == DW_TAG_pointer_type) {
    add_pointer(snapshot, box, name, type_of(type), address);
  } else if (tag == DW_TAG_array_type) {
    add_array(snapshot, box, name, type, address);
  } else if (has_members && is_opaque(type)) {
    add_text(snapshot, box, name, plain("…"), address, size_of(type));
  } else if (has_members) {
    Members members = members_from(type, 0);
    EACH(member, members) {
      add_member(snapshot, box, *member, format("%s.", name), address);
    }
  } else {
    add_text(snapshot, box, name, describe_scalar(type, address), address,
             size_of(type));
  }
}
