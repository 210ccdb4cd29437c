# A worker leaves when it has been idle, and closing wakes four.
# fails: keeps the rules of the lock
# fails: runs jobs in order, and sleeps between them
# fails: finishes what is waiting when closed, and stops
s/^  pthread_cond_broadcast/  for (int i = 0; i < 4; i++)\n    pthread_cond_signal/
s/^    pthread_cond_wait(&queue->changed, &queue->lock);/    if (pthread_cond_timedwait(\&queue->changed, \&queue->lock, \&(struct timespec){0}))\n      break;/
