// A class that is being graded, and the folder OUT that holds its results.

#ifndef CLASS_H
#define CLASS_H

#include "course/common/decisions.h"
#include "course/settings/course.h"
#include "course/store/options.h"
#include "course/store/remembered.h"
#include "course/store/student.h"

struct Class {
  struct ClassOptions options; // as they were typed for this run
  struct Course course;        // with what was typed in its place
  const char *out;
  const char *scratch; // in OUT; emptied at the start and end of a run
  struct Remembered remembered;
  struct Roster roster;    // with no people unless ROSTER was given
  struct Roster worksheet; // Moodle's, likewise
  const char *overrides;
  const char *language; // of what students read
  Students students;
  Strings notes; // about the class as a whole, which need nothing done
  Decisions decisions;
};

// Adds what OUT remembers of the last run to the options, and waits to be the
// only run in OUT.
struct Class class_open(struct ClassOptions options);

unsigned long draw_seed(void);

// Work on one student is done in a child, so that memory does not grow with the
// class. The parent gets false once the child has ended, and dies if it did.
//
//   if (in_child()) { …; end_child(); }
bool in_child(void);
_Noreturn void end_child(void);

// Zeroed memory that children write and their parent reads.
void *shared_memory(size_t size);

#endif
