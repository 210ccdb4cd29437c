// Searching, cutting and converting strings.

#import "private.h"

// Only the letters of ASCII change.
static NSString *recased(NSString *string, int (*first)(int),
                         int (*rest)(int)) {
  char *text = needed(strdup(string.UTF8String));
  for (char *c = text; *c; c++) {
    bool starts_word = c == text || isspace((unsigned char)c[-1]);
    *c = (char)(starts_word ? first : rest)((unsigned char)*c);
  }
  return string_taking(text);
}

// NULL if `part` is empty.
static const char *find(const char *text, NSString *part, SEL method) {
  return *text_of(part, method) ? strstr(text, part.UTF8String) : NULL;
}

@implementation NSString (Parts)

- (long long)longLongValue {
  return strtoll(_text.bytes, NULL, 10);
}
- (NSInteger)integerValue {
  return self.longLongValue;
}
- (int)intValue {
  long long value = MIN(self.longLongValue, INT_MAX);
  return (int)MAX(value, INT_MIN);
}
- (BOOL)boolValue {
  return self.longLongValue || (*_text.bytes && strchr("YyTt", *_text.bytes));
}
- (double)doubleValue {
  return strtod(_text.bytes, NULL);
}
- (float)floatValue {
  return (float)self.doubleValue;
}

- (NSString *)uppercaseString {
  return recased(self, toupper, toupper);
}
- (NSString *)lowercaseString {
  return recased(self, tolower, tolower);
}
- (NSString *)capitalizedString {
  return recased(self, toupper, tolower);
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options {
  bool folds = options & NSCaseInsensitiveSearch;
  int order = (options & NSNumericSearch ? strverscmp : strcmp)(
      (folds ? self.lowercaseString : self).UTF8String,
      (folds ? other.lowercaseString : other).UTF8String ?: "");
  return COMPARE(order, 0);
}
- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other {
  return [self compare:other options:NSCaseInsensitiveSearch];
}
- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other {
  return [self caseInsensitiveCompare:other];
}
- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
  return [self compare:other options:NSCaseInsensitiveSearch | NSNumericSearch];
}

- (BOOL)containsString:(NSString *)part {
  return find(_text.bytes, part, _cmd);
}
- (BOOL)hasPrefix:(NSString *)prefix {
  return find(_text.bytes, prefix, _cmd) == _text.bytes;
}
- (BOOL)hasSuffix:(NSString *)suffix {
  return *text_of(suffix, _cmd) && suffix.length <= self.length &&
         find(_text.bytes + byte_offset(self, self.length - suffix.length),
              suffix, _cmd);
}
- (NSRange)rangeOfString:(NSString *)part {
  const char *found = find(_text.bytes, part, _cmd);
  if (!found)
    return NSMakeRange(NSNotFound, 0);
  return NSMakeRange(units_in(_text.bytes, (size_t)(found - _text.bytes)),
                     part.length);
}
- (NSRange)rangeOfString:(NSString *)part
                 options:(NSStringCompareOptions)options {
  return options & NSCaseInsensitiveSearch
             ? [self.lowercaseString rangeOfString:part.lowercaseString]
             : [self rangeOfString:part];
}
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)part {
  return [self rangeOfString:part options:NSCaseInsensitiveSearch].length > 0;
}

- (NSString *)substringWithRange:(NSRange)range {
  size_t start = byte_offset(self, range.location);
  size_t end = byte_offset(self, range.location + range.length);
  return string_taking(strndup(_text.bytes + start, end - start));
}
- (NSString *)substringFromIndex:(NSUInteger)start {
  return @(_text.bytes + byte_offset(self, start));
}
- (NSString *)substringToIndex:(NSUInteger)end {
  return [self substringWithRange:NSMakeRange(0, end)];
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
  NSArray *parts = [NSArray array];
  const char *start = _text.bytes;
  for (const char *end; (end = find(start, separator, _cmd));
       start = end + strlen(separator.UTF8String))
    add_element(parts, parts.count,
                string_taking(strndup(start, (size_t)(end - start))));
  add_element(parts, parts.count, @(start));
  return parts;
}
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)old
                                        withString:(NSString *)replacement {
  text_of(old, _cmd);
  text_of(replacement, _cmd);
  return [[self componentsSeparatedByString:old]
      componentsJoinedByString:replacement];
}

@end
