// Adds, cancels and closes, while two workers are let run only between the
// moves. Some jobs keep their worker busy, and some use the queue. Every
// sequence is a script, so the seed decides nothing.

#include "explore.h"
#include "list.h"

#include <limits.h>

enum { MOST_JOBS = 32 };
enum JobKind { QUICK, SLOW, RETRIES, ADDS, CANCELS, CLOSES, GIVES_UP, SILENT };

static struct Record {
  struct Job *job; // NULL once it is finished
  int ticket;
  bool has_started;
} records[MOST_JOBS];
static int jobs_made;
static struct Jobs the_jobs;
static bool is_closed;

// Any thread may call the queue. For the race check each of this thread's calls
// has a new one, so that only the answer's own locks order them.
static void call_answer(const char *function, Work call) {
  Work checked = ^{
    const char *outer = caller;
    caller = function;
    has_news = found_lock_busy = false;
    jmp_buf here, *outer_end = end_of_call;
    end_of_call = &here;
    volatile bool has_slept = true;
    if (setjmp(here) == 0) {
      call();
      has_slept = false;
    }
    end_of_call = outer_end;
    promise("Only `queue_serve` sleeps. The other functions do not wait for "
            "the workers.",
            "answers to \"Did the call go to sleep?\"", "%s",
            has_slept ? "true" : "false");
    if (found_lock_busy)
      broke("busy",
            "{1} gave up when it found that another thread had the lock.");
    expect_unlocked("balance", "{1} returned with the lock still held.");
    caller = outer;
  };
  if (looks_for_races() && !caller)
    run_on_new_thread(checked);
  else
    checked();
}

static long additions;     // a token, since all of them come before the closing
static char started[256];  // the tickets, in order
static int completions[2]; // by their argument
static int misplaced_work; // that was not called by `queue_serve`

static void promise_no_work_ran(void) {
  promise("Only `queue_serve` runs a job's work. The other functions leave "
          "that to the workers.",
          "number of jobs that another function ran", "%d", misplaced_work);
}

// Only a job's work owns its witness. So even a job with no completion is seen
// to end.
struct Witness {
  struct Object header;
  struct Record *record;
};

static void witness_dealloc(void *witness) {
  expect_unlocked("blocks", "{1} released a job's work with the lock held.");
  ((struct Witness *)witness)->record->job = NULL;
}

static const struct Class WitnessClass = {
    "Witness", &NSObject, sizeof(struct Witness), witness_dealloc};

static void note_depth(uintptr_t frame) {
  self->deeper_jobs = frame < self->last_frame ? self->deeper_jobs + 1 : 0;
  self->last_frame = frame;
}

static void close_queue(void);
static void cancel_last(void);
static void add_with_ticket(int ticket);

static struct Job *new_job(enum JobKind kind, int ticket,
                           struct Record *record);

static void add_job(enum JobKind kind, int ticket) {
  struct Record *record = &records[jobs_made++];
  struct Job *job = new_job(kind, ticket, record);
  *record = (struct Record){.ticket = ticket, .job = job};
  call_answer("queue_add", ^{
    queue_add(&the_queue, job);
    pass_token(&additions);
  });
  promise_no_work_ran();
}

static struct Job *new_job(enum JobKind kind, int ticket,
                           struct Record *record) {
  id witness = object_new(&WitnessClass);
  FIELDS(Witness, witness)->record = record;
  Work work = ^{
    expect_unlocked("blocks", "{1} called a job's work with the lock held.");
    misplaced_work += !caller || strcmp(caller, "queue_serve") != 0;
    size_t length = strlen(started);
    snprintf(started + length, sizeof started - length, "%s%d",
             length ? ", " : "", ticket);
    FIELDS(Witness, witness)->record->has_started = true;
    if (self)
      note_depth((uintptr_t)__builtin_frame_address(0));
    if (kind == ADDS && !is_closed)
      add_job(QUICK, jobs_made + 1);
    if (kind == CANCELS) {
      cancel_last();
      add_with_ticket(ticket);
      cancel_last();
    }
    if (kind == CLOSES)
      close_queue();
    if ((kind == SLOW || kind == ADDS) && self)
      give_way(MID_JOB);
  };
  Completion done = ^(bool cancelled) {
    expect_unlocked("blocks", "{1} called a completion with the lock held.");
    record->job = NULL;
    completions[cancelled]++;
    if (kind == RETRIES && !is_closed)
      add_job(QUICK, ticket);
    if (kind == GIVES_UP) {
      cancel_last();
      close_queue();
    }
  };
  struct Job *job = fill_slots(calloc(1, sizeof *job), ticket, work,
                               kind == SILENT ? NULL : done);
  object_release(witness);
  return job;
}

