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
  // The cast only borrows. The void * owns the block, so it is released here.
  Work work = (__bridge Work)argument;
  work();
  _Block_release(argument);
  return NULL;
}

// Returns whether a thread was started. If so, the caller will join it.
bool spawn(pthread_t *thread, Work work) {
  // The copy is made here, while the caller's frame is alive. ARC does not
  // manage a void *, so in both modes we own this copy, and pass it to the
  // thread.
  void *copy = _Block_copy(ADDRESS_OF(work));
  if (pthread_create(thread, NULL, start, copy) == 0)
    return true;
  // No thread was started, so we still own the copy.
  _Block_release(copy);
  return false;
}
