// What the generator (lib/drills/driver.c) tells a drill's driver about its
// drill. The generator rolls dice over both enums, so their order is fixed.

#ifndef DRILL_STORY_H
#define DRILL_STORY_H

#include <stdbool.h>

enum { CAPTURES = 3 };

// What a captured variable is for. lib/drills/roles.c has the code of each.
enum RoleName {
  NO_ROLE,
  // The first capture is one of these five, and multiplies the argument.
  PLAIN,
  CAPPED,
  REUSED,
  LIVE,
  GLOBAL,
  METER,
  SERIAL,
  TALLY,
  RAISED,
  HIGHEST,
  OBJECT,
  STEP,
  WEAK_PARAMETER,
  WEAK,
  OWN_FIELD,
  ROLES
};

// How the function hands its block over. See lib/drills/deliveries.c.
enum DeliveryName {
  ANY_DELIVERY,
  LENT,
  RETURNED,
  SLOT,
  LISTENERS,
  OWNED,
  DELIVERIES
};

struct StoryCapture {
  enum RoleName role;
  bool is_long;
  int limit;           // of CAPPED; or the first value of SERIAL
  const char *name;    // as the caller sees it, such as "*stock"
  const char *promise; // a sentence
};

struct DrillStory {
  enum DeliveryName delivery;
  bool is_hunt;
  bool is_arc;    // it is to be lowered as ARC's
  bool is_nested; // a second block turns negative arguments away
  struct StoryCapture captures[CAPTURES];

  // Names. Those that the drill has no use for are empty.
  const char *maker, *runner, *clearer, *argument, *object, *class, *owner;

  // Sentences, each with the fields that give its names (see transcript.h).
  const char *result_promise, *outcome_promise, *delivery_promise;
  const char *nested_promise;
};

#endif
