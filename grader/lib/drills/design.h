// The model behind the drills to lower and to hunt in: one function that makes
// a block of three captures, and a way in which it hands that block over.
//
// The patterns of a design may use these words:
//
//   $b, $B  the block, and its type      $a  its argument    $R  its result
//   type $p, $P  its owner, and that class    $f  an object's field
//
// and those of a capture these too:
//
//   $v  the variable    $T  its type    $C  its class    $k, $n  constants
//   $u  the variable as the block's body reaches it
//   $o  the variable as the function around the block reaches it

#ifndef DESIGN_H
#define DESIGN_H

#include "drills/drill.h"
#include "harness/drill_story.h"

// What one capture adds to each part of the function.
struct Code {
  const char *top;     // at file scope
  const char *member;  // of the owner's struct
  const char *before;  // the literal
  const char *body;    // of the block
  const char *term;    // of the block's result
  const char *between; // the literal and the handing over
  const char *late;    // after the handing over
  const char *outcome; // a term of the function's own result
};

// How a block holds a variable, which is all that lowering needs to know.
enum Holding {
  BY_VALUE,
  BY_NAME,
  BY_ADDRESS,
  BY_REF,
  AS_OBJECT,
  AS_BLOCK,
  AS_WEAK
};

// What a variable of one role is for, and the code that it needs.
struct RoleSpec {
  int lesson; // the first that may use it
  enum NameKind name_kind;
  enum Holding holding;
  const char *parameter;
  const char *input;   // what the driver passes for that; $i is its place
  const char *name;    // of what the caller gives, if that is not $v
  const char *term;    // as a message shows it, if that is not $v
  const char *start;   // of a __block variable
  const char *promise; // what a hunt, or a message, says of it
  struct Code code;
  struct Code decoy; // a change that looks like a fault, and is none
};
extern const struct RoleSpec role_specs[ROLES];

// In `code`, $1 is the function's first line, $2 its body up to the handing
// over, and $3 what comes late.
struct Delivery {
  const char *promise;
  const char *function; // its type and name
  const char *defines;
  const char *code;
  // For the driver. $1 is the call of the function.
  const char *declarations, *make, *run, *clear, *block_in;
};
extern const struct Delivery deliveries[DELIVERIES];

// Either other code for one role, or a change to a delivery's code.
struct Fault {
  int lesson;
  enum RoleName role;
  enum DeliveryName delivery;
  const char *rule; // the hint
  struct Code code;
  const char *right, *wrong;
};
const struct Fault *choose_fault(int lesson, struct Dice *dice);

struct Capture {
  enum RoleName role;
  const struct RoleSpec *spec;
  struct Placeholders words;
  char sign; // of its term
  bool has_decoy;
};

// The runtime's functions that only look, which a debugging print may call.
#define INSPECTORS "Block_size _Block_*dump *_owner_count object_class"

#define NESTED_PROMISE N_("For a negative `$a` the block returns 0 at once.")

struct Design {
  int lesson;
  bool is_hunt;
  enum DeliveryName delivery;
  bool is_nested; // a second block calls the first
  struct Placeholders words;
  LIST_OF(struct Capture) captures;
};

// It has the `wanted` role, unless that is NO_ROLE.
struct Design design_choose(int lesson, bool is_hunt,
                            enum DeliveryName delivery, enum RoleName wanted,
                            struct Dice *dice);

bool design_holds(const struct Design *design, enum Holding holding);
bool design_is_arc(const struct Design *design); // it is to be lowered as ARC's

// source.c. `fault` may be NULL.
struct Code design_code(const struct Design *design, const struct Fault *fault);
Strings design_parameters(const struct Design *design);
const char *design_declarations(const struct Design *design);
const char *design_functions(const struct Design *design,
                             const struct Fault *fault);

// driver.c
const char *design_driver(const struct Design *design);

#endif
