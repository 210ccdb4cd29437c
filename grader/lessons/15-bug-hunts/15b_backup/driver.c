// The server and the mirror refuse each file a set number of times. They reply
// when a move says so, and in their own order, so an answer may offer the files
// in any.

#include "backup.h"
#include "listing.h"
#include "tables.h"

#include <stdlib.h>

enum { MOST_BACKUPS = 32, MOST_FILES = 10000, LISTED_FILES = 8 };
enum { SERVER, MIRROR, HOSTS };
enum { ALWAYS = 9 }; // as a number of refusals
enum Extras {
  WITH_MIRROR = 1,
  WITH_PROGRESS = 2,
  WITH_SEQUEL = 4,
  WITH_NESTING = 8,
  WITH_ONE_HOST = 16,
  WITH_FREEING = 32
};

struct FileSpec {
  const char *name;
  int refusals[HOSTS];
  bool is_unchanged;
};

struct FileState {
  struct FileSpec spec;
  int attempts[HOSTS];
  void *reply; // that is still to be called
  bool is_sent, is_due;
};

static struct Backup {
  struct File *files;
  struct FileState *states;
  unsigned count, reports, late_reports;
  int completions;
  struct Summary summary;
  bool has_window, is_reported, borrows_files;
} backups[MOST_BACKUPS];
static int started;

// Only the scenes about the third report look for what a backup leaves behind.
static bool looks_for_windows;

struct Window {
  struct Object header;
  struct Backup *backup;
};

static void window_dealloc(void *window) {
  ((struct Window *)window)->backup->has_window = false;
}

typedef __unsafe_unretained id Borrowed;

static struct Backup *backup_of(Borrowed window) {
  return FIELDS(Window, window)->backup;
}

static struct FileState *state_of(struct Backup *backup,
                                  const struct File *file) {
  return &backup->states[file->size % MOST_FILES];
}

static void attempt(struct Backup *backup, int host, const struct File *file,
                    const void *reply) {
  struct FileState *state = state_of(backup, file);
  state->attempts[host]++;
  if (state->reply)
    return;
  state->reply = _Block_copy(reply);
  state->is_sent = state->attempts[host] > state->spec.refusals[host];
}

static void free_files(struct Backup *backup) {
  if (!backup->files || backup->borrows_files)
    return;
  for (unsigned i = 0; i < backup->count; i++)
    free((void *)backup->files[i].name);
  free(backup->files);
  backup->files = NULL;
}

static void start_sequel(void);

// Every block captures the window, and is on the stack where the mode allows.
static void start_with(struct Backup *backup, enum Extras extras) {
  static const struct Class WindowClass = {
      "Window", &NSObject, sizeof(struct Window), window_dealloc};
  id window = object_new(&WindowClass);
  FIELDS(Window, window)->backup = backup;
  Upload server = ^(const struct File *file, Reply reply) {
    if (extras & WITH_NESTING)
      start_sequel();
    attempt(backup_of(window), SERVER, file, ADDRESS_OF(reply));
  };
  Upload mirror = ^(const struct File *file, Reply reply) {
    if (extras & WITH_NESTING)
      start_sequel();
    attempt(backup_of(window), MIRROR, file, ADDRESS_OF(reply));
  };
  Progress progress = ^(const struct File *file, bool is_sent) {
    if (extras & WITH_NESTING)
      start_sequel();
    backup_of(window)->reports++;
    backup->late_reports += backup->completions > 0;
    if (backup->count <= LISTED_FILES)
      note_event("#%td %s %s", backup - backups + 1, file->name,
                 is_sent ? "true" : "false");
  };
  if (extras & WITH_ONE_HOST)
    mirror = server;
  back_up(backup->files, backup->count, server,
          extras & WITH_MIRROR ? mirror : NULL,
          extras & WITH_PROGRESS ? progress : NULL, ^(struct Summary summary) {
            if (extras & WITH_SEQUEL && !backup->completions)
              start_sequel();
            backup_of(window)->completions++;
            backup->summary = summary;
            if (extras & WITH_FREEING)
              free_files(backup);
          });
  object_release(window);
}

