// What the files of the lowering share.
//
// Each lower_ function replaces the tokens of a node where it must. What has to
// happen before or after the statement that holds the node goes into the Step.
// ARC's calls follow clang's code generator at -O0 (CGObjC.cpp, CGBlocks.cpp).

#ifndef LOWERING_LOWERING_H
#define LOWERING_LOWERING_H

#include "base/translate.h"
#include "compiler/expressions.h"
#include "compiler/facts.h"
#include "lowering/lower.h"
#include "lowering/tokens.h"

// The statements around one full expression.
struct Step {
  Strings declarations; // of what only one branch of it fills in
  Strings before;
  Strings then;         // these finish an initialisation
  Strings after;        // in the order made; they run in reverse
  Strings at_scope_end; // likewise
  bool is_conditional;  // the part being lowered may not be evaluated
  bool is_constant;     // it initialises a static, and so runs no code
  bool is_return;
  struct Step *outer;
};

// What must run when control leaves a scope, by any way.
struct Cleanup {
  const char *code;
  const struct Node *scope;
  size_t since; // the token from which it is needed
};

// A function, a method or the body of a block.
struct Function {
  struct Node *node;
  const struct Literal *literal; // NULL unless it is a block
  const struct Node *scope;      // the innermost
  LIST_OF(struct Cleanup) cleanups;
  Strings
      redeclared; // variables from outside that it names and does not capture
  Nodes redeclared_nodes;
  struct Map counts; // of the variables that were added, by their stem
};

// What the lowering knows of a node, by its order.
struct Note {
  unsigned effects;
  bool is_settled;  // its text is now a name that nothing changes
  bool is_wrapped;  // in a call that ARC adds
  bool is_retained; // its value is one that the code around it owns
  bool has_address_taken;
  bool is_hoisted;   // a local declaration that moves to the file's level
  bool is_moved_out; // a struct that has done so without its variable
  bool is_declared_ahead;
  const char *name;       // of a __block variable's struct
  const char *write_back; // of an argument: the store that follows the call
  const char *initial;    // the lowered text of a constant's value
};

struct Lowering {
  struct Tokens tokens;
  const struct Facts *facts;
  struct Note *notes;
  bool is_arc;
  bool is_listing;       // of a .m file
  struct Map names;      // every identifier in use
  struct Map helpers;    // that were generated, by what they do
  Strings definitions;   // to go before the declaration that is being lowered
  const char *prefix;    // "__main", for their names
  size_t first_token;    // of that declaration
  Strings layout_checks; // that clang makes of the output
  struct Function *function;
  struct Step *step;
  struct Lowered result;
};

// nodes.c
// Reads the tokens and asks clang about them. Returns false if it cannot.
bool start_lowering(struct Lowering *l, const struct Source *source,
                    bool is_for_gcc);
bool ask_clang(struct Lowering *l);
struct Note *note_on(const struct Lowering *l, const struct Node *node);
struct Span span_of(const struct Lowering *l, const struct Node *node);
size_t name_token(const struct Lowering *l, const struct Node *declaration);
char *text(const struct Lowering *l, const struct Node *node);
__attribute__((format(printf, 3, 4))) void
rewrite(struct Lowering *l, const struct Node *node, const char *pattern, ...);
enum Refusal {
  REFUSE_LINES,
  REFUSE_OBJECTIVE_C,
  REFUSE_GENERIC,
  REFUSE_WRITE_BACK,
  REFUSE_WEAK_STRUCT,
  REFUSE_OWNING_STRUCT,
  REFUSE_LOOP,
  REFUSE_JUMP,
};
// Only the first refusal is kept.
void refuse(struct Lowering *l, const struct Node *node, enum Refusal why);
// `wanted`, or the like if the program has that name already.
const char *fresh_name(struct Lowering *l, const char *wanted);
// "__temp_3" for "__temp".
const char *new_variable(struct Lowering *l, const char *stem);
// The name of a helper, which `pattern` defines with $ for that name.
const char *helper(struct Lowering *l, const char *wanted, const char *pattern);
// Prose as the whole lines of a comment.
const char *comment_lines(const char *prose);
// The same, or "" if the output has had it already.
const char *comment_once(struct Lowering *l, const char *prose);
// The code, with a comment at the end of its line.
const char *commented(const char *code, const char *prose);
bool mentions(const struct Node *node, const struct Node *declaration);
char *braced(Strings statements);

// c_types.c
char *declare(const struct Lowering *l, const struct Type *type,
              const char *name);
char *declare_mutable(const struct Lowering *l, const struct Type *type,
                      const char *name);
bool is_untagged(const struct Type *type);
// Whether these tokens of a type mean nothing, or something else, in plain C.
bool needs_new_type(struct Lowering *l, const struct Node *node,
                    struct Span span);
void lower_written_type(struct Lowering *l, struct Node *node);
void remove_attributes(struct Lowering *l, struct Span span);
char *kept_attributes(const struct Lowering *l, struct Span span);

// hoisting.c. Returns whether any token changed, so that clang must be asked
// again.
bool choose_names(struct Lowering *l);
void mark_hoisted(struct Lowering *l);

// order.c
enum {
  READS = 1,         // memory that a call could change
  WRITES = 2,        // such memory, a count of owners, or any output
  CHANGES_LOCAL = 4, // a variable that no call can reach
  READS_CAPTURE = 8,
};
void mark_addresses_taken(struct Lowering *l);
unsigned effects_of(struct Lowering *l, struct Node *node);
typedef void Lower(struct Lowering *l, struct Node *node);
// In clang's order, which is the one given.
void lower_in_order(struct Lowering *l, Nodes operands, Lower *lower);
void keep_order(struct Lowering *l, Nodes operands, const Strings *before,
                bool gcc_keeps_it);
