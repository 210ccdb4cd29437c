// A recorded run: at each step, a picture of memory as boxes, rows and arrows.
//
// The recorder writes this. The figure, the page and the timeline only read it.

#ifndef TRACE_H
#define TRACE_H

#include "base/translate.h"
#include "grading/transcript.h"
#include "ownership/heap.h"
#include "pictures/machine.h"
#include "runner/toolchain.h"

enum Region { REGION_STACK, REGION_HEAP, REGION_STATIC, REGION_COUNT };

enum Shape {
  SHAPE_PLAIN, // static variables, or memory from malloc
  SHAPE_FRAME,
  SHAPE_BLOCK,
  SHAPE_BYREF,
  SHAPE_OBJECT,
  SHAPE_DESCRIPTOR,
};

// The last three are red, and only a finding gives them (see faults.h).
enum Arrow {
  ARROW_NONE,
  ARROW_POINTER, // it is not known to be an owner
  ARROW_OWNER,
  ARROW_UNRETAINED,
  ARROW_WEAK,
  ARROW_FORWARDING,
  ARROW_OWNING_FORWARDING, // for the frame, which owns what has moved
  ARROW_CYCLE,             // an owner that its target owns in turn
  ARROW_CYCLE_POINTER,     // a link of a cycle that is counted by hand
  ARROW_DANGLING,
  ARROW_COUNT,
};

// What a row's value says, for the code that must not read its words.
enum Reading {
  READS_AS_VALUE,
  READS_AS_ADDRESS, // of nothing that has a name
  READS_AS_UNSET,
  READS_AS_STALE, // what a __block variable left behind when it moved
};

struct Row {
  const char *name;
  const char *value;
  enum Reading reading;
  bool is_header; // bookkeeping, and not one of the program's own values
  Address address;
  size_t size;
  Address pointer; // what it holds, if it is a pointer
  enum Hold hold;  // what its declaration says of it
  enum Arrow arrow;
  int target;      // the id of the box that the arrow leads to
  bool is_drivers; // a variable that is not in the first source
  // If not 0, the row is no memory, and stands for this many of its box's
  // owners that have no arrow of their own.
  int stands_for;
};

struct Box {
  int id; // the same at every step
  enum Region region;
  enum Shape shape;
  const char *title;
  const char *note; // beside the title: "2 owners", "freed"
  Address address;
  int owners;
  const char *name; // of the variable that it is, if it is one
  int line;         // of a stack block's code, or of its malloc or free
  bool dead, leaked, in_cycle;
  bool is_in_ledger;
  bool is_blamed;  // a finding is about it, and shows at this step
  bool is_misused; // that finding is no leak
  bool is_own;     // its frame or its code is in the first source
  LIST_OF(struct Row) rows;
};

struct Picture {
  LIST_OF(struct Box *) boxes; // frames first, the outermost first
  size_t frames_left_out, boxes_left_out;
};

enum Happening {
  HAPPENED_BIRTH, // a copy, a move or an allocation
  HAPPENED_RETAIN,
  HAPPENED_RELEASE,
  HAPPENED_DEATH,
  HAPPENED_FAULT,
  HAPPENED_CHANGE,
  HAPPENED_OUTPUT,
  HAPPENED_CALL, // from the driver into the first source, or by the harness
  HAPPENED_GAP,  // some of the run is not shown
  HAPPENED_OTHER,
};

struct Place {
  size_t source; // an index into Trace.sources
  int line;      // 0 when no line is running
};

struct Event {
  enum Happening happening;
  int subject; // the id of a box
  const char *text;
  struct Place place; // if known
  // Of a release: the text that also tells of a retain just before it.
  const char *text_with_retain;
};
typedef LIST_OF(struct Event) Events;

// What to draw, if not everything.
struct View {
  size_t step_limit;
  // An exercise is followed to its end: long loops are skipped, and a
  // full picture does not stop it.
  bool is_exercise;
  bool shows_driver;      // else its lines are steps only if they did something
  bool shows_promises;    // each of the driver's is a step
  bool has_plain_blocks;  // the line of a block's code stands for its header
  Strings hidden;         // names of variables and fields to leave out
  bool draws_descriptors; // as boxes, and not as rows of their blocks
  bool hides_originals;   // stack blocks that nothing points to
};

// The moment at which a line is about to run.
struct Step {
  struct Place place;
  size_t thread;       // 0 is the main thread
  size_t clock;        // see LEDGER_TICKS
  Events events;       // since the step before
  const char *output;  // likewise
  const char *printed; // that part of it which went to stdout, in full
  const char *facts;   // what the driver reported
  struct Picture picture;
  struct Picture before; // what to compare it with; at first, itself

  struct Place ran;     // the line that ran last
  struct Place waiting; // the innermost of the first source that is in a call
  size_t visit;         // how often the run has been at `place` before
  size_t left_out;      // steps just before this one that an excerpt lacks
  const char *output_left_out;
};

#define NO_STEP SIZE_MAX

struct Trace {
  enum Dialect mode;
  const char *label; // "ARC", or "MRC (driver: ARC)" for a file that never is
  Strings sources;
  Strings texts;                // of those, as they were compiled
  LIST_OF(Strings) lines;       // of each text
  LIST_OF(int) lines_with_code; // in the first
  const char *build_errors;     // if so, there are no steps
  LIST_OF(struct Step) steps;

  size_t ids;       // each box's is less
  struct Heap heap; // at the end
  bool has_ended;   // else it crashed, or the recording stopped
  bool timed_out;
  const char *ending; // a sentence or two on how the recording ended

  struct Transcript transcript; // of a driver that explores; a moment is a step

  // Of a run that has a finding (see faults.h). Each is a step, or NO_STEP.
  bool went_wrong;
  size_t focus;     // the one to look at first
  size_t evidence;  // where the fault shows
  size_t departure; // where the output first differs from the twin's
  const char *expected_line, *actual_line; // there; NULL if there is none
};

bool same_place(struct Place a, struct Place b);

struct Box *box_with_id(const struct Picture *picture, int id); // or NULL

// The row of `box` that holds the byte at `address`, or NULL.
const struct Row *row_holding(const struct Box *box, Address address);

// The row that an arrow leads to, or NULL if it leads to a whole box.
const struct Row *target_row(const struct Box *target, const struct Row *from);

// The same row in another picture, or NULL.
const struct Row *row_in(const struct Picture *picture, const struct Box *box,
                         const struct Row *row);

// Whether a row is new or different since `before`, in a box that is not new.
bool row_changed(const struct Picture *before, const struct Box *box,
                 const struct Row *row);

// Whether the note beside a box's title is different, as "2 owners" may be.
bool note_changed(const struct Picture *before, const struct Box *box);

// Whether a box is new, or has either kind of change.
bool box_changed(const struct Picture *before, const struct Box *box);

bool is_owning(enum Arrow arrow);

// Adds rows for owners that have no arrow, such as "the pool".
void add_outside_owners(struct Box *box, const char *who, int count);

// The text of a line, trimmed; "" if there is no such line.
const char *code_at(const struct Trace *trace, struct Place place);

// Whether a place is in the first source, which is the user's.
bool is_own_line(struct Place place);

#endif
