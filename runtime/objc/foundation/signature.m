// NSMethodSignature: a method's encoded types, taken apart.

#import "private.h"

#include "any_call.h"

const char *without_qualifiers(const char *type) {
  return type + strspn(type, "rnNoORVA");
}

// Where the encoded type that starts here ends.
static const char *end_of_type(const char *type) {
  type += strspn(type, "rnNoORVA^");
  if (*type == '@') {
    type += 1 + (type[1] == '?');
    const char *quote = *type == '"' ? strchr(type + 1, '"') : NULL;
    if (quote || *type != '<') // a class's name, or a block's own types
      return quote ? quote + 1 : type;
  }
  int depth = 0;
  do
    depth +=
        (*type && strchr("{([<", *type)) - (*type && strchr("})]>", *type));
  while (*type && *++type && depth > 0);
  return type;
}

struct Passing passing_of(const char *type) {
  type = without_qualifiers(type);
  if (*type == '{') {
    const char *fields = type + strcspn(type, "=}");
    bool is_words = strspn(fields, "=qQ") == 3 && fields[3] == '}';
    bool is_reals = !strncmp(fields, "=dd}", 4);
    return (struct Passing){is_words || is_reals ? 16 : -1, is_reals};
  }
  int size = !*type                       ? -1
             : *type == 'v'               ? 0
             : strchr("BcC", *type)       ? 1
             : strchr("sS", *type)        ? 2
             : strchr("iIlLf", *type)     ? 4
             : strchr("qQd@#:*^[", *type) ? 8
                                          : -1;
  return (struct Passing){size, *type == 'f' || *type == 'd'};
}

void stop_for_types(void) { stop_for_misuse("unsupported.invocation"); }

@implementation NSMethodSignature {
  struct ledger_text
      _text; // each type, the result's first, and a zero after it
  NSUInteger _count;
}

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types {
  if (!types || !*types)
    stop_for_misuse("nil-argument\t%s", sel_getName(_cmd));
  NSMethodSignature *signature = [[self new] autorelease];
  char *out = signature->_text.bytes = needed(calloc(2, strlen(types) + 1));
  for (; *types; signature->_count++) {
    const char *end = end_of_type(types);
    out = (char *)memcpy(out, types, (size_t)(end - types)) + (end - types) + 1;
    types = end + strspn(end, "+-0123456789");
  }
  return signature;
}
- (void)dealloc {
  free(_text.bytes);
  [super dealloc];
}
- (NSUInteger)numberOfArguments {
  return _count - 1;
}
- (const char *)methodReturnType {
  return _text.bytes;
}
- (NSUInteger)methodReturnLength {
  int size = passing_of(_text.bytes).size;
  if (size < 0)
    stop_for_types();
  return (NSUInteger)size;
}
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
  if (index >= self.numberOfArguments)
    stop_for_misuse("index.argument\t%ld\tNSMethodSignature\t%lu", (long)index,
                    self.numberOfArguments);
  const char *type = _text.bytes;
  for (NSUInteger i = 0; i <= index; i++)
    type += strlen(type) + 1;
  return type;
}

@end

NSMethodSignature *signature_in(Class type, SEL selector) {
  const char *types =
      method_getTypeEncoding(class_getInstanceMethod(type, selector));
  return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}
