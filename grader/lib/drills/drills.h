// Drills: exercises that are made from a seed.
//
// A set has three, one each to predict, to build and to hunt in. It is written
// to a folder that is laid out like the workbook, and loaded from there as any
// lesson is. So nothing else needs to know how it was made.

#ifndef DRILLS_H
#define DRILLS_H

#include "grading/catalog.h"

enum { FIRST_DRILL_LESSON = 2, LAST_DRILL_LESSON = 14, GENERATOR_VERSION = 1 };
enum { VARIANT_DIGITS = 16 };

// Beside a set's hints.md: the record of its composed paragraphs.
#define COMPOSED_HINTS "composed.json"

// Not every lesson from the first to the last has.
bool has_drills(int lesson);

// The lesson's number. Dies unless it has drills.
int drill_lesson_named(const char *typed);

// Writes a set under `root`, with its hints in lessons/ and the worked answers
// in solutions/, but for the prediction's.
//
// With a `label` of 17, lesson 5's is called 05-drills-17, and has
// d5a_predict_17, d5b_lower_17 and d5c_hunt_17. With none, these names have no
// such ending. Every set of a lesson has the same checks and points.
struct Lesson *drills_generate(int lesson, uint64_t seed, const char *label,
                               const char *root);

// Writes the prediction's worked answer, by running its program. A set that
// came without worked answers gets none.
void drills_solve(const struct Lesson *drills);

// One of the hints in its hints.md, in the language in use.
const char *translate_drill_hint(const struct Lesson *drills, const char *hint);

// Writes those of its files that are not in its drill_folder, in the language
// in use, and returns how many.
int drills_lay_out(const struct Lesson *drills);

// What follows "// Variant: " in a drill's file, or NULL. It tells one
// student's task from another's, and says nothing of the seed.
const char *drill_variant(const char *text);

#endif
