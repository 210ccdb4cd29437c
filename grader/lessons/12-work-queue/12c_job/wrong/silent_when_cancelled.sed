# fails: calls the work unless cancelled, and then the completion
# says: blocks that were called
s/if (job->done)/if (job->done \&\& !cancelled)/
