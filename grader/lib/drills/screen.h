// The class of an Objective-C drill: one screen of an app, made of a few parts.
//
// A part is a job that screens have, such as polling or counting taps. It comes
// in several forms, which differ in who owns whom and in what must still happen
// once the screen is closed. A seed chooses the parts, and a form for each.
//
// In a pattern, $C is the class and $k the property that says what it shows. $n
// is the part's noun, and $v its form's word. $K and $N are capitalised. $p, $d
// and $t are a period, a delay and a number of times. $1 to $3 are the form's
// slots. $w declares weakSelf, if the methods name it.

#ifndef SCREEN_H
#define SCREEN_H

#include "drills/drill.h"

enum Section {
  SECTION_SUPPLIED, // declares what the driver defines
  SECTION_PROPERTIES,
  SECTION_SIGNATURES,
  SECTION_PRIVATE, // properties
  SECTION_INIT,
  SECTION_METHODS,
  SECTION_DEALLOC,
  SECTIONS
};

enum { MOST_FORMS = 4, MOST_SLOTS = 3, MOST_PLANTED = 9 };

struct Form {
  const char *promise; // follows the part's own
  const char *word;
  const char *flags; // macros that tell the driver which form it is
  const char *slots[MOST_SLOTS];
  const char *code[SECTIONS]; // in place of the part's own
};

// It suits each form whose code has `right`, and also `needs` if that is given.
struct PlantedFault {
  const char *right; // NULL if `wrong` is added to dealloc
  const char *wrong;
  const char *rule; // the hint
  const char *needs;
};

struct Part {
  const char *name; // in the driver
  // Each is MACRO=pattern. The driver gets the macros. In a promise, {1} is $k,
  // and these follow.
  const char *names;
  const char *symbols; // those of the driver that the answer may use
  const char *promise;
  const char *rule; // a hint for writing it
  const char *code[SECTIONS];
  struct Form forms[MOST_FORMS];
  struct PlantedFault faults[MOST_PLANTED];
};

extern const struct Part *const parts_of_self[];              // lesson 13
extern const struct Part *const parts_of_timers[];            // lesson 14
extern const struct Part sender_part, batch_part, total_part; // three of those

// Faults in several parts have these rules.
extern const char CAPTURES_SELF[], DROPS_WORK[], READS_LATE[], ON_MAIN[];

// apps.c
struct App {
  const char *class, *key;
  Strings nouns;   // for each part of the lesson, in their order
  int period;      // at which it would poll
  Strings screens; // four of them, for a prediction
};
struct App choose_app(int lesson, struct Dice *dice);

struct ChosenPart {
  const struct Part *part;
  const struct Form *form;
  struct Placeholders words;
  const char *code[SECTIONS]; // with only the form's slots filled
};

struct Screen {
  int lesson;
  struct Placeholders words;
  LIST_OF(struct ChosenPart) parts;
};

struct Screen screen_choose(int lesson, int part_count, struct Dice *dice);

// One section of all its parts.
const char *screen_section(const struct Screen *screen, enum Section section);
const char *screen_imports(const struct Screen *screen); // and what is supplied
const char *screen_interface(const struct Screen *screen);
const char *screen_program(const struct Screen *screen);

const char *screen_promises(const struct Screen *screen, Json *composed);
const char *screen_driver(const struct Screen *screen);
const char *screen_settings(const struct Screen *screen, const char *kind);

#endif