// The files are `specs`, again and again until there are `count`.
static struct Backup *new_backup(const struct FileSpec *specs, unsigned kinds,
                                 unsigned count) {
  struct Backup *backup = &backups[started++];
  *backup = (struct Backup){.files = calloc(count + 1, sizeof *backup->files),
                            .states = calloc(count + 1, sizeof *backup->states),
                            .count = count,
                            .has_window = true};
  for (unsigned i = 0; i < count; i++) {
    struct FileSpec spec = backup->states[i].spec = specs[i % kinds];
    // The size needs a long, and its last digits say which file it is. The
    // name is on the heap, so that a read before its start is seen.
    backup->files[i] = (struct File){strdup(spec.name),
                                     random_between(1, 999) * 3000000000L + i,
                                     !spec.is_unchanged};
  }
  return backup;
}

static void start(const struct FileSpec *specs, enum Extras extras) {
  struct Listing names = {""}, unchanged = {""}, refusals = {""};
  unsigned count = 0;
  for (; specs[count].name; count++) {
    const struct FileSpec *spec = &specs[count];
    add_item(&names, "%s", spec->name);
    if (spec->is_unchanged)
      add_item(&unchanged, "%s", spec->name);
    if (spec->refusals[SERVER])
      add_item(&refusals, "%s %d/%d", spec->name, spec->refusals[SERVER],
               spec->refusals[MIRROR]);
  }
  if (extras & WITH_MIRROR)
    CALL("Backup #{1} starts, with a mirror, and the files [{2}].",
         number(started + 1), names.text);
  else
    CALL("Backup #{1} starts, with no mirror, and the files [{2}].",
         number(started + 1), names.text);
  if (*unchanged.text)
    CALL("These of its files have not changed: {1}.", unchanged.text);
  if (*refusals.text)
    CALL("The server/mirror will refuse its files this often: {1}.",
         refusals.text);
  if (extras & WITH_SEQUEL)
    CALL("Its completion will start another backup, of z.txt.");
  if (extras & WITH_NESTING)
    CALL("Each call of its `server`, `mirror` or `progress` will start another "
         "backup, of z.txt.");
  if (extras & WITH_ONE_HOST)
    CALL("Its `mirror` is the same block as its `server`, so all attempts "
         "count as the server's.");
  if (extras & WITH_FREEING)
    CALL("Its completion will free its files.");
  start_with(new_backup(specs, count, count), extras);
}
#define START(extras, ...)                                                     \
  start((const struct FileSpec[]){__VA_ARGS__, {0}}, extras)
#define CHANGED(file_name)                                                     \
  { .name = (file_name) }
#define UNCHANGED(file_name)                                                   \
  { .name = (file_name), .is_unchanged = true }
#define REFUSED(file_name, server, mirror)                                     \
  {                                                                            \
    .name = (file_name), .refusals = { server, mirror }                        \
  }

static void start_sequel(void) {
  if (started < MOST_BACKUPS / 2)
    start_with(new_backup(&(struct FileSpec)CHANGED("z.txt"), 1, 1),
               WITH_PROGRESS);
}

static void start_empty(void) { start(&(struct FileSpec){0}, WITH_PROGRESS); }

static void start_skipped(void) {
  START(WITH_MIRROR, UNCHANGED("a.txt"), CHANGED("b.txt~"),
        CHANGED("c.old.tmp"), UNCHANGED("d.tmp"), CHANGED(".tmp"));
}

// Those to be skipped come first, or the second report's fault would show.
static void start_odd_names(void) {
  START(WITH_MIRROR | WITH_PROGRESS, CHANGED("a.tmp"), CHANGED("b.tmp.tmp"),
        CHANGED("c~1~"), CHANGED("~"), CHANGED("d.tmp.txt"), CHANGED("e~1"),
        CHANGED("f"), CHANGED("tmp"));
}

