// Records one program for a trace page, with its first fault and its plain C.

#include "pictures/listing_run.h"

#include "base/files.h"
#include "common/typed.h"
#include "pictures/ending.h"
#include "pictures/faults.h"
#include "pictures/recorder.h"

// Objective-C is about who owns whom, so its headers are left out.
struct View view_of(const char *file) {
  return (struct View){
      .has_plain_blocks = is_objective_c(file),
      .hidden = is_objective_c(file)
                    ? STRINGS("__isa", "__flags", "__size", "keep, destroy")
                    : STRINGS("Reserved")};
}

// A handout whose homework is to lower blocks comes without `make explain`.
struct Lowered lowered_if_offered(const struct Source *source) {
  bool is_offered = is_folder(workbook_path("grader/commands/explain"));
  return is_offered && source->dialect != DIALECT_PLAIN &&
                 contains(source->text, "^")
             ? lower_source(source)
             : (struct Lowered){0};
}

// Shows what `make run` finds, and returns the first fault, or NULL.
static const struct Finding *judge_file(struct Trace *trace,
                                        struct Program program) {
  // `make run` would let it sleep for ever.
  if (trace->timed_out) {
    add_to_ending(trace, _("To look for faults, use make run."));
    return NULL;
  }
  struct Judgement judgement = judge_program(&program);
  EACH(finding, judgement.findings) {
    finding_locate(finding, files_of(program.sources.items));
  }
  show_faults(trace, judgement);
  return first_fault(judgement.findings);
}

static struct Trace *record_listing(struct Listing *listing) {
  run_as_typed(&listing->program);
  const struct Source *source = listing->program.sources.items;
  return record(&listing->program, source->dialect, view_of(source->path));
}

struct Run run_of_listing(struct Listing *listing, bool may_have_faults,
                          struct Lowered *lowered) {
  struct Trace *trace = record_listing(listing);
  if (trace->build_errors && repair_listing(listing))
    trace = record_listing(listing);
  const struct Source *source = listing->program.sources.items;
  struct Run run = {.mode = source->dialect, .trace = trace};
  *lowered = (struct Lowered){0};
  if (!trace->build_errors) {
    run.finding = may_have_faults ? judge_file(trace, listing->program) : NULL;
    *lowered = lowered_if_offered(source);
    run.lowered = lowered->blocks;
  }
  return run;
}
