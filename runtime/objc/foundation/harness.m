// Runs code that has no main: it keeps the clock going, and tells the ledger
// what becomes of each screen that closes. It knows nothing else of UIKit.

#import "harness.h"
#import "private.h"

#include <Workbook/Harness.h>
#include <valgrind/valgrind.h>

// Work is taken to be endless when it has had enough moments and enough time,
// or the most moments. A countdown of five minutes just fits.
enum { ENOUGH_MOMENTS = 300, ENOUGH_SECONDS = 60, MOST_MOMENTS = 1000 };
enum { MOST_WATCHED = 64 };

static struct Watch {
  uintptr_t hidden; // inverted, so that no tool takes it for an owner; or 0
  bool is_new;      // it has closed in the present moment
} watches[MOST_WATCHED];

static size_t milliseconds_passed(void) {
  return (clock_now() - START_TIME) / NSEC_PER_MSEC;
}

static void enter(enum ledger_event event, uintptr_t subject) {
  struct ledger_entry entry = {
      .event = event, .subject = subject, .number = milliseconds_passed()};
  if (event == LEDGER_CLOSED)
    snprintf(entry.name, sizeof entry.name, "%s",
             class_getName([(id)subject class]));
  ledger_note(&entry);
}

static struct Watch *watch_of(uintptr_t hidden) {
  for (struct Watch *watch = watches; watch < watches + MOST_WATCHED; watch++)
    if (watch->hidden == hidden)
      return watch;
  return NULL;
}

static size_t watch_count;

void harness_watch(id controller) {
  struct Watch *watch = watch_of(~(uintptr_t)controller) ?: watch_of(0);
  if (!watch)
    return;
  watch_count += !watch->hidden;
  *watch = (struct Watch){~(uintptr_t)controller, true};
  enter(LEDGER_CLOSED, (uintptr_t)controller);
}

void harness_note_dealloc(const void *object) {
  struct Watch *watch = watch_count ? watch_of(~(uintptr_t)object) : NULL;
  if (!watch)
    return;
  *watch = (struct Watch){0};
  watch_count--;
  enter(LEDGER_GONE, (uintptr_t)object);
}

// False if nothing was due by then.
static bool run_moment(Time limit) {
  bool was_due = false;
  @autoreleasepool {
    was_due = run_next_moment(limit);
  }
  for (struct Watch *watch = watches; watch < watches + MOST_WATCHED; watch++)
    if (watch->is_new) {
      watch->is_new = false;
      enter(LEDGER_HELD, ~watch->hidden);
    }
  return was_due;
}

void harness_wait(double seconds, bool (^is_over)(void)) {
  Time limit = time_after(clock_now(), seconds);
  if (seconds > 0)
    enter(LEDGER_CLOCK, 0);
  for (int moments = 0; moments < MOST_MOMENTS; moments++)
    if (!run_moment(limit) || (is_over && is_over()) || clock_now() > limit)
      return;
}

void harness_finish(void) {
  harness_wait(0, NULL);
  Time enough = time_after(clock_now(), ENOUGH_SECONDS);
  bool has_work = true;
  for (int moments = 0; has_work && moments < MOST_MOMENTS &&
                        (moments < ENOUGH_MOMENTS || clock_now() < enough);
       moments++)
    has_work = run_moment(FOREVER);
  enter(has_work ? LEDGER_STOPPED : LEDGER_IDLE, 0);
}

static const char *pattern_of(enum Mark mark) {
  char setting[sizeof MARK_SETTING];
  snprintf(setting, sizeof setting, MARK_SETTING, (int)mark);
  return getenv(setting) ?: MARK_PATTERNS[mark];
}

void harness_mark(enum Mark mark, ...) {
  struct ledger_entry entry = {.event = LEDGER_MARK};
  char text[sizeof entry.name];
  va_list arguments;
  va_start(arguments, mark);
  vsnprintf(text, sizeof text, pattern_of(mark), arguments);
  va_end(arguments);
  snprintf(entry.name, sizeof entry.name, pattern_of(MARK_MOMENT),
           (double)milliseconds_passed() / 1000, text);
  // A trace would take what is written for the output of the next line.
  if (RUNNING_ON_VALGRIND)
    fprintf(stderr, "── %s ──\n", entry.name);
  else
    ledger_note(&entry);
}

static void send_all(id object, const char *const *selectors) {
  Class type = object_getClass(object);
  for (; *selectors; selectors++) {
    SEL selector = sel_registerName(*selectors + 1);
    if ([type respondsToSelector:@selector(isSentByUIKit:)] &&
        [type isSentByUIKit:selector])
      continue;
    @autoreleasepool {
      [**selectors == '+' ? type : object performSelector:selector];
    }
  }
}

int run_methods(const char *class_name, const char *const *selectors) {
  Class type = objc_getClass(class_name);
  if ([type respondsToSelector:@selector(runAsScreen:)]) {
    [type runAsScreen:^(id instance) {
      send_all(instance, selectors);
    }];
  } else {
    id object = nil;
    @autoreleasepool {
      object = [type new];
    }
    send_all(object, selectors);
    harness_wait(HARNESS_OPEN_SECONDS, NULL);
    @autoreleasepool {
      [object release];
    }
  }
  harness_finish();
  return EXIT_SUCCESS;
}