static void add_with_ticket(int ticket) {
  if (is_closed)
    return;
  CALL("Job {1} is added.", number(ticket));
  add_job(QUICK, ticket);
}

static void add_quick(void) { add_with_ticket(jobs_made + 1); }
static void add_ticket_zero(void) { add_with_ticket(0); }
static void add_negative_ticket(void) { add_with_ticket(-1); }
static void add_largest_ticket(void) { add_with_ticket(INT_MAX); }

static bool is_waiting(const struct Record *record) {
  return record->job && !record->has_started;
}

static void reuse_ticket(void) {
  if (jobs_made && !is_waiting(&records[jobs_made - 1]))
    add_with_ticket(records[jobs_made - 1].ticket);
}

static void add_slow(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its work is slow.", number(jobs_made + 1));
  add_job(SLOW, jobs_made + 1);
}

static void add_silent(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. It has no completion.", number(jobs_made + 1));
  add_job(SILENT, jobs_made + 1);
}

static void add_retrying(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its completion adds another with the same ticket.",
       number(jobs_made + 1));
  add_job(RETRIES, jobs_made + 1);
}

static void add_adding(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its work adds another, and then is slow.",
       number(jobs_made + 1));
  add_job(ADDS, jobs_made + 1);
}

static void add_cancelling(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its work cancels the newest job that is waiting. "
       "Then it adds a job with its own ticket, and cancels that.",
       number(jobs_made + 1));
  add_job(CANCELS, jobs_made + 1);
}

static void add_closing(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its work closes the queue.", number(jobs_made + 1));
  add_job(CLOSES, jobs_made + 1);
}

static void add_giving_up(void) {
  if (is_closed)
    return;
  CALL("Job {1} is added. Its completion cancels the newest job that is "
       "waiting, and closes the queue.",
       number(jobs_made + 1));
  add_job(GIVES_UP, jobs_made + 1);
}

static void call_close(void) {
  is_closed = true;
  call_answer("queue_close", ^{
    take_token(&additions);
    queue_close(&the_queue);
  });
}

static void close_queue(void) {
  if (is_closed)
    return;
  CALL("`queue_close(queue)`");
  call_close();
  promise_no_work_ran();
}

static void cancel(int ticket) {
  CALL("`queue_cancel(queue, {1})`", number(ticket));
  int earlier_jobs = jobs_made; // a completion may use the ticket again
  bool result = false, *answer = &result;
  call_answer("queue_cancel", ^{
    *answer = queue_cancel(&the_queue, ticket);
  });
  promise("`queue_cancel` returns whether the job was still waiting.", "result",
          "%s", result ? "true" : "false");
  promise("A job that is cancelled while it waits is finished at once, as "
          "cancelled.",
          "number of completions that were given `true`", "%d",
          completions[true]);
  int unfinished = 0;
  for (int i = 0; i < earlier_jobs; i++)
    unfinished += is_waiting(&records[i]) && records[i].ticket == ticket;
  promise("A job that is cancelled is finished, even if it has no completion.",
          "number of cancelled jobs that still own their work", "%d",
          unfinished);
}

static void cancel_first(void) {
  for (int i = 0; i < jobs_made; i++)
    if (is_waiting(&records[i])) {
      cancel(records[i].ticket);
      return;
    }
}

static void cancel_last(void) {
  for (int i = jobs_made - 1; i >= 0; i--)
    if (is_waiting(&records[i])) {
      cancel(records[i].ticket);
      return;
    }
}

// The latest job that has started or is finished; or else one never added.
static void cancel_too_late(void) {
  int ticket = MOST_JOBS + 1;
  for (int i = 0; i < jobs_made; i++)
    ticket = is_waiting(&records[i]) ? ticket : records[i].ticket;
  cancel(ticket);
}

static int workers_that_are(enum State state) {
  int count = 0;
  for (int i = 0; i < worker_count; i++)
    count += workers[i].state == state;
  return count;
}

static void run_and_look(void) {
  let_workers_run();
  promise("A worker returns from `queue_serve` when the queue is both closed "
          "and empty, and only then.",
          "number of workers that have returned", "%d",
          workers_that_are(RETURNED));
  promise("The workers run each job once, oldest first, and none of "
          "them sleeps while a job waits.",
          "jobs whose work has started", "%s", started);
  promise("A job that a worker takes is not cancelled.",
          "number of completions that were given `false`", "%d",
          completions[false]);
}

