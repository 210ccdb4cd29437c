// Every rule of the lesson, and every kind of capture, on the answer alone.

#include "block_rules.h"
#include "random_program.h"
#include "variable_rules.h"

void drive(void) {
  set_ledger_aside();
  explore_copying_stack_blocks();
  explore_copying_other_blocks();
  explore_releasing();
  explore_helpers();
  explore_owning();
  explore_borrowing();
  explore_moving();
  explore_counting();
  explore_keep_and_destroy();
  explore_program(EVERYTHING);
  report_outliving();
}
