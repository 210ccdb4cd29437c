// objc/runtime.h: questions about classes, and associated objects.

#ifndef OBJC_RUNTIME_H
#define OBJC_RUNTIME_H

#include <objc/objc.h>

Class objc_getClass(const char *name);
Class object_getClass(id object);
Class object_setClass(id object, Class type);
const char *object_getClassName(id object);

const char *class_getName(Class type);
Class class_getSuperclass(Class type);
size_t class_getInstanceSize(Class type);
BOOL class_isMetaClass(Class type);
BOOL class_respondsToSelector(Class type, SEL selector);
BOOL class_conformsToProtocol(Class type, Protocol *protocol);

const char *protocol_getName(Protocol *protocol);

const char *sel_getName(SEL selector);
SEL sel_registerName(const char *name);
BOOL sel_isEqual(SEL a, SEL b);

typedef struct method *Method;
Method class_getInstanceMethod(Class type, SEL selector);
Method class_getClassMethod(Class type, SEL selector);
IMP class_getMethodImplementation(Class type, SEL selector);
SEL method_getName(Method method);
const char *method_getTypeEncoding(Method method);
IMP method_getImplementation(Method method);
IMP method_setImplementation(Method method, IMP function);
void method_exchangeImplementations(Method first, Method second);
BOOL class_addMethod(Class type, SEL selector, IMP function, const char *types);
IMP class_replaceMethod(Class type, SEL selector, IMP function,
                        const char *types);

// The function owns a copy of the block, and calls it with the receiver and the
// message's arguments. The block may not return a struct of over 16 bytes.
IMP imp_implementationWithBlock(id block);
BOOL imp_removeBlock(IMP function);

typedef enum {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 01401,
  OBJC_ASSOCIATION_COPY = 01403,
} objc_AssociationPolicy;

void objc_setAssociatedObject(id object, const void *key, id value,
                              objc_AssociationPolicy policy);
id objc_getAssociatedObject(id object, const void *key);
void objc_removeAssociatedObjects(id object);

#endif
