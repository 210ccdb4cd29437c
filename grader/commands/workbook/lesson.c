// make lesson-N and make lessons.

#include "workbook/commands.h"

#include "drills/drills.h"
#include "grading/answer.h"
#include "grading/grade.h"
#include "render/render.h"
#include "workbook/progress.h"

#include <stdlib.h>

static void render_json(FILE *out, const struct Result *result) {
  fputs(json_print(result_to_json(result)), out);
}

static const struct Format {
  const char *name;
  const char *extension;
  void (*render)(FILE *out, const struct Result *result);
} formats[] = {{"json", "json", render_json},
               {"tap", "tap", render_tap},
               {"junit", "xml", render_junit}};
enum { FORMAT_COUNT = sizeof formats / sizeof *formats };

// NULL for the view for people.
static const struct Format *chosen_format(void) {
  const char *name = setting("FORMAT");
  for (size_t i = 0; i < FORMAT_COUNT; i++)
    if (same(name, formats[i].name))
      return &formats[i];
  if (name && !same(name, "text"))
    die(_("FORMAT must be text, tap, junit or json, not `%s`."),
        printable(name));
  return NULL;
}

static void save_reports(const struct Result *result, const char *name) {
  for (size_t i = 0; i < FORMAT_COUNT; i++) {
    struct Buffer *text = buffer_open();
    formats[i].render(text->out, result);
    write_text(workbook_path(
                   format("build/results/%s.%s", name, formats[i].extension)),
               buffer_close(text));
  }
}

const struct ExerciseResult *current_exercise(const struct Result *result) {
  const struct ExerciseResult *current = NULL;
  double latest = 0;
  EACH(exercise, result->exercises) {
    double edited =
        exercise->work == WORK_EDITED ? time_of_change(exercise->path) : 0;
    if (exercise_passes(exercise) || (current && edited <= latest))
      continue;
    current = exercise;
    latest = edited;
  }
  return current ? current
                 : &result->exercises.items[result->exercises.count - 1];
}

static const char *page_of(const char *lesson) {
  return translated_page(format("lessons/%s/README.md", lesson));
}

// `again` is the command that grades it again, if one needs to be typed.
static void suggest_work(const struct Result *result, const char *again) {
  const struct ExerciseResult *exercise = current_exercise(result);
  bool is_missing = exercise->work == WORK_MISSING;
  if (exercise->work == WORK_UNTOUCHED && exercise == result->exercises.items &&
      !setting("DIR"))
    puts(format(_("Start by reading %s"), page_of(exercise->lesson)));
  if (again)
    puts(format(is_missing ? _("Next: put your answer in %s, then %s")
                           : _("Next: edit %s, then %s"),
                base_name(exercise->path), again));
  puts(format(_("Stuck? %s"), command_for(is_missing ? "reset" : "hint",
                                          exercise->lesson_number)));
}

static void suggest_more(const struct Result *result) {
  int last = result->exercises.items[result->exercises.count - 1].lesson_number;
  if (typed_homework()) {
    puts(_("For the zip to hand in: make submission"));
    return;
  }
  if (setting("DIR")) {
    puts(format(_("For new drills: %s SEED=%lu"), command_for("drill", last),
                practice_unused_seed(last, setting("DIR"))));
    return;
  }
  if (has_drills(last))
    puts(format(_("For more practice: make drill-%d"), last));
  Lessons lessons = typed_lessons();
  EACH(lesson, lessons) {
    if ((*lesson)->number > last) {
      puts(format(_("Next: read %s, then make lesson-%d"),
                  page_of((*lesson)->name), (*lesson)->number));
      return;
    }
  }
}

static int exit_status(const struct Result *result) {
  struct Tally tally = result_tally(result);
  return tally.errors                   ? EXIT_TROUBLE
         : tally.passed == tally.checks ? EXIT_SUCCESS
                                        : EXIT_FAILURE;
}

static int show_with_next_step(const struct Result *result, const char *again) {
  render_terminal(stdout, result, current_exercise(result));
  int status = exit_status(result);
  if (status == EXIT_SUCCESS)
    suggest_more(result);
  else if (status == EXIT_FAILURE)
    suggest_work(result, again);
  return status;
}

int show_result(const struct Result *result) {
  return show_with_next_step(result, NULL);
}

// For a goal that fails on unfinished work. make then adds a line of its own,
// on stderr, which nothing can keep it from printing.
static int show_as_goal(const struct Result *result, const char *goal) {
  const char *again =
      setting("FROM") ? NULL
      : typed_homework()
          ? "make homework"
          : command_for(goal, current_exercise(result)->lesson_number);
  int status = show_with_next_step(result, again);
  fflush(stdout);
  if (status == EXIT_FAILURE)
    fprintf(stderr, "%s\n",
            paint(stderr, DIM,
                  _("(make's \"Error 1\" below only means that you have not "
                    "finished.)")));
  return status;
}

struct Result grade_mine(const struct Lesson *lesson) {
  struct Request request =
      folder_request(exercises_of(lesson), own_answers(lesson));
  struct Result result = grade(&request);
  progress_note_result(&result);
  return result;
}

static void tell_of_unrecorded_seed(const struct Request *request) {
  EACH(exercise, request->exercises) {
    if (!request->seed ||
        checkable_seed(*exercise, *request->seed) == *request->seed)
      continue;
    print_wrapped(
        stderr, 0,
        format(_("note: your answers run on the inputs of SEED=%s. A handout "
                 "does not know the right output for those, so it checks the "
                 "output with SEED=%s."),
               format("%lu", *request->seed),
               format("%lu", checkable_seed(*exercise, *request->seed))));
    return;
  }
}

int command_lesson(const char *typed) {
  const struct Lesson *lesson = typed ? typed_lesson(typed) : NULL;
  const struct Format *view = chosen_format();
  struct Request request = typed_request(
      lesson ? exercises_of(lesson) : exercises_in(typed_lessons()));
  tell_of_unrecorded_seed(&request);
  struct Result result = grade(&request);
  const char *goal = setting("DIR") ? "drill" : "lesson";
  save_reports(&result, lesson ? format("%s-%d", goal, lesson->number)
                               : format("%ss", goal));
  const char *own = own_answers(request.exercises.items[0]->lesson);
  if ((same(request.answers, own) ||
       same(absolute_path(request.answers), own)) &&
      !setting("MODE"))
    progress_note_result(&result);
  if (!view)
    return show_as_goal(&result, goal);
  view->render(stdout, &result);
  return exit_status(&result);
}
