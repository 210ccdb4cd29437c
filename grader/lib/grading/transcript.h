// What a driver that explores has printed (see harness/transcript.h), and where
// an answer's first leaves its twin's.

#ifndef GRADING_TRANSCRIPT_H
#define GRADING_TRANSCRIPT_H

#include "base/text.h"
#include "harness/transcript.h"

// A call, a promise or a misuse.
struct SceneEntry {
  enum EntryKind kind;
  int sequence;
  int place;     // of the last move begun in that sequence, or -1
  size_t moment; // the transcript's, when it was read
  const char *sentence, *label;
  Strings fields; // a call's arguments, or a promise's one value
};

struct PlayedScene {
  const char *name;
  LIST_OF(struct SceneEntry) entries;
  struct SceneEntry last; // its `sequence` and `place` say how far it got
  bool has_ended;
};
typedef LIST_OF(struct PlayedScene) PlayedScenes;

// Starts zeroed, and can be read a few lines at a time.
struct Transcript {
  PlayedScenes scenes;
  LIST_OF(struct SceneEntry) calls; // of them all
  size_t entries;                   // in all its scenes
  size_t moment;                    // its reader may count anything here
  Strings sentences, printed;
};

// Returns what else the output has.
const char *read_transcript(struct Transcript *transcript, const char *output);

// None, if the driver does not explore.
PlayedScenes scenes_in(const char *output);

const char *call_in_words(const struct SceneEntry *call);

enum TroubleKind {
  TROUBLE_NONE,
  TROUBLE_BROKEN,  // a promise
  TROUBLE_MISUSE,  // valgrind found an error
  TROUBLE_STOPPED, // the scene never ended
  TROUBLE_LEAK,    // which no transcript shows
};

struct Trouble {
  enum TroubleKind kind;
  int sequence, place;
  size_t moment;
  Strings calls; // of that sequence, up to the trouble, in words
  const char *promise, *label, *expected, *actual; // if one is broken
  bool is_out_of_turn; // the twin has no promise at that point
};

// Of a leak, in a scene of which only one sequence was played.
struct Trouble trouble_at_end(const struct PlayedScene *answers);

// A misuse is passed over, unless it `counts_misuse`.
struct Trouble first_trouble(const struct PlayedScene *twins,
                             const struct PlayedScene *answers,
                             bool counts_misuse);

#endif
