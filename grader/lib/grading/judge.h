// Has bats judge the evidence.

#ifndef JUDGE_H
#define JUDGE_H

#include "grading/evidence.h"
#include "grading/ruling.h"

typedef LIST_OF(struct Evidence) Cases;

// For each of the cases, which are all in one mode, a ruling on each check.
// bats is slow, so it starts at most once, and only for evidence that is new.
Rulings *judge(Cases cases);

// failure.c: the finding for a check that was skipped, failed, or left a
// remark.
struct Finding explain_ruling(const struct Evidence *evidence,
                              const struct Ruling *ruling);

#endif
