// Runs each program as clang compiles it, and lowered, under gcc and under
// clang. All three must print, allocate and free alike, and get one verdict.
//
//   compare-lowered FILE…    programs with a main, in both modes
//   compare-lowered          each exercise's solution and twin, with its driver

#include "base/map.h"
#include "base/saved_text.h"
#include "base/source_text.h"
#include "grading/programs.h"
#include "lowering/flat_source.h"
#include "lowering/lower.h"

#include <string.h>
#include <unistd.h>

#define MEMORY_ERROR "a memory error\n"

static size_t agreed, faulty, differed;

static const char *without_addresses(const char *text) {
  for (Strings found; (found = match(text, "0x[0-9a-f]{6,}")).count;)
    text = replace_all(text, found.items[0], "ADDRESS");
  return text;
}

// Allocations are numbered as they are made.
static void describe_heap(FILE *out, Entries ledger) {
  struct Map names = {0};
  size_t made = 0;
  EACH(entry, ledger) {
    const struct ledger_entry *said = &(*entry)->said;
    const char *address = format("%zx", (size_t)said->subject);
    const char *kind = said->event == LEDGER_COPY   ? "block"
                       : said->event == LEDGER_MOVE ? "variable"
                       : said->event == LEDGER_NEW  ? "object"
                                                    : NULL;
    if (kind)
      map_set(&names, address, format("%s %zu", kind, ++made));
    if (kind || said->event == LEDGER_FREE)
      fprintf(out, "%s %s, %zu\n", kind ? "made" : "freed",
              (const char *)map_get(&names, address),
              said->event == LEDGER_COPY ? said->number : 0);
  }
}

// NULL if it cannot be built.
static const char *account_of(const struct Program *program) {
  struct Record record = build_program(program, TOOL_VALGRIND);
  if (record.status != BUILD_DONE)
    return NULL;
  run_program(program, &record);
  // After a memory error, C says nothing of what happens.
  if (record.log.errors.count)
    return MEMORY_ERROR;
  struct Buffer *account = buffer_open();
  fprintf(account->out, "%s\nended %d %d, %s\n", without_addresses(record.out),
          record.ending, record.detail,
          record.log.leaks.count ? "with leaks" : "clean");
  describe_heap(account->out, record.log.ledger);
  log_free_ledger(&record.log);
  return buffer_close(account);
}

// The runner takes gcc's assembly as it would take C.
static struct Source through_gcc(struct Source source) {
  Strings argv = STRINGS(
      "gcc", "-S", "-fPIC", "-fsigned-char", "-xc", "-", "-o", PRODUCT_PATH,
      "-Werror=incompatible-pointer-types", "-Werror=int-conversion",
      "-Werror=implicit-function-declaration", "-iquote",
      folder_of(source.path), "-I", workbook_path("runtime/include"));
  EACH(folder, source.header_folders) {
    strings_extend(&argv, STRINGS("-I", *folder));
  }
  struct Outcome outcome =
      run_tool((struct Command){.argv = argv}, bytes_of(source.text));
  fputs(outcome.status ? outcome.output : "", stdout);
  source.text = outcome.status ? ".error" : outcome.product.start;
  source.flags = STRINGS("-w", "-x", "assembler");
  return source;
}

static void report(const char *label, const char *compiler_name,
                   const char *expected, const char *got) {
  Strings left = lines_of(expected), right = lines_of(got ? got : "not built");
  size_t i = 0;
  while (i < left.count && same(left.items[i], right.items[i]))
    i++;
  printf("%s differs under %s, at line %zu:\n  %s\n  %s\n", label,
         compiler_name, i + 1, i < left.count ? left.items[i] : "",
         i < right.count ? right.items[i] : "");
}

static bool agrees(struct Program program, const char *expected,
                   const char *label) {
  struct Source *source = program.sources.items;
  struct Lowered lowered = lower_source(source);
  if (!lowered.text) {
    printf("%s is refused at line %d: %s\n", label, lowered.line,
           lowered.refusal);
    return false;
  }
  source->text = lowered.text;
  source->dialect = DIALECT_PLAIN;
  const char *by_clang = account_of(&program);
  *source = through_gcc(*source);
  const char *by_gcc = account_of(&program);
  if (!same(expected, by_clang) || !same(expected, by_gcc))
    report(label, same(expected, by_clang) ? "gcc" : "clang", expected,
           same(expected, by_clang) ? by_gcc : by_clang);
  return same(expected, by_clang) && same(expected, by_gcc);
}

static void compare(struct Program program) {
  struct Source *source = program.sources.items;
  if (!source || source->dialect == DIALECT_PLAIN ||
      is_objective_c(source->path))
    return;
  source->text = read_saved_or_die(source->path);
  source->has_no_limits = true;
  program.folder = tools_path(format("work/compared/%d", getpid()));
  program.cpu_seconds = 10;
  const char *expected =
      strchr(without_literals(flatten(source, true).text), '^')
          ? account_of(&program)
          : NULL;
  if (expected)
    (*(agrees(program, expected,
              format("%s under %s", shown_path(source->path),
                     dialect_title(source->dialect)))
           ? &agreed
           : &differed))++;
  faulty += same(expected, MEMORY_ERROR);
  fflush(stdout);
}

int main(int argc, char **argv) {
  Exercises exercises = argc > 1
                            ? (Exercises){0}
                            : exercises_in(catalog_load(workbook_path(".")));
  for (enum Dialect mode = DIALECT_MRC; mode <= DIALECT_ARC; mode++) {
    for (int i = 1; i < argc; i++) {
      struct Program program = program_of_file(argv[i], mode);
      program.arguments = STRINGS("1");
      compare(program);
    }
    EACH(exercise, exercises) {
      struct Answer answer = answer_read(*exercise, "solutions", NULL);
      compare(answer_program(&answer, mode, NULL));
      struct Program twin = oracle_program(*exercise, mode, answer.seed);
      if ((*exercise)->kind != KIND_PREDICT && is_file((*exercise)->twin))
        compare(twin);
    }
  }
  remove_tree(tools_path(format("work/compared/%d", getpid())));
  printf("%zu agree (%zu of them on a memory error), %zu do not\n", agreed,
         faulty, differed);
  return differed > 0;
}
