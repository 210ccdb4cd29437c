// make trace and make trace-N: a timeline on the terminal, and a page.

#include "pictures/commands.h"

#include "common/own_files.h"
#include "common/pasted.h"
#include "common/typed.h"
#include "grading/programs.h"
#include "pictures/excerpt.h"
#include "pictures/faults.h"
#include "pictures/listing_run.h"
#include "pictures/recorder.h"
#include "pictures/timeline.h"
#include "render/render.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_OF_AN_EXERCISE = 240 };

static bool is_wanted(enum Dialect mode) {
  return !setting("MODE") || parse_mode(setting("MODE")) == mode;
}

static bool shows_driver(void) {
  const char *typed = setting("DRIVER");
  if (typed && !same(typed, "shown") && !same(typed, "hidden"))
    die(_("DRIVER must be shown or hidden, not `%s`."), printable(typed));
  return same(typed, "shown");
}

static void tell(const struct Tab *tab, const struct Run *run) {
  if (run->trace && run->trace->build_errors)
    printf("%s\n%s\n",
           format(_("%s does not build under %s:"), tab->name,
                  dialect_title(run->mode)),
           run->trace->build_errors);
  else if (run->trace)
    print_timeline(tab->name, run->trace);
}

static void publish(const char *name, Tabs tabs, size_t first) {
  const char *mode =
      setting("MODE") ? format("-%s", dialect_name(parse_mode(setting("MODE"))))
                      : "";
  const char *path = workbook_path(format("build/trace/%s%s.html", name, mode));
  write_text(path, draw_page(name, tabs, first));
  printf("%s\n  %s\n",
         _("To step through the pictures, open this in a browser:"),
         printable(shown_path(path)));
}

static void add_run(struct Tab *tab, struct Listing *listing) {
  struct Lowered lowered;
  struct Run run = run_of_listing(listing, true, &lowered);
  APPEND(tab->runs, run);
  tell_repairs(listing);
  tell(tab, &run);
  if (run.finding)
    printf("%s\n",
           finding_text(run.finding, listing->program.sources.items->path));
}

// With no MODE, a file of C is drawn in both, to be compared.
static struct Tab tab_of_listing(const char *file, struct Listing *listing) {
  bool has_both = !setting("MODE") && !is_objective_c(file) && !is_folder(file);
  if (has_both)
    prepare_listing(listing, &(enum Dialect){DIALECT_MRC});
  else
    prepare_as_typed(listing);
  struct Tab tab = {.name = title_of_listing(listing)};
  tell_heading(listing);
  if (listing->only_declares && listing->line) {
    fprintf(stderr, "%s\n", _("It compiles, and has nothing to run."));
    return tab;
  }
  add_run(&tab, listing);
  if (has_both) {
    listing = read_listings(file).items;
    prepare_listing(listing, &(enum Dialect){DIALECT_ARC});
    add_run(&tab, listing);
  }
  return tab;
}

int command_trace_file(void) {
  const char *file = setting("FILE");
  if (!file)
    die(_("Name a program, as in `make trace FILE=my.c`, or a lesson, as in "
          "`make trace-2`."));
  Listings listings = read_listings(file);
  Tabs tabs = {0};
  EACH(listing, listings) {
    struct Tab tab = tab_of_listing(file, listing);
    bool has_run = false;
    EACH(run, tab.runs) {
      has_run |= !run->trace->build_errors;
    }
    if (has_run)
      APPEND(tabs, tab);
  }
  if (!tabs.count) {
    puts(_("There is no run to draw."));
    return EXIT_FAILURE;
  }
  const char *name =
      printable(base_name(is_folder(file) ? absolute_path(file) : file));
  Strings stem = match(name, "^(.*)\\.(c|m|md)$");
  publish(stem.count ? stem.items[1] : name, tabs, 0);
  return EXIT_SUCCESS;
}

// Whether a check has failed in this mode with a finding of this id. With no
// id, whether one has failed for more than a wrong value or wrong output.
static bool fails_with(const struct ExerciseResult *result, enum Dialect mode,
                       const char *id) {
  Strings wrong =
      STRINGS("wrong-value", "wrong-output", "wrong-text", "broken-promise");
  EACH(check, result->checks) {
    if (check->mode == mode && check->status == STATUS_FAILED &&
        (id ? same(check->finding.id, id)
            : !strings_have(wrong, fault_of(&check->finding))))
      return true;
  }
  return false;
}

