// The block may first be copied in the middle of a download, so that under MRC
// no address taken beforehand stays good. A copy may be called after other
// downloads, so progress kept in a static or in the frame shows.

#include "lent_blocks.h"
#include "tables.h"

typedef void (^Report)(void);

// The block is a void pointer here, so that ARC does not retain it.
int download(int (*next_chunk)(void *report));

static int next_size; // what next_chunk is about to return

static void call_block(const struct Held *held) {
  CALL("`{1}()`", held->name);
  ((__bridge Report)held->block)();
  promise_printed("A report prints the bytes and chunks that its own download "
                  "has had so far.");
}

static int next_chunk(void *report) {
  add_literal("report", report);
  next_size = 0;
  play_with_literals();
  CALL("`next_chunk` returns {1}.", number(next_size));
  return next_size;
}

static void promise_total(int total) {
  promise("`download` returns the number of bytes that arrived.",
          "result of `download`", "%d", total);
}

static void start(void) {
  if (calls_running)
    return;
  CALL("Download {1} begins, and gives `next_chunk` the block `report{1}`.",
       number(++calls_made));
  promise_total(download(next_chunk));
}

static void send(int size) {
  next_size = size;
  leave_callback();
}

static void send_chunk(void) { send(some_int()); }

static void send_one_byte(void) { send(1); }

static void send_huge_chunk(void) { send(1000000001); }

static void finish(void) { send(0); }

static void *others[MOST_ADDITIONS];
static int other_count, chunks_left;

static int send_and_keep_report(void *report) {
  if (chunks_left-- > 0)
    return 1 + other_count;
  others[other_count++] = _Block_copy(report);
  return 0;
}

static void download_meanwhile(void) {
  CALL("Meanwhile, another download runs from start to end, with one chunk.");
  chunks_left = 1;
  promise_total(download(send_and_keep_report));
}

static void download_for_long(void) {
  // Too many for a short. One mode is enough, since a fix must pass in both.
  chunks_left = __has_feature(objc_arc) ? 2 : 33000;
  CALL("A download has {1} chunks of one byte, and `copy` is a copy of its "
       "block.",
       number(chunks_left));
  int total = download(send_and_keep_report);
  promise_total(total);
  if (other_count)
    call_block(&(struct Held){others[0], .name = "copy"});
}

static void download_many(void) {
  CALL("Many more downloads are made, and a copy of each report is kept.");
  for (watch_tables(NULL); wants_another();) {
    chunks_left = 1;
    download(send_and_keep_report);
  }
  promise_no_fixed_table("Any number of reports may be kept, so each "
                         "download's progress must live with its block.");
}

static void release_all(void) {
  release_copies();
  for (; other_count; others[other_count] = NULL)
    _Block_release(others[--other_count]);
}

void drive(void) {
  explore(&(struct Scene){
      .name = "reports",
      .begin = start_afresh,
      .end = release_all,
      .scripts = {{start, call_literals, send_chunk, call_literals,
                   send_one_byte, call_literals},
                  {start, send_chunk, copy_literal, send_chunk, call_copies,
                   call_literals},
                  {start, copy_literal, release_copy, send_chunk,
                   call_literals},
                  {start, send_chunk, copy_literal},
                  {start, copy_literal, send_chunk, finish, call_copies, start,
                   send_chunk, call_copies},
                  {start, send_huge_chunk, send_huge_chunk, call_literals},
                  {start, send_chunk, copy_literal, download_meanwhile,
                   call_literals, send_chunk, call_copies},
                  {download_for_long}},
      .moves = {start, finish, send_chunk, call_literals, copy_literal,
                call_copies}});
  explore(
      &(struct Scene){.name = "many",
                      .begin = start_afresh,
                      .end = release_all,
                      .scripts = {{start, send_chunk, copy_literal, finish,
                                   download_many, start, send_chunk, send_chunk,
                                   copy_literal, finish, call_copies}}});
}
