// Turns the errors of clang and of the linker into findings.

#include "diagnosis/rules.h"

#include "base/source_text.h"

#include <stdlib.h>
#include <string.h>

// clang's words, and the finding that they call for.
static const struct {
  const char *expression;
  const char *id;
  enum { IN_ANY, IN_PLAIN_C, IN_C, IN_OBJECTIVE_C } where;
} known_errors[] = {
    {"(Foundation|UIKit|Cocoa)[./].*not found|NS(Log|Array|String|Mutable)|"
     "interface declaration|for selector|ARC forbids explicit message",
     "objective-c", IN_C},
    {"identifier '(nil|Nil|YES|NO)'|type name 'BOOL'", "compile-error.nil",
     IN_C},
    {"ARC forbids explicit message", "compile-error.release", IN_OBJECTIVE_C},
    {"modules are disabled|[A-Za-z]/[A-Za-z]+\\.h' file "
     "not|"
     "(identifier|type name|function|declaration for|receiver|type) "
     "'(NS|UI|CF|CG|CA|OS_|k[A-Z]|dispatch_|DISPATCH_|objc_|class_|method_|os_)"
     "[A-Za-z_]*'$|(identifier|function|declaration for) "
     "'(NS|UI|CF|CG|CA|dispatch_|"
     "DISPATCH_|objc_|class_|method_|os_)",
     "not-in-foundation", IN_ANY},
    {"@interface for 'NS|on object of type 'NS|no known (class|instance) "
     "method",
     "not-in-foundation.maybe", IN_OBJECTIVE_C},
    {"no visible @interface", "not-in-foundation.method", IN_OBJECTIVE_C},
    {"\\.h' file not found", "compile-error.header", IN_OBJECTIVE_C},
    {"not valid UTF-8", "compile-error.encoding", IN_ANY},
    {"blocks support|__block'", "compile-error.plain-c", IN_PLAIN_C},
    {"missing __block type specifier", "compile-error.read-only", IN_ANY},
    {"inline assembly", "compile-error.assembly", IN_ANY},
};

static struct Finding explain_message(const char *message,
                                      const struct Source *source) {
  bool applies[] = {[IN_ANY] = true,
                    [IN_PLAIN_C] = source->dialect == DIALECT_PLAIN,
                    [IN_C] = !is_objective_c(source->path),
                    [IN_OBJECTIVE_C] = is_objective_c(source->path)};
  const char *id = "compile-error";
  for (size_t i = sizeof known_errors / sizeof *known_errors; i-- > 0;)
    if (applies[known_errors[i].where] &&
        match(message, known_errors[i].expression).count)
      id = known_errors[i].id;
  if (same(id, "objective-c") && !source->exports.count)
    id = "objective-c.rename";
  return finding_of(STRINGS(id, shorten(message, 300)), reader_of(source));
}

static int line_in(const struct Source *source, Strings place) {
  UserFiles files = files_of(source);
  EACH(file, files) {
    if (place.count && same(base_name(place.items[1]), base_name(file->path)))
      return file->lines_before + (int)strtol(place.items[2], NULL, 10);
  }
  return 0;
}

// Characters that a word processor or another keyboard puts in place of C's
// own.
static struct Finding explain_character(const char *line) {
  static const struct {
    const char *bytes, *id;
  } strangers[] = {
      {"\xe2\x80[\x98\x99\x9c\x9d]", "compile-error.curly-quote"},
      {"\xef[\xbc\xbd].|\xe3\x80[\x81-\x91]", "compile-error.full-width"},
      {"\xe2\x80[\x93\x94]|\xe2\x88\x92", "compile-error.dash"},
      {"\xe2\x80[\x8b-\x8d]|\xef\xbb\xbf", "compile-error.invisible"}};
  for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
    Strings found = match(line, strangers[i].bytes);
    if (found.count)
      return FINDING(strangers[i].id, found.items[0],
                     fold_width(found.items[0]));
  }
  return (struct Finding){0};
}

static struct Finding explain_error_at(const struct Source *source, int number,
                                       const char *message) {
  Strings code = lines_of(without_literals(source->text));
  const char *line = "";
  for (size_t i = 0; number && i < code.count; i++)
    line =
        mapped_line(&source->map, (int)i + 1) == number ? code.items[i] : line;
  struct Finding finding = explain_character(line);
  if (finding.id)
    return finding;
  return starts_with(trim(line), "PREDICT")
             ? FINDING("compile-error.prediction")
             : explain_message(message, source);
}

