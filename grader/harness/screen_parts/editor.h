// Drives a screen that waits a while before it uses what the user types.

#include "screen.h"

static int edits_made;

void USE_TEXT(NSString *text) {
  expect_main_thread(true);
  NOTE_TIMED_CALL(USE_TEXT, "\"%s\"", text_of(text));
}

static void type_text(NSString *text) {
  CALL("`[screen {1}:@\"{2}\"]`", NAME(EDIT), text.UTF8String);
  [screen EDIT:text];
#ifdef EDITOR_MAY_OWN
  may_linger = true;
#endif
}

static void edit(void) {
  type_text([NSString stringWithFormat:@"text%d", ++edits_made]);
}

// The same object every time, so neither == nor isEqual: tells two changes
// apart.
static void type_same_text(void) { type_text(@"a"); }
static void delete_text(void) { type_text(@""); }

static void forget_edits(void) { edits_made = 0; }

static void look_at_texts(void) {
  promise_events_in_any_order(
      "The latest text is passed on once, at the second that the promises say.",
      "calls, each with its second");
}

static const struct Part editor_part = {
    .use = edit,
    .finish = wait_long,
    .uses_time = true,
    .short_wait = DELAY - 1,
    .long_wait = 2 * DELAY,
    .scene = {
        .begin = forget_edits,
        .look = look_at_texts,
        .end = wait_long,
        .scripts = {{edit, wait_long, edit, wait_long},
                    {edit, wait_briefly, edit, wait_briefly, edit, wait_long},
                    {edit, wait_briefly, edit, replace_screen, wait_long},
                    {type_same_text, wait_briefly, edit, type_same_text,
                     wait_long},
                    {type_same_text, wait_long, edit, type_same_text,
                     wait_without_key},
                    {edit, delete_text, change_key, wait_long},
                    {delete_text, wait_briefly, edit, wait_long},
                    {edit, close_after_busy_wait, wait_long},
                    {edit, switch_screens, edit, wait_long}},
        .moves = {edit, wait_briefly, wait_long, replace_screen}}};
