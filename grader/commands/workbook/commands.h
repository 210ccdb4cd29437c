// The learner's commands. Each returns its exit status.
//
// make passes the user's settings (FROM, MODE, SEED…) in the environment.

#ifndef COMMANDS_H
#define COMMANDS_H

#include "base/translate.h"
#include "common/typed.h"
#include "drills/practice.h"
#include "grading/result.h"

// What to type for a goal such as "hint": "make hint-5", with any DIR.
const char *command_for(const char *goal, int lesson);

// Where a lesson's drills go if DIR does not say.
const char *usual_drill_folder(int lesson);

// Says how many were just laid out, if any.
void tell_of_new_drills(int count, const char *folder);

// Grades the learner's own files in both modes, and notes their progress.
struct Result grade_mine(const struct Lesson *lesson);

// Of the exercises that fail, the one that was edited last. If none has been
// edited, the first that fails; if none fails, the last of all.
const struct ExerciseResult *current_exercise(const struct Result *result);

// Prints a result for people, with the next step. Returns an exit status.
int show_result(const struct Result *result);

// The solution in the language in use, to be compared with `answer`. Where it
// only repeats a comment of the skeleton, it has what the answer has in that
// place, since the answer may have been begun in another language.
const char *solution_beside(const char *answer, const char *solution,
                            const char *skeleton);

// `typed` is the N of a goal such as lesson-N. Others are given NULL.
int command_lesson(const char *typed); // NULL for every lesson
int command_drill(const char *typed);
int command_homework(const char *unused);
int command_run(const char *unused);
int command_next(const char *unused);
int command_watch(const char *unused);
int command_progress(const char *unused);
int command_hint(const char *typed);
int command_solution(const char *typed);
int command_reset(const char *typed);
int command_import(const char *unused);

#endif
