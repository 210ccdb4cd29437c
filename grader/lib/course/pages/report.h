// What a student's report says, as text and as a page. It names no other
// student, and no likeness. It is in the class's language.

#ifndef REPORT_H
#define REPORT_H

#include "base/json.h"
#include "course/marks/gradebook.h"

// "3 of 4", or "not graded".
const char *out_of(double points, double most);

// Sentences about what was handed in, and when.
Strings report_notes(const struct Gradebook *book,
                     const struct Student *student);

// Sets `is_late`, `days`, and the `cost` in points, which is "" with no grade.
void describe_lateness(Json *values, const struct Gradebook *book,
                       const struct Student *student);

// The file that was graded; NULL if there was none, or it has been replaced.
const char *graded_text(const struct Exercise *exercise,
                        const struct ExerciseResult *graded,
                        const struct Student *student);

// A team's page leaves out what may be private to one member: their name,
// their notes and their adjustments.
enum Reader { FOR_STUDENT, FOR_TEAM };
const char *report_page(const struct Gradebook *book,
                        const struct Student *student,
                        const struct Result *result, enum Reader reader);

// The values for one exercise on that page: its checks, and its file.
void describe_answer(Json *values, const struct ExerciseResult *graded,
                     const char *text);

// The place on that page where this check's failure is explained.
const char *failure_anchor(const char *check_id);

#endif
