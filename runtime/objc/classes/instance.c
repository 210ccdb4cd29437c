// The birth and death of instances. The Blocks core counts and frees them, as
// it does any object, and calls `deallocate` when the last owner has gone.

#include "class.h"

#include <valgrind/memcheck.h>

// The innermost instance whose dealloc has yet to reach NSObject's. It is kept
// inverted, so that a leak checker does not take it for an owner.
static _Thread_local uintptr_t hidden_dying;

void (*after_destruct)(void *object);

void *instance_new(Class type) {
  if (!type->is_in_ledger && type->type.superclass == &ledger_instance_class)
    enter_ivars(type, type);
  if (!type->is_in_ledger)
    look_for_overrides(type);
  type->is_in_ledger = true;
  return object_new(&type->type);
}

// Under ARC clang writes a .cxx_destruct for each class, to release its ivars.
void instance_destruct(void *object) {
  static const struct objc_selector destruct = {.name = ".cxx_destruct"};
  if (hidden_dying != ~(uintptr_t)object)
    stop_for_misuse("dealloc-by-hand\t%s", object_getClassName(object));
  hidden_dying = 0;
  Class own = object_getClass(object);
  bool has_list = own->type.superclass == &ledger_list_class;
  for (Class type = own; type; type = type->superclass) {
    IMP function = own_method(type->table->methods, destruct.name);
    if (function)
      ((void (*)(void *, SEL))function)(object, &destruct);
  }
  if (has_list)
    disown_all(object);
  objc_removeAssociatedObjects(object);
  if (after_destruct)
    after_destruct(object);
  // Apple's has freed the object by now, and ours is freed a little later.
  // Closing the ivars makes valgrind report a dealloc that goes on using them.
  VALGRIND_MAKE_MEM_NOACCESS((char *)object + sizeof(struct Object),
                             own->type.size - sizeof(struct Object));
}

void deallocate(void *object) {
  static const struct objc_selector dealloc = {.name = "dealloc"};
  harness_note_dealloc(object);
  uintptr_t outer = hidden_dying;
  hidden_dying = ~(uintptr_t)object;
  send_message(object, &dealloc);
  if (hidden_dying)
    report_misuse("no-super-dealloc\t%s", object_getClassName(object));
  hidden_dying = outer;
}

// The size is fixed at birth, so the new class must add no ivars.
Class object_setClass(id object, Class type) {
  Class old = object_getClass(object);
  if (!old)
    return NULL;
  if (!type || type->type.size > old->type.size ||
      object_class(object) != &old->type)
    stop_for_misuse("unsupported.class-change");
  ((struct Object *)object)->isa = &type->type;
  return old;
}
