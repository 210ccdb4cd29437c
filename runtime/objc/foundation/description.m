// How %@ prints a collection. The layout is Apple's, odd indents included.

#import "private.h"

enum { INDENT = 4 };

// Anything but letters and digits is quoted, and what is not ASCII is escaped.
static void put_text(FILE *out, NSString *text) {
  bool is_word = text.length;
  for (const char *c = text.UTF8String; c && *c; c++)
    is_word &= isascii(*c) && isalnum(*c);
  fputs(is_word ? "" : "\"", out);
  for (NSUInteger i = 0, length = text.length; i < length; i++) {
    unichar unit = [text characterAtIndex:i];
    if (unit == '\n' || unit == '\t')
      fputs(unit == '\n' ? "\\n" : "\\t", out);
    else
      fprintf(out,
              unit > '~'                    ? "\\U%04x"
              : unit == '"' || unit == '\\' ? "\\%c"
                                            : "%c",
              unit);
  }
  fputs(is_word ? "" : "\"", out);
}

static NSArray *keys_in_order(NSDictionary *dictionary) {
  for (id key in dictionary)
    if (![key isKindOfClass:NSString.class])
      return dictionary.allKeys;
  return [dictionary.allKeys sortedArrayUsingSelector:@selector(compare:)];
}

static void put(FILE *out, id object, int indent) {
  bool is_ordered_set = [object isKindOfClass:NSOrderedSet.class];
  bool is_set = is_ordered_set || [object isKindOfClass:NSSet.class];
  if (is_ordered_set)
    object = ((NSOrderedSet *)object).array;
  if ([object isKindOfClass:NSDictionary.class]) {
    fprintf(out, "%*s{\n", indent, "");
    for (id key in keys_in_order(object)) {
      fprintf(out, "%*s", indent + INDENT, "");
      put(out, key, indent + INDENT);
      fputs(" = ", out);
      put(out, [object objectForKey:key], indent + INDENT);
      fputs(";\n", out);
    }
    fprintf(out, "%*s}", indent, "");
  } else if (is_set || [object isKindOfClass:NSArray.class]) {
    fprintf(out, "%*s%s\n", indent, "", is_set ? "{(" : "(");
    for (NSUInteger i = 0; i < owned_count(object); i++) {
      fprintf(out, "%*s", indent + INDENT, "");
      put(out, owned_at(object, i), indent + INDENT);
      fputs(i + 1 < owned_count(object) ? ",\n" : "\n", out);
    }
    fprintf(out, "%*s%s", indent, "", is_set ? ")}" : ")");
  } else {
    put_text(out, [object description]);
  }
}

NSString *describe_collection(id collection) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = needed(open_memstream(&text, &length));
  put(out, collection, 0);
  fclose(out);
  return string_taking(text);
}
