// What was chosen when a platform's package was made: its package.conf.

#ifndef MANIFEST_H
#define MANIFEST_H

#include "grading/catalog.h"
#include "runner/sandbox.h"

// In a package with drills: the index from a student's id to their key.
#define DRILL_KEYS "course/drill-keys.json"

struct Manifest {
  const char *lessons; // as LESSONS would give them
  enum Isolation isolation;
  unsigned long seconds; // the platform's limit on one run
  const char *language;  // of what students read
};

void manifest_write(const char *tree, struct Manifest manifest);
struct Manifest manifest_read(void); // of the workbook that we are in

// The name of a lesson's problem on Autolab.
char *autolab_problem(const struct Lesson *lesson);

#endif
