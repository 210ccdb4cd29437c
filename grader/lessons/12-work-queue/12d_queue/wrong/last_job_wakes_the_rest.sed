# Closing leaves the waking to whoever takes the last job, but it is cancelled.
# fails: cancels only a job that is waiting
# says: number of workers that have returned
s/^#include "queue.h"/&\nstatic int waiting;/
s/^  jobs_push.*/&\n  waiting++;/
s/^  jobs_close.*/&\n  bool wakes = waiting == 0;/
s/^  pthread_cond_broadcast/  if (wakes)\n  &/
s/^.*jobs_remove.*/&\n  waiting -= job != NULL;/
/^static struct Job \*take/,/^}/s/^  pthread_mutex_unlock/  if (job \&\& --waiting == 0 \&\& jobs_are_closed(queue))\n    pthread_cond_broadcast(\&queue->changed);\n&/
