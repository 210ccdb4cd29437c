# It cancels until none is left, but a completion may use the ticket again.
# fails: cancels only a job that is waiting
# says: adds another with the same ticket
s/^  job_finish(job, true);/&\n  queue_cancel(queue, ticket);/
