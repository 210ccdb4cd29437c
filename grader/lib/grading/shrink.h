// Finds the fewest moves of a sequence that still go wrong.

#ifndef SHRINK_H
#define SHRINK_H

#include <stdbool.h>

typedef unsigned long long Moves; // a bit for each place in the sequence

Moves moves_up_to(int place);

// The argument that makes a driver play only these moves of one sequence.
const char *plan_of(const char *seed, int scene, int sequence, Moves moves);

// Plays `*moves`, and says whether they still go wrong. If so, it may drop
// those that come after the failure.
typedef bool (*Trial)(void *subject, Moves *moves);

// `moves` are known to go wrong. The last trial that says yes has the fewest.
void shrink_moves(Moves moves, Trial still_fails, void *subject);

#endif
