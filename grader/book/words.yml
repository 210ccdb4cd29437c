# All of the book's own words. `make translations` writes words.LANGUAGE.yml from
# them. `language` becomes that language's own name for itself.

language: English
title: The Blocks Workbook
start: Start here
lessons: Lessons
interviews: Interviews and crashes
practice: At the keyboard
reference: Reference
repository: Get the workbook

contents: Contents
dark: Dark colours
close: Close
search: Search
search_example: Search for __forwarding, or a crash message
search_found: "Sections found: {count}"
search_nothing: No section has all of these words.

step_through: Step through
plain_c: See it as plain C
plain_c_under: As plain C, under {mode}
trace_of: The run of {file}, step by step
trace_alone: Open in a full window

your_answer: What do you think? A few words are enough.
your_output: Type what you think it prints.
show_answer: Show the answer
you_said: "You said:"
guess_wrong: Not quite. The answer is below.
guess_compare: Compare your answer with the one below.
meant_that: That is what I meant
was_right: I was right
was_wrong: I was wrong
answer_again: Hide the answer and try again

label: Label
prediction_of: "{label}, under {mode}"
check: Check my predictions
right: Right
wrong: Wrong. See why
score: "Right so far: {right} of {total}"
all_right: All are right.
whole_file: See the whole file
grade_with: "Edit this file in your workbook, and grade it with:"
grade_too: "To count this in your workbook, put your predictions in the file, and type:"
