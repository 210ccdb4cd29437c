// Says which value was nil, when a program reached for an ivar of nil or called
// a nil block. The tree says what the line does, the address of the fault says
// which part of it failed, and the ledger says which weak references gave nil.

#include "diagnosis/rules.h"

#include "compiler/expressions.h"
#include "compiler/facts.h"

#include <Block_private.h>

struct Crash {
  const struct Run *run;
  const struct MemoryError *error;
  const struct Heap *heap;
  Nodes expressions; // on the user's innermost line
};

// An ivar of nil is at an address as low as the ivar's offset.
static bool may_be_at_fault(const struct Crash *crash, const char *ivar_name) {
  uint64_t address = crash->error->address;
  bool is_known = false;
  EACH(ivar, crash->heap->ivars) {
    if (!same(ivar->name, ivar_name))
      continue;
    is_known = true;
    bool holds_address = ivar->offset <= address;
    EACH(later, crash->heap->ivars) {
      holds_address &= later->class_address != ivar->class_address ||
                       later->offset <= ivar->offset || later->offset > address;
    }
    if (holds_address)
      return true;
  }
  return !is_known;
}

static bool runs_line_of(Backtrace backtrace, const struct Node *node) {
  EACH(frame, backtrace) {
    if (frame->origin == ORIGIN_USER && node->begin.line <= frame->line &&
        frame->line <= node->end.line)
      return true;
  }
  return false;
}

// A weak read is entered with its slot, whether it retains or gives nil.
static const struct Entry *last_weak_read(const struct Crash *crash,
                                          const struct Node *weak) {
  for (size_t i = crash->error->entries_before;
       !crash->heap->is_partial && i-- > 0;) {
    const struct Entry *entry = crash->run->log->ledger.items[i];
    if ((entry->said.event == LEDGER_READ_NIL ||
         (entry->said.event == LEDGER_RETAIN && entry->said.other)) &&
        runs_line_of(entry->backtrace, weak))
      return entry;
  }
  return NULL;
}

// The ledger knows a read only by its line.
static bool shares_its_line(const struct Node *weak) {
  EACH(other, weak->ast->nodes) {
    if (is_in_source(*other) && (*other)->begin.line == weak->begin.line &&
        function_around(*other) == function_around(weak) &&
        is_weak_read(*other) && !same(name_read_by(*other), name_read_by(weak)))
      return true;
  }
  return false;
}

// The weak reference that gave nil, of those that this value was reached
// through. A message to nil gives nil, so it may be far up a chain of them.
static struct Node *nil_weak_behind(const struct Crash *crash,
                                    struct Node *value) {
  for (; value;
       value = value->kind == ObjCMessageExpr ? receiver_of(value) : NULL) {
    value = origin_of(value);
    const struct Entry *read =
        is_weak_read(value) ? last_weak_read(crash, value) : NULL;
    if (read && read->said.event == LEDGER_READ_NIL && !shares_its_line(value))
      return value;
  }
  return NULL;
}

// Adds where the weak reference was read, and whose death had cleared it.
static void tell_of_weak(struct Finding *finding, const struct Crash *crash,
                         const struct Node *weak) {
  const struct Entry *read = last_weak_read(crash, weak);
  finding_point_at(finding, weak->written_line,
                   format(_("`%s` gives nil here"), name_read_by(weak)));
  for (size_t i = read->number; i-- > 0;) {
    const struct Entry *entry = crash->run->log->ledger.items[i];
    const struct Allocation *freed =
        entry->said.event == LEDGER_ZERO &&
                entry->said.other == read->said.other
            ? heap_find(crash->heap, entry->said.subject)
            : NULL;
    if (freed) {
      finding_add_reason(
          finding, format(_("This reference became nil when the %s was freed."),
                          noun_for(freed)));
      point_at(finding, entry->backtrace,
               format(_("the %s is freed here"), noun_for(freed)));
      return;
    }
  }
}

// Adds the last line that assigned nil to it, and so released a block.
static void tell_of_clearing(struct Finding *finding, const struct Crash *crash,
                             const struct Node *place) {
  Nodes assignments = nil_assignments_to(place);
  for (size_t i = crash->error->entries_before; i-- > 0;) {
    const struct Entry *entry = crash->run->log->ledger.items[i];
    if (entry->said.event != LEDGER_RELEASE &&
        entry->said.event != LEDGER_LET_GO)
      continue;
    EACH(assignment, assignments) {
      if (runs_line_of(entry->backtrace, *assignment)) {
        finding_point_at(finding, (*assignment)->written_line,
                         _("set to nil here"));
        return;
      }
    }
  }
}

static struct Finding explain_nil_ivar(const struct Crash *crash,
                                       struct Node *ivar) {
  struct Node *weak = nil_weak_behind(crash, receiver_of(ivar));
  struct Finding finding =
      weak ? FIND(crash->run, "null-pointer.ivar.weak", name_read_by(ivar),
                  name_read_by(weak))
           : FIND(crash->run, "null-pointer.ivar", name_read_by(ivar));
  point_at(&finding, crash->error->backtrace, _("used here"));
  if (weak)
    tell_of_weak(&finding, crash, weak);
  return finding;
}

