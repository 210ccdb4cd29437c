// The answer releases what the reference runtime copies.

#include "block_rules.h"
#include "random_program.h"

void drive(void) {
  set_ledger_aside();
  explore_releasing();
  explore_helpers();
  explore_program(EVERYTHING);
  report_outliving();
}
