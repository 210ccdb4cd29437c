// Changing a class's methods while the program runs (see <objc/runtime.h>).

#include "class.h"

Method class_getClassMethod(Class type, SEL selector) {
  return class_getInstanceMethod(object_getClass((id)type), selector);
}

const char *method_getTypeEncoding(Method method) {
  return method ? method->selector.types : NULL;
}

SEL method_getName(Method method) {
  return method ? sel_registerName(method->selector.name) : NULL;
}

IMP method_getImplementation(Method method) {
  return method ? method->function : NULL;
}

IMP method_setImplementation(Method method, IMP function) {
  IMP old = method_getImplementation(method);
  if (!method)
    return NULL;
  note_replaced_method(method->selector.name);
  method->function = function;
  load_count++;
  return old;
}

void method_exchangeImplementations(Method first, Method second) {
  if (first && second)
    method_setImplementation(first,
                             method_setImplementation(second, first->function));
}

BOOL class_addMethod(Class type, SEL selector, IMP function,
                     const char *types) {
  enum { MOST_ADDED = 128 };
  static union {
    struct method_list list;
    char room[sizeof(struct method_list) + sizeof(struct method)];
  } added[MOST_ADDED];
  static size_t count;
  if (!type || method_in(type->table->methods, selector->name))
    return false;
  if (count == MOST_ADDED)
    stop_for_misuse("limit.methods\t%d", MOST_ADDED);
  struct method_list *list = &added[count++].list;
  *list = (struct method_list){.next = type->table->methods, .count = 1};
  list->methods[0] =
      (struct method){{.name = selector->name, .types = types}, function};
  type->table->methods = list;
  note_replaced_method(selector->name);
  load_count++;
  return true;
}

IMP class_replaceMethod(Class type, SEL selector, IMP function,
                        const char *types) {
  return class_addMethod(type, selector, function, types)
             ? NULL
             : method_setImplementation(class_getInstanceMethod(type, selector),
                                        function);
}
