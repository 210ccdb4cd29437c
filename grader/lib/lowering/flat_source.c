// Puts headers in place, and decides the conditions that depend on the
// compiler, so that the lowered program means the same to gcc.

#include "lowering/flat_source.h"

#include "base/saved_text.h"
#include "base/source_text.h"
#include "base/translate.h"

#include <ctype.h>
#include <string.h>

#define NEEDS_CLANG                                                            \
  "\\^|\\bid\\b|__(block|weak|strong|bridge|unsafe_unretained|autoreleasing)"
#define ASKS_THE_COMPILER                                                      \
  "__has_|__clang|__BLOCKS__|__OBJC__|__GNUC|BLOCK_UNDER_ARC|def "             \
  "+__(block|weak)"

// The offset after a line, and those that a backslash or a comment joins to it.
static size_t end_of_line(const char *text, size_t at) {
  for (; text[at] && text[at] != '\n'; at++) {
    const char *end =
        starts_with(text + at, "/*") ? strstr(text + at + 2, "*/") : NULL;
    if (text[at] == '"' && text[at + 1 + strcspn(text + at + 1, "\"\n")] == '"')
      at += 1 + strcspn(text + at + 1, "\"");
    else if (starts_with(text + at, "//"))
      at += strcspn(text + at, "\n") - 1;
    else
      at = end ? (size_t)(end - text) + 1 : at + starts_with(text + at, "\\\n");
  }
  return at + (text[at] == '\n');
}

static size_t skip_comments(const char *text, size_t at) {
  for (;;) {
    const char *end =
        starts_with(text + at, "/*") ? strstr(text + at + 2, "*/") : NULL;
    if (end)
      at = (size_t)(end - text) + 2;
    else if (starts_with(text + at, "//"))
      at += strcspn(text + at, "\n");
    else if (isspace((unsigned char)text[at]) || starts_with(text + at, "\\\n"))
      at++;
    else
      return at;
  }
}

size_t skip_space(const char *text, size_t at) {
  while (text[at = skip_comments(text, at)] == '#')
    at = end_of_line(text, at);
  return at;
}

// "include" for "#  include <x>"; "" if the line is no directive.
static const char *directive_of(const char *line) {
  line += strspn(line, " \t");
  if (*line != '#')
    return "";
  line += 1 + strspn(line + 1, " \t");
  return substring(line, strspn(line, "abcdefghijklmnopqrstuvwxyz"));
}

static bool includes(const char *directive) {
  return same(directive, "include") || same(directive, "import");
}

// The header that a line includes, if it has to stand in the output itself.
static const char *header_to_inline(const struct Source *source,
                                    const char *includer, const char *line,
                                    Strings includers) {
  Strings name = includes(directive_of(line))
                     ? match(line, "([\"<])([^\">]+)[\">]")
                     : (Strings){0};
  Strings folders =
      STRINGS(workbook_path("runtime/objc/include"),
              workbook_path("grader/harness/include"), folder_of(includer));
  strings_extend(&folders, source->header_folders);
  for (size_t i = 0; name.count && i < folders.count; i++) {
    const char *path = format("%s/%s", folders.items[i], name.items[2]);
    if (!is_file(path) || (i == 2 && *name.items[1] == '<') ||
        strings_have(includers, absolute_path(path)))
      continue;
    const char *code = without_comments(read_saved_or_die(path));
    bool must = i < 2 || match(code, NEEDS_CLANG "|" ASKS_THE_COMPILER).count;
    Strings lines = lines_of(code), deeper = STRINGS(absolute_path(path));
    strings_extend(&deeper, includers);
    EACH(inner, lines) {
      must = must || header_to_inline(source, path, *inner, deeper);
    }
    return must ? absolute_path(path) : NULL;
  }
  return NULL;
}

static void add_file(struct FlatSource *flat, FILE *out, const char *path,
                     const char *text, bool inlines) {
  size_t index = flat->files.count;
  APPEND(flat->files, (struct FlatFile){.path = path});
  Strings lines = split(text, '\n');
  Strings code = split(without_comments(text), '\n');
  for (size_t i = 0; i < lines.count; i++) {
    APPEND(flat->files.items[index].lines, (size_t)ftell(out));
    const char *header = inlines ? header_to_inline(&flat->source, path,
                                                    code.items[i], (Strings){0})
                                 : NULL;
    bool is_repeated = false;
    EACH(file, flat->files) {
      is_repeated |= same(file->path, header);
    }
    if (header && !is_repeated) {
      fprintf(out, "// %s\n",
              format(_("%s is written out here, so that gcc can read it."),
                     printable(base_name(header))));
      add_file(flat, out, header, read_saved_or_die(header), true);
    } else if (!header && !(index && contains(code.items[i], "#pragma once"))) {
      fprintf(out, "%s%s", lines.items[i],
              i + 1 < lines.count || index ? "\n" : "");
    }
  }
}