static void start_empty_file(void) {
  static const struct FileSpec specs[] = {CHANGED("a.TMP")};
  CALL("Backup #{1} starts, with the file a.TMP. It has changed, and its size "
       "is 0.",
       number(started + 1));
  struct Backup *backup = new_backup(specs, 1, 1);
  backup->files->size = 0;
  start_with(backup, WITH_PROGRESS);
}

static void start_one_slow_file(void) {
  START(0, REFUSED("a.txt", MOST_ATTEMPTS - 1, 0));
}

static void start_one_with_sequel(void) {
  START(WITH_PROGRESS | WITH_SEQUEL, CHANGED("a.txt"));
}

static void start_unlucky(void) {
  START(WITH_PROGRESS, REFUSED("a.jpg", 2, 0), REFUSED("b.jpg", ALWAYS, 0),
        CHANGED("c.jpg"), REFUSED("d.jpg", 1, 0));
}

static void start_unlucky_with_mirror(void) {
  START(WITH_MIRROR | WITH_PROGRESS, REFUSED("a.jpg", MOST_ATTEMPTS, 2),
        REFUSED("b.jpg", ALWAYS, ALWAYS), REFUSED("c.jpg", ALWAYS, 0));
}

// So a file's address does not say which backup an attempt belongs to.
static void start_same_files(void) {
  if (!started)
    return;
  const struct Backup *earlier = &backups[started - 1];
  CALL("Backup #{1} starts, with no mirror, and the same array of files as "
       "#{2}. The server will refuse them as often.",
       number(started + 1), number(started));
  struct Backup *backup = new_backup(&earlier->states->spec, 1, earlier->count);
  for (unsigned i = 0; i < backup->count; i++)
    backup->states[i].spec = earlier->states[i].spec;
  free_files(backup);
  backup->files = earlier->files;
  backup->borrows_files = true;
  start_with(backup, WITH_PROGRESS);
}

static void start_mixed(void) {
  START(WITH_PROGRESS, UNCHANGED("a.txt"), CHANGED("b.txt"), CHANGED("c.tmp"),
        CHANGED("d.txt"), UNCHANGED("e.txt"));
}

static void start_sent_first(void) {
  START(WITH_MIRROR, CHANGED("a.txt"), CHANGED("b~"), UNCHANGED("c~"));
}

static void start_nested(void) {
  START(WITH_PROGRESS | WITH_NESTING, UNCHANGED("a.txt"), CHANGED("b.txt"),
        CHANGED("c.tmp"));
}

static void start_nested_and_unlucky(void) {
  START(WITH_MIRROR | WITH_NESTING, REFUSED("a.txt", ALWAYS, 1));
}

static void start_skipped_with_sequel(void) {
  START(WITH_SEQUEL | WITH_FREEING, UNCHANGED("a.txt"));
}

static void start_with_one_host(void) {
  START(WITH_MIRROR | WITH_ONE_HOST, REFUSED(".profile", MOST_ATTEMPTS + 1, 0));
}

static void start_freeing(void) {
  START(WITH_PROGRESS | WITH_FREEING, CHANGED("a.txt"));
}

static void start_freeing_and_unlucky(void) {
  START(WITH_FREEING, REFUSED("a.txt", ALWAYS, 0));
}

static void start_server_down(void) {
  START(WITH_PROGRESS, REFUSED("a.txt", ALWAYS, 0));
}

static void start_down_unwatched(void) {
  START(0, REFUSED("a.txt", ALWAYS, 0));
}

static void start_mirror_up(void) {
  START(WITH_MIRROR | WITH_PROGRESS, REFUSED("a.txt", ALWAYS, 1));
}

static void start_both_down(void) {
  START(WITH_MIRROR, REFUSED("a.txt", ALWAYS, ALWAYS));
}

