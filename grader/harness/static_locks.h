// Releases the queues and locks that an answer keeps in static variables.
//
// One that is made with dispatch_once is meant to last as long as the program,
// so it is no leak. Whatever else a static variable holds at the end still is.

#ifndef STATIC_LOCKS_H
#define STATIC_LOCKS_H

#include "driver.h"

#include <malloc.h>
#include <stdbool.h>
#include <valgrind/valgrind.h>

extern __attribute__((visibility("hidden"))) const char __bss_start[];

// A program in C may have no Foundation.
__attribute__((weak)) const struct Object *objc_getClass(const char *name);
__attribute__((weak)) long dispatch_semaphore_wait(void *semaphore,
                                                   uint64_t limit);
__attribute__((weak)) long dispatch_semaphore_signal(void *semaphore);

// To release a semaphore that is in use would stop the program.
static inline bool is_free_semaphore(void *semaphore) {
  enum { NOW = 0 };
  if (dispatch_semaphore_wait(semaphore, NOW))
    return false;
  dispatch_semaphore_signal(semaphore);
  return true;
}

// An isa points just past its class's own header. This follows no pointer,
// since the allocation need not be an object.
static inline bool is_instance_of(const struct Object *allocation,
                                  const char *name) {
  const struct Object *header = objc_getClass(name);
  return header && (const void *)allocation->isa == header + 1;
}

static inline bool is_queue_or_lock(void *allocation) {
  // A plain NSObject is of use only to @synchronized.
  static const char *const classes[] = {
      "OS_dispatch_queue_serial", "OS_dispatch_queue_concurrent",
      "NSOperationQueue",         "NSLock",
      "NSRecursiveLock",          "NSCondition",
      "NSConditionLock",          "NSObject"};
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
    if (is_instance_of(allocation, classes[i]))
      return true;
  // Foundation owns these, and under MRC a variable need not.
  if (is_instance_of(allocation, "OS_dispatch_queue_main") ||
      is_instance_of(allocation, "OS_dispatch_queue_global"))
    return owners_of(allocation) > 1;
  return is_instance_of(allocation, "OS_dispatch_semaphore") &&
         is_free_semaphore(allocation);
}

// Only valgrind looks for leaks. Under it, malloc_usable_size is 0 for all but
// the start of an allocation in use.
static inline void release_static_locks(void) {
  if (!RUNNING_ON_VALGRIND || !objc_getClass)
    return;
  const char *at = __bss_start + -(uintptr_t)__bss_start % sizeof(void *);
  for (; at + sizeof(void *) <= answer_statics_end; at += sizeof(void *)) {
    void **variable = (void **)at;
    VALGRIND_DISABLE_ERROR_REPORTING; // not every byte has been set
    bool is_found = *variable &&
                    malloc_usable_size(*variable) >= sizeof(struct Object) &&
                    is_queue_or_lock(*variable);
    VALGRIND_ENABLE_ERROR_REPORTING;
    if (is_found)
      objc_release(*variable);
  }
}

#endif
