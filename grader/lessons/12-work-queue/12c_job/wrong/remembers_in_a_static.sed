# The work may finish another job.
# fails: calls the work unless cancelled, and then the completion
s/^  if (!cancelled)/  static _Thread_local struct Job *current;\n  current = job;\n&/
s/^  if (job->done)/  job = current;\n&/
