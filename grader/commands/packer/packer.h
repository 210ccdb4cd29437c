// The packages for a course. Each is laid out in a folder of its own under
// build/, and only the finished archive is left.

#ifndef PACKER_H
#define PACKER_H

#include "base/json.h"
#include "course/settings/course.h"

void pack_handout(const struct Course *course, const char *stage);
void pack_gradescope(const struct Course *course, const char *stage);
void pack_autolab(const struct Course *course, const char *stage);

// main.c: the language that a package is made for.
const char *students_language(void);

// drills.c: one student's drills with worked answers, and everyone's without.
void pack_answers(const struct Course *course, const char *stage);
void add_homework(const struct Course *course, const char *tree,
                  const char *stage);

// handout.c: puts what the twin in `folder` printed for some seeds in its
// place.
void replace_twin(const struct Exercise *exercise, const char *folder,
                  unsigned long seeds);

// tree.c. Each of these dies, naming the cause, if it cannot do its job.

// The workbook with no solutions, no sample answers and no tests.
void copy_workbook(const char *tree);

// What grades a lesson: its checks, drivers, twins and skeletons.
void copy_grading_files(const struct Lesson *lesson, const char *tree);

// A file or a folder, by way of any link.
void copy_path(const char *from, const char *to);

const char *template_path(const char *name);
const char *read_template(const char *name); // one with nothing to fill in
// Filled in, in the students' language.
const char *translated_template(const char *name, const Json *values);
void run_in(const char *folder, Strings argv);
void write_zip(const char *folder, const char *zip);

// needed.c: removes each file that the workbook has no use for, unless its path
// in `tree` matches one of these patterns.
void keep_only_needed(const char *tree, Strings more_patterns);

// pages.c: turns each link to something that is not in `tree` into plain text.
void drop_dead_links(const char *tree);

// Those translations of a page or a figure that exist.
Strings translations_of(const char *path);

// Takes what is folded in <details> out of a lesson's section "Challenge", in
// every language.
void drop_challenge_answer(const char *page);

// Takes out of the catalogues each comment of a solution, and each sentence of
// a lesson that `tree` leaves out.
void drop_translated_answers(const char *tree);

#endif