void find_definitions(const struct FlatSource *flat, struct Span bytes,
                      Spans *found) {
  const char *code = without_comments(
      substring(flat->text + bytes.begin, bytes.end - bytes.begin));
  for (size_t at = bytes.begin, end; at < bytes.end; at = end) {
    const char *directive = directive_of(code + (at - bytes.begin));
    end = end_of_line(flat->text, at);
    if (same(directive, "define") || same(directive, "undef"))
      APPEND(*found, (struct Span){at, end});
  }
}

// Markers in the branches show which of them clang takes.
void settle_conditions(struct FlatSource *flat, bool must) {
  const char *text = flat->text, *code = without_comments(text);
  struct Buffer *marked = buffer_open();

  for (size_t at = 0, end; text[at]; at = end) {
    const char *line = substring(code + at, (end = end_of_line(text, at)) - at);
    const char *directive = directive_of(line);
    must = must || (*directive && match(line, ASKS_THE_COMPILER).count);
    fputs(line, marked->out);
    if (starts_with(directive, "if") || starts_with(directive, "el") ||
        same(directive, "endif"))
      fprintf(marked->out, "\n__reached_%zu_\n", at);
  }
  struct Source source = flat->source;
  source.text = buffer_close(marked);
  if (!must)
    return;
  const char *output =
      run_clang(&source, STRINGS("-E", "-P", "-w")).product.start;
  bool is_reached = true;
  for (size_t at = 0, end; text[at]; at = end) {
    const char *marker = format("__reached_%zu_", at);
    end = end_of_line(text, at);
    bool is_condition =
        *directive_of(code + at) && contains(source.text, marker);
    is_reached = is_condition ? contains(output, marker) : is_reached;
    memset(flat->is_hidden + at, is_condition || !is_reached, end - at);
  }
}

// Where the opening directives are alike in the source and in the flat text.
static size_t preamble_of(const struct FlatSource *flat) {
  const char *text = flat->source.text;
  size_t preamble = 0;
  int depth = 0;
  bool has_new_header = false;
  for (size_t at = 0; text[at = skip_comments(text, at)] == '#';) {
    const char *directive = directive_of(text + at);
    at = end_of_line(text, at);
    depth += starts_with(directive, "if") - same(directive, "endif");
    has_new_header |= includes(directive);
    if (strncmp(text, flat->text, at) != 0)
      break;
    if (!depth && has_new_header)
      preamble = at, has_new_header = false;
  }
  return preamble;
}

static void hide_additions(struct FlatSource *flat) {
  const struct FlatFile *file = flat->files.items;
  for (size_t i = 0; i < flat->map.lines.count; i++)
    memset(flat->is_hidden + file->lines.items[i],
           flat->map.lines.items[i].is_added,
           file->lines.items[i + 1] - file->lines.items[i]);
}

static void add_text(struct FlatSource *flat, bool inlines) {
  struct Buffer *text = buffer_open();
  add_file(flat, text->out, flat->source.path, flat->source.text, inlines);
  flat->text = buffer_close(text);
  flat->preamble = preamble_of(flat);
}

struct FlatSource flatten(const struct Source *source, bool is_for_gcc) {
  struct FlatSource flat = {.source = *source, .map = source->map};
  flat.source.map = (struct LineMap){0};
  flat.source.flags =
      STRINGS("-I", workbook_path("grader/lib/lowering/include"));
  strings_extend(&flat.source.flags, source->flags);
  add_text(&flat, is_for_gcc);
  flat.is_hidden = allocate(strlen(flat.text) + 1);

  if (is_objective_c(source->path))
    hide_additions(&flat);
  else if (is_for_gcc)
    settle_conditions(&flat, false);
  return flat;
}

struct FlatSource as_shown(const struct FlatSource *flat) {
  char *text = format("%s", flat->text);
  for (size_t i = 0; text[i]; i++)
    if (flat->is_hidden[i] && text[i] != '\n')
      text[i] = ' ';
  struct FlatSource shown = {.is_hidden = flat->is_hidden,
                             .source = flat->source};
  shown.source.text = text;
  add_text(&shown, false);
  return shown;
}

char *shown_text(const struct FlatSource *flat, size_t from, size_t to) {
  char *shown = allocate(to - from + 1), *next = shown;
  for (; from < to; from++)
    if (!flat->is_hidden[from])
      *next++ = flat->text[from];
  return shown;
}
