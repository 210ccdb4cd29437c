// A course's settings: its lessons, weights, seed and private material.
//
//   FOLDER/course.conf            the settings (docs/class-reference.md)
//   FOLDER/checks/NN-name.bats    more checks for a lesson
//   FOLDER/grader/                private lessons, laid out as in the workbook

#ifndef COURSE_H
#define COURSE_H

#include "grading/catalog.h"

enum { LESSON_NUMBERS = 100 };

struct Weight {
  const char *exercise;
  double weight;
};

// Whether one member of a group on the roster hands in for all of them.
enum GroupWork { GROUP_WORK_UNSAID, GROUP_WORK_YES, GROUP_WORK_NO };
#define GROUP_WORK_ADVICE                                                      \
  "Add `group_work = yes` to course.conf if each group hands in one piece of " \
  "work. Add `group_work = no` if each student hands in their own, as in a "   \
  "lab section."

struct Course {
  const char *folder;    // absolute; NULL if the course has none
  const char *encoding;  // of the instructor's files: see encoding.h
  const char *conf_text; // its course.conf, decoded
  const char *title;
  enum GroupWork group_work;
  bool has_title; // of its own, which names its assignment on a platform
  Lessons known;  // public, private, and then its drills
  Exercises chosen, dropped; // as the settings have them
  Lessons lessons;           // those graded, with only their graded exercises
  Exercises exercises;       // theirs
  bool has_seed;             // one for every answer; otherwise see results.h
  unsigned long seed;
  const char *seed_secret; // in a class, OUT's
  const char *due;         // see dates.h; or NULL
  double late_penalty;     // percent, for each day begun
  double points;           // of the assignment on Canvas; 0 if it is not known
  double lesson_weights[LESSON_NUMBERS];
  double prediction_weight, drill_weight;
  LIST_OF(struct Weight) exercise_weights;
  const char *drill_secret; // NULL if it has no drills
  bool has_own_drills;      // and not their stand-ins: see own_drills.h
  Strings notes;            // for the instructor, on how a setting was read
};

// `folder` may be NULL. `lessons`, such as "1-5,8b" or "all", takes the place
// of the course's own choice unless it is NULL, but not of its drills. Dies,
// naming the line, if a setting is wrong.
struct Course course_load(const char *folder, const char *lessons,
                          const char *encoding);

// The deadline as students are to read it; NULL if there is none.
const char *deadline_in_words(const struct Course *course);

// As a student reads it: the default title is translated.
const char *course_title(const struct Course *course);

// "lesson" or "drills": what goes before its number in a gradebook.
const char *lesson_kind(const struct Lesson *lesson);

double lesson_weight(const struct Course *course, const struct Lesson *lesson);

// The weight that the settings give to this exercise by name, or 1.
double own_weight(const struct Course *course, const struct Exercise *exercise);

// What one of the grader's points is worth: all of its weights together.
double exercise_weight(const struct Course *course,
                       const struct Exercise *exercise);

// The most that each can earn, weighted.
double exercise_max(const struct Course *course,
                    const struct Exercise *exercise);
double lesson_max(const struct Course *course, const struct Lesson *lesson);
double course_max(const struct Course *course);

// Reads "3", "2.5", "2,50" or "1E+02", if two decimals can hold it. "1,000" and
// "1.000" are refused, because each can be two numbers.
bool parse_points(const char *text, double *points);

double round_points(double points); // to two decimals

// With no more decimals than it needs, and at most two.
char *show_points(double points);

#endif
