// Finds every retain cycle among what was alive at exit.

#include "diagnosis/survey.h"

enum { LONGEST_PATH = 8 };

static struct Finding explain_cycle(const struct Run *run, Allocations path) {
  if (is_objective_c(run->program->sources.items[0].path))
    return explain_class_cycle(run, path);
  Strings nouns = {0};
  bool has_byref = false;
  for (size_t i = 0; i + 1 < path.count && i <= LONGEST_PATH; i++) {
    has_byref |= path.items[i]->species == IS_BYREF;
    APPEND(nouns, i < LONGEST_PATH ? noun_for(path.items[i]) : "…");
  }
  struct Finding finding = FIND(run, has_byref ? "cycle.byref" : "cycle",
                                join(nouns, " → "), noun_for(path.items[0]));
  for (size_t i = 0; i + 1 < path.count && i < LONGEST_PATH; i++)
    point_at(
        &finding, path.items[i]->birth->backtrace,
        SAY(id_for("here.member", path.items[i]), noun_for(path.items[i])));
  return finding;
}

static void add_cycle(struct Survey *survey, Allocations cycle) {
  struct Allocation *root = cycle.items[0];
  struct Finding finding = explain_cycle(survey->run, cycle);
  add_leaked(&finding, root, cycle);
  tell_of_screens(survey->run, survey->heap, &finding, root, cycle);
  const char *global = global_leading_to(survey->survivors, root);
  // An answer's cycle is often reached from a global of the driver's.
  if (global && survey->run->program->is_interactive)
    finding_add_reason(
        &finding,
        format(_("The global `%s` leads to this cycle. Clearing it would free "
                 "none of them, so their dealloc functions never run."),
               global));
  add_once(&survey->findings, finding);
}

static bool has_link(Paths cycles, const struct Allocation *holder,
                     const struct Allocation *target) {
  EACH(cycle, cycles) {
    for (size_t i = 1; i < cycle->count; i++)
      if (cycle->items[i - 1] == holder && cycle->items[i] == target)
        return true;
  }
  return false;
}

// Such a cycle ends when Foundation lets go, and that has been told. A display
// link lets go with its timer.
static bool passes_through_kept(const struct Survey *survey,
                                Allocations cycle) {
  EACH(member, cycle) {
    if (times_in(survey->kept, *member) ||
        (same((*member)->birth->said.name, "CADisplayLink") &&
         (*member)->known_owners > 1))
      return true;
  }
  return false;
}

void add_other_cycles(struct Survey *survey, Allocations members, Paths known) {
  enum { MOST_SEARCHES = 1000 };
  int searches = 0;
  EACH(holder, members) {
    EACH(link, (*holder)->references) {
      if (link->hold != HOLD_STRONG || !link->target->references.count ||
          searches++ >= MOST_SEARCHES || has_link(known, *holder, link->target))
        continue;
      Allocations back = owning_path(link->target, *holder), cycle = {0};
      if (!back.count)
        continue;
      if (link->target != *holder)
        APPEND(cycle, *holder);
      append_all(&cycle, back);
      APPEND(known, cycle);
      if (!passes_through_kept(survey, cycle))
        add_cycle(survey, cycle);
    }
  }
}

void survey_cycles(struct Survey *survey) {
  EACH(root, survey->survivors) {
    Allocations cycle = times_in(survey->told, *root)
                            ? (Allocations){0}
                            : owning_path(*root, *root);
    if (!cycle.count)
      continue;
    Paths known = {0};
    APPEND(known, cycle);
    add_cycle(survey, cycle);
    Allocations owned = owned_by(*root);
    add_other_cycles(survey, owned, known);
    append_all(&survey->told, owned);
  }
}
