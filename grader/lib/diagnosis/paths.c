// Tells a path of owners in an Objective-C program's own words:
//
//   Person → its block property "task" → self

#include "diagnosis/rules.h"

#include "compiler/facts.h"

enum { LONGEST_PATH = 8 };

static const char *class_of(const struct Allocation *object) {
  return printable(object->birth->said.name);
}

static const char *name_capture(const struct Run *run, struct Finding *finding,
                                const struct Allocation *block, uint64_t slot) {
  const struct Facts *facts =
      block->code && users_line(block->code->backtrace, 0)
          ? facts_of(run->program->sources.items)
          : NULL;
  const struct CapturedVariable *capture =
      facts ? capture_at(facts, block->code->backtrace.items[0].function,
                         block->code->backtrace.items[0].line,
                         slot - block->address)
            : NULL;
  if (!capture)
    return NULL;
  const char *name = capture->variable->node->name;
  finding_point_at(
      finding, capture->line,
      SAY(capture->ivar ? "here.captures.implicitly" : "here.captures", name,
          capture->ivar));
  return name;
}

// The words for `target`, as `holder` knows it; NULL if it has none.
static const char *name_link(const struct Run *run, struct Finding *finding,
                             const struct Allocation *holder,
                             const struct Allocation *target) {
  const struct Reference *link = link_between(holder, target);
  if (link->role)
    return message_or_null(id_for(format("link.%s", link->role), target),
                           (Strings){0})
               ?: message_or_null(format("link.%s", link->role), (Strings){0})
               ?: SAY("link.role", link->role);
  if (holder->species == IS_BLOCK) {
    const char *name = name_capture(run, finding, holder, link->slot);
    return name && target->species == IS_BYREF ? format("__block %s", name)
                                               : name;
  }
  struct Ivar ivar = ivar_at(holder, link->slot);
  if (!ivar.name)
    return NULL;
  return SAY(id_for(ivar.property ? "link.property" : "link.ivar", target),
             ivar.property ? ivar.property : ivar.name);
}

const char *name_keeper(const struct Allocation *keeper) {
  return message_or_null(format("keeper.%s", class_of(keeper)), (Strings){0})
             ?: class_of(keeper);
}

static const char *tell_path_from(const struct Run *run,
                                  struct Finding *finding, Allocations path,
                                  const char *first) {
  const struct Allocation *start = path.items[0];
  Strings words = STRINGS(first);
  for (size_t i = 1; i < path.count; i++) {
    const struct Allocation *target = path.items[i];
    if (i > LONGEST_PATH) {
      APPEND(words, "…");
      break;
    }
    const char *name = name_link(run, finding, path.items[i - 1], target);
    bool is_object = target->species == IS_OBJECT;
    const char *noun = is_object ? class_of(target) : noun_for(target);
    bool needs_class = is_object && !contains(name, noun) &&
                       !starts_with(noun, "__") &&
                       !(target == start && same(name, "self"));
    if (is_object)
      noun = plain_name_of_class(noun) ?: noun;
    APPEND(words,
           !name ? SAY(target == start ? "link.same" : "noun.one", noun)
           : !needs_class
               ? name
               : SAY(target == start ? "link.to-same" : "link.to", name, noun));
  }
  return join(words, " → ");
}

const char *tell_path(const struct Run *run, struct Finding *finding,
                      Allocations path) {
  const struct Allocation *start = path.items[0];
  return tell_path_from(run, finding, path,
                        start->species == IS_OBJECT ? name_keeper(start)
                                                    : noun_for(start));
}

const char *tell_path_from_global(const struct Run *run,
                                  struct Finding *finding, Allocations path) {
  const struct Allocation *start = path.items[0];
  return tell_path_from(
      run, finding, path,
      SAY("link.global", printable(start->global),
          start->species == IS_OBJECT
              ? plain_name_of_class(class_of(start)) ?: class_of(start)
              : noun_for(start)));
}

bool is_instance(const struct Allocation *allocation) {
  return allocation->birth->said.mark == LEDGER_IS_INSTANCE;
}

struct Finding explain_class_cycle(const struct Run *run, Allocations cycle) {
  // It reads best from one of the program's objects that a block captures.
  size_t length = cycle.count - 1, first = 0;
  bool has_byref = false;
  for (size_t i = length; i > 0; i--) {
    has_byref |= cycle.items[i]->species == IS_BYREF;
    if (is_instance(cycle.items[i]) &&
        (cycle.items[i - 1]->species != IS_OBJECT ||
         !is_instance(cycle.items[first])))
      first = i % length;
  }
  Allocations path = {0};
  bool has_block = false;
  for (size_t i = 0; i <= length; i++) {
    size_t place = first + i;
    APPEND(path, cycle.items[place < length ? place : place - length]);
    has_block |= path.items[i]->species == IS_BLOCK;
  }
  struct Finding places = {0};
  struct Finding finding = FIND(run,
                                has_byref   ? "cycle.named.byref"
                                : has_block ? "cycle.named"
                                            : "cycle.named.objects",
                                tell_path(run, &places, path));
  finding.sites = places.sites;
  for (size_t i = length; i-- > 0 && finding.sites.count < 4;)
    if (is_instance(path.items[i]) || path.items[i]->species == IS_BLOCK)
      point_at(
          &finding, path.items[i]->birth->backtrace,
          SAY(id_for("here.member", path.items[i]), noun_for(path.items[i])));
  return finding;
}
