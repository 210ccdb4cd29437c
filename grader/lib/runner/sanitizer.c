// Reads the sanitizers' report, and finds the lines of its addresses.

#include "runner/sanitizer.h"

#include "base/process.h"

#include <stdlib.h>

// One frame for each offset. One that has no source has no line.
static Backtrace resolve_each(const char *program, Strings offsets,
                              UserFiles users_files) {
  Backtrace backtrace = {0};
  if (!offsets.count)
    return backtrace;
  Strings argv = STRINGS("addr2line", "--functions", "--exe", program);
  strings_extend(&argv, offsets);
  Strings lines =
      lines_of(run_tool((struct Command){.argv = argv}, NO_BYTES).output);
  for (size_t i = 0; i + 1 < lines.count; i += 2) {
    Strings place = match(lines.items[i + 1], "^(/.*):([0-9]+)");
    APPEND(backtrace,
           place.count
               ? frame_at(lines.items[i], place.items[1],
                          (int)strtol(place.items[2], NULL, 10), users_files)
               : (struct Frame){0});
  }
  return backtrace;
}

Backtrace frames_at(const char *program, Strings offsets,
                    UserFiles users_files) {
  Backtrace frames = resolve_each(program, offsets, users_files), known = {0};
  EACH(frame, frames) {
    if (frame->function)
      APPEND(known, *frame);
  }
  return known;
}

BlockCalls sanitizer_block_calls(const struct SanitizerReport *seen) {
  Backtrace frames =
      resolve_each(seen->program, seen->call_offsets, seen->users_files);
  BlockCalls calls = {0};
  for (size_t i = 0; i + 1 < frames.count; i += 2) {
    struct BlockCall call = {frames.items[i], frames.items[i + 1]};
    if (call.caller.origin == ORIGIN_USER &&
        call.callee.origin == ORIGIN_USER &&
        contains(call.callee.function, "_block_invoke"))
      APPEND(calls, call);
  }
  return calls;
}

// The names are those of harness/dead_frame.c.
static enum Local local_named(const char *name) {
  return same(name, "block")      ? LOCAL_BLOCK
         : same(name, "noescape") ? LOCAL_NOESCAPE
         : same(name, "byref")    ? LOCAL_BYREF
                                  : LOCAL_VARIABLE;
}

static struct Overflow overflow_in(const char *line, UserFiles users_files) {
  Strings parts = match(line, "^(.*):([0-9]+):[0-9]+: runtime error: index "
                              "(-?[0-9]+) out of bounds for type "
                              "'[^[]*\\[([0-9]+)]");
  if (!parts.count)
    return (struct Overflow){0};
  struct Frame place = frame_at(
      "", parts.items[1], (int)strtol(parts.items[2], NULL, 10), users_files);
  return (struct Overflow){place.origin == ORIGIN_USER ? place.line : 0,
                           strtol(parts.items[3], NULL, 10),
                           strtol(parts.items[4], NULL, 10)};
}

struct SanitizerReport sanitizer_parse(const char *report, const char *program,
                                       UserFiles users_files) {
  struct SanitizerReport seen = {
      .program = program,
      .users_files = users_files,
      .frame_returned = contains(report, "Sanitizer: stack-use-after-return"),
      .followed_null = contains(report, "address points to the zero page")};
  bool is_dead = seen.frame_returned ||
                 contains(report, "Sanitizer: stack-use-after-scope");
  Strings offsets[3] = {0};
  size_t section = 0;
  Strings lines = lines_of(report);
  EACH(line, lines) {
    Strings words = words_of(*line);
    if (words.count == 3 && same(words.items[0], "indirect-call") &&
        starts_with(words.items[1], "0x") &&
        starts_with(words.items[2], "0x")) {
      strings_extend(&seen.call_offsets, strings_of(words.items + 1));
      continue;
    }
    if (!seen.overflow.line)
      seen.overflow = overflow_in(*line, users_files);
    Strings null = match(*line, "runtime error: .*null pointer( of type "
                                "'(const )?struct ([A-Za-z_0-9]+))?");
    Strings frame =
        match(*line, "^ +#[0-9]+ 0x[0-9a-f]+ +\\((.*)\\+(0x[0-9a-f]+)\\)");
    if (null.count) {
      // Reading a field is reported as several things. The first names its
      // type.
      if (*null.items[3] || !seen.null_type)
        seen.null_type = null.items[3];
    } else if (words.count == 2 && same(words.items[0], "jump-to-block")) {
      seen.jumped_to_block = true;
      APPEND(offsets[0], words.items[1]);
    } else if (words.count == 3 && same(words.items[0], "object-called") &&
               starts_with(words.items[1], "0x")) {
      seen.called_object = shorten(words.items[2], 64);
      APPEND(offsets[0], words.items[1]);
    } else if (contains(*line, "is located in stack of thread")) {
      section = 1;
    } else if (contains(*line, " created by ")) {
      section = 2; // where a thread began, which is not wanted
    } else if (is_dead && frame.count &&
               same(base_name(frame.items[1]), base_name(program))) {
      APPEND(offsets[section], frame.items[2]);
    } else if (is_dead && words.count == 5 &&
               same(words.items[0], "dead-frame")) {
      seen.dead = local_named(words.items[1]);
      // clang calls a parameter's place in the frame NAME.addr.
      seen.name = shorten(replace_all(words.items[2], ".addr", ""), 64);
      seen.code = frames_at(program, STRINGS(words.items[3]), users_files);
      seen.store = frames_at(program, STRINGS(words.items[4]), users_files);
    }
  }
  seen.use = frames_at(program, offsets[0], users_files);
  seen.owner = frames_at(program, offsets[1], users_files);
  return seen;
}