static void run_workers(void) {
  CALL("The two workers go on until each is asleep, busy or gone.");
  run_and_look();
}

// No worker takes the last job, so none can wake the others when it does.
static void cancel_after_closing(void) {
  add_quick();
  close_queue();
  cancel_last();
  run_workers();
}

// A stack that grows with each job will run out, though not in a short run.
static void serve_burst(void) {
  enum { BURST = 20 };
  CALL("{1} jobs are added.", number(BURST));
  for (int i = 0; i < BURST; i++)
    add_job(QUICK, jobs_made + 1);
  run_workers();
  int growing = 0;
  for (int i = 0; i < worker_count; i++)
    growing += workers[i].deeper_jobs >= BURST / WORKERS - 1;
  promise("A worker goes on until the queue is closed, however many jobs come.",
          "number of workers whose stack grows with every job", "%d", growing);
}

// More jobs than a table of the answer's is likely to hold. Real blocks would
// be slow, so each completion is a global block that is made by hand.
enum { BACKLOG = 1100 };
static struct Backlogged {
  struct Block_layout completion;
  struct Job *job; // NULL once it is finished
} backlog[BACKLOG];
static const struct Backlogged *latest_run;
static int run_out_of_turn;

static void complete_backlogged(struct Backlogged *entry, bool cancelled) {
  entry->job = NULL;
  completions[cancelled]++;
  if (cancelled)
    return;
  run_out_of_turn += entry < latest_run;
  latest_run = entry;
}

static void add_backlog(void) {
  static struct Block_descriptor descriptor = {.size = sizeof *backlog};
  for (int i = 0; i < BACKLOG; i++) {
    struct Job *job = calloc(1, sizeof *job);
    backlog[i] = (struct Backlogged){{.isa = _NSConcreteGlobalBlock,
                                      .flags = BLOCK_IS_GLOBAL,
                                      .invoke = (void *)complete_backlogged,
                                      .descriptor = &descriptor},
                                     job};
    job->ticket = i + 1;
    slots_of(job)[WORK_SLOT] = ADDRESS_OF(^{
    });
    slots_of(job)[DONE_SLOT] = &backlog[i];
    queue_add(&the_queue, job);
    expect_unlocked("balance", "{1} returned with the lock still held.");
  }
  pass_token(&additions);
}

static void cancel_in_backlog(void) {
  latest_run = backlog;
  run_out_of_turn = 0;
  CALL("{1} jobs are added.", number(BACKLOG));
  call_answer("queue_add", ^{
    add_backlog();
  });
  cancel(2);
  cancel(BACKLOG - 1);
  CALL("The two workers go on until each is asleep, busy or gone.");
  let_workers_run();
  int unfinished = 0;
  for (int i = 0; i < BACKLOG; i++)
    unfinished += backlog[i].job != NULL;
  promise("Any number of jobs may wait, and the workers run them oldest first.",
          "number of jobs that were never finished", "%d", unfinished);
  promise("Any number of jobs may wait, and the workers run them oldest first.",
          "number of jobs that ran straight after a newer one", "%d",
          run_out_of_turn);
}

static void end_slow_work(void) {
  CALL("Any slow work that has started ends, and the workers go on.");
  make_ready(MID_JOB);
  run_and_look();
}

// What the answer has learnt about the workers is out of date by the time that
// it has the lock, for the first time or for the second.
static void overtake(Move call, int nth_lock) {
  if (nth_lock == 1)
    CALL("Any slow work ends during the next call. Those workers take the lock "
         "first, and go on until each is asleep, busy or gone.");
  else
    CALL("Any slow work ends during the next call. If that takes the lock "
         "twice, the workers go on between the two.");
  make_ready(MID_JOB);
  locks_until_overtaken = nth_lock;
  call();
  locks_until_overtaken = 0;
  run_workers();
}

static void add_overtaken(void) { overtake(add_slow, 1); }
static void add_interrupted(void) { overtake(add_slow, 2); }
static void close_overtaken(void) { overtake(close_queue, 1); }
static void close_interrupted(void) { overtake(close_queue, 2); }
static void cancel_interrupted(void) { overtake(cancel_too_late, 2); }

static void wake_for_no_reason(void) {
  CALL("Any worker that is asleep wakes for no reason, and the workers go on.");
  make_ready(ASLEEP);
  run_and_look();
}

