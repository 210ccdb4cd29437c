#!/usr/bin/env bats
# A screen opens and closes, and the verdict says when its controller was freed.

# shellcheck disable=SC2154 # run_file sets $printed

load workbook
load diagnoses

# open_screen NAME [SED-SCRIPT]: runs that fixture, edited, under ARC.
open_screen() {
  sed "${2-}" "$FIXTURES/screens/$1.m" >"$BATS_TEST_TMPDIR/$1.m"
  RERUN=no run_file "$BATS_TEST_TMPDIR/$1.m" arc
}

has_faults() {
  ((status == ($1 > 0)))
  [[ $(grep -c '^✗' <<<"$output") == "$1" ]]
}

@test "a timer that holds self weakly lets it go at once" {
  open_screen source
  has_faults 0
  says "3 s: ViewController is popped"
  says "The ViewController was freed at once"
  [[ $printed == "2 beats" ]]
}

@test "a countdown frees its controller late, and is named as the holder" {
  open_screen countdown
  has_faults 0
  says "freed late, 57 seconds after"
  says "the run loop → a repeating NSTimer → its block → self"
  [[ $printed == $'resend\ndealloc' ]]
}

@test "each thing that keeps a controller is reported, once" {
  open_screen many_holders
  has_faults 4
  says "ViewController was never freed"
  says 'its block property "onSave" → self'
  says 'its block property "onShare" → self'
  says "the global \`onLogout\` (a block) → self"
  says "a repeating NSTimer → its target"
}

# bats test_tags=slow
@test "the mark stands between what is printed before and after the pop" {
  FILE=$FIXTURES/screens/life.m MODE=arc RERUN=no run -0 "$OUT_DIR/bin/workbook" run
  says "load 1 will appear 1 did appear 0 ── 3 s: ViewController is popped ──"
  says "popped ── moving 1, in the stack 0 did disappear"
}

# bats test_tags=slow
@test "a timer source's cycle is a cycle, and no endless loop" {
  open_screen source s/__weak/__strong/
  has_faults 1
  says 'its property "heartbeat" (a dispatch source) → its handler → screen'
  says "when the workbook stopped the clock"
}

# bats test_tags=slow
@test "a countdown in tenths ends in time, and its holder is found with a full ledger" {
  open_screen countdown 's/Left = 60;/Left = 600; for (int i = 0; i < 9000; i++) [NSObject new];/; s/val:1$/val:0.1/'
  has_faults 0
  says "freed late, 57 seconds after"
  says "the run loop → a repeating NSTimer → its block → self"
}

# bats test_tags=slow
@test "a source that owns itself until it is cancelled is named as the holder" {
  open_screen source 's/__weak/__strong/; s/^  _heartbeat =/dispatch_source_t own =/
    s/(_heartbeat\([,)]\)/(own\1/; /^  dispatch_source_cancel/d
    s/screen.beats++/if (++screen.beats == 4) dispatch_source_cancel(own)/'
  has_faults 0
  says "freed late, 3 seconds after"
  says "this held it: a dispatch source → its handler → screen"
}

# bats test_tags=slow
@test "a strong variable holds a controller, and then weakSelf is nil" {
  open_screen dance
  has_faults 0
  says "freed late, 2 seconds after"
  says "a strong variable of code that was still running"
  says "typeof(self) strongSelf = weakSelf;"
  [[ $printed == $'strong ViewController\nweak (null)' ]]
}

# bats test_tags=slow
@test "work that never ends, and a variable of such work, keep a controller" {
  open_screen polling
  has_faults 1
  says "Work that never finished kept a ViewController object alive: the main queue"
  open_screen dance 's/\[NSThread/for (;;) &/'
  has_faults 1
  says "A ViewController object had an owner that is no block"
}

# bats test_tags=slow
@test "what a singleton's blocks keep is a leak, and its own parts are not" {
  open_screen singleton
  has_faults 1
  says "kept 12 Page objects alive"
  says "the global \`settings\` (a Settings) → its property \"listeners\""
  never_says Theme
  open_screen singleton 's/i < 12/i < 0/'
  has_faults 0
  says 'its property "theme" (a Theme)'
  never_says harmless
}

# bats test_tags=slow
@test "the user follows a push, and each screen gets its own verdict" {
  open_screen two_screens
  has_faults 0
  says 'the user taps "Choose" ── ── 0 s: the user taps "Tea"'
  says "The Picker was freed at once"
  says "The Order was freed at once"
  [[ $printed == $'order (null)\nload Drinks\norder Tea' ]]
  open_screen two_screens 's/self.title = choice/picker.title = &/'
  has_faults 1
  says "So the Picker was never freed after its screen closed. Nor was the Order."
  says 'holds it: Picker → its block property "onPick" → self (an Order)'
}

# bats test_tags=slow
@test "an alert is answered, and leaks only if its handler owns it" {
  open_screen alert
  has_faults 0
  [[ $printed == Holiday ]]
  open_screen alert s/__weak/__strong/
  has_faults 1
  says '"handler" → alert (the same UIAlertController)'
  says "So the ViewController was never freed"
}

# bats test_tags=slow
@test "an animation ends early when its screen closes" {
  open_screen animation
  has_faults 0
  says "freed at once"
  [[ $printed == $'finished 1\nfinished 0' ]]
}

# bats test_tags=slow
@test "the same cycle through each cell of a table is one finding" {
  open_screen cells
  has_faults 1
  says '(a SongCell) → its block property "onPlay" → self'
  [[ $printed == $'row 0\nrow 1' ]]
}

# bats test_tags=slow
@test "a program that names nothing of UIKit has none of it" {
  printf '%s\n' '#import <Foundation/Foundation.h>' \
    'int main(void) { return NSClassFromString(@"UIView") != Nil; }' >"$BATS_TEST_TMPDIR/plain.m"
  RERUN=no run_file "$BATS_TEST_TMPDIR/plain.m" arc
  ((status == 0))
}