static struct Finding explain_nil_block(const struct Crash *crash,
                                        struct Node *call) {
  struct Node *block = origin_of(child(call, 0));
  struct Node *weak = nil_weak_behind(crash, block);
  struct Node *test = name_read_by(block) ? nil_test_before(block) : NULL;
  if (!weak && !test)
    return FIND(crash->run, "null-block");
  const char *id = weak == block ? "null-block.weak.itself"
                   : weak        ? "null-block.weak"
                   : function_around(test) == function_around(block)
                       ? "null-block.tested"
                       : "null-block.tested.later";
  struct Finding finding =
      FIND(crash->run, id, weak ? name_read_by(weak) : NULL);
  if (!weak) {
    finding_point_at(&finding, test->written_line, _("tested here"));
    tell_of_clearing(&finding, crash, block);
  }
  point_at(&finding, crash->error->backtrace, _("called here"));
  if (weak)
    tell_of_weak(&finding, crash, weak);
  return finding;
}

// Any of a line's calls may be the one, so a cause must fit them all.
static struct Finding explain_nil_calls(const struct Crash *crash,
                                        Nodes calls) {
  struct Finding finding = explain_nil_block(crash, *calls.items);
  EACH(call, calls) {
    struct Finding other = explain_nil_block(crash, *call);
    if (!same(other.what, finding.what))
      return FIND(crash->run, "null-block");
  }
  return finding;
}

// Whether the run or the tree shows that this object was there.
static bool cannot_be_nil(const struct Crash *crash, struct Node *object) {
  struct Node *origin = origin_of(object);
  const struct Entry *read =
      is_weak_read(origin) ? last_weak_read(crash, origin) : NULL;
  if (read && !shares_its_line(origin))
    return read->said.event != LEDGER_READ_NIL;
  // self; or a local that keeps the value with which it passed a test.
  return origin->kind == DeclRefExpr && origin->declaration &&
         (origin->declaration->kind == ImplicitParamDecl ||
          (is_automatic(origin->declaration) && nil_test_before(object)));
}

struct Finding explain_nil(const struct Run *run, const struct Heap *heap,
                           const struct MemoryError *error) {
  struct Crash crash = {run, error, heap,
                        users_expressions(run, error->backtrace)};
  bool reads_func_ptr = error->kind == ERROR_READ &&
                        !is_in_runtime(error->backtrace, 0) &&
                        error->address == offsetof(struct Block_layout, invoke);
  Nodes ivars = {0}, calls = {0};
  EACH(each, crash.expressions) {
    struct Node *node = *each;
    if (reads_func_ptr && is_block_call(node))
      APPEND(calls, node);
    if (node->kind != ObjCIvarRefExpr ||
        !may_be_at_fault(&crash, name_read_by(node)) ||
        cannot_be_nil(&crash, receiver_of(node)))
      continue;
    if (nil_weak_behind(&crash, receiver_of(node)))
      return explain_nil_ivar(&crash, node);
    APPEND(ivars, node);
  }
  if (calls.count && ivars.count)
    return FIND(run, "null-pointer.ivar-or-block", name_read_by(*ivars.items));
  if (calls.count)
    return explain_nil_calls(&crash, calls);
  // The runtime may as well have been given a nil argument on this line.
  bool is_certain =
      ivars.count && (!is_in_runtime(error->backtrace, 0) ||
                      passes_through(error->backtrace, "objc_storeStrong"));
  EACH(ivar, ivars) {
    is_certain &= same(name_read_by(*ivar), name_read_by(*ivars.items));
  }
  return is_certain ? explain_nil_ivar(&crash, *ivars.items)
                    : (struct Finding){0};
}

void tell_of_nil_argument(struct Finding *finding, const struct Run *run,
                          const struct Entry *misuse) {
  // clang is asked only if there may be something to find.
  bool any_gave_nil = false;
  for (size_t i = 0; i < misuse->number; i++)
    any_gave_nil |= run->log->ledger.items[i]->said.event == LEDGER_READ_NIL;
  if (!any_gave_nil)
    return;
  struct Heap heap = heap_replay(run->log->ledger, misuse->number);
  struct MemoryError place = {.entries_before = misuse->number};
  struct Crash crash = {run, &place, &heap,
                        users_expressions(run, misuse->backtrace)};
  EACH(node, crash.expressions) {
    struct Node *weak = nil_weak_behind(&crash, *node);
    if (weak) {
      finding_add_reason(finding, format(_("The weak reference `%s` was nil, "
                                           "and a message to nil gives nil."),
                                         name_read_by(weak)));
      tell_of_weak(finding, &crash, weak);
      return;
    }
  }
}
