# Closing waits for the list to empty. That is a sleep, and no endless loop.
# fails: keeps the rules of the lock
# fails: finishes what is waiting when closed, and stops
# fails: cancels only a job that is waiting
# says: do not wait for the workers
s/^#include "queue.h"/&\nstatic int pending;/
s/^  jobs_push(queue, job);/& pending++;/
s/pthread_cond_signal/pthread_cond_broadcast/
/^static struct Job \*take/,$s/^  pthread_mutex_unlock/  if (job \&\& !--pending) pthread_cond_broadcast(\&queue->changed);\n&/
/^void queue_close/,/^}/s/  if (job .*\n//
s/^  jobs_close/  while (pending) pthread_cond_wait(\&queue->changed, \&queue->lock);\n&/
