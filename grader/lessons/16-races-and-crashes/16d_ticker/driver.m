// Tickers are started, paused and released in every state, by their owner and
// by their own handler.

#include "app_steps.h"

@interface Ticker : NSObject
- (instancetype)initWithInterval:(NSTimeInterval)seconds
                         handler:(dispatch_block_t)handler;
- (void)start;
- (void)pause;
@end

static id ticker;
static int tickers_made;
static CFAbsoluteTime start_time;
static Move next_in_handler;

static void make_ticker(void) {
  int serial = ++tickers_made;
  ticker = [[Ticker alloc] initWithInterval:serial % 2 ? 1 : 1.5
                                    handler:^{
                                      expect_main_thread("handler");
                                      double now = seconds_since(start_time);
                                      Move move = next_in_handler;
                                      next_in_handler = NULL;
                                      if (move)
                                        move();
                                      // This reads a capture, so the block must
                                      // still be alive.
                                      note_event("#%d %.1f", serial, now);
                                    }];
}

static void announce_ticker(void) {
  CALL("Ticker #{1} is made, with an interval of {2} s.",
       number(tickers_made + 1), tickers_made % 2 ? "1.5" : "1");
  make_ticker();
}

static void begin(void) {
  open_disk();
  tickers_made = 0;
  next_in_handler = NULL;
  start_time = CFAbsoluteTimeGetCurrent();
  announce_ticker();
}

static void start(void) {
  CALL("`[ticker start]`");
  [ticker start];
}

static void pause_ticker(void) {
  CALL("`[ticker pause]`");
  [ticker pause];
}

static void release_ticker(void) {
  CALL("The ticker is released.");
  promise("A released ticker is freed.", "number of tickers alive", "%d",
          survives_release(&ticker));
}

static void replace_ticker(void) {
  release_ticker();
  announce_ticker();
}

static void pause_now(void) { [ticker pause]; }

static void start_now(void) { [ticker start]; }

static void restart_now(void) {
  [ticker pause];
  [ticker start];
}

// The ticker may rightly own itself until its handler returns.
static void replace_now(void) {
  survives_release(&ticker);
  make_ticker();
}

static void handler_pauses(void) {
  CALL("The handler's next call will pause the ticker.");
  next_in_handler = pause_now;
}

static void handler_starts(void) {
  CALL("The handler's next call will call `start`.");
  next_in_handler = start_now;
}

static void handler_restarts(void) {
  CALL("The handler's next call will pause the ticker, and start it again.");
  next_in_handler = restart_now;
}

static void handler_releases(void) {
  CALL("The handler's next call will release the ticker, and make a new one.");
  next_in_handler = replace_now;
}

static void pause_and_replace_now(void) {
  pause_now();
  replace_now();
}

static void handler_pauses_and_releases(void) {
  CALL("The handler's next call will pause the ticker, release it, and make a "
       "new one.");
  next_in_handler = pause_and_replace_now;
}

static void dawdle(void) { usleep(250000); }

static void handler_is_slow(void) {
  CALL("The handler's next call will take 0.25 seconds.");
  next_in_handler = dawdle;
}

static void wait_a_little(void) {
  pass_time();
  promise_right_queues();
  promise_events("A ticker calls its handler after each whole interval since "
                 "it was started, until it is paused or released.",
                 "handler's calls (ticker and second)");
}

// A call that is due, or that another queue has handed over, must not come.
static void be_busy(void) {
  CALL("The main thread is busy for 1.3 seconds, and runs no block.");
  usleep(1300000);
}

static void pause_late(void) {
  be_busy();
  pause_ticker();
}

static void replace_late(void) {
  be_busy();
  replace_ticker();
}

static void wait_late(void) {
  be_busy();
  pass_time();
  promise_right_queues();
  promise_events("A late call does not move the later ones. They are due at "
                 "whole intervals after the start.",
                 "handler's calls (ticker and second)");
}

static void count_calls(const char *interval, const char *duration) {
  CALL("Another ticker, with an interval of {1} s, runs for {2} s.", interval,
       duration);
  __block int calls = 0;
  id other = [[Ticker alloc] initWithInterval:strtod(interval, NULL)
                                      handler:^{
                                        calls++;
                                      }];
  [other start];
  run_for(strtod(duration, NULL));
  [other pause];
  survives_release(&other);
  promise("A ticker calls its handler after each whole interval.",
          "number of calls", "%d", calls);
}

static void tick_quickly(void) { count_calls("0.0025", "0.0112"); }

// More microseconds than 32 bits can hold. The handler pauses the ticker, so
// that an interval that has overflowed makes only two calls.
static void tick_slowly(void) {
  enum { INTERVAL = 5000 };
  CALL("Another ticker, with an interval of {1} s, runs until its second call.",
       number(INTERVAL));
  CFAbsoluteTime start = CFAbsoluteTimeGetCurrent();
  __block int calls = 0;
  __block double last_call = 0;
  __block __unsafe_unretained id unowned = nil;
  id other = [[Ticker alloc] initWithInterval:INTERVAL
                                      handler:^{
                                        last_call = seconds_since(start);
                                        if (++calls == 2)
                                          [unowned pause];
                                      }];
  unowned = other;
  [other start];
  run_for(INTERVAL * 2.5);
  unowned = nil;
  survives_release(&other);
  promise("A ticker calls its handler after each whole interval.",
          "second of the last call", "%s",
          calls ? number((long long)(last_call + 0.5)) : "");
}

// Whichever goes first, the other's call is then on its way.
static void pause_each_other(void) {
  static id pair[2];
  CALL("Two other tickers start together, with an interval of 1 s. The first "
       "handler that is called pauses them both.");
  __block int calls = 0;
  for (int i = 0; i < 2; i++) {
    pair[i] = [[Ticker alloc] initWithInterval:1
                                       handler:^{
                                         calls++;
                                         [pair[0] pause];
                                         [pair[1] pause];
                                       }];
    [pair[i] start];
  }
  run_for(1.2);
  survives_release(&pair[0]);
  survives_release(&pair[1]);
  promise("A paused ticker does not call its handler.", "number of calls", "%d",
          calls);
}

static void end(void) {
  release_ticker();
  next_in_handler = NULL;
  wait_a_little();
  wait_a_little();
  close_disk();
}

void drive(void) {
  Move wait = wait_a_little;
  explore(&(struct Scene){
      .name = "ticker",
      .begin = begin,
      .end = end,
      .scripts = {{wait, start, wait, start, wait},
                  {start, wait, pause_ticker, wait, start, wait, wait},
                  {start, pause_ticker, pause_ticker, start, wait, pause_ticker,
                   wait},
                  {replace_ticker, start, wait, wait, wait},
                  {start, wait_late, handler_starts, wait},
                  {start, handler_pauses, wait, wait, start, wait},
                  {start, handler_restarts, wait, wait, wait},
                  {start, handler_releases, wait, wait},
                  {start, pause_late, start, wait, replace_late},
                  {tick_quickly, tick_slowly, pause_each_other},
                  {pause_ticker, replace_ticker, pause_ticker, start, wait,
                   wait},
                  {start, handler_pauses_and_releases, wait},
                  {start, handler_is_slow, wait, tick_quickly, wait}},
      .moves = {start, pause_ticker, replace_ticker, wait}});
}
