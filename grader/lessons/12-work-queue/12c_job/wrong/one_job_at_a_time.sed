# fails: calls the work unless cancelled, and then the completion
# says: No lock is held
s/^#include <stdlib.h>/&\n#include <pthread.h>\nstatic pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;/
s/^void job_finish.*/&\n  pthread_mutex_lock(\&lock);/
s/^  free(job);/&\n  pthread_mutex_unlock(\&lock);/
