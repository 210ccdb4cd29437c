// Build. This function is complete under ARC, but your file is compiled under
// MRC. Add the calls of objc_retain and objc_release that ARC would insert, so
// that every dog is freed at the same moment as it is under ARC.
//
// Take care: the grader's `meet` makes the caller release `guest`.

#include "kennel.h"

void day_out(id guest, bool raining) {
  // A parameter is a strong variable too, and the first to be declared.
  objc_retain(guest);
  // new_dog hands over an ownership, so these variables need no retain.
  id first = new_dog();
  {
    id neighbour = new_dog();
    meet(first, neighbour);
    objc_release(neighbour);
  }
  id second = new_dog();
  meet(second, guest);
  if (raining) {
    // An early return ends the scope too, for the variables declared so far.
    objc_release(second);
    objc_release(first);
    objc_release(guest);
    return;
  }
  id third = new_dog();
  meet(third, guest);
  // Last declared, first released.
  objc_release(third);
  objc_release(second);
  objc_release(first);
  objc_release(guest);
}
