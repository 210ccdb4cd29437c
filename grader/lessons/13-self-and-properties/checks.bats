#!/usr/bin/env bats
# shellcheck source=grader/harness/checks.bash
source "$CHECKS"

# keeps_alive LABEL NUDGE, and lives_on LABEL NUDGE
keeps_alive() { predicts "$1" "$2" alive freed; }
lives_on() { predicts "$1" "$2" stack heap; }

@test "13a_captures: builds (build 0)" {
  builds
}

@test "13a_captures: predicts a block that names an ivar (prediction 1)" {
  keeps_alive ivar "Whose _age is it? How will the block find that object?"
}

@test "13a_captures: predicts a block that names a local (prediction 1)" {
  keeps_alive local "Is self.age read inside the block, or before it is made?"
}

@test "13a_captures: predicts a block that names super (prediction 1)" {
  keeps_alive parent "Which object receives a message to super?"
}

@test "13a_captures: predicts the weak-strong dance (prediction 1)" {
  keeps_alive dance "Which variables from outside does the block need when it runs? Does a type need one?"
}

@test "13a_captures: predicts a block with an assertion (prediction 1)" {
  keeps_alive checked "NSAssert is a macro. What does it name, once it has been expanded?"
}

@test "13a_captures: predicts a weak variable made inside the block (prediction 1)" {
  keeps_alive nested "The outer block gives weakSelf its value. Where does it get that value from?"
}

@test "13a_captures: predicts self in a __block variable (prediction 1)" {
  keeps_alive shared "In this mode, does a __block variable own what is in it?"
}

@test "13b_shelf: builds (build 0)" {
  builds
}

@test "13b_shelf: predicts a copy property (prediction 1)" {
  lives_on copy_property "What does this setter send to the block?"
}

@test "13b_shelf: predicts a strong property (prediction 1)" {
  lives_on strong_property "clang knows that this property holds a block. Is strong the same as retain then?"
}

@test "13b_shelf: predicts an assign property (prediction 1)" {
  lives_on assign_property "Does passing a literal as an argument copy it? Does this setter?"
}

@test "13b_shelf: predicts an assign property that is given a local (prediction 1)" {
  lives_on assign_from_local "In this mode, what happens to a literal that is stored in a local variable?"
}

@test "13b_shelf: predicts a store to the ivar (prediction 1)" {
  lives_on ivar "No setter runs here. In this mode, does anything else copy the block?"
}

@test "13b_shelf: predicts an element of an array (prediction 1)" {
  lives_on array "An array only retains. In this mode, is the block copied on its way in?"
}

@test "13c_button: builds (build 1)" {
  builds
}

@test "13c_button: keeps, replaces and calls its block (behaviour 4)" {
  keeps_promises "" ""
}

@test "13c_button: uses memory soundly (memory 2)" {
  memory_is_clean
}

@test "13d_profile: builds (build 0)" {
  builds
}

@test "13d_profile: lets tags be added (mend 1)" {
  is_mended "" "" tags
}

@test "13d_profile: keeps its onChange block (mend 1)" {
  is_mended "" "" onChange
}

@test "13d_profile: keeps the name that it was given (mend 1)" {
  is_mended "" "" name
}

@test "13d_profile: lets its view be freed (mend 1)" {
  is_mended "" "" view
}

@test "13d_profile: calls onChange and redraws for each new tag (behaviour 1)" {
  keeps_promises "" "" together
}

@test "13d_profile: uses memory soundly (memory 1)" {
  memory_is_clean
}

@test "13e_badge: builds (build 1)" {
  builds
}

@test "13e_badge: does all of each tap, and is freed afterwards (behaviour 4)" {
  keeps_promises "" ""
}

@test "13e_badge: uses memory soundly (memory 1)" {
  memory_is_clean
}

@test "13f_checkout: builds (build 1)" {
  builds
}

@test "13f_checkout: files the receipt of a screen that was closed (mend 2)" {
  is_mended "" "" closed
}

@test "13f_checkout: files a receipt for the item that was paid for (mend 1)" {
  is_mended "" "" item
}

@test "13f_checkout: offers one refund, and is freed after it was paid (mend 1)" {
  is_mended "" "" paid
}

@test "13f_checkout: keeps its promises when payments overlap (behaviour 1)" {
  keeps_promises "" "" together
}

@test "13f_checkout: uses memory soundly (memory 1)" {
  memory_is_clean
}

@test "13g_signal: builds (build 1)" {
  builds
}

@test "13g_signal: sends to each subscription until it is cancelled (behaviour 2)" {
  keeps_promises "" "" between
}

@test "13g_signal: lets listeners subscribe, cancel and send during a send (behaviour 2)" {
  keeps_promises "" "" during
}

@test "13g_signal: keeps a listener for just as long as it is subscribed (behaviour 2)" {
  keeps_promises "" "" alive
}

@test "13g_signal: uses memory soundly (memory 1)" {
  memory_is_clean
}
