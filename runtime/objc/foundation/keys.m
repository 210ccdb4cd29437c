// Key-value coding. A method's encoded types say how to call it.

#import "private.h"

// Each type that is boxed: its code, and the name that NSNumber has for it.
#define BOXED_TYPES(each)                                                      \
  each('B', BOOL, bool) each('c', char, char)                                  \
      each('C', unsigned char, unsignedChar) each('s', short, short)           \
          each('S', unsigned short, unsignedShort) each('i', int, int)         \
              each('I', unsigned, unsignedInt) each('q', long, long)           \
                  each('Q', unsigned long, unsignedLong)                       \
                      each('f', float, float) each('d', double, double)

static _Noreturn void stop_for_key(id object, NSString *key) {
  stop_for_misuse("unknown-key\t%.40s\t%.100s", class_getName([object class]),
                  key ? key.UTF8String : "(null)");
}

static _Noreturn void stop_for_type(void) {
  stop_for_misuse("unsupported.key");
}

SEL accessor(NSString *prefix, NSString *key, NSString *suffix) {
  const char *text = key.UTF8String;
  char *name =
      print_text("%s%c%s%s", prefix.UTF8String, toupper((unsigned char)*text),
                 text + (*text != 0), suffix.UTF8String);
  SEL selector = sel_registerName(name);
  free(name);
  return selector;
}

NSString *first_key(NSString *path) {
  NSUInteger dot = [path rangeOfString:@"."].location;
  return path && dot != NSNotFound ? [path substringToIndex:dot] : path;
}

NSString *after_first_key(NSString *path) {
  NSUInteger dot = [path rangeOfString:@"."].location;
  return dot == NSNotFound ? nil : [path substringFromIndex:dot + 1];
}

// _name, or else name.
static struct IvarPlace ivar_for_key(id object, NSString *key) {
  char *name = print_text("_%s", key.UTF8String);
  struct IvarPlace ivar = find_ivar(object, name);
  free(name);
  return ivar.address ? ivar : find_ivar(object, key.UTF8String);
}

static id read_ivar(struct IvarPlace ivar) {
  switch (*ivar.type) {
#define READ(code, type, name)                                                 \
  case code:                                                                   \
    return @(*(type *)ivar.address);
    BOXED_TYPES(READ)
  case '@':
  case '#':
    return ivar.hold == IVAR_IS_WEAK ? objc_loadWeak(ivar.address)
                                     : *(id *)ivar.address;
  default:
    stop_for_type();
  }
}

static void write_ivar(struct IvarPlace ivar, id value) {
  switch (*ivar.type) {
#define WRITE(code, type, name)                                                \
  case code:                                                                   \
    *(type *)ivar.address = [value name##Value];                               \
    return;
    BOXED_TYPES(WRITE)
  case '@':
  case '#':
    if (ivar.hold == IVAR_IS_WEAK)
      objc_storeWeak(ivar.address, value);
    else if (ivar.hold == IVAR_RETAINS)
      objc_storeStrong(ivar.address, value);
    else
      *(id *)ivar.address = value;
    return;
  default:
    stop_for_type();
  }
}

static id call_getter(id object, SEL getter, char encoded) {
  IMP function = [object methodForSelector:getter];
  switch (encoded) {
#define GET(code, type, name)                                                  \
  case code:                                                                   \
    return @(((type(*)(id, SEL))function)(object, getter));
    BOXED_TYPES(GET)
  case '@':
  case '#':
    return [object performSelector:getter];
  default:
    stop_for_type();
  }
}

static void call_setter(id object, SEL setter, char encoded, id value) {
  IMP function = [object methodForSelector:setter];
  switch (encoded) {
#define SET(code, type, name)                                                  \
  case code:                                                                   \
    ((void (*)(id, SEL, type))function)(object, setter, [value name##Value]);  \
    return;
    BOXED_TYPES(SET)
  case '@':
  case '#':
    [object performSelector:setter withObject:value];
    return;
  default:
    stop_for_type();
  }
}

@implementation NSObject (KeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (!key.length)
    stop_for_key(self, key);
  SEL getter = NSSelectorFromString(key);
  if (![self respondsToSelector:getter])
    getter = accessor(@"is", key, @"");
  const char *types = method_types(self, getter);
  if (types)
    return call_getter(self, getter, *types);
  struct IvarPlace ivar = ivar_for_key(self, key);
  return ivar.address ? read_ivar(ivar) : [self valueForUndefinedKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  if (!key.length)
    stop_for_key(self, key);
  SEL setter = accessor(@"set", key, @":");
  const char *types = method_types(self, setter);
  struct IvarPlace ivar = ivar_for_key(self, key);
  // A setter's value has its type after the selector's, and that one's offset.
  const char *type = types ? strstr(types, ":8") + 2 : ivar.type;
  if (!type) {
    [self setValue:value forUndefinedKey:key];
  } else if (!value && !strchr("@#", *type)) {
    [self setNilValueForKey:key];
  } else if (types) {
    call_setter(self, setter, *type, value);
  } else {
    bool notifies = [[self class] automaticallyNotifiesObserversForKey:key];
    [notifies ? self : nil willChangeValueForKey:key];
    write_ivar(ivar, value);
    [notifies ? self : nil didChangeValueForKey:key];
  }
}

- (id)valueForUndefinedKey:(NSString *)key {
  stop_for_key(self, key);
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  stop_for_key(self, key);
}
- (void)setNilValueForKey:(NSString *)key {
  stop_for_misuse("nil-for-number\t%.40s\t%.100s", class_getName([self class]),
                  key.UTF8String);
}

static id summarise(NSArray *values, NSString *operation) {
  if ([operation isEqual:@"@min"] || [operation isEqual:@"@max"]) {
    NSArray *sorted = [values sortedArrayUsingSelector:@selector(compare:)];
    return [operation isEqual:@"@min"] ? sorted.firstObject : sorted.lastObject;
  }
  if (![operation isEqual:@"@sum"] && ![operation isEqual:@"@avg"])
    stop_for_key(values, operation);
  double sum = 0;
  for (NSNumber *value in values)
    sum += value.doubleValue;
  return [operation isEqual:@"@sum"] ? @(sum)
         : values.count              ? @(sum / (double)values.count)
                                     : nil;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path {
  NSString *rest = after_first_key(path);
  if (rest)
    [[self valueForKey:first_key(path)] setValue:value forKeyPath:rest];
  else
    [self setValue:value forKey:path];
}

- (id)valueForKeyPath:(NSString *)path {
  NSString *first = first_key(path), *rest = after_first_key(path);
  if (!rest)
    return [self valueForKey:path];
  return [first hasPrefix:@"@"] && [self isKindOfClass:NSArray.class]
             ? summarise([self valueForKeyPath:rest], first)
             : [[self valueForKey:first] valueForKeyPath:rest];
}

@end

@implementation NSArray (KeyValueCoding)
- (id)valueForKey:(NSString *)key {
  if ([key isEqual:@"@count"])
    return @(self.count);
  NSArray *values = [NSArray array];
  for (id object in self)
    add_element(values, values.count,
                [object valueForKey:key] ?: [NSNull null]);
  return values;
}
@end
