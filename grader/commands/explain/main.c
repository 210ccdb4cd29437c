// make explain: prints a program with its blocks lowered to plain C. Its stdout
// is that program and nothing else.

#include "base/settings.h"
#include "base/translate.h"
#include "common/pasted.h"
#include "lowering/lower.h"

#include <stdlib.h>

static struct Lowered lower(const struct Program *program) {
  program->sources.items->has_no_limits = true;
  return lower_source(program->sources.items);
}

// Prints it, or says why there is nothing to print.
static bool tell(const struct Source *source, struct Lowered lowered) {
  if (lowered.text) {
    fputs(lowered.text, stdout);
    if (fflush(stdout) != 0)
      exit(EXIT_TROUBLE);
    return true;
  }
  struct Outcome checked = run_clang(source, STRINGS("-fsyntax-only"));
  if (checked.status) {
    fprintf(stderr, "%s\n%s",
            format(_("%s does not compile under %s, so it cannot be lowered."),
                   printable(source->path), dialect_title(source->dialect)),
            printable(checked.output));
    return false;
  }
  if (same(lowered.file, source->path)) {
    const struct UserFile *file =
        file_with_line(files_of(source), lowered.line);
    lowered.file = file->path, lowered.line -= file->lines_before;
  }
  fprintf(stderr, "%s:%d: %s\n", printable(shown_path(lowered.file)),
          lowered.line ? lowered.line : 1,
          printable(lowered.refusal
                        ?: _("This file cannot be lowered: clang cannot "
                             "compile it once its macros are expanded.")));
  return false;
}

static bool explain_listing(struct Listing *listing) {
  prepare_as_typed(listing);
  struct Lowered lowered = lower(&listing->program);
  if (!lowered.text && !lowered.refusal && repair_listing(listing))
    lowered = lower(&listing->program);
  if (listing->line)
    printf("\n// ── %s ──\n", title_of_listing(listing));
  tell_repairs(listing);
  return tell(listing->program.sources.items, lowered);
}

int main(void) {
  const char *file = setting("FILE"), *mode = setting("MODE");
  if (!file)
    die("%s", _("Name a file, as in `make explain FILE=my.c`."));
  // C that compiles is lowered as it is, even if it is no whole program.
  if (!is_objective_c(file) && !is_folder(file)) {
    struct Program program =
        program_of_file(file, mode ? parse_mode(mode) : DIALECT_MRC);
    struct Lowered lowered = lower(&program);
    if (lowered.text ||
        !run_clang(program.sources.items, STRINGS("-fsyntax-only")).status)
      return tell(program.sources.items, lowered) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  Listings listings = read_listings(file);
  bool is_lowered = true;
  EACH(listing, listings) {
    is_lowered &= explain_listing(listing);
  }
  return is_lowered ? EXIT_SUCCESS : EXIT_FAILURE;
}
