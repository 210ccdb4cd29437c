// Asks clang what is wrong with a draft, and leads each answer back to a word.

#include "paste/draft.h"

#include <stdlib.h>
#include <string.h>

struct Reader {
  const struct Draft *draft;
  struct LineMap map;
  Strings assembled, written; // lines
};

static int number_in(const char *text) { return (int)strtol(text, NULL, 10); }

// Where the draft's text has this place in the assembled one.
static bool find_offset(const struct Reader *reader, int line, int column,
                        size_t *offset) {
  int number = mapped_line(&reader->map, line);
  if (!number || reader->map.lines.items[line - 1].is_added)
    return false;
  *offset = (size_t)column - 1;
  for (int i = 0; i < number - 1; i++)
    *offset += strlen(reader->written.items[i]) + 1;
  return true;
}

// What a typedef stands for is taken in its place, unless it is Apple's own.
static Strings quoted_in(const char *message) {
  Strings quoted = {0}, parts = split(message, '\'');
  for (size_t i = 1; i + 1 < parts.count; i += 2) {
    if (!same(parts.items[i - 1], " (aka ") || !quoted.count)
      APPEND(quoted, parts.items[i]);
    else if (!match(quoted.items[quoted.count - 1], "^(NS|CG|dispatch_|BOOL)")
                  .count)
      quoted.items[quoted.count - 1] = parts.items[i];
  }
  return quoted;
}

static struct Diagnostic read_diagnostic(const struct Reader *reader,
                                         Strings said) {
  int line = number_in(said.items[1]);
  struct Diagnostic diagnostic = {.message = said.items[4],
                                  .is_error = contains(said.items[3], "error"),
                                  .quoted = quoted_in(said.items[4]),
                                  .line = mapped_line(&reader->map, line)};
  size_t at = 0;
  if (find_offset(reader, line, number_in(said.items[2]), &at))
    EACH(word, reader->draft->words) {
      diagnostic.word = word->at <= at ? word : diagnostic.word;
    }
  return diagnostic;
}

Diagnostics ask_for_diagnostics(const struct Draft *draft) {
  struct Source source = assemble(draft);
  struct Reader reader = {draft, source.map, lines_of(source.text),
                          split(draft->text, '\n')};
  source.map = (struct LineMap){0};
  source.path = "draft";
  Strings said = lines_of(
      run_clang(&source,
                words_of("-fsyntax-only -ferror-limit=200 "
                         "-fno-caret-diagnostics -fmacro-backtrace-limit=1 "
                         "-fdiagnostics-parseable-fixits"))
          .output);
  Diagnostics all = {0};
  struct Diagnostic *last = NULL;
  EACH(line, said) {
    Strings found = match(*line, "^draft:([0-9]+):([0-9]+): ([a-z ]+): (.*)");
    Strings fix = match(
        *line, "^fix-it:\"draft\":\\{([0-9]+):([0-9]+)-\\1:\\2\\}:\"(.*)\"");
    if (found.count && !same(found.items[3], "note")) {
      APPEND(all, read_diagnostic(&reader, found));
      last = &all.items[all.count - 1];
    } else if (last && !last->noted_line && found.count &&
               (size_t)number_in(found.items[1]) <= reader.assembled.count) {
      last->noted_line = reader.assembled.items[number_in(found.items[1]) - 1];
    } else if (last && !last->noted_line && fix.count &&
               find_offset(&reader, number_in(fix.items[1]),
                           number_in(fix.items[2]), &last->insertion_at)) {
      last->insertion = fix.items[3];
    }
  }
  return all;
}

bool reports(const struct Diagnostic *diagnostic, const char *expression) {
  return match(diagnostic->message, expression).count;
}

const char *unknown_name_in(const struct Diagnostic *diagnostic) {
  return diagnostic->quoted.count &&
                 !reports(diagnostic, "^(expected|type name)")
             ? words_in(replace_all(diagnostic->quoted.items[reports(
                                        diagnostic, "forward class object")],
                                    "*", " "))
                   .items->text
             : diagnostic->word->text;
}

const char *member_named_in(const struct Diagnostic *diagnostic) {
  const char *name = diagnostic->quoted.items[reports(
      diagnostic, "^no visible|may not respond|have a member")];
  return name + strspn(name, reports(diagnostic, "have a member") ? "_" : "+-");
}
