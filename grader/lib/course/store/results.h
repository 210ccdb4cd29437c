// A student's result.json. Resuming and regrading are one thing: what has no
// verdict that holds is graded.

#ifndef RESULTS_H
#define RESULTS_H

#include "course/store/class.h"
#include "grading/answer.h"
#include "grading/result.h"

struct Result results_load(const struct Student *student);

// Of the course's exercises only, in their order. `newer` may be empty.
struct Result results_merge(const struct Course *course, struct Result older,
                            struct Result newer);

// The student's answer, on the seed that it is to be graded with. Unless the
// course fixes one, a file keeps the seed of its verdict in `saved`, and a new
// file's seed is a hash of its text and of a secret. So no report shows the
// inputs of the next attempt, and the same file always gets the same ones.
struct Answer results_answer(struct Result saved, const struct Course *course,
                             const struct Student *student,
                             const struct Exercise *exercise);

// The course's exercises that have no verdict that holds.
Strings results_due(struct Result result, const struct Course *course,
                    const struct Student *student);

// Gives each check its name in the class's language, since a pass is not graded
// again for that. Returns whether any has changed.
bool results_translate_names(struct Result result, const struct Course *course);

#endif
