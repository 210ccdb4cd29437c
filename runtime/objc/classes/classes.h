// What Foundation asks of this folder, beyond <objc/runtime.h>.

#ifndef CLASSES_H
#define CLASSES_H

#include "../../src/ledger.h"

#include <objc/runtime.h>

#pragma GCC visibility push(hidden)

// instance.c: a zeroed instance with one owner, and the end of its ivars.
void *instance_new(Class type);
void instance_destruct(void *object);
extern void (*after_destruct)(void *object); // if set, it hears of each end

// load.c: a subclass that adds nothing yet.
Class subclass_new(Class superclass, const char *name);

// hooks.c: for a root class's methods. The next objc_retain, objc_release or
// objc_autorelease of this object counts, and does not call an override again.
void bypass_override(const void *object);

// ivars.c: the ivar of that name, and how it holds an object.
struct IvarPlace {
  void *address; // NULL if there is none
  const char *type;
  enum { IVAR_RETAINS, IVAR_IS_WEAK, IVAR_IS_UNRETAINED } hold;
};
struct IvarPlace find_ivar(void *object, const char *name);

// ../foundation/harness.m is told of each dealloc, before it runs.
void harness_note_dealloc(const void *object);

// message.c: the function that a message runs. It may change the receiver.
IMP method_for(void **receiver, SEL selector);
Method method_of(Class type, const char *name); // asks no class to add it
_Noreturn void stop_for_selector(Class type, SEL selector);

// Foundation's forwarding.m: the function for a message that has no method.
IMP forwarder_for(void *receiver, SEL selector, const char *types);

// owned.c: the list of an object whose first ivar is a struct ledger_list. All
// that one of Foundation's objects owns is there, so that tools can follow it.
// A role is a word such as "target". `adopt` takes over the caller's ownership,
// and does nothing with nil.
void adopt(void *owner, void *value, const char *role);
void adopt_at(void *owner, size_t index, void *value, const char *role);
void disown_at(void *owner, size_t index);
void disown_pair_at(void *owner, size_t index); // a key and its value
void replace_at(void *owner, size_t index, void *value);
void disown(void *owner, const void *value); // the first, if it is there
void disown_all(void *owner);
struct ledger_list *list_of(const void *owner);
size_t owned_count(const void *owner);
void *owned_at(const void *owner, size_t index);
void *owned_as(const void *owner, const char *role); // the first, or nil

// report.c. `words` are an id from grader/lib/messages/ and its arguments, with
// tabs between them. The second is for what would raise an exception or hang.
#define WORDS __attribute__((format(printf, 1, 2)))
WORDS void report_misuse(const char *words, ...);
WORDS _Noreturn void stop_for_misuse(const char *words, ...);
void report_keeping(const void *holder, const void *value, const char *role);
void check_frame_lives(const void *object);
void *needed(void *memory); // stops the program if it is null

#pragma GCC visibility pop

#endif
