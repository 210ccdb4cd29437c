// Takes runs of moves from a sequence, from half of them down to single ones.

#include "grading/shrink.h"

#include "base/text.h"
#include "harness/transcript.h"

Moves moves_up_to(int place) {
  return place < 63 ? (1ULL << (place + 1)) - 1 : ~0ULL;
}

const char *plan_of(const char *seed, int scene, int sequence, Moves moves) {
  return format("%s" PLAN_PARTS, seed, scene, sequence, moves);
}

// The first `count` of them.
static Moves first_of(Moves moves, int count) {
  Moves later = moves;
  while (count-- > 0)
    later &= later - 1;
  return moves ^ later;
}

void shrink_moves(Moves moves, Trial still_fails, void *subject) {
  for (int size = __builtin_popcountll(moves); size > 0;) {
    size = (size + 1) / 2;
    for (Moves untried = moves; untried;) {
      Moves some = first_of(untried, size), fewer = moves & ~some;
      if (still_fails(subject, &fewer))
        moves = fewer;
      untried &= moves & ~some;
    }
    size -= size == 1;
  }
}
