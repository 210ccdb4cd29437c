// Builds and runs one answer in one mode, and reduces what happened to files
// for the bats checks (see harness/checks.bash) and to the findings that can
// explain a failure. Nothing is judged here, and the run itself is not kept.

#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "grading/scenes.h"

struct Evidence {
  const struct Answer *answer;
  enum Dialect mode;
  const char *folder;
  struct Build *build; // while it waits to be run

  // All that the assertions of checks.bash can learn from the files. It is the
  // same for most right answers.
  const char *summary;

  const char *expected; // what the twin printed
  const char *out;
  const char *caveat; // for each failure, if the run had another seed

  // A finding has no id, and a line is 0, if there is nothing of the kind.
  struct Finding build_failure;
  struct Site warning;  // clang's first
  struct Finding shape; // what is wrong with a block that it built
  struct Faults faults;
  SceneResults scenes; // if the driver explores
  SceneResults races;  // as judge_races gives them
  bool error_is_unset; // valgrind's first is about a value that was never set
};

const char *evidence_folder(const char *work, const struct Answer *answer,
                            enum Dialect mode);

// Writes to that folder, which must be empty, and builds in `work`/programs/.
struct Evidence begin_evidence(const char *work, const struct Answer *answer,
                               enum Dialect mode);

// Runs what was built. If it `may_rerun`, a run that went wrong is explained
// with the sanitizer's help.
void finish_evidence(struct Evidence *evidence, bool may_rerun);

#endif
