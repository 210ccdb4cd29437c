// Reads `clang -S -emit-llvm`. The names of its values tell the parts of a
// block apart, and its debugging records give each a place in the source.

#include "compiler/emitted.h"

#include <Block_private.h>
#include <stdlib.h>
#include <string.h>

struct Reader {
  struct Map definitions; // the line that defines each "@name" and "!12"
  struct Map blocks;      // by the name of their function
  struct Map by_place;
  uint32_t flags;        // of the literal that is being filled in
  struct Emitted *block; // that literal, or the one whose function this is
  const char *place;     // the DILocation of the latest variable
};

// What follows `mark` in `line`; "" if it is not there.
static const char *after(const char *line, const char *mark) {
  const char *found = line ? strstr(line, mark) : NULL;
  return found ? found + strlen(mark) : "";
}

static long number_after(const char *line, const char *mark) {
  return strtol(after(line, mark), NULL, 10);
}

// The first "@name" or "!12" from here on, as it is written.
static const char *symbol(const char *text, char sign) {
  const char *start = strchrnul(text, sign);
  bool is_quoted = *start && start[1] == '"';
  return substring(start, is_quoted ? strcspn(start + 2, "\"") + 3
                                    : strcspn(start, " ,()}"));
}

static const char *follow(const struct Reader *reader, const char *line,
                          const char *mark) {
  return map_get(&reader->definitions, symbol(after(line, mark), '!'));
}

static const char *key_of(long line, long column, bool is_block) {
  return format("%ld:%ld:%d", line, column, is_block);
}

static void place(struct Reader *reader, struct Emitted *emitted) {
  const char *key =
      key_of(number_after(reader->place, "line: "),
             number_after(reader->place, "column: "), emitted->invoke);
  struct Emitted *last = map_get(&reader->by_place, key);
  while (last && last->next)
    last = last->next;
  if (last)
    last->next = emitted;
  else
    map_set(&reader->by_place, key, emitted);
}

static struct Emitted *block_run_by(struct Reader *reader,
                                    const char *function) {
  struct Emitted *block = map_get(&reader->blocks, function);
  if (!block) {
    block = allocate(sizeof *block);
    block->invoke = replace_all(function + 1, "\"", "");
    map_set(&reader->blocks, function, block);
  }
  return block;
}

// LLVM writes a byte as \22, and ends the string with \00.
static const char *as_c_string(const char *text) {
  struct Buffer *c = buffer_open();
  for (; *text && !starts_with(text, "\\00"); text += *text == '\\' ? 3 : 1)
    if (*text == '\\')
      fprintf(c->out, starts_with(text, "\\22") ? "\\\"" : "\\%03lo",
              strtoul(substring(text + 1, 2), NULL, 16));
    else
      fprintf(c->out, starts_with(text, "??") ? "%c\\" : "%c", *text);
  return format("\"%s\"", buffer_close(c));
}

static void read_descriptor_of(struct Reader *reader, struct Emitted *block,
                               const char *name) {
  const char *values =
      after(map_get(&reader->definitions, name), "{ i64 0, i64 ");
  block->size = strtoul(values, NULL, 10);
  const char *string = strstr(values, "@.str");
  block->signature = as_c_string(after(
      map_get(&reader->definitions, symbol(string ? string : "", '@')), "c\""));
}

// A block's first parameter points to a struct with a member for each capture.
static void read_fields(struct Reader *reader, const char *parameter) {
  const char *layout =
      follow(reader, follow(reader, parameter, " type: "), "baseType: ");
  Strings members =
      split(after(follow(reader, layout, "elements: "), "{"), ',');
  EACH(name, members) {
    const char *member = follow(reader, *name, "");
    const char *spelled = after(member, "name: \"");
    struct EmittedField field = {substring(spelled, strcspn(spelled, "\"")),
                                 (size_t)number_after(member, "offset: ") / 8};
    if (field.offset >= sizeof(struct Block_layout))
      APPEND(reader->block->fields, field);
  }
}

static void read_instruction(struct Reader *reader, const char *line) {
  bool is_store = starts_with(line, "  store ");
  if (starts_with(line, "define ")) {
    reader->block = contains(line, "%.block_descriptor")
                        ? block_run_by(reader, symbol(line, '@'))
                        : NULL;
  } else if (contains(line, "dbg.declare(") ||
             contains(line, "#dbg_declare(")) {
    reader->place = follow(reader, strrchr(line, '!'), "");
    if (reader->block && contains(line, "%.block_descriptor")) {
      read_fields(reader, follow(reader, line, "%.block_descriptor"));
      place(reader, reader->block);
    }
  } else if (is_store && contains(line, " %byref.flags")) {
    struct Emitted *byref = allocate(sizeof *byref);
    byref->flags = (uint32_t)number_after(line, "i32 ");
    place(reader, byref);
  } else if (is_store && contains(line, " %block.flags")) {
    reader->flags = (uint32_t)number_after(line, "i32 ");
  } else if (is_store && contains(line, " %block.invoke")) {
    reader->block = block_run_by(reader, symbol(line, '@'));
    reader->block->flags = reader->flags;
  } else if (is_store && reader->block &&
             contains(line, " %block.descriptor")) {
    read_descriptor_of(reader, reader->block, symbol(line, '@'));
  } else if (starts_with(line, "@__block_literal_global")) {
    const char *rest = after(line, "@_NSConcreteGlobalBlock");
    struct Emitted *block = block_run_by(reader, symbol(rest, '@'));
    block->flags = (uint32_t)number_after(rest, "i32 ");
    read_descriptor_of(reader, block,
                       symbol(after(rest, symbol(rest, '@')), '@'));
  }
}

bool read_emitted(const struct Source *source, struct Map *all) {
  struct Outcome outcome = run_clang(
      source, STRINGS("-S", "-emit-llvm", "-w", "-fno-discard-value-names"));
  if (outcome.status)
    return false;
  Strings lines = lines_of(outcome.product.start);
  struct Reader reader = {0};
  EACH(line, lines) {
    if (**line == '@' || **line == '!')
      map_set(&reader.definitions, symbol(*line, **line), (void *)*line);
  }
  EACH(line, lines) {
    if (**line != '!')
      read_instruction(&reader, *line);
  }
  *all = reader.by_place;
  return true;
}

struct Emitted *take_emitted(struct Map *all, int line, int column,
                             bool is_block) {
  const char *key = key_of(line, column, is_block);
  struct Emitted *first = map_get(all, key);
  if (first)
    map_set(all, key, first->next);
  return first;
}
