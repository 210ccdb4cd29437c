// Makes jobs with and without completions, in frames that then end. They are
// run on other threads, or cancelled on this one, in any order. Either block
// may make or finish another job, and the caller may go on owning the blocks.

#include "explore.h"
#include "job.h"
#include "outliving.h"
#include "threads.h"

#include <limits.h>

enum { MOST_JOBS = 32 };
static struct Job *jobs[MOST_JOBS]; // by number; NULL once it is finished
static int jobs_made;

static _Thread_local int locks_held;
static int uses_under_a_lock;

// The runtime's mutexes come here too, but it holds none around a block.
STAND_IN int pthread_mutex_lock(pthread_mutex_t *mutex) {
  int error = REAL(pthread_mutex_lock)(mutex);
  locks_held += !error;
  return error;
}

STAND_IN int pthread_mutex_unlock(pthread_mutex_t *mutex) {
  locks_held -= locks_held > 0;
  return REAL(pthread_mutex_unlock)(mutex);
}

// A block that finds a lock held must not go on to wait for it.
static bool is_free_of_locks(void) {
  uses_under_a_lock += locks_held > 0;
  return !locks_held;
}

// Only a job's work captures its witness, so the two are freed together.
struct Witness {
  struct Object header;
  int number;
};
static bool work_is_alive[MOST_JOBS];
static int early_releases;

static void witness_dealloc(void *witness) {
  work_is_alive[((struct Witness *)witness)->number] = false;
  (void)is_free_of_locks();
}

static const struct Class WitnessClass = {
    "Witness", &NSObject, sizeof(struct Witness), witness_dealloc};

static void promise_calls(void) {
  promise("No lock is held while a job's blocks are called or released.",
          "number of times that a lock was held", "%d", uses_under_a_lock);
  promise_events("`job_finish` calls the work unless the job is cancelled, and "
                 "then the completion, if there is one. `job_new` calls "
                 "neither.",
                 "blocks that were called");
  promise("`job_finish` gives up both blocks after it has called the "
          "completion, and not before.",
          "number of jobs that released their work before their completion ran",
          "%d", early_releases);
}

static void keep_job(int made, struct Job *job) {
  static bool is_described;
  if (!is_described)
    fact("the job's storage", "%s", storage_of(job));
  is_described = true;
  jobs[made] = job;
  expect_freed(job);
  expect_freed(ADDRESS_OF(job->work));
  expect_freed(ADDRESS_OF(job->done));
  promise("The job has the ticket that it was given.", "ticket", "%d",
          job->ticket);
  promise_calls();
}

// What a job's work and its completion go on to do.
struct Errands {
  Move in_work, in_completion;
};
static const struct Errands no_errands;

static void make_job(int ticket, bool has_completion, struct Errands errands) {
  int made = ++jobs_made;
  id witness = object_new(&WitnessClass);
  FIELDS(Witness, witness)->number = made;
  work_is_alive[made] = true;
  Work work = ^{
    note_event("work%d()", FIELDS(Witness, witness)->number);
    if (is_free_of_locks() && errands.in_work)
      errands.in_work();
  };
  Completion done = ^(bool cancelled) {
    note_event("done%d(%s)", made, cancelled ? "true" : "false");
    early_releases += !work_is_alive[made];
    if (is_free_of_locks() && errands.in_completion)
      errands.in_completion();
  };
  keep_job(made, job_new(ticket, work, has_completion ? done : NULL));
  object_release(witness);
}

static int any_ticket(void) { return random_between(INT_MIN, INT_MAX); }

static void new_with_completion(void) {
  CALL("Job {1} is made from two literals.", number(jobs_made + 1));
  make_job(any_ticket(), true, no_errands);
}

static void new_without_completion(void) {
  CALL("Job {1} is made with no completion.", number(jobs_made + 1));
  make_job(any_ticket(), false, no_errands);
}

static void new_at_the_limits(void) {
  const int tickets[] = {INT_MIN, 0, 0, INT_MAX};
  for (size_t i = 0; i < sizeof tickets / sizeof *tickets; i++) {
    CALL("Job {1} is made with the ticket {2}.", number(jobs_made + 1),
         number(tickets[i]));
    make_job(tickets[i], true, no_errands);
  }
}

