// Says what one of valgrind's errors means, given what the ledger knew then.

#include "diagnosis/rules.h"

#include <Block_private.h>

enum { REDZONE = 128 };

// What the runtime had just said that it would do, if the error is its own.
static const struct ledger_entry *
runtime_step(const struct Run *run, const struct MemoryError *error) {
  static const struct ledger_entry none = {.event = LEDGER_FULL};
  return is_in_runtime(error->backtrace, 0) && error->entries_before
             ? &run->log->ledger.items[error->entries_before - 1]->said
             : &none;
}

// These are the public ways to release, so their names are the ABI's.
bool is_releasing(Backtrace backtrace) {
  // Only the innermost calls: a dealloc function may itself be at fault.
  for (size_t i = 0; is_in_runtime(backtrace, i); i++)
    if (strings_have(
            STRINGS("_Block_release", "objc_release", "_Block_object_dispose"),
            backtrace.items[i].function))
      return true;
  return false;
}

static struct Finding stale_access(const struct Run *run,
                                   const struct MemoryError *error,
                                   const struct Allocation *byref) {
  bool is_write = error->kind == ERROR_WRITE;
  struct Finding finding =
      FIND(run, is_write ? "skipped-forwarding" : "stale-read");
  finding.is_note = !is_write;
  point_at(&finding, error->backtrace,
           is_write ? _("written here") : _("read here"));
  point_at_birth(&finding, byref);
  add_subject(&finding, byref, SUBJECT_MISUSED);
  return finding;
}

bool has_own_runtime(const struct Record *record) {
  return strings_have(record->defined, "_Block_release") ||
         strings_have(record->defined, "_Block_object_dispose");
}

static struct Finding given_to_free(const struct Run *run,
                                    const struct MemoryError *error,
                                    const struct Allocation *freed) {
  struct Finding finding =
      FIND(run, id_for("given-to-free", freed), noun_for(freed));
  add_subject(&finding, freed, SUBJECT_GONE);
  point_at(&finding, error->history, _("freed here"));
  point_at(&finding, error->backtrace, _("used here"));
  return finding;
}

static struct Finding use_after_dealloc(const struct Run *run,
                                        const struct MemoryError *error,
                                        const struct Allocation *dying) {
  struct Finding finding = FIND(run, "after-super-dealloc", noun_for(dying));
  add_subject(&finding, dying, SUBJECT_MISUSED);
  point_at(&finding, error->backtrace, _("used here"));
  return finding;
}

static struct Finding overrun(const struct Run *run,
                              const struct MemoryError *error,
                              const struct Allocation *small) {
  struct Finding finding =
      FIND(run, id_for("size-too-small", small), noun_for(small),
           NUMBER(small->size), NUMBER(error->address - small->address));
  point_at(&finding, error->backtrace, _("goes past the end here"));
  point_at_birth(&finding, small);
  add_subject(&finding, small, SUBJECT_MISUSED);
  return finding;
}

// Adds that an object of the wanted type was freed, and a weak slot to it
// cleared.
static void tell_of_zeroing(struct Finding *finding, const struct Run *run,
                            const struct Heap *heap, size_t entries) {
  while (entries-- > 0) {
    const struct Entry *entry = run->log->ledger.items[entries];
    const struct Allocation *freed = entry->said.event == LEDGER_ZERO
                                         ? heap_find(heap, entry->said.subject)
                                         : NULL;
    if (freed && same(freed->birth->said.name, run->rerun.null_type)) {
      finding_add_reason(finding, SAY("also.zeroed", noun_for(freed)));
      point_at(finding, entry->backtrace, _("the object is freed here"));
      return;
    }
  }
}

struct Finding explain_error(const struct Run *run,
                             const struct MemoryError *error) {
  const struct ledger_entry *step = runtime_step(run, error);
  if (error->kind == ERROR_WRITE && step->event == LEDGER_ZERO &&
      step->other == error->address) {
    struct Finding finding = FIND(run, "abandoned-weak");
    point_at(&finding, error->backtrace, _("the object is freed here"));
    point_at(&finding, error->history, _("the slot's memory is freed here"));
    return finding;
  }
  struct Heap heap = heap_replay(run->log->ledger, error->entries_before);
  bool is_access = error->kind == ERROR_READ || error->kind == ERROR_WRITE;
  for (size_t i = heap.allocations.count;
       is_access && !heap.is_partial && i-- > 0;) {
    const struct Allocation *near = heap.allocations.items[i];
    uint64_t offset = error->address - near->address;
    if (near->species == IS_BYREF && !near->scope_ended &&
        error->address - near->original < near->size)
      return stale_access(run, error, near);
    if (near->death && offset < near->size)
      return explain_freed(run, &heap, error, near);
    // A runtime of its own is right to free what the reference one made.
    if (!near->death && error->was_freed && offset < near->size &&
        !has_own_runtime(run->record))
      return given_to_free(run, error, near);
    if (near->is_dying && offset < near->size && is_instance(near))
      return use_after_dealloc(run, error, near);
    // An access that starts inside a live one is wrong only if it ends outside.
    if (near->death || error->was_freed || offset >= near->size + REDZONE)
      continue;
    // A size that the compiler gave is not wrong.
    if (near->species == IS_OBJECT ? !near->birth->said.mark
                                   : builds_blocks_by_hand(run))
      return overrun(run, error, near);
    if (near->species != IS_OBJECT)
      continue;
    struct Finding called = offset == offsetof(struct Block_layout, invoke)
                                ? explain_called_object(run, error->backtrace,
                                                        near->birth->said.name)
                                : (struct Finding){0};
    if (called.id)
      return called;
  }
  if (run->under_arc && error->kind == ERROR_UNSET &&
      is_releasing(error->backtrace) &&
      !passes_through(error->backtrace, "_Block_release")) {
    struct Finding finding = FIND(run, "unexplained.old-value");
    point_at(&finding, error->backtrace, NULL);
    return finding;
  }
  if (run->log->stack_overflowed && run->record->ending == ENDING_CRASHED)
    return explain_ending(run->program, run->record);

  // It followed `forwarding`, and could not read the flags at the other end.
  const struct Allocation *followed = heap_find(&heap, step->subject);
  bool is_no_byref =
      step->event == LEDGER_FOLLOW && followed && followed->species != IS_BYREF;
  if (step->event == LEDGER_RELEASE && step->other) {
    followed = heap_find(&heap, step->other);
    is_no_byref = followed && followed->species != IS_BYREF;
  }
  struct Finding finding = is_no_byref
                               ? FIND(run, "wrong-kind", noun_for(followed))
                               : explain_bad_access(run, &heap, error);
  point_at(&finding, error->backtrace, NULL);
  point_at(&finding, error->history,
           error->was_freed ? _("freed here") : _("allocated here"));
  if (error->was_freed)
    APPEND(finding.subjects,
           (struct Subject){.state = SUBJECT_GONE,
                            .line = users_line(error->history, 0)});
  if (same(finding.id, "null-pointer.field"))
    tell_of_zeroing(&finding, run, &heap, error->entries_before);
  return finding;
}
