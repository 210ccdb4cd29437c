// Build. Run a block on a new thread, with no global to pass it through:
//
//   spawn(&thread, ^{ printf("%d\n", age); });
//
// The thread might not start until long after spawn's caller has returned, so
// do not wait for it. The same source must be right under MRC and under ARC.
//
// Only one thread is in spawn at a time, and `work` is never NULL. A block may
// need 512 KB of stack, which the default attributes give it.

#include <Block_object.h>
#include <pthread.h>
#include <stdbool.h>

typedef void (^Work)(void);

// The new thread starts here, with the last argument of pthread_create.
static void *start(void *argument) {
  // TODO 1: Call the block that `argument` points to, then release it.
  return NULL;
}

// Returns whether a thread was started. If so, the caller will join it.
bool spawn(pthread_t *thread, Work work) {
  // TODO 2: Start a thread at `start`, and give it a block of its own.
  // TODO 3: If pthread_create fails, return false and leak nothing.
  return false;
}