static void finish_job(int made, bool cancelled) {
  struct Job *job = jobs[made];
  jobs[made] = NULL;
  job_finish(job, cancelled);
  promise_calls();
}

static int oldest_job(void) {
  for (int made = 1; made <= jobs_made; made++)
    if (jobs[made])
      return made;
  return 0;
}

static void cancel_oldest(void) {
  int made = oldest_job();
  if (!made)
    return;
  CALL("Job {1} is finished as cancelled.", number(made));
  finish_job(made, true);
}

static void run_newest(void) {
  int made = jobs_made;
  while (made && !jobs[made])
    made--;
  if (!made)
    return;
  CALL("Job {1} is finished on another thread, and is not cancelled.",
       number(made));
  run_on_new_thread(^{
    finish_job(made, false);
  });
}

// A job that another thread has made is handed over by this token.
static long handover;

static void make_and_cancel(void) {
  new_with_completion();
  cancel_oldest();
  pass_token(&handover);
}

static void new_that_calls_back(void) {
  CALL("Job {1} is made. Its completion will make one job and cancel one.",
       number(jobs_made + 1));
  make_job(any_ticket(), true,
           (struct Errands){.in_completion = make_and_cancel});
}

static void new_with_busy_work(void) {
  CALL("Job {1} is made. Its work will make one job and cancel one.",
       number(jobs_made + 1));
  make_job(any_ticket(), true, (struct Errands){.in_work = make_and_cancel});
}

static void wait_for_another_thread(void) {
  run_on_new_thread(^{
    make_and_cancel();
  });
}

static void new_with_slow_work(void) {
  CALL("Job {1} is made. While its work runs, another thread will make one job "
       "and cancel one.",
       number(jobs_made + 1));
  make_job(any_ticket(), true,
           (struct Errands){.in_work = wait_for_another_thread});
}

static void make_and_hand_over(void) {
  new_with_completion();
  pass_token(&handover);
}

// Threads are costly, and only the race check can tell the difference.
static void new_on_two_threads(void) {
  CALL("The next two jobs are made on two other threads.");
  for (int i = 0; i < 2; i++)
    if (looks_for_races())
      run_on_new_thread(^{
        make_and_hand_over();
      });
    else
      make_and_hand_over();
}

static void lend_heap_blocks(void) {
  int made = ++jobs_made, ticket = any_ticket();
  CALL("Job {1} is made from two heap blocks, which the caller then releases.",
       number(made));
  Work work = Block_copy(^{
    note_event("work%d()", made);
  });
  Completion done = Block_copy(^(bool cancelled) {
    note_event("done%d(%s)", made, cancelled ? "true" : "false");
  });
  keep_job(made, job_new(ticket, work, done));
  Block_release(work);
  Block_release(done);
}

static void begin(void) { jobs_made = uses_under_a_lock = early_releases = 0; }

static void take_handovers(void) { take_token(&handover); }

static void cancel_all(void) {
  follow_all_threads();
  while (oldest_job())
    cancel_oldest();
}

void drive(void) {
  explore(&(struct Scene){
      .name = "jobs",
      .begin = begin,
      .look = take_handovers,
      .end = cancel_all,
      .scripts = {
          {new_with_completion, run_newest, new_with_completion},
          {new_without_completion, run_newest, new_without_completion},
          {lend_heap_blocks, lend_heap_blocks, run_newest},
          {new_at_the_limits, run_newest, run_newest},
          {new_with_completion, new_that_calls_back, run_newest,
           new_that_calls_back},
          {new_with_busy_work, run_newest, new_with_slow_work, run_newest},
          {new_on_two_threads},
          // These two have each of their moves straight after each.
          {new_with_completion, new_with_completion, new_without_completion,
           new_with_completion, run_newest, new_with_completion, cancel_oldest,
           new_without_completion, new_without_completion, run_newest,
           new_without_completion, cancel_oldest},
          {new_without_completion, new_with_completion, new_with_completion,
           new_without_completion, new_with_completion, cancel_oldest,
           run_newest, run_newest, cancel_oldest, cancel_oldest,
           new_with_completion}}});
  report_outliving();
}
