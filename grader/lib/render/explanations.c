// Chooses which of an exercise's findings are explained.

#include "render/render.h"

static int first_line(const struct Finding *finding) {
  return finding->sites.count ? finding->sites.items[0].line : 0;
}

static bool tell_alike(const struct Finding *a, const struct Finding *b) {
  return same(a->what, b->what) && same(a->expected, b->expected) &&
         same(join(a->calls, "\n"), join(b->calls, "\n"));
}

static void add(Explanations *all, const struct Check *check) {
  if (!check)
    return;
  EACH(earlier, *all) {
    if (earlier->check == check)
      return;
    if (same(earlier->check->name, check->name) &&
        earlier->check->mode != check->mode &&
        tell_alike(&earlier->check->finding, &check->finding)) {
      earlier->modes = _("MRC and ARC");
      return;
    }
  }
  struct Explanation added = {check, dialect_title(check->mode),
                              first_line(&check->finding), NULL};
  EACH(earlier, *all) {
    if (!added.repeats && earlier->line == added.line &&
        earlier->check->mode == check->mode &&
        tell_alike(&earlier->check->finding, &check->finding))
      added.repeats = earlier->check;
  }
  APPEND(*all, added);
}

Explanations explanations_of(const struct ExerciseResult *exercise,
                             enum Detail detail) {
  Explanations all = {0};
  add(&all, main_finding(exercise, DIALECT_MRC));
  add(&all, main_finding(exercise, DIALECT_ARC));
  // What keeps an object alive is often why a promise broke.
  bool breaks_promise =
      all.count && is_fault(&all.items[0].check->finding, "broken-promise");
  EACH(check, exercise->checks) {
    if (breaks_promise &&
        (is_fault(&check->finding, "cycle") ||
         is_fault(&check->finding, "kept-alive")) &&
        check->role == ROLE_MEMORY)
      add(&all, check);
  }
  if (detail != DETAIL_ALL || exercise->work != WORK_EDITED)
    return all;
  EACH(check, exercise->checks) {
    if (check->status == STATUS_FAILED ||
        (check->status == STATUS_PASSED && check->finding.what))
      add(&all, check);
  }
  return all;
}

bool is_line_named(Explanations explanations, int line) {
  EACH(explanation, explanations) {
    EACH(site, explanation->check->finding.sites) {
      if (site->line == line)
        return true;
    }
  }
  return false;
}