static struct Finding explain_compile(const struct Source *source,
                                      const char *messages) {
  if (starts_with(trim(source->text), "{\\rtf"))
    return FINDING("compile-error.rtf");
  int included_at = 0;
  Strings lines = lines_of(messages);
  EACH(line, lines) {
    int includer =
        line_in(source, match(*line, "^In file included from (.*):([0-9]+):$"));
    included_at = includer ? includer : included_at;
    Strings error = match(*line, "^(.*):([0-9]+):[0-9]+: (fatal )?error: (.*)");
    if (!error.count)
      continue;
    int number = line_in(source, error);
    struct Finding finding = explain_error_at(source, number, error.items[4]);
    finding_point_at(&finding, number ? number : included_at, NULL);
    return finding;
  }
  bool crashed =
      contains(messages, "PLEASE submit a bug report") &&
      !match(messages, "out of memory|Allocation failed|limit exceeded").count;
  struct Finding finding =
      FINDING(crashed ? "compiler-crash" : "compile-error.limit", compiler());
  Strings place = match(messages, "\n[0-9]+\\.\t([^\n]*):([0-9]+):[0-9]+: ");
  finding_point_at(&finding, crashed ? line_in(source, place) : 0,
                   _("it had got this far"));
  return finding;
}

struct Finding explain_messages(const struct Program *program,
                                const struct Record *record) {
  const struct Source *source = program->sources.items;
  struct Finding finding = {0};
  EACH(name, record->wanted) {
    if (!is_objective_c(source->path) &&
        match(*name, "^(objc_msg|__objc_|objc_(get|lookup)_class|NSLog)").count)
      finding = finding_of(STRINGS("objective-c"), reader_of(source));
  }
  // In an answer, NSLog is only there to debug.
  bool may_log = program->prints && strings_have(record->wanted, "NSLog");
  bool is_in_log = false;
  // A bracket that follows no operand is no subscript.
  Strings code = lines_of(without_literals(source->text));
  for (size_t i = 0; finding.id && !finding.sites.count && i < code.count;
       i++) {
    is_in_log |= may_log && contains(code.items[i], "NSLog");
    if (!is_in_log &&
        match(code.items[i],
              "(^|[=(,{;:?]|return) *\\[[^]=]*(\\] *[^ =]|$)|NSLog")
            .count)
      finding_point_at(&finding, (int)i + 1, NULL);
    is_in_log &= !contains(code.items[i], ";");
  }
  return may_log && !finding.sites.count ? (struct Finding){0} : finding;
}

static struct Finding explain_link(const struct Program *program,
                                   const struct Record *record) {
  bool is_whole = !program->sources.items[0].exports.count;
  if (is_whole && !strings_have(record->defined, "main"))
    return FINDING("link-error.no-main");
  Strings missing = match(record->messages, "undefined reference to `([^']*)'");
  if (missing.count && starts_with(missing.items[1], CLASS_SYMBOL))
    return FINDING("link-error.class",
                   shorten(missing.items[1] + strlen(CLASS_SYMBOL), 80));
  if (is_whole && missing.count)
    return FINDING("link-error.undefined", shorten(missing.items[1], 80));
  struct Finding finding =
      FINDING(is_whole ? "link-error.alone" : "link-error");
  finding.printed = shorten(record->messages, 400);
  return finding;
}

struct Finding explain_build(const struct Program *program,
                             const struct Record *record) {
  if (is_c_plus_plus(program->sources.items[0].path))
    return FINDING("c-plus-plus");
  return record->status == BUILD_NOT_COMPILED
             ? explain_compile(program->sources.items, record->messages)
             : explain_link(program, record);
}

struct Site first_warning(const struct Program *program,
                          const struct Record *record) {
  Strings lines = lines_of(record->messages);
  EACH(line, lines) {
    Strings warning =
        match(*line, "^(.*):([0-9]+):[0-9]+: warning: (.*) \\[-W");
    // A warning about a format is most often about a debugging print.
    if (line_in(program->sources.items, warning) &&
        !contains(*line, "[-Wformat"))
      return (struct Site){.line = line_in(program->sources.items, warning),
                           .label = shorten(trim(warning.items[3]), 300)};
  }
  return (struct Site){0};
}