// A saved verdict has lost its ledger, so the program is judged again, and what
// the lesson found is looked for there.
static void judge_answer(struct Trace *trace, const struct Program *program,
                         const struct ExerciseResult *result,
                         const struct Finding *told) {
  if (!fails_with(result, trace->mode, NULL))
    return;
  struct Judgement judgement = judge_program(program);
  Findings found = {0};
  EACH(finding, judgement.findings) {
    // A lesson may make a failure of a note.
    finding->is_note = false;
    if (fails_with(result, trace->mode, finding->id))
      APPEND(found, *finding);
  }
  show_faults(trace, (struct Judgement){found, judgement.log});
  if (!found.count || !same(found.items[0].id, told->id))
    trace->focus = trace->evidence = NO_STEP;
}

static struct Run run_of(const struct Answer *answer,
                         const struct ExerciseResult *result,
                         enum Dialect mode) {
  struct Run run = {.mode = mode};
  if (!answer->text)
    return run;
  struct View view = view_of(answer->path);
  view.is_exercise = true;
  view.shows_driver = shows_driver();
  struct Program program = answer_program(answer, mode, NULL);
  const struct Check *failure =
      main_failure(result, mode) ? check_to_draw(result, mode) : NULL;
  // The fewest calls that go wrong are the ones to watch.
  const char *plan = failure ? failure->finding.plan : NULL;
  view.shows_promises = plan;
  if (plan)
    program.arguments = STRINGS(plan);
  else if (!failure)
    program.arguments = STRINGS(format("%lu" PLAN_OF_A_SAMPLE, answer->seed));
  struct Trace *trace = record(&program, mode, view);
  run.trace = trace;
  if (trace->build_errors)
    return run;
  run.lowered = lowered_if_offered(program.sources.items).blocks;
  if (failure && failure->status != STATUS_ERROR) {
    if (answer->exercise->kind != KIND_PREDICT &&
        checkable_seed(answer->exercise, answer->seed) == answer->seed)
      run.expected = plan && !recorded_seeds(answer->exercise)
                         ? planned_output(answer->exercise, mode, plan)
                         : expected_output(answer, mode);
    judge_answer(trace, &program, result, &failure->finding);
    show_failure(trace, &failure->finding, run.expected);
    if (trace->transcript.scenes.count)
      run.expected = NULL;
  }
  if (trace->sources.count > 1 && !view.shows_driver)
    fold_driver(trace);
  take_excerpt(trace, STEPS_OF_AN_EXERCISE);
  return run;
}

static struct Tab tab_of(const struct Exercise *exercise,
                         const struct Request *request,
                         const struct ExerciseResult *result) {
  struct Answer answer = answer_read(exercise, request->answers, request->seed);
  struct Tab tab = {.name = exercise->file_name, .result = result};
  tab.hides_driver = exercise->kind != KIND_PREDICT && !shows_driver();
  for (enum Dialect mode = DIALECT_MRC; mode <= DIALECT_ARC; mode++)
    if (is_wanted(mode))
      APPEND(tab.runs, run_of(&answer, result, mode));
  return tab;
}

int command_trace_lesson(const char *typed) {
  translate_own_files();
  struct Lesson *lesson = typed_lesson(typed);
  struct Request request = typed_request(exercises_of(lesson));
  const struct Exercise *chosen =
      setting("EXERCISE") ? chosen_exercises(lesson).items[0] : NULL;
  struct Result result = grade(&request);
  Tabs tabs = {0};
  size_t first = 0;
  EACH(exercise, request.exercises) {
    const struct ExerciseResult *graded = &result.exercises.items[tabs.count];
    assert(*exercise);
    if (!chosen && !exercise_passes(graded))
      chosen = *exercise;
    first = *exercise == chosen ? tabs.count : first;
    APPEND(tabs, tab_of(*exercise, &request, graded));
  }
  assert(tabs.items); // a lesson has an exercise
  // Only the tab that the page opens on is told on the terminal.
  const struct Tab *opened = &tabs.items[first];
  EACH(run, opened->runs) {
    tell(opened, run);
  }
  if (exercise_passes(opened->result))
    puts(format(_("%s passes."), opened->name));
  print_findings(stdout, opened->result, DETAIL_NEXT_STEP);
  putchar('\n');
  publish(
      format(lesson->drill_folder ? "drill-%d" : "lesson-%d", lesson->number),
      tabs, first);
  return EXIT_SUCCESS;
}
