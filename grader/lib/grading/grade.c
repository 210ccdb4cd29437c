// Takes each answer through its evidence, its rulings and its findings.
//
// The work is done by child processes, which save a verdict for each exercise
// and mode. The result is put together from the verdicts that hold. So an
// unchanged exercise costs nothing, and a child that dies leaves no verdict.

#include "grading/grade.h"

#include "base/digest.h"
#include "grading/judge.h"
#include "grading/score.h"
#include "grading/verdict.h"
#include "runner/program.h"

#include <stdlib.h>
#include <unistd.h>

typedef LIST_OF(struct Answer) Answers;

static const char *verdict_path(const char *folder) {
  return format("%s/result.json", folder);
}

static struct ExerciseResult unchecked(const struct Answer *answer) {
  const struct Exercise *exercise = answer->exercise;
  struct ExerciseResult result = {
      .name = exercise->name,
      .lesson = exercise->lesson->name,
      .lesson_number = exercise->lesson->number,
      .kind = exercise->kind,
      .path = answer->path,
      .digest = answer->digest,
      .seed = answer->seed,
      .graded_with = digest_name(grading_key(exercise)),
      .worded_with = wording_key(),
      .work = answer->text ? WORK_EDITED : WORK_MISSING};
  if (answer_is_untouched(answer)) {
    result.work = WORK_UNTOUCHED;
    result.todos = answer_todos(answer);
  }
  return result;
}

static struct Check check_of(const struct CheckSpec *spec, enum Dialect mode,
                             enum Status status, struct Finding finding) {
  return (struct Check){.id = spec->id,
                        .name = spec->sentence,
                        .role = spec->role,
                        .mode = mode,
                        .status = status,
                        .max = spec->points,
                        .finding = finding};
}

// It need not be one that holds.
static const struct ExerciseResult *
load_verdict(const char *work, const struct Answer *answer, enum Dialect mode) {
  const char *folder = evidence_folder(work, answer, mode);
  return result_find(result_load(verdict_path(folder)), answer->exercise->name);
}

static bool is_due(const struct Request *request, const struct Answer *answer,
                   enum Dialect mode) {
  return answer->text && !request->skips_mode[mode] &&
         verdict_validity(load_verdict(request->work, answer, mode), answer) !=
             VERDICT_HOLDS;
}

static void save_verdicts(Cases cases) {
  const Rulings *rulings = judge(cases);
  EACH(evidence, cases) {
    const struct Ruling *ruling = rulings++->items;
    struct ExerciseResult graded = unchecked(evidence->answer);
    EACH(spec, evidence->answer->exercise->checks) {
      struct Finding finding = explain_ruling(evidence, ruling);
      APPEND(graded.checks,
             check_of(spec, evidence->mode, ruling++->status, finding));
    }
    struct Result result = {0};
    APPEND(result.exercises, graded);
    result_save(&result, verdict_path(evidence->folder));
  }
}

// The answers that a mode has yet to grade, and what their runs will need.
struct Due {
  Answers answers;
  bool needs_valgrind, needs_foundation;
};

static struct Due due_in(const struct Request *request, Answers answers,
                         enum Dialect mode) {
  struct Due due = {0};
  EACH(answer, answers) {
    if (!is_due(request, answer, mode))
      continue;
    APPEND(due.answers, *answer);
    due.needs_valgrind |= answer->exercise->kind != KIND_PREDICT;
    due.needs_foundation |=
        answer->exercise->kind != KIND_PREDICT && is_objective_c(answer->path);
  }
  return due;
}

static const char *programs_folder(const struct Request *request) {
  return format("%s/programs", request->work);
}

// A lesson is built before any of it is run, since valgrind may be starting.
static void run_and_judge(const struct Request *request, Cases cases) {
  EACH(evidence, cases) {
    finish_evidence(evidence, !request->only_verdicts);
  }
  save_verdicts(cases);
}

static void grade_mode(const struct Request *request, struct Due work,
                       enum Dialect mode) {
  if (work.needs_valgrind)
    start_valgrind_early(programs_folder(request), work.needs_foundation);
  Answers due = work.answers;
  uint32_t digest = 0;
  EACH(answer, due) {
    remove_tree(evidence_folder(request->work, answer, mode));
    digest = (uint32_t)digest_text(digest, answer->digest);
  }
  // Students who are graded side by side start in different lessons, and the
  // modes go opposite ways, so that each can use what the other has finished.
  size_t first = request->one_core ? digest : 0;
  Cases cases = {0};
  for (size_t i = 0; i < due.count; i++) {
    const struct Answer *answer =
        &due.items[(first + (mode ? due.count - 1 - i : i)) % due.count];
    if (cases.count &&
        cases.items->answer->exercise->lesson != answer->exercise->lesson) {
      run_and_judge(request, cases);
      cases = (Cases){0};
    }
    APPEND(cases, begin_evidence(request->work, answer, mode));
  }
  run_and_judge(request, cases);
}

