// Explains the use of something whose frame or scope had ended.

#include "diagnosis/rules.h"

// Whether the block at `address` was copied or retained more than released.
static bool is_still_held(const struct Log *log, uint64_t address) {
  int owners = 0;
  EACH(entry, log->ledger) {
    enum ledger_event event = (*entry)->said.event;
    if ((*entry)->said.subject == address)
      owners += (event == LEDGER_UNCOPIED || event == LEDGER_RETAIN) -
                (event == LEDGER_RELEASE || event == LEDGER_LET_GO);
  }
  return owners > 0;
}

const struct Entry *kept_noescape(const struct Log *log) {
  uint64_t tried = 0;
  EACH(entry, log->ledger) {
    const struct ledger_entry *said = &(*entry)->said;
    if (said->mark != LEDGER_IS_NOESCAPE || said->subject == tried)
      continue;
    if (is_still_held(log, said->subject))
      return *entry;
    tried = said->subject;
  }
  return NULL;
}

// A heap block that was left pointing to this kind of local.
static const struct Allocation *holder_of(const struct Heap *heap,
                                          enum Local dead) {
  unsigned wanted = dead == LOCAL_BLOCK   ? 1U << LEDGER_TO_STACK_BLOCK
                    : dead == LOCAL_BYREF ? 1U << LEDGER_TO_STACK_BYREF
                                          : 0;
  EACH(holder, heap->allocations) {
    if ((*holder)->species == IS_BLOCK && (*holder)->points_to & wanted)
      return *holder;
  }
  return NULL;
}

// Whether the holder's copy helper took a stack block for an object.
static bool retained_stack_block(const struct Log *log,
                                 const struct Allocation *holder) {
  EACH(entry, log->ledger) {
    const struct ledger_entry *said = &(*entry)->said;
    if (said->event == LEDGER_POINTS && said->subject == holder->address &&
        said->mark == LEDGER_TO_STACK_BLOCK)
      for (size_t i = holder->birth->number; i < (*entry)->number; i++)
        if (log->ledger.items[i]->said.event == LEDGER_RETAIN &&
            log->ledger.items[i]->said.subject == said->other)
          return true;
  }
  return false;
}

static struct Finding name_cause(const struct Run *run) {
  const struct SanitizerReport *seen = &run->rerun;
  if (seen->dead == LOCAL_BLOCK && explain_uncopied(run).id)
    return explain_uncopied(run);
  struct Heap heap = heap_replay(run->log->ledger, run->log->ledger.count);
  const struct Allocation *holder = holder_of(&heap, seen->dead);
  bool has_clangs_helpers =
      !builds_blocks_by_hand(run) && !has_own_runtime(run->record);
  if (holder && has_clangs_helpers && retained_stack_block(run->log, holder)) {
    struct Finding finding = FIND(run, "dead-stack-block.as-object");
    point_at(&finding, holder->birth->backtrace,
             _("retained here, and not copied"));
    return finding;
  }
  if (holder && !has_clangs_helpers) {
    struct Finding finding =
        FIND(run,
             holder->has_helpers ? "missing-helpers.passed-over"
                                 : "missing-helpers.no-flag",
             SAY(seen->dead == LOCAL_BYREF ? "noun.byref" : "noun.block"));
    point_at_birth(&finding, holder);
    return finding;
  }
  EACH(byref, heap.allocations) {
    if (seen->dead == LOCAL_BYREF && (*byref)->species == IS_BYREF &&
        users_line(seen->owner, 0) &&
        passes_through((*byref)->birth->backtrace,
                       seen->owner.items[0].function)) {
      struct Finding finding = FIND(run, "dead-variable.moved", seen->name);
      point_at_birth(&finding, *byref);
      return finding;
    }
  }
  if (seen->dead == LOCAL_NOESCAPE)
    return FIND(run, "noescape-escaped");
  const char *id =
      seen->dead == LOCAL_BLOCK ? "dead-stack-block" : "dead-variable";
  // Such a name is of a slot that clang made for itself.
  if (seen->dead != LOCAL_BLOCK && !match(seen->name, "^[A-Za-z_0-9]+$").count)
    return FIND(run, "dead-variable.unnamed");
  if (!seen->frame_returned)
    return FIND(run, format("%s.scope", id), seen->name);
  return seen->owner.count
             ? FIND(run, format("%s.frame-of", id), seen->name,
                    method_as_written(seen->owner.items[0].function))
             : FIND(run, id, seen->name);
}

struct Finding explain_dead_frame(const struct Run *run) {
  struct Finding finding = name_cause(run);
  if (is_fault(&finding, "dead-stack-block"))
    add_apples_words(&finding, run, "apple.dead-block");
  finding.line = users_line(run->rerun.use, 0);
  APPEND(finding.subjects,
         (struct Subject){.state = SUBJECT_GONE,
                          .is_local = true,
                          .line = users_line(run->rerun.code, 0),
                          .name = run->rerun.name});
  point_at(&finding, run->rerun.use, _("used here"));
  // The last store is then only a read out of what had kept it.
  if (!same(finding.id, explain_uncopied(run).id))
    point_at(&finding, run->rerun.store, _("its address is kept here"));
  point_at(&finding, run->rerun.code, _("the block"));
  if (!users_line(run->rerun.code, 0))
    point_at(&finding, run->rerun.owner, _("it lived in this function"));
  return finding;
}
