// Writes the parts of a drill's checks.bats. Their words are always English,
// and the grader translates them when it shows them.

#include "drills/drill.h"

char *bats_check(const char *name, const char *role, int points,
                 const char *body) {
  return format("@test \"$e: %s (%s %d)\" {\n%s}\n", name, role, points, body);
}

char *build_check(int points) {
  return bats_check(N_("builds"), "build", points, "  builds\n");
}

char *promise_check(const char *name, int points, const char *scene) {
  return bats_check(name, "behaviour", points,
                    format("  keeps_promises '' '' %s\n", scene));
}

char *checks_around(Strings checks) {
  return format("%s%s%s", build_check(1), join(checks, ""),
                bats_check(N_("uses memory soundly"), "memory", 2,
                           "  memory_is_clean\n"));
}

char *hunt_checks(void) {
  return checks_around(STRINGS(promise_check(N_("keeps its promises"), 3, "")));
}
