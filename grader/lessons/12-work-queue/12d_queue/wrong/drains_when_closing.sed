# Closing runs what is left.
# fails: finishes what is waiting when closed, and stops
# says: Only `queue_serve` runs
/^void queue_close/,/^}/s/^}/  for (struct Job *job; (job = take(queue));)\n    job_finish(job, false);\n}/
