// Build. The queue itself: any thread may add a job or cancel one, and several
// workers take them. The list and job_finish are supplied, and you write the
// locking, sleeping and waking.
//
// queue.h says what each function promises. Work and completions may take a
// long time, and may themselves use the queue.

#include "queue.h"

void queue_add(struct Queue *queue, struct Job *job) {
  pthread_mutex_lock(&queue->lock);
  jobs_push(queue, job);
  pthread_cond_signal(&queue->changed); // one job needs only one worker
  pthread_mutex_unlock(&queue->lock);
}

// Returns the oldest job, sleeping until there is one. Returns NULL once the
// queue is both closed and empty.
static struct Job *take(struct Queue *queue) {
  pthread_mutex_lock(&queue->lock);
  // Waking does not prove that there is a job, so look again each time. Look
  // for a job first: those that were added before the queue closed must still
  // be finished.
  struct Job *job = jobs_pop(queue);
  while (!job && !jobs_are_closed(queue)) {
    pthread_cond_wait(&queue->changed, &queue->lock);
    job = jobs_pop(queue);
  }
  pthread_mutex_unlock(&queue->lock);
  return job;
}

void queue_serve(struct Queue *queue) {
  for (struct Job *job = take(queue); job; job = take(queue))
    job_finish(job, false);
}

void queue_close(struct Queue *queue) {
  pthread_mutex_lock(&queue->lock);
  jobs_close(queue);
  pthread_cond_broadcast(&queue->changed); // every worker must wake
  pthread_mutex_unlock(&queue->lock);
}

bool queue_cancel(struct Queue *queue, int ticket) {
  pthread_mutex_lock(&queue->lock);
  struct Job *job = jobs_remove(queue, ticket);
  pthread_mutex_unlock(&queue->lock);
  if (!job)
    return false;
  // No other thread can reach the job now, so its blocks run without the lock.
  job_finish(job, true);
  return true;
}
