# A guard against re-entry refuses a completion that cancels another job.
# fails: cancels only a job that is waiting
# says: Its completion cancels
s/^bool queue_cancel.*/&\n  static _Thread_local bool busy;\n  if (busy)\n    return false;/
s/^  job_finish(job, true);/  busy = true;\n&\n  busy = false;/
