// Checks the shape of blocks that were built by hand. A wrong one causes faults
// far from itself, so it is told in their place.

#include "diagnosis/rules.h"

static bool is_inside(uint64_t address, uint64_t start, size_t size) {
  return address - start < size;
}

// What is wrong with a helper's call to the runtime, if anything.
static const char *fault_in_helper(const struct Entry *entry,
                                   const struct Allocation *agent) {
  const struct ledger_entry *said = &entry->said;
  bool assigns = said->event == LEDGER_ASSIGN;
  if (!agent || agent->species == IS_OBJECT)
    return NULL;
  if (assigns == agent->is_dying)
    return assigns ? NULL : id_for("misshapen.swapped", agent);
  if (assigns && !is_inside(said->other, agent->address, agent->size + 64))
    return is_inside(said->other, agent->original, agent->size)
               ? "misshapen.assigned-to-original"
               : "misshapen.assigned-elsewhere";
  bool is_fields_address =
      said->subject != agent->address && said->subject != agent->original &&
      (is_inside(said->subject, agent->address, agent->size) ||
       (assigns && is_inside(said->subject, agent->original, agent->size)));
  return is_fields_address ? "misshapen.address-for-value" : NULL;
}

// The runtime's own frames come first, then the helper's, then the runtime's.
static bool is_straight_from_helper(Backtrace backtrace) {
  size_t helper = 0;
  while (helper < backtrace.count && !is_in_runtime(backtrace, helper))
    helper++;
  while (is_in_runtime(backtrace, helper))
    helper++;
  return is_in_runtime(backtrace, helper + 1) &&
         backtrace.items[helper].origin == ORIGIN_USER;
}

// The moved variable whose stack struct no longer forwards to anything.
static const struct Allocation *
overwritten(const struct Heap *heap, const struct ledger_entry *release) {
  if (!release->other || release->other == release->subject ||
      heap_find(heap, release->subject))
    return NULL;
  EACH(byref, heap->allocations) {
    if ((*byref)->original == release->other && !(*byref)->scope_ended &&
        (*byref)->species == IS_BYREF)
      return *byref;
  }
  return NULL;
}

struct Finding explain_shape(const struct Record *record) {
  static const char *const descriptors[] = {
      [LEDGER_NULL_DESC] = "misshapen.null-desc",
      [LEDGER_BAD_DESC] = "misshapen.bad-desc",
      [LEDGER_LATE_DESC] = "misshapen.late-desc"};
  struct Heap heap = {0};
  EACH(each, record->log.ledger) {
    const struct Entry *entry = *each;
    enum ledger_event event = entry->said.event;
    const char *id = NULL;
    if (event == LEDGER_DESCRIBE)
      id = descriptors[entry->said.mark];
    else if ((event == LEDGER_ASSIGN || event == LEDGER_DISPOSE) &&
             is_straight_from_helper(entry->backtrace))
      id = fault_in_helper(entry, heap_find(&heap, entry->said.agent));
    if (id) {
      struct Finding finding = FINDING(id, NUMBER(entry->said.number));
      happens_at(&finding, entry,
                 event == LEDGER_DESCRIBE ? _("the block is handed over here")
                                          : NULL);
      return finding;
    }
    const struct Allocation *byref =
        event == LEDGER_RELEASE ? overwritten(&heap, &entry->said) : NULL;
    if (byref) {
      struct Finding finding = FINDING("misshapen.overwritten");
      point_at_birth(&finding, byref);
      add_subject(&finding, byref, SUBJECT_MISUSED);
      finding.event = entry->number;
      finding.line = users_line(entry->backtrace, 0);
      return finding;
    }
    heap_apply(&heap, entry);
  }
  return (struct Finding){0};
}
