// Questions about classes (see <objc/runtime.h>).

#include "class.h"

Class objc_getClass(const char *name) {
  return name ? objc_lookup_class(name) : NULL;
}

const char *class_getName(Class type) { return type ? type->type.name : "nil"; }

const char *object_getClassName(id object) {
  return class_getName(object_getClass(object));
}

Class class_getSuperclass(Class type) { return type ? type->superclass : NULL; }

// As on Apple's platforms, where the count is in the isa. Our header has a word
// more for it.
size_t class_getInstanceSize(Class type) {
  size_t size = 0;
  for (; type; type = type->superclass)
    size += type->superclass ? (size_t)-type->table->size : sizeof(Class);
  return (size + sizeof(Class) - 1) / sizeof(Class) * sizeof(Class);
}

BOOL class_isMetaClass(Class type) { return type && type->described; }

BOOL class_respondsToSelector(Class type, SEL selector) {
  return class_getInstanceMethod(type, selector);
}