static void run_out_of_time(void) {
  CALL("Any wait that has a time limit reaches it, and the workers go on.");
  for (struct Worker *each = workers; each < workers + worker_count; each++)
    if (each->state == ASLEEP && each->has_time_limit) {
      each->is_out_of_time = true;
      each->state = READY;
    }
  run_and_look();
}

static void open_queue(int workers_wanted) {
  jobs_made = misplaced_work = completions[false] = completions[true] = 0;
  is_closed = false;
  *started = '\0';
  the_jobs = (struct Jobs){0};
  the_queue.jobs = &the_jobs;
  start_workers(workers_wanted);
}

static void begin(void) { open_queue(WORKERS); }

// No number of signals is enough for every number of workers. Threads are
// costly, so there are more only for an answer that signals several times.
static void close_on_crowd(void) {
  CALL("A queue is closed while many workers are asleep.");
  let_workers_run();
  signals = broadcasts = 0;
  call_close();
  if (!broadcasts && signals >= WORKERS) {
    int crowd = signals < MOST_WORKERS ? signals + 1 : MOST_WORKERS;
    end_workers();
    follow_all_threads();
    open_queue(crowd);
    let_workers_run();
    call_close();
  }
  let_workers_run();
  promise("Closing wakes every worker, however many there are.",
          "number of workers that are still asleep", "%d",
          workers_that_are(ASLEEP));
}

// A job that the answer dropped has broken a promise, and is not also a leak.
static void end(void) {
  CALL("The queue is closed if it is open, and the workers finish.");
  if (!is_closed)
    call_close();
  end_workers();
  follow_all_threads();
  for (int i = 0; i < jobs_made; i++) {
    if (records[i].job)
      discard_job(records[i].job);
    records[i].job = NULL;
  }
  for (int i = 0; i < BACKLOG; i++)
    if (backlog[i].job) {
      free(backlog[i].job);
      backlog[i].job = NULL;
    }
}

void drive(void) {
  fact("the broken rule", "none");
  explore(&(struct Scene){
      .name = "serving",
      .begin = begin,
      .end = end,
      .scripts = {{run_workers, add_quick, run_workers, wake_for_no_reason,
                   add_quick, add_quick, run_workers},
                  {run_workers, add_slow, add_slow, run_workers, add_quick,
                   add_retrying, add_quick, end_slow_work},
                  {add_slow, add_slow, run_workers, end_slow_work, add_adding,
                   run_workers, run_out_of_time},
                  {serve_burst},
                  {add_overtaken, add_slow, run_workers, add_overtaken,
                   add_slow, run_workers, add_interrupted, add_silent,
                   end_slow_work},
                  {add_quick, add_slow, add_quick, end_slow_work, add_retrying,
                   add_retrying, add_slow, add_retrying, end_slow_work,
                   end_slow_work, add_quick, run_workers}}});
  explore(
      &(struct Scene){.name = "closing",
                      .begin = begin,
                      .end = end,
                      .scripts = {{run_workers, close_queue, run_workers},
                                  {run_workers, add_quick, add_quick, add_quick,
                                   close_queue, run_workers},
                                  {add_quick, close_queue, run_workers},
                                  {add_slow, run_workers, close_queue,
                                   run_workers, end_slow_work},
                                  {run_workers, add_closing, run_workers},
                                  {close_overtaken},
                                  {close_interrupted},
                                  {add_slow, add_slow, add_slow, run_workers,
                                   close_queue, end_slow_work, end_slow_work},
                                  {close_on_crowd}}});
  explore(&(struct Scene){
      .name = "cancelling",
      .begin = begin,
      .end = end,
      .scripts = {{cancel_too_late, add_slow, add_slow, add_retrying, add_quick,
                   run_workers, cancel_too_late, cancel_first, cancel_too_late,
                   end_slow_work, cancel_too_late},
                  {add_ticket_zero, add_giving_up, add_quick,
                   add_negative_ticket, add_largest_ticket, cancel_first,
                   cancel_last, cancel_first, cancel_first},
                  {add_cancelling, add_quick, run_workers, add_slow,
                   run_workers, reuse_ticket, cancel_last, reuse_ticket,
                   run_workers},
                  {add_quick, close_queue, cancel_interrupted},
                  {cancel_in_backlog},
                  {run_workers, add_silent, cancel_last, add_slow, add_quick,
                   cancel_last, run_workers, add_quick, add_quick, cancel_first,
                   close_queue, end_slow_work},
                  {run_workers, add_quick, cancel_last, cancel_too_late,
                   run_workers, add_slow, add_slow, add_quick, cancel_first,
                   run_workers, end_slow_work, cancel_after_closing}}});
}