static void start_anything(void) {
  int server = random_between(0, MOST_ATTEMPTS);
  int mirror = random_between(0, MOST_ATTEMPTS);
  START(WITH_MIRROR | WITH_PROGRESS | WITH_SEQUEL,
        REFUSED("a.jpg", server, mirror), UNCHANGED("b.jpg"),
        REFUSED("c.jpg", ALWAYS, server));
}

static void start_any_number(void) {
  static const struct File file = {"a.txt", 1, true};
  static void *replies[MOST_ADDITIONS];
  static int count, unfinished;
  CALL("Many backups of one file start, and then each file is sent.");
  for (watch_tables(NULL), unfinished = 0; wants_another(); unfinished++)
    back_up(
        &file, 1,
        ^(const struct File *sent, Reply reply) {
          (void)sent;
          if (count < MOST_ADDITIONS)
            replies[count++] = _Block_copy(ADDRESS_OF(reply));
        },
        NULL, NULL,
        ^(struct Summary summary) {
          (void)summary;
          unfinished--;
        });
  promise_no_fixed_table("Any number of files may be under way at once.");
  while (count) {
    void *reply = replies[--count];
    replies[count] = NULL;
    ((__bridge Reply)reply)(true);
    _Block_release(reply);
  }
  promise("Any number of files may be under way at once.",
          "number of backups that never finished", "%d", unfinished);
}

// More than a byte can count. One mode is enough for that.
static void start_many(void) {
  enum { MANY = __has_feature(objc_arc) ? 12 : 300 };
  static const struct FileSpec specs[] = {REFUSED("a.jpg", 2, 0),
                                          CHANGED("b.jpg"), CHANGED("c.jpg")};
  CALL("Backup #{1} starts, with {2} files. The server will refuse every third "
       "file twice.",
       number(started + 1), number(MANY));
  start_with(new_backup(specs, 3, MANY), WITH_PROGRESS);
}

static void give_reply(struct FileState *state) {
  void *reply = state->reply;
  state->reply = NULL;
  state->is_due = false;
  ((__bridge Reply)reply)(state->is_sent);
  _Block_release(reply);
}

// To the attempts that were waiting when it began, or to the first of them.
static void reply(bool is_backwards, bool is_single) {
  for (struct Backup *backup = backups; backup < backups + started; backup++)
    for (unsigned i = 0; i < backup->count; i++)
      backup->states[i].is_due = backup->states[i].reply;
  for (int count = started, b = 0; b < count; b++) {
    struct Backup *backup = &backups[is_backwards ? count - 1 - b : b];
    for (unsigned i = 0; i < backup->count; i++) {
      struct FileState *state =
          &backup->states[is_backwards ? backup->count - 1 - i : i];
      if (!state->is_due)
        continue;
      give_reply(state);
      if (is_single)
        return;
    }
  }
}

static void reply_to_all(void) {
  CALL("Each attempt that is waiting gets its reply, the last file first.");
  reply(true, false);
}

static void reply_to_first(void) {
  CALL("The first file that is waiting gets its reply.");
  reply(false, true);
}

static void list_attempts(struct Listing *listing,
                          const struct Backup *backup) {
  int total[HOSTS] = {0};
  for (unsigned i = 0; i < backup->count; i++) {
    const int *attempts = backup->states[i].attempts;
    total[SERVER] += attempts[SERVER];
    total[MIRROR] += attempts[MIRROR];
    if (backup->count <= LISTED_FILES)
      add_item(listing, "#%td %s %d/%d", backup - backups + 1,
               backup->states[i].spec.name, attempts[SERVER], attempts[MIRROR]);
  }
  if (backup->count > LISTED_FILES)
    add_item(listing, "#%td %d/%d", backup - backups + 1, total[SERVER],
             total[MIRROR]);
}

