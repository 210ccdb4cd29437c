# A waiting job may have the ticket of the one that is running.
# fails: cancels only a job that is waiting
# says: returns whether the job was still waiting
s/^#include "queue.h"/&\nstatic _Thread_local struct Job *running;/
s/^    job_finish(job, false);/    job_finish(running = job, false);/
s/^bool queue_cancel.*/&\n  if (running \&\& running->ticket == ticket)\n    return false;/
