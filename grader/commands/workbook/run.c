// make run: builds any program that uses Blocks, runs it under valgrind, and
// explains its faults. Its stdout is the program's alone.

#include "workbook/commands.h"

#include "common/pasted.h"
#include "common/typed.h"
#include "diagnosis/diagnose.h"
#include "grading/answer.h"
#include "harness/seeded_order.h"
#include "render/render.h"

#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>

static void tell(const struct Source *source, struct Finding finding) {
  finding_locate(&finding, files_of(source));
  fprintf(stderr, "\n%s %s\n",
          finding.is_note ? paint(stderr, YELLOW, _("note:"))
                          : paint(stderr, RED, "✗"),
          paint(stderr, BOLD,
                format("%s · %s", printable(base_name(source->path)),
                       dialect_title(source->dialect))));
  print_finding(stderr, &finding, source->path);
}

static struct Program as_it_is_run(struct Program program) {
  APPEND(program.sources.items[0].flags, "-Wall");
  program.harness = STRINGS("by_lines");
  if (setting("SEED")) {
    APPEND(program.harness, "seeded_order");
    setenv(ORDER_SEED, NUMBER(parse_seed(setting("SEED"), "SEED")), true);
  }
  run_as_typed(&program);
  wordexp_t words;
  if (wordexp(setting("ARGS") ? setting("ARGS") : "", &words, WRDE_NOCMD) != 0)
    die("%s",
        _("ARGS is read as a shell would read it. Close each quote, and put "
          "quotes "
          "around any of | & ; < > ( ) { }."));
  program.arguments = strings_of((const char *const *)words.we_wordv);
  return program;
}

static Findings explain(const struct Program *program,
                        const struct Record *record) {
  bool reruns = !same(setting("RERUN"), "no");
  if (reruns && !has_sanitizer())
    fprintf(stderr, "%s\n",
            _("note: clang's AddressSanitizer is not installed, so a block "
              "used after its frame ended may go unseen. `make setup run` "
              "installs it."));
  Findings findings = diagnose_program(program, record, reruns);
  struct Finding race = reruns && has_race_detector() && !first_fault(findings)
                            ? find_race(program, record)
                            : (struct Finding){0};
  if (race.id)
    APPEND(findings, race);
  return findings;
}

static bool run_built(struct Program program, struct Record record) {
  struct Finding failure = record.status == BUILD_DONE
                               ? (struct Finding){0}
                               : explain_build(&program, &record);
  if (record.status != BUILD_NOT_LINKED &&
      !is_fault(&failure, "compiler-crash") &&
      !is_fault(&failure, "c-plus-plus"))
    fputs(printable(record.messages), stderr);
  if (failure.id) {
    tell(program.sources.items, failure);
    return false;
  }

  run_program(&program, &record);
  const char *report =
      format("%s/%s-valgrind.txt", program.folder, program.name);
  write_text(report, record.log.text);
  Findings findings = explain(&program, &record);
  EACH(finding, findings) {
    if (finding == first_fault(findings) && !is_fault(finding, "race"))
      finding->report = shown_path(report);
    tell(program.sources.items, *finding);
  }
  return !first_fault(findings);
}

// Returns whether it is clean.
static bool run_listing(struct Listing *listing) {
  prepare_as_typed(listing);
  tell_heading(listing);
  struct Program program = as_it_is_run(listing->program);
  int lock = lock_file(format("%s/%s.lock", program.folder, program.name));
  struct Record record = build_program(&program, TOOL_VALGRIND);
  if (record.status != BUILD_DONE && repair_listing(listing)) {
    program = as_it_is_run(listing->program);
    record = build_program(&program, TOOL_VALGRIND);
  }
  tell_repairs(listing);
  bool is_clean = true;
  if (listing->line && listing->only_declares &&
      record.status == BUILD_NOT_LINKED)
    fprintf(stderr, "%s\n", _("It compiles, and has nothing to run."));
  else
    is_clean = run_built(program, record);
  close(lock);
  return is_clean;
}

int command_run(const char *unused) {
  (void)unused;
  if (!setting("FILE"))
    die("%s", _("Say which file: make run FILE=program.c"));
  Listings listings = read_listings(setting("FILE"));
  bool is_clean = true;
  EACH(listing, listings) {
    is_clean &= run_listing(listing);
  }
  return is_clean ? EXIT_SUCCESS : EXIT_FAILURE;
}
