// One generated exercise, and what the generators share.
//
// A seed must give the same drill in every release. So nothing in this folder
// may change what it writes, or the order in which it rolls the dice, unless it
// does so only for a new GENERATOR_VERSION. grader/tests/drills.bats pins this.
//
// So a drill is always written in English. Its comments and hints are marked
// with N_(), and are translated when the learner gets them.

#ifndef DRILL_H
#define DRILL_H

#include "base/text.h"
#include "base/translate.h"
#include "messages/composed.h"

#include <stdint.h>

struct Drill {
  const char *settings; // its exercise.conf
  const char *task;     // the comment at the top, without its slashes
  const char *skeleton; // what follows that comment
  const char *solution; // the same; NULL for a prediction, which is run
  const char *twin, *driver;
  const char *checks; // in which $e stands for the exercise's name
  Strings hints;      // only the first is given with homework
  // The records of compose(), for the task and for the hints; or NULL.
  Json *composed, *composed_hints;
};

// dice.c
struct Dice {
  uint64_t state;
};
int roll(struct Dice *dice, int low, int high); // with both ends
bool toss(struct Dice *dice);
Strings shuffled(struct Dice *dice, Strings list);

// themes.c: the names in one drill all come from one subject, such as a shop.
enum NameKind {
  NAME_BLOCK,
  NAME_ARGUMENT,
  NAME_VALUE,
  NAME_LEVEL, // something that others change
  NAME_GLOBAL,
  NAME_COUNT,
  NAME_TOTAL,
  NAME_OBJECT,
  NAME_FIELD,
  NAME_STEP,
  NAME_OWNER,
  NAME_DOG,
  NAME_KINDS
};
struct Theme {
  Strings unused[NAME_KINDS];
};
struct Theme choose_theme(struct Dice *dice);
const char *take_name(struct Theme *theme, enum NameKind name_kind);

// code_layout.c: in a pattern, $x stands for words.of['x'].
struct Placeholders {
  const char *of[128];
};
char *fill(const struct Placeholders *words,
           const char *pattern); // "" for NULL
struct Sentence sentence_with(const struct Placeholders *words,
                              const char *pattern);
char *capitalised(const char *word);
char *prefixed(const char *prefix, const char *lines); // each line
char *paragraph(const char *first, const char *rest, const char *text);
char *todo(const char *margin, int number, const char *task); // a comment
// "start(a, b, c)end", in lines that fit after `margin` more columns.
char *with_list(const char *start, Strings items, const char *end, int margin);

// checks.c: `name` is marked with N_().
char *bats_check(const char *name, const char *role, int points,
                 const char *body);
char *build_check(int points);
char *promise_check(const char *name, int points,
                    const char *scene); // "" for all
char *checks_around(Strings checks); // between those of the build and of memory
char *hunt_checks(void);

// These two lessons have drills in Objective-C.
enum { LESSON_OF_SELF = 13, LESSON_OF_TIMERS = 14 };

struct Drill predict_drill(int lesson, struct Dice *dice);
struct Drill lower_drill(int lesson, struct Dice *dice);
struct Drill hunt_drill(int lesson, struct Dice *dice);
struct Drill screen_predict_drill(int lesson, struct Dice *dice);
struct Drill screen_build_drill(int lesson, struct Dice *dice);
struct Drill screen_hunt_drill(int lesson, struct Dice *dice);

#endif