// Returns whatever the children said as they died.
static const char *grade_in_children(const struct Request *request,
                                     Answers answers) {
  int complaints = memory_file(NO_BYTES);
  int count = request->one_core ? 1 : MODE_COUNT;
  struct Due due[MODE_COUNT] = {due_in(request, answers, DIALECT_MRC),
                                due_in(request, answers, DIALECT_ARC)};
  bool shares_valgrind =
      count > 1 && due[0].needs_valgrind && due[1].needs_valgrind;
  if (shares_valgrind)
    start_valgrind_for_two(programs_folder(request),
                           due[0].needs_foundation || due[1].needs_foundation);
  pid_t children[MODE_COUNT];
  for (int child = 0; child < count; child++) {
    children[child] = fork_child();
    if (children[child] != 0)
      continue;
    dup2(complaints, STDERR_FILENO);
    if (shares_valgrind)
      borrow_valgrind(child);
    for (int mode = child; mode < MODE_COUNT; mode += count)
      grade_mode(request, due[mode], (enum Dialect)mode);
    _exit(EXIT_SUCCESS);
  }
  for (int child = 0; child < count; child++)
    wait_for(children[child]);
  stop_valgrind_for_two();
  const char *said = read_descriptor(complaints);
  close(complaints);
  return said;
}

static void add_checks(Checks *checks, const char *work,
                       const struct Answer *answer, enum Dialect mode,
                       const char *complaints) {
  const struct ExerciseResult *saved =
      answer->text ? load_verdict(work, answer, mode) : NULL;
  // One with errors is shown, once. It does not hold, so it is tried again.
  if (saved && same(saved->digest, answer->digest) &&
      (!is_verdict(saved) ||
       verdict_validity(saved, answer) == VERDICT_HOLDS)) {
    EACH(check, saved->checks) {
      APPEND(*checks, *check);
    }
    return;
  }
  struct Finding finding =
      answer->text ? FINDING("grader") : FINDING("unreadable", answer->problem);
  if (answer->text)
    finding.printed = shorten(trim(complaints), 3000);
  EACH(spec, answer->exercise->checks) {
    APPEND(*checks,
           check_of(spec, mode, answer->text ? STATUS_ERROR : STATUS_FAILED,
                    finding));
  }
}

struct Result grade(const struct Request *request) {
  int lock = lock_file(format("%s/lock", request->work));
  Answers answers = {0};
  EACH(exercise, request->exercises) {
    const unsigned long *seed = request->seeds.count
                                    ? &request->seeds.items[answers.count]
                                    : request->seed;
    APPEND(answers, answer_read(*exercise, request->answers, seed));
    grading_key(*exercise); // once, for the children too
  }
  const char *complaints = grade_in_children(request, answers);

  struct Result result = {0};
  EACH(answer, answers) {
    struct ExerciseResult graded = unchecked(answer);
    for (enum Dialect mode = 0; mode < (enum Dialect)MODE_COUNT; mode++)
      if (!request->skips_mode[mode])
        add_checks(&graded.checks, request->work, answer, mode, complaints);
    score_exercise(&graded);
    EACH(check, graded.checks) {
      check->name = _(check->name);

      // A remark calls a habit safe, and a failure in either mode may be its
      // doing.
      if (is_fault(&check->finding, "remark") && !exercise_passes(&graded))
        check->finding = (struct Finding){0};
      // A sandbox's raw reports are gone by the time that anyone reads of them.
      check->finding.report = request->one_core ? NULL : check->finding.report;
    }
    APPEND(result.exercises, graded);
  }
  close(lock);
  return result;
}

struct Request sandboxed_request(const char *work, const unsigned long *seed) {
  return (struct Request){
      .answers = "lessons", .work = work, .seed = seed, .one_core = true};
}

struct Request folder_request(Exercises exercises, const char *answers) {
  struct Request request = {.exercises = exercises, .answers = answers};
  const char *place = absolute_path(request.answers);
  request.work =
      tools_path(same(place, workbook_path("lessons"))
                     ? "work/mine"
                     : format("work/%.8s", digest_name(digest_text(0, place))));
  return request;
}
