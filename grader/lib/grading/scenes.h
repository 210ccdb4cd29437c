// Judges each scene of a driver that explores (see harness/explore.h), and
// shrinks a sequence that goes wrong to the fewest calls that still do.

#ifndef GRADING_SCENES_H
#define GRADING_SCENES_H

#include "diagnosis/finding.h"
#include "grading/answer.h"
#include "grading/transcript.h"
#include "runner/program.h"

// What a run showed to be wrong. A finding has no id if there is none.
struct Faults {
  struct Finding ending; // why it did not finish
  Findings diagnosis;
  const char *err;
};

struct SceneResult {
  const char *name;
  bool keeps_promises; // and plays to its end
  bool is_sound;       // it misuses no memory, and has no data race
  bool may_have_races; // and it plays to its end

  // If it does not do both: what goes wrong first, and the run that shows it.
  struct Trouble trouble;
  const char *plan;
  bool needs_earlier_calls; // than those of the trouble's own sequence
  struct Faults faults;
};
typedef LIST_OF(struct SceneResult) SceneResults;

struct Exploration {
  const struct Answer *answer;
  enum Dialect mode;
  const struct Program *program;
  const struct Record *record; // of its run through every scene
  const char *expected;        // what the twin printed in such a run
  bool explains;               // if not, only the verdicts are worked out
};

SceneResults judge_scenes(const struct Exploration *exploration);

// The one that best shows what is wrong with memory; or NULL.
const struct SceneResult *scene_of_memory_fault(SceneResults scenes);

struct Faults faults_of(const struct Program *program,
                        const struct Record *record);

#endif
