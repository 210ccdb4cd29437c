// Generates the two drills that are about a screen: one to write from its
// promises, and one with a fault to hunt for.

#include "drills/screen.h"

#include <assert.h>

enum { PARTS_TO_WRITE = 2, PARTS_TO_HUNT_IN = 3 };

const char CAPTURES_SELF[] =
    N_("A block owns the screen if it names self, an ivar, or a strong "
       "variable that holds self. Ask who owns that block, and for how long.");
const char DROPS_WORK[] =
    N_("A weak capture is nil once the screen is closed. Work that must still "
       "happen has to own what it needs.");
const char READS_LATE[] =
    N_("A block reads a property when it runs. To keep the value of an earlier "
       "moment, read it into a local before the block is made.");

static const struct PlantedFault faults_of_any_part[] = {
    {"$w", "  typeof(self) weakSelf = self;\n",
     N_("A variable is strong unless it says __weak, whatever its name is."),
     "weakSelf"},
    {"$w", "  __block typeof(self) weakSelf = self;\n",
     N_("Under ARC, a __block variable owns its object."), "weakSelf"},
    {"[weakSelf ", "[self ", CAPTURES_SELF, NULL},
    {0}};

static const char *checks_of_writing(void) {
  return checks_around(STRINGS(
      promise_check(N_("keeps the promises of part 1"), 2, "first"),
      promise_check(N_("keeps the promises of part 2"), 2, "second"),
      promise_check(N_("keeps them when both parts are used"), 1, "together")));
}

static const char first_hint[] = N_(
    "Take each block and each property. Who owns it, what does it own, and "
    "until when? Then ask what each promise needs once the screen is closed.");

static const char *empty_methods(const struct Screen *screen) {
  Strings methods = lines_of(screen_section(screen, SECTION_SIGNATURES));
  EACH(method, methods) {
    *method = replace_all(*method, ";",
                          starts_with(*method, "- (void)")
                              ? " {\n}\n\n"
                              : " {\n  return 0;\n}\n\n");
  }
  return join(methods, "");
}

// Lesson 13 teaches the attributes, so there they are left to the learner.
static const char *skeleton_of(const struct Screen *screen) {
  const char *interface = screen_interface(screen);
  Strings left_out = screen->lesson == LESSON_OF_SELF
                         ? STRINGS(", copy", ", strong", ", weak")
                         : (Strings){0};
  EACH(attribute, left_out) {
    interface = replace_all(interface, *attribute, "");
  }
  return format("%s%s\n@implementation %s\n\n%s@end\n", screen_imports(screen),
                interface, screen->words.of['C'], empty_methods(screen));
}

static const char *task_of(const struct Screen *screen, Json *composed,
                           const char *opening, const char *work) {
  struct Sentence first = sentence_of(opening, STRINGS(screen->words.of['C']));
  return format("%s\n%s\n%s", paragraph("", "", compose_one(composed, first)),
                screen_promises(screen, composed),
                paragraph("", "", format("TODO 1: %s", work)));
}

struct Drill screen_build_drill(int lesson, struct Dice *dice) {
  struct Screen screen = screen_choose(lesson, PARTS_TO_WRITE, dice);
  struct Screen first = screen;
  first.parts.count = 1;
  Sentences rules = {0};
  EACH(chosen, screen.parts) {
    APPEND(rules, (struct Sentence){.pattern = chosen->part->rule});
  }
  Json *composed = json_object(), *hints = json_object();
  return (struct Drill){
      .settings = screen_settings(&screen, "build"),
      .task = task_of(
          &screen, composed,
          N_("Build. This file is always compiled under ARC. `{1}` has two "
             "parts, and must keep these promises:"),
          lesson == LESSON_OF_SELF
              ? N_("Write the class, and give each property the attribute that "
                   "it needs. You may add properties and methods.")
              : N_("Write the class. You may add properties and methods.")),
      .composed = composed,
      .composed_hints = hints,
      .skeleton = skeleton_of(&screen),
      .solution = screen_program(&screen),
      .twin = screen_program(&screen),
      .driver = screen_driver(&screen),
      .checks = checks_of_writing(),
      .hints = STRINGS(
          first_hint, compose(hints, rules),
          format("%s\n\n%s",
                 N_("The methods of part 1 can be written like this:"),
                 prefixed("    ", screen_section(&first, SECTION_METHODS))))};
}

static bool has_code(const struct ChosenPart *chosen, const char *wanted) {
  bool is_there = !wanted;
  for (int i = 0; i < SECTIONS; i++)
    is_there |= wanted && contains(chosen->code[i], wanted);
  return is_there;
}

// Plants one of the faults that suit the part, and returns it.
static const struct PlantedFault *plant_fault(struct ChosenPart *chosen,
                                              struct Dice *dice) {
  const struct PlantedFault *lists[] = {chosen->part->faults,
                                        faults_of_any_part};
  LIST_OF(const struct PlantedFault *) suitable = {0};
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
    for (const struct PlantedFault *fault = lists[i]; fault->rule; fault++)
      if (has_code(chosen, fault->right) && has_code(chosen, fault->needs))
        APPEND(suitable, fault);
  assert(suitable.items);
  const struct PlantedFault *fault =
      suitable.items[roll(dice, 0, (int)suitable.count - 1)];
  if (!fault->right)
    chosen->code[SECTION_DEALLOC] = fault->wrong;
  for (int i = 0; fault->right && i < SECTIONS; i++)
    chosen->code[i] = replace_all(chosen->code[i], fault->right, fault->wrong);
  return fault;
}

// The first line of the property or the method in which they first differ.
static const char *place_of_fault(const char *wrong, const char *right) {
  Strings lines = lines_of(wrong), others = lines_of(right);
  const char *place = NULL;
  for (size_t i = 0; i < lines.count && i < others.count; i++) {
    const char *line =
        same(lines.items[i], "@end") ? others.items[i] : lines.items[i];
    if (starts_with(line, "- (") || starts_with(line, "@property"))
      place = line;
    if (!same(lines.items[i], others.items[i]))
      break;
  }
  return place;
}

struct Drill screen_hunt_drill(int lesson, struct Dice *dice) {
  struct Screen screen = screen_choose(lesson, PARTS_TO_HUNT_IN, dice);
  const char *right = screen_program(&screen), *driver = screen_driver(&screen);
  const struct PlantedFault *fault = plant_fault(
      &screen.parts.items[roll(dice, 0, PARTS_TO_HUNT_IN - 1)], dice);
  const char *wrong = screen_program(&screen);
  Json *composed = json_object();
  return (struct Drill){
      .settings = screen_settings(&screen, "fix"),
      .task = task_of(
          &screen, composed,
          N_("Fix. This file is always compiled under ARC. `{1}` has one "
             "fault, and nothing marks it. It should keep these promises:"),
          N_("Find the fault, and mend it.")),
      .composed = composed,
      .skeleton = wrong,
      .solution = right,
      .twin = right,
      .driver = driver,
      .checks = hunt_checks(),
      .hints = STRINGS(
          first_hint, fault->rule,
          format("%s\n\n    %s",
                 N_("As the drill was handed out, this is wrong or missing:"),
                 place_of_fault(wrong, right)))};
}
