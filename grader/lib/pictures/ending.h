// How a recording ended, in words.

#ifndef ENDING_H
#define ENDING_H

#include "pictures/trace.h"
#include "pictures/tracee.h"

enum { RUN_SECONDS = 5 };

// Adds a sentence to the trace's ending.
void add_to_ending(struct Trace *trace, const char *sentence);

// Notes in the trace how it ended. It does not say whether that is right.
void end_trace(struct Trace *trace, struct Stop stop, bool is_full);

#endif
