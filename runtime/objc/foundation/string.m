// NSString and NSMutableString. The text is kept as UTF-8.

#import "private.h"

static NSUInteger units_of(unsigned char lead) {
  return lead >= 0xf0 ? 2 : (lead & 0xc0) != 0x80;
}

NSUInteger units_in(const char *text, size_t bytes) {
  NSUInteger units = 0;
  for (size_t i = 0; i < bytes; i++)
    units += units_of((unsigned char)text[i]);
  return units;
}

size_t byte_offset(NSString *string, NSUInteger index) {
  const unsigned char *text = (const void *)string.UTF8String;
  if (index > string.length)
    stop_for_misuse("index.string\t%lu\tNSString\t%lu", index, string.length);
  size_t at = 0;
  for (NSUInteger units = 0; text[at] && units + units_of(text[at]) <= index;)
    units += units_of(text[at++]);
  return at;
}

const char *text_of(NSString *argument, SEL method) {
  if (!argument)
    stop_for_misuse("nil-argument.string\t%s", sel_getName(method));
  return argument.UTF8String;
}

// In a method whose last named parameter is `format`.
#define FORMATTED_TEXT()                                                       \
  ({                                                                           \
    text_of(format, _cmd);                                                     \
    va_list arguments;                                                         \
    va_start(arguments, format);                                               \
    char *formatted = format_text(format, arguments);                          \
    va_end(arguments);                                                         \
    formatted;                                                                 \
  })

@implementation NSString

- (instancetype)initWithOwnedText:(char *)text {
  _text.bytes = needed(text);
  return self;
}
- (instancetype)initWithUTF8String:(const char *)text {
  if (!text)
    stop_for_misuse("nil-argument.c-string\t%s", sel_getName(_cmd));
  return [self initWithOwnedText:strdup(text)];
}
- (instancetype)init {
  return [self initWithUTF8String:""];
}
- (instancetype)initWithString:(NSString *)string {
  return [self initWithUTF8String:text_of(string, _cmd)];
}
- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
  return [self initWithOwnedText:format_text(format, arguments)];
}
- (instancetype)initWithFormat:(NSString *)format, ... {
  return [self initWithOwnedText:FORMATTED_TEXT()];
}
+ (instancetype)string {
  return [[self new] autorelease];
}
+ (instancetype)stringWithString:(NSString *)string {
  return [self stringWithUTF8String:text_of(string, _cmd)];
}
+ (instancetype)stringWithUTF8String:(const char *)text {
  return [[[self alloc] initWithUTF8String:text] autorelease];
}
+ (instancetype)stringWithCString:(const char *)text
                         encoding:(NSStringEncoding)encoding {
  return [self stringWithUTF8String:text];
}
+ (instancetype)stringWithFormat:(NSString *)format, ... {
  return [[[self alloc] initWithOwnedText:FORMATTED_TEXT()] autorelease];
}
- (NSString *)stringByAppendingString:(NSString *)more {
  return string_taking(print_text("%s%s", _text.bytes, text_of(more, _cmd)));
}
- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
  return [self stringByAppendingString:string_taking(FORMATTED_TEXT())];
}
- (void)dealloc {
  free(_text.bytes);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableString alloc] initWithString:self];
}
- (NSString *)description {
  return self;
}
- (const char *)UTF8String {
  return _text.bytes;
}
- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  bool is_ascii = self.length == strlen(_text.bytes);
  return is_ascii || encoding != NSASCIIStringEncoding ? _text.bytes : NULL;
}
- (NSUInteger)length {
  return units_in(_text.bytes, strlen(_text.bytes));
}
- (unichar)characterAtIndex:(NSUInteger)index {
  if (index >= self.length)
    stop_for_misuse("index.string\t%lu\tNSString\t%lu", index, self.length);
  size_t at = byte_offset(self, index);
  const unsigned char *c = (const void *)(_text.bytes + at);
  unsigned more = (*c >= 0xc0) + (*c >= 0xe0) + (*c >= 0xf0);
  unsigned code = more ? *c & 63U >> more : *c;
  for (unsigned i = 1; i <= more && c[i]; i++)
    code = code << 6 | (c[i] & 63);
  if (code < 0x10000)
    return (unichar)code;
  return (unichar)(units_in(_text.bytes, at) == index ? 0xd7c0 + (code >> 10)
                                                      : 0xdc00 + code % 1024);
}

- (NSUInteger)hash {
  NSUInteger hash = 0;
  for (const char *c = _text.bytes; *c; c++)
    hash = hash * 31 + (unsigned char)*c;
  return hash;
}
- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSString.class] && ![self compare:other];
}
- (BOOL)isEqualToString:(NSString *)other {
  return [self isEqual:other];
}
- (NSComparisonResult)compare:(NSString *)other {
  int order = strcmp(_text.bytes, other ? other.UTF8String : "");
  return COMPARE(order, 0);
}

@end

@implementation NSMutableString

+ (instancetype)stringWithCapacity:(NSUInteger)capacity {
  return [self string];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}
- (id)copyWithZone:(NSZone *)zone {
  return [[NSString alloc] initWithString:self];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  char *old = _text.bytes;
  _text.bytes =
      print_text("%.*s%s%s", (int)byte_offset(self, range.location), old,
                 text_of(string, _cmd),
                 old + byte_offset(self, range.location + range.length));
  free(old);
}
- (void)setString:(NSString *)string {
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withString:string];
}
- (void)insertString:(NSString *)more atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0) withString:more];
}
- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}
- (void)appendString:(NSString *)more {
  char *old = _text.bytes;
  _text.bytes = print_text("%s%s", old, text_of(more, _cmd));
  free(old);
}
- (void)appendFormat:(NSString *)format, ... {
  NSString *more = [[NSString alloc] initWithOwnedText:FORMATTED_TEXT()];
  [self appendString:more];
  [more release];
}

@end

@implementation NSConstantString
@end
