// What the grader and a driver that explores (explore.c) agree on.

#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

// A driver's argument is its plan, which has one of three forms.
//   SEED                        every scene
//   SEED:SCENE                  one scene, counted from 0
//   SEED:SCENE:SEQUENCE:MOVES   one sequence, with the moves whose bits are set
// A SCENE of -1 is every one. A SEQUENCE of -2 is the first few, for a trace.
#define PLAN_OF_A_SAMPLE ":-1:-2"
#define PLAN_PARTS ":%d:%d:%llx"
void follow_plan(const char *plan);

// Makes random_between() start again.
void restart_random(unsigned long long state);

// Writes ENTRY_MISUSE, if valgrind has found an error since the last call.
void report_misuse(void);

// An entry of the transcript is this byte, a letter from below, its fields with
// tabs between them, and a newline. It goes to stdout, among what else is
// printed.
//
// A drill's promise is several sentences, each a field. After one of them, a
// field such as $v=rate gives the name that stands for its $v.
#define ENTRY_START '\036'
enum EntryKind {
  ENTRY_SCENE = 'S',    // its name
  ENTRY_SEQUENCE = 'Q', // its number
  ENTRY_MOVE = 'M',     // its place in the sequence
  ENTRY_SENTENCE = 'T', // its text. Later entries give its number, from 0
  ENTRY_CALL = 'C',     // a sentence, and its arguments
  ENTRY_PROMISE = 'P',  // two sentences (itself, and its label), and a value
  ENTRY_PRINTED = 'O',  // a sentence. The value is the text before this entry
  ENTRY_MISUSE = 'X',   // valgrind has just found an error
  ENTRY_END = 'E',      // of the scene
};

#endif
