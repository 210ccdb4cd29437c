# fails: cancels only a job that is waiting
# says: even if it has no completion
s/^  job_finish(job, true);/  if (job->done)\n  &/
