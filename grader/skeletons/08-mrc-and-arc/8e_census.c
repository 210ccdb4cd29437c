// Fix. A shelter weighs stray dogs one at a time. The total is right and
// nothing leaks, but in both modes the program's memory grows with every dog,
// and with many dogs it runs out of memory.

#include "kennel.h"

// `count` is never negative, and the total fits an int.
int total_weight(int count) {
  // TODO 1: Make sure that each dog is freed before the next one is fetched.
  int total = 0;
  for (int i = 0; i < count; i++) {
    id dog = next_stray();
    total += weigh(dog);
  }
  return total;
}
