# No data race, but a worker may fall asleep between the read and the lock.
# fails: runs jobs in order, and sleeps between them
# says: Those workers take the lock first
s/^#include "queue.h"/&\nstatic _Atomic int sleepers;/
s/^void queue_add.*/&\n  bool wakes = sleepers > 0;/
s/^  pthread_cond_signal/  if (wakes)\n  &/
s/^    pthread_cond_wait.*/    sleepers++;\n&\n    sleepers--;/