Strings lower_apart(struct Lowering *l, struct Node *node, Lower *lower);
void lower_branch(struct Lowering *l, struct Node *node, Lower *lower);

// Evaluates a node into a new variable. That lasts the whole step if `is_kept`.
const char *spill(struct Lowering *l, struct Node *node, bool is_kept);
bool is_settled(const struct Lowering *l, struct Node *node);

// expression.c
void lower_value(struct Lowering *l, struct Node *node);
bool is_ignored(const struct Node *node);
void lower_parts(struct Lowering *l, struct Node *node);
void lower_comma(struct Lowering *l, struct Node *comma, Lower *lower_right);
void finish_wrapper(struct Lowering *l, struct Node *node);

// calls.c
void lower_call(struct Lowering *l, struct Node *node);
void lower_message(struct Lowering *l, struct Node *node);

// variables.c
const struct CapturedVariable *capture_of(const struct Lowering *l,
                                          const struct Node *variable);
bool is_moved(const struct Lowering *l, const struct Node *variable);
void redeclare_constants(struct Lowering *l);
const char *access_to(struct Lowering *l, struct Node *variable);
void lower_name(struct Lowering *l, struct Node *node);
void lower_ivar(struct Lowering *l, struct Node *node);

// arc.c
enum Ownership ownership_of(const struct Type *type);
// Puts a node into a call of `function`.
void wrap(struct Lowering *l, struct Node *node, const char *function);
bool lower_arc_cast(struct Lowering *l, struct Node *node);
void lower_retained(struct Lowering *l, struct Node *node);
void lower_assignment(struct Lowering *l, struct Node *node);
void lower_for_slot(struct Lowering *l, const struct Type *type,
                    struct Node *value, const char *place);
const char *store_statement(struct Lowering *l, const struct Type *type,
                            const char *place, const char *value);
bool is_null(struct Node *node);

// owning_structs.c: arrays and structs with strong or weak pointers in them.
enum SlotAction { SLOT_COPY, SLOT_MOVE, SLOT_DESTROY };
bool has_owning_slots(const struct Type *type);
bool has_weak_slots(const struct Type *type);
bool is_owning_struct(const struct Type *type);
// For SLOT_COPY and SLOT_MOVE, `place` already has the bytes of `from`.
const char *for_each_slot(const struct Type *type, enum SlotAction action,
                          const char *place, const char *from);
// `place` is NULL for an argument or a result.
void lower_initializer(struct Lowering *l, const struct Type *type,
                       struct Node *value, const char *place);
void lower_owned_struct(struct Lowering *l, struct Node *node,
                        const char *place);
void lower_struct_assignment(struct Lowering *l, struct Node *node);
void lower_compound_literal(struct Lowering *l, struct Node *node);

// literal.c, block_parts.c and byref.c
struct Block {
  const struct Literal *literal;
  CapturedVariables fields; // in clang's order
  uint32_t flags;
  const char *stem; // "__main_block_%s_0"
};
const char *name_of_part(const struct Block *block, const char *part);
const struct Type *type_in(const struct CapturedVariable *field);
bool is_owned_by_literal(const struct CapturedVariable *field);
Strings define_block(struct Lowering *l, const struct Block *block,
                     struct Node *node);
void lower_literal(struct Lowering *l, struct Node *node);
const char *block_header(struct Lowering *l);
const char *flag_names(uint32_t flags, bool of_byref);
const char *field_for(const struct Node *variable);
const char *alignment_of(const struct Lowering *l, const struct Node *variable);
// A struct's initializer, from lines such as ".size = 8".
char *designated(Strings fields);
// The declaration that takes the variable's place. `value` may be NULL.
const char *declare_byref(struct Lowering *l, struct Node *variable,
                          const char *value);

// declaration.c
struct Span declarator_of(const struct Lowering *l,
                          const struct Node *declaration);
// Declarations that share their specifiers, as in `int a, *b`, from `first`.
Nodes group_at(Nodes declarations, size_t first);
void lower_group(struct Lowering *l, Nodes group);
bool lower_local_declarations(struct Lowering *l, struct Node *statement);
const char *parameters_text(struct Lowering *l, struct Node *function,
                            const char *first);
const char *header_of(struct Lowering *l, struct Node *declaration);
bool needs_new_header(struct Lowering *l, struct Node *declaration);
// One that `is_alone` in its declaration is rewritten in place, where it can
// be.
Strings lower_declarator(struct Lowering *l, struct Node *node, bool is_alone,
                         bool *is_changed);
const char *prototype_of(struct Lowering *l, struct Node *declaration);

// statement.c and jumps.c
void begin_step(struct Lowering *l, struct Step *step);
// All of its statements. `statement` may be NULL.
Strings end_step(struct Lowering *l, const struct Node *at,
                 const char *statement);
void add_cleanup(struct Lowering *l, const struct Node *at, const char *code);
void lower_function_body(struct Lowering *l, struct Function *function);
void lower_compound(struct Lowering *l, struct Node *node, Strings opening,
                    size_t cleanups_before);
struct Span statement_span(const struct Lowering *l, const struct Node *node);
bool put_statements(struct Lowering *l, const struct Node *node,
                    Strings statements);
bool lower_statement(struct Lowering *l, struct Node *node);
bool lower_control(struct Lowering *l, struct Node *node);
bool lower_jump(struct Lowering *l, struct Node *node);
bool lower_return(struct Lowering *l, struct Node *node);
Strings cleanups_from(const struct Lowering *l, size_t first);
bool ends_in_jump(const struct Node *statement);

#endif
