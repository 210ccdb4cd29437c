// Runs a program a line at a time, and takes a picture at each.
//
// There is a breakpoint at the start of each of the program's functions, at
// each place they return to, at each line, and at the runtime's ledger. So the
// recorder sees calls and frames even when the runtime is never called.

#include "pictures/recorder.h"

#include "base/saved_text.h"
#include "compiler/facts.h"
#include "pictures/ending.h"
#include "pictures/events.h"
#include "pictures/snapshot.h"

#include <unistd.h>

enum { STEP_LIMIT = 400, EXERCISE_STEP_LIMIT = 12000 };
enum { TURNS_BEFORE_SKIPPING = 48, MOST_REPEATS = 12 };

enum { HOOK_LEDGER, HOOK_ALLOCATE, HOOK_FREE };
static const struct Hook {
  const char *symbol;
  void (*handle)(struct State *state, struct Registers registers);
} HOOKS[] = {{"ledger_write", on_ledger_entry},
             {"probe_allocated", on_allocation},
             {"__wrap_free", on_free}};
enum { HOOK_COUNT = sizeof HOOKS / sizeof *HOOKS };

struct Recorder {
  struct State state;
  struct Trace *trace;
  Address hooks[HOOK_COUNT];
  int files[STREAM_COUNT];
  off_t read_so_far[STREAM_COUNT];
  struct Place last_line;
  size_t **visits;      // by source and line
  Addresses skip_until; // the only breakpoints, while a loop is skipped
  bool skips_with_ledger;
};

static const char *newly_written(struct Recorder *recorder,
                                 enum Stream stream) {
  off_t start = recorder->read_so_far[stream];
  off_t end = lseek(recorder->files[stream], 0, SEEK_END);
  if (end <= start)
    return "";
  char *text = allocate((size_t)(end - start) + 1);
  recorder->read_so_far[stream] = end;
  return pread(recorder->files[stream], text, (size_t)(end - start), start) > 0
             ? text
             : "";
}

// What a driver says of its calls is told as events, and not as output.
static const char *newly_printed(struct Recorder *recorder) {
  const char *text = newly_written(recorder, STREAM_OUT);
  struct Transcript *transcript = &recorder->trace->transcript;
  if (!recorder->state.view.is_exercise)
    return text;
  size_t told = transcript->calls.count;
  transcript->moment = recorder->trace->steps.count;
  text = read_transcript(transcript, text);
  for (; told < transcript->calls.count; told++)
    APPEND(recorder->state.events,
           (struct Event){.happening = HAPPENED_CALL,
                          .text = printable(
                              call_in_words(&transcript->calls.items[told]))});
  return text;
}

// A driver's line is worth a picture only if something has happened.
static void add_step(struct Recorder *recorder, struct Place place,
                     enum StopReason reason) {
  struct State *state = &recorder->state;
  struct Trace *trace = recorder->trace;
  size_t entries = trace->transcript.entries;
  struct Step step = {
      .place = place,
      .thread = state->thread,
      .clock = peek_pointer(address_of(state->debug_info, "ledger_clock")),
      .printed = printable(newly_printed(recorder)),
      .facts = printable(newly_written(recorder, STREAM_FACTS)),
      .before = state->previous,
      .ran = recorder->last_line,
      .waiting = {0, learners_line(state)}};
  if ((size_t)place.line <= trace->lines.items[place.source].count)
    step.visit = recorder->visits[place.source][place.line]++;
  const char *err = printable(newly_written(recorder, STREAM_ERR));
  recorder->last_line = place;
  if (state->view.is_exercise && !state->view.shows_driver &&
      reason == STOP_BREAKPOINT && place.source && !is_own_line(step.ran) &&
      !state->events.count && !*step.printed && !*step.facts && !*err &&
      (!state->view.shows_promises || entries == trace->transcript.entries))
    return;
  step.output = format("%s%s", step.printed, err);
  step.picture = take_snapshot(state, reason == STOP_EXIT);
  if (!trace->steps.count)
    step.before = step.picture;
  step.events = state->events;
  state->events = (Events){0};
  state->last_step = ++state->now;
  APPEND(trace->steps, step);
}

static void end_returned_calls(struct State *state, Address sp) {
  for (struct Call *call; (call = innermost_call(state)) && sp >= call->top;) {
    if (call->sp)
      remember_blocks(state, call);
    call->ended = ++state->now;
    remove_call(state, call);
  }
}

static void begin_call(struct State *state, const struct Function *function,
                       struct Registers registers) {
  struct Call *caller = innermost_call(state);
  if (caller)
    caller->is_mid_line = true;
  if (caller && caller->function->source && !function->source)
    APPEND(state->events,
           (struct Event){
               .happening = HAPPENED_CALL,
               .text = format(_("call your %s"), frame_title(function->name)),
               .place = current_place(state)});
  struct Call *call = allocate(sizeof *call);
  call->function = function;
  call->top = registers.sp + CALL_PUSHES;
  call->frame = add_chunk(state, REGION_STACK, SHAPE_FRAME, 0, 0);
  call->frame->call = call;
  call->thread = state->thread;
  call->began = state->now;
  call->argument = registers.arguments[0];
  call->returns_to = CALL_PUSHES ? peek_pointer(registers.sp) : registers.link;
  APPEND(state->calls, call);
  add_breakpoint(call->returns_to);
}

