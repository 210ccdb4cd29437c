// Predict. Three counters start at 0, and each visit adds to them all. The
// block is made at the start of a visit. What does it print on visit 2?

#include <predict.h>
#include <stdio.h>

// `local` starts at 0 on each visit, and the block copied it while it was 0.
// There is one `kept` and one `global`, and the block reads them when called:
// by then two visits have added to each, and main has added 1 to `global`.
//      label   MRC  ARC
PREDICT(local, "0", "0");
PREDICT(kept, "20", "20");
PREDICT(global, "201", "201");

int global = 0;

static void visit(int number) {
  int local = 0;
  static int kept = 0;

  void (^report)(void) = ^{
    printf("local: %d\n", local);
    printf("kept: %d\n", kept);
    printf("global: %d\n", global);
  };

  local += 1;
  kept += 10;
  global += 100;
  if (number == 2)
    report();
}

int main(void) {
  visit(1);
  global++;
  visit(2);
  return 0;
}
