// Reports how a drill's lowering is built. The runtime's events show what the
// driver never gets to hold: a literal that is only copied, a __block variable,
// and a weak load.

#ifndef DRILL_STRUCTURE_H
#define DRILL_STRUCTURE_H

#include "../../runtime/src/ledger.h"
#include "driver.h"

static int on_heap; // blocks, __block variables and objects
static int weak_loads;
static void (*after_weak_load)(void);

// The first literal stands for all, since each fact costs a write.
static bool is_described;

static void describe_literal(const struct Block_layout *literal) {
  describe_block("the literal", literal);
  if (literal)
    fact("the home of the literal's descriptor", "%s",
         storage_of(literal->descriptor));
}

static void describe_lent(const void *literal, const void *object) {
  if (is_described || story.is_hunt)
    return;
  is_described = true;
  describe_literal(literal);
  if (object)
    fact("the object's retain count before any copy", "%d",
         object_owner_count(object));
}

static void describe_variable(const void *byref) {
  static const char *const names[] = {"a __block variable",
                                      "the other __block variable"};
  static size_t moved;
  if (moved < sizeof names / sizeof *names)
    describe_byref(names[moved++], byref);
}

void ledger_observer(enum ledger_event event, const void *subject,
                     const void *other) {
  on_heap +=
      event == LEDGER_COPY || event == LEDGER_MOVE || event == LEDGER_NEW;
  on_heap -= event == LEDGER_FREE;
  if (story.is_hunt)
    return;
  // A block that the literal captures is finished first, so the last one
  // counts.
  if (event == LEDGER_COPIED && !is_described)
    describe_literal(other);
  if (event == LEDGER_MOVE)
    describe_variable(other);
  if (event == LEDGER_RETAIN && other) {
    weak_loads++;
    if (after_weak_load)
      after_weak_load();
  }
}

#endif