// On its opening line a function may still be storing its parameters.
static bool is_preamble(const struct Call *call, struct Line line) {
  const struct Function *function = call->function;
  return !call->at.number && line.number == function->line &&
         function->lines.items[function->lines.count - 1].number != line.number;
}

// The code of one statement may go to and fro between its lines, so a line is
// new only once, until a loop comes round.
static bool is_new_line(struct Call *call, struct Line line) {
  if (line.address <= call->at.address) {
    call->lines_run.count = 0;
    call->turns++;
  }
  EACH(number, call->lines_run) {
    if (*number == line.number)
      return false;
  }
  APPEND(call->lines_run, line.number);
  return true;
}

// Whether the call has come to a new line.
static bool advance(struct Call *call, struct Registers registers) {
  if (!addresses_have(call->reached, registers.pc))
    APPEND(call->reached, registers.pc);
  EACH(line, call->function->lines) {
    if (line->address != registers.pc || is_preamble(call, *line))
      continue;
    bool is_new = is_new_line(call, *line);
    call->at = *line;
    call->is_mid_line = false;
    call->sp = registers.sp;
    call->fp = registers.fp;
    return is_new;
  }
  return false;
}

// Lets a long loop run at full speed, until its call returns or comes to code
// that it has not run before.
static void skip_loop(struct Recorder *recorder, struct Call *call) {
  APPEND(recorder->skip_until, recorder->hooks[HOOK_ALLOCATE]);
  APPEND(recorder->skip_until, recorder->hooks[HOOK_FREE]);
  APPEND(recorder->skip_until, call->returns_to);
  EACH(line, call->function->lines) {
    if (!addresses_have(call->reached, line->address))
      APPEND(recorder->skip_until, line->address);
  }
  keep_only_breakpoints(recorder->skip_until);
  call->turns = 0;
  recorder->state.running = _("the loop that is not shown");
  APPEND(recorder->state.events,
         (struct Event){.happening = HAPPENED_GAP,
                        .text = _("the rest of a long loop is not shown"),
                        .place = current_place(&recorder->state)});
}

// What the loop allocates or frees must be known, and so must the ledger's
// account of it.
static void follow_skipped_loop(struct Recorder *recorder, Address pc) {
  if (pc == recorder->hooks[HOOK_ALLOCATE] && !recorder->skips_with_ledger) {
    recorder->skips_with_ledger = true;
    APPEND(recorder->skip_until, recorder->hooks[HOOK_LEDGER]);
    keep_only_breakpoints(recorder->skip_until);
  }
  for (size_t i = 0; i < HOOK_COUNT; i++)
    if (pc == recorder->hooks[i])
      return;
  recorder->skip_until = (Addresses){0};
  recorder->skips_with_ledger = false;
  keep_only_breakpoints(recorder->skip_until);
}

// While the harness runs the clock, a timer may fire hundreds of times. Its
// repeats would use up the steps before the end, where the leak is shown.
static bool skip_repeat(struct Recorder *recorder, struct Place place) {
  struct State *state = &recorder->state;
  if (!state->heap.clock_has_run ||
      (size_t)place.line > recorder->trace->lines.items[place.source].count ||
      recorder->visits[place.source][place.line] < MOST_REPEATS)
    return false;
  EACH(event, state->events) {
    if (event->happening == HAPPENED_CALL) // the harness has done something
      return false;
  }
  recorder->last_line = place;
  state->events.count = 0;
  APPEND(
      state->events,
      (struct Event){.happening = HAPPENED_GAP,
                     .text = _("more repeats of the same lines are not shown"),
                     .place = place});
  return true;
}

static void on_breakpoint(struct Recorder *recorder,
                          struct Registers registers) {
  struct State *state = &recorder->state;
  if (recorder->skip_until.count)
    follow_skipped_loop(recorder, registers.pc);
  end_returned_calls(state, registers.sp);
  for (size_t i = 0; i < HOOK_COUNT; i++)
    if (registers.pc == recorder->hooks[i])
      HOOKS[i].handle(state, registers);
  const struct Function *function =
      function_at(state->debug_info, registers.pc);
  if (function && registers.pc == function->start)
    begin_call(state, function, registers);
  struct Call *call = innermost_call(state);
  if (!function || !call || call->function != function)
    return;
  if (!advance(call, registers))
    return;
  if (!skip_repeat(recorder, current_place(state)))
    add_step(recorder, current_place(state), STOP_BREAKPOINT);
  state->running = call_title(state, function->name);
  if (state->view.is_exercise && call->turns >= TURNS_BEFORE_SKIPPING)
    skip_loop(recorder, call);
}

