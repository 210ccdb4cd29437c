// Turning bytes of the traced program into the rows of a box.

#ifndef ROWS_H
#define ROWS_H

#include "pictures/state.h"

// A pointer that has a row, and has yet to be followed.
struct Pointer {
  struct Box *box;
  size_t row;
  Type pointee;
};

// The `value` and `reading` of a row.
struct Value {
  const char *text;
  enum Reading reading;
};

// A picture in the making.
struct Snapshot {
  struct State *state;
  struct Picture picture;
  LIST_OF(struct Pointer) pointers;
};

// Adds the rows of a value: one, or one for each part of a struct or an array.
void add_value(struct Snapshot *snapshot, struct Box *box, const char *name,
               Type type, Address address);
void add_member(struct Snapshot *snapshot, struct Box *box,
                struct Member member, const char *prefix, Address base);

// declared.c: these give rows the hold that their types have under ARC. The
// first is for the rows, from `first` on, of one variable, field or ivar.
void declare_rows(const struct State *state, struct Box *box, size_t first,
                  Dwarf_Die declaration);
void declare_captures(const struct State *state, struct Box *block,
                      Address invoke);

// These return the new row, or NULL if its name is hidden.
struct Row *add_row(struct Snapshot *snapshot, struct Box *box, struct Row row);
struct Row *add_link(struct Snapshot *snapshot, struct Box *box,
                     struct Row link,
                     Type pointee); // a row whose `pointer` is to be followed
struct Row *add_pointer(struct Snapshot *snapshot, struct Box *box,
                        const char *name, Type pointee, Address address);

// Words for a pointer that gets no arrow: NULL, a string, a function's name.
struct Value describe_pointer(const struct State *state, Address pointer,
                              Type pointee);

// Adds the ivars of an Objective-C object, or what one of Foundation's owns.
void add_instance(struct Snapshot *snapshot, struct Box *box,
                  const struct Chunk *object);

// Adds every row of a block, a __block variable, an object, a descriptor or an
// allocation.
void add_fields(struct Snapshot *snapshot, struct Box *box,
                struct Chunk *chunk);

#endif
