// Format strings: printf's, and %@.

#import "private.h"

char *print_text(const char *format, ...) {
  char *text = NULL;
  va_list arguments;
  va_start(arguments, format);
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  return needed(length < 0 ? NULL : text);
}

NSString *string_taking(char *text) {
  return [[[NSString alloc] initWithOwnedText:text] autorelease];
}

static void put_object(FILE *out, id object) {
  @autoreleasepool {
    const char *text = [object description].UTF8String;
    fputs(text ? text : "(null)", out);
  }
}

static void put_unit(FILE *out, unsigned unit) {
  if (unit < 0x80)
    fputc((int)unit, out);
  else if (unit < 0x800)
    fprintf(out, "%c%c", 0xc0 | unit >> 6, 0x80 | (unit & 63));
  else
    fprintf(out, "%c%c%c", 0xe0 | unit >> 12, 0x80 | (unit >> 6 & 63),
            0x80 | (unit & 63));
}

enum { MOST_ARGUMENTS = 64, LONGEST_SPEC = 64 };

// A conversion may name its argument, as in %2$@. So a first pass through the
// format learns the type of each argument, and a second one writes.
struct Formatting {
  FILE *out; // NULL during the first pass
  size_t next, count;
  struct Argument {
    enum { IS_WORD, IS_DOUBLE, IS_LONG_DOUBLE } type;
    union {
      uintptr_t word; // every integer and pointer is passed in a whole one
      double real;
      long double long_real;
    };
  } arguments[MOST_ARGUMENTS];
};

// Reads a position such as 2$, if there is one. Otherwise gives 0.
static size_t read_position(const char **c) {
  char *end = NULL;
  size_t position = isdigit((unsigned char)**c) ? strtoul(*c, &end, 10) : 0;
  if (!position || *end != '$')
    return 0;
  *c = end + 1;
  return position;
}

static struct Argument *take(struct Formatting *f, size_t position) {
  position = position ?: ++f->next;
  if (position > MOST_ARGUMENTS)
    stop_for_misuse("limit.arguments\t%d", MOST_ARGUMENTS);
  f->count = MAX(f->count, position);
  return &f->arguments[position - 1];
}

static void put_argument(FILE *out, const char *spec, char letter,
                         struct Argument argument) {
  // NOLINTBEGIN(bugprone-branch-clone): each passes another type
  if (argument.type == IS_LONG_DOUBLE)
    fprintf(out, spec, argument.long_real);
  else if (argument.type == IS_DOUBLE)
    fprintf(out, spec, argument.real);
  else if (letter == '@')
    put_object(out, (id)argument.word);
  else if (letter == 'C')
    put_unit(out, (unichar)argument.word);
  else if (letter == 'p') // glibc would write a null pointer as (nil)
    fprintf(out, "0x%lx", argument.word);
  else if (letter == 's')
    fprintf(out, spec, (const char *)argument.word);
  else if (strpbrk(spec, "lqztj"))
    fprintf(out, spec, (long)argument.word);
  else
    fprintf(out, spec, (int)argument.word);
  // NOLINTEND(bugprone-branch-clone)
}

// Takes the conversion that follows a %, and returns what follows that.
static const char *convert(struct Formatting *f, const char *c) {
  char spec[LONGEST_SPEC] = "%";
  size_t used = 1, position = read_position(&c);
  while (*c && strchr("-+ #0123456789.*'hlqztjL", *c) && used < 48)
    if (*c++ == '*')
      used += (size_t)sprintf(spec + used, "%d",
                              (int)take(f, read_position(&c))->word);
    else
      spec[used++] = c[-1];
  if (!*c)
    return c;
  char letter = (char)(strchr("DOU", *c) ? tolower(*c) : *c);
  spec[used] = letter;
  bool is_real = strchr("aAeEfFgG", letter);
  if (is_real || strchr("@CpsdiouxXc", letter)) {
    struct Argument *argument = take(f, position);
    if (f->out)
      put_argument(f->out, spec, letter, *argument);
    else if (is_real)
      argument->type = strchr(spec, 'L') ? IS_LONG_DOUBLE : IS_DOUBLE;
  } else if (f->out) {
    fputc(letter, f->out);
  }
  return c + 1;
}

static void go_through(struct Formatting *f, const char *c) {
  for (f->next = 0; c && *c;) {
    size_t plain = strcspn(c, "%");
    if (f->out)
      fwrite(c, 1, plain, f->out);
    c = c[plain] ? convert(f, c + plain + 1) : NULL;
  }
}

char *format_text(NSString *format, va_list given) {
  struct Formatting f = {0};
  go_through(&f, format.UTF8String);
  va_list rest;
  va_copy(rest, given);
  for (struct Argument *a = f.arguments; a < f.arguments + f.count; a++)
    if (a->type == IS_LONG_DOUBLE)
      a->long_real = va_arg(rest, long double);
    else if (a->type == IS_DOUBLE)
      a->real = va_arg(rest, double);
    else
      a->word = va_arg(rest, uintptr_t);
  va_end(rest);

  char *text = NULL;
  size_t length = 0;
  f.out = needed(open_memstream(&text, &length));
  go_through(&f, format.UTF8String);
  fclose(f.out);
  return needed(text);
}
