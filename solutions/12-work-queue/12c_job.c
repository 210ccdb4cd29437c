// Build. A job carries two blocks from the thread that makes it to the thread
// that finishes it: the work, and a completion that is told how it ended.
//
// job.h has the struct, and says what each function promises. The same source
// must be right under MRC and under ARC.

#include "job.h"

#include <stdlib.h>

struct Job *job_new(int ticket, Work work, Completion done) {
  // Zeroed, because ARC releases what a field held before it stores to it.
  struct Job *job = calloc(1, sizeof *job);
  if (!job)
    abort();
  job->ticket = ticket;
  // Both may be on the caller's stack. The copy of NULL is NULL.
  job->work = Block_copy(work);
  job->done = Block_copy(done);
  return job;
}

void job_finish(struct Job *job, bool cancelled) {
  if (!cancelled)
    job->work();
  if (job->done)
    job->done(cancelled);

  // A block that was never called must still be released. The releases are for
  // MRC, and the assignments for ARC, which does not know what `free` means.
  Block_release(job->work);
  Block_release(job->done);
  job->work = NULL;
  job->done = NULL;
  free(job);
}