static void set_breakpoints(struct Recorder *recorder) {
  const struct DebugInfo *info = recorder->state.debug_info;
  for (size_t i = 0; i < HOOK_COUNT; i++) {
    recorder->hooks[i] = address_of(info, HOOKS[i].symbol);
    add_breakpoint(recorder->hooks[i]);
  }
  EACH(function, info->functions) {
    add_breakpoint(function->start);
    EACH(line, function->lines) {
      add_breakpoint(line->address);
      if (!function->source)
        APPEND(recorder->trace->lines_with_code, line->number);
    }
  }
}

static bool is_full(const struct State *state) {
  return !state->view.is_exercise && state->previous.boxes.count >= MOST_BOXES;
}

static void run(struct Trace *trace, const struct Program *program,
                struct View view, Strings argv) {
  Sources sources = program->sources;
  struct Recorder recorder = {
      .state =
          {
              .debug_info = read_debug_info(argv.items[0], trace->sources),
              .view = view,
              .counts_by_hand = sources.items[0].dialect != DIALECT_ARC,
          },
      .trace = trace,
      .visits = allocate(trace->lines.count * sizeof(size_t *))};
  struct State *state = &recorder.state;
  for (size_t i = 0; i < trace->lines.count; i++)
    recorder.visits[i] =
        allocate((trace->lines.items[i].count + 1) * sizeof(size_t));
  for (enum Stream stream = 0; stream < STREAM_COUNT; stream++)
    recorder.files[stream] = memory_file(NO_BYTES);
  EACH(source, sources) {
    if (source->dialect == DIALECT_ARC && facts_of(source))
      APPEND(state->facts, facts_of(source));
  }
  // The first chunk is the box of static variables.
  add_chunk(state, REGION_STATIC, SHAPE_PLAIN, 0, 0);
  tracee_start(argv, recorder.files, RUN_SECONDS,
               program->guards.memory_mb ?: DEFAULT_MEMORY_MB);
  set_breakpoints(&recorder);

  struct Stop stop = {0};
  while (trace->steps.count < view.step_limit && !is_full(state) &&
         (stop = tracee_continue()).reason == STOP_BREAKPOINT) {
    state->thread = stop.thread;
    on_breakpoint(&recorder, stop.registers);
  }
  state->thread = stop.thread;

  if (stop.reason == STOP_TIMEOUT)
    forget_unfinished_event(state);
  if (stop.reason != STOP_BREAKPOINT)
    add_step(&recorder,
             stop.reason == STOP_EXIT ? (struct Place){0}
                                      : current_place(state),
             stop.reason);
  trace->ids = state->chunks.count + 1;
  trace->heap = state->heap;
  end_trace(trace, stop, is_full(state));
  tracee_end();
  for (enum Stream stream = 0; stream < STREAM_COUNT; stream++)
    close(recorder.files[stream]);
}

static void add_source(struct Trace *trace, const char *path,
                       const char *text) {
  APPEND(trace->sources, path);
  APPEND(trace->texts, text ? text : read_saved_or_die(path));
  APPEND(trace->lines, lines_of(trace->texts.items[trace->texts.count - 1]));
}

static void list_sources(struct Trace *trace, const struct Program *program) {
  EACH(source, program->sources) {
    UserFiles files = files_of(source);
    EACH(file, files) {
      add_source(trace, file->path, file->text);
    }
    const char *lesson = folder_of(folder_of(source->path));
    Strings names = source->text ? (Strings){0} : list_folder(lesson);
    EACH(name, names) {
      if (ends_with(*name, ".h"))
        add_source(trace, format("%s/%s", lesson, *name), NULL);
    }
  }
}

struct Trace *record(const struct Program *program, enum Dialect mode,
                     struct View view) {
  struct Trace *trace = allocate(sizeof *trace);
  trace->mode = mode;
  enum Dialect own = program->sources.items[0].dialect;
  trace->label = own == mode || own == DIALECT_PLAIN
                     ? dialect_title(mode)
                     : format(_("%s (driver: %s)"), dialect_title(own),
                              dialect_title(mode));
  trace->focus = trace->evidence = trace->departure = NO_STEP;
  list_sources(trace, program);
  if (!view.step_limit)
    view.step_limit = view.is_exercise ? EXERCISE_STEP_LIMIT : STEP_LIMIT;
  struct Program ours = *program;
  ours.folder = tools_path(format("work/pictures-%d", getpid()));
  struct Record built = build_program(&ours, TOOL_TRACER);
  Strings argv = STRINGS(built.path);
  strings_extend(&argv, program->arguments);
  if (built.status == BUILD_DONE)
    run(trace, program, view, argv);
  else
    trace->build_errors = printable(built.messages);
  remove_tree(ours.folder);
  return trace;
}