static void look_at_end_of(struct Backup *backup) {
  const struct Summary *summary = &backup->summary;
  ptrdiff_t name = backup - backups + 1;
  backup->is_reported = true;
  promise("Each file is counted once, as sent, failed or skipped.", "summary",
          "#%td .sent = %u, .failed = %u, .skipped = %u, .bytes_sent = %ld",
          name, summary->sent, summary->failed, summary->skipped,
          summary->bytes_sent);
  promise("`progress` is called once for each file that was not skipped, and "
          "before `completion`.",
          "number of calls before/after the completion", "#%td %u/%u", name,
          backup->reports - backup->late_reports, backup->late_reports);
  if (looks_for_windows)
    promise("No block is kept after the backup has ended.",
            "number of objects alive that its blocks captured", "#%td %d", name,
            backup->has_window);
}

static void look(void) {
  struct Listing completions = {""};
  for (struct Backup *backup = backups; backup < backups + started; backup++) {
    struct Listing attempts = {""};
    if (backup->completions)
      add_item(&completions, "#%td ×%d", backup - backups + 1,
               backup->completions);
    if (backup->is_reported)
      continue;
    list_attempts(&attempts, backup);
    promise_listing("Each file that is not skipped is offered to the server, "
                    "and then to the mirror, up to `MOST_ATTEMPTS` times each.",
                    "attempts so far at the server/mirror", &attempts);
  }
  promise_events_in_any_order(
      "`progress` is called once for each file, when its fate is known.",
      "calls of `progress`");
  promise_listing("`completion` is called once, when the fate of every file is "
                  "known.",
                  "calls of `completion` so far", &completions);
  for (struct Backup *backup = backups; backup < backups + started; backup++)
    if (backup->completions && !backup->is_reported)
      look_at_end_of(backup);
}

static void begin(void) {
  started = 0;
  looks_for_windows = true;
}

static void begin_without_windows(void) {
  begin();
  looks_for_windows = false;
}

static void end(void) {
  CALL("The server and the mirror reply until no attempt is waiting.");
  @autoreleasepool {
    for (int round = 0; round < 2 * ALWAYS + 4; round++)
      reply(false, false);
  }
  look();
  for (struct Backup *backup = backups; backup < backups + started; backup++) {
    free_files(backup);
    free(backup->states);
  }
}

void drive(void) {
  explore(&(struct Scene){
      .name = "ordinary",
      .begin = begin,
      .look = look,
      .end = end,
      .scripts = {{start_empty, start_skipped, start_empty_file},
                  {start_odd_names, reply_to_first, reply_to_all},
                  {start_one_slow_file, reply_to_all, start_one_slow_file},
                  {start_one_with_sequel, reply_to_all}}});
  explore(&(struct Scene){
      .name = "report_1",
      .begin = begin_without_windows,
      .look = look,
      .end = end,
      .scripts = {{start_unlucky, reply_to_all, reply_to_first, reply_to_all},
                  {start_unlucky_with_mirror},
                  {start_unlucky_with_mirror, reply_to_first, reply_to_first,
                   reply_to_first, reply_to_first, reply_to_all},
                  {start_unlucky, reply_to_all, start_same_files},
                  {start_many},
                  {start_any_number}}});
  explore(&(struct Scene){
      .name = "report_2",
      .begin = begin,
      .look = look,
      .end = end,
      .scripts = {{start_mixed},
                  {start_sent_first},
                  {start_nested},
                  {start_mixed, start_sent_first, start_skipped}}});
  explore(
      &(struct Scene){.name = "report_3",
                      .begin = begin,
                      .look = look,
                      .end = end,
                      .scripts = {{start_server_down},
                                  {start_mirror_up},
                                  {start_both_down, start_down_unwatched}}});
  explore(&(struct Scene){
      .name = "together",
      .begin = begin,
      .look = look,
      .end = end,
      .scripts = {{start_with_one_host, start_skipped_with_sequel},
                  {start_nested_and_unlucky},
                  {start_freeing, start_freeing_and_unlucky}},
      .moves = {start_anything, start_mixed, reply_to_first, reply_to_all}});
}
