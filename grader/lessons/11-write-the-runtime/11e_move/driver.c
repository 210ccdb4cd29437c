// No block here captures an object or a block: the answer would not own it.

#include "random_program.h"
#include "variable_rules.h"

void drive(void) {
  set_ledger_aside();
  explore_moving();
  explore_counting();
  explore_keep_and_destroy();
  explore_borrowing();
  explore_program(VARIABLES);
  report_outliving();
}
