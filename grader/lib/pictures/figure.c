// Draws a lesson's figure: one or two moments of a run, one above the other.

#include "pictures/figure.h"

#include "base/files.h"
#include "base/settings.h"
#include "base/wrap.h"
#include "pictures/faults.h"
#include "pictures/recorder.h"
#include "pictures/svg.h"

#include <math.h>

enum {
  FIGURE_STEP_LIMIT = 2000,
  NARROWEST_FIGURE = 640,
  EDGE = 16,
  MARGIN = 8,
  LINE_HEIGHT = 21,
  CAPTION_CHARACTER_WIDTH = 8,
};

// A column of text on a screen. An image cannot show what was cut, so none is.
static const struct Viewport COLUMN = {860, 520, INFINITY};

struct Figure {
  const char *path;
  Settings settings;
};

struct Panel {
  const char *name; // "before" or "after"
  const struct Trace *trace;
  const struct Step *step;
};

static const char *panel_setting(const struct Figure *figure, const char *panel,
                                 const char *name, const char *otherwise) {
  return settings_get(figure->settings, format("%s_%s", panel, name),
                      otherwise);
}

static enum Dialect mode_of(const struct Figure *figure, const char *panel) {
  const char *mode = panel_setting(
      figure, panel, "mode", settings_get(figure->settings, "mode", "mrc"));
  for (enum Dialect dialect = 0; dialect <= DIALECT_PLAIN; dialect++)
    if (same(mode, dialect_name(dialect)))
      return dialect;
  die("%s: a mode is mrc, arc or plain, not `%s`.", figure->path, mode);
}

// Whether a setting that has two values is set to the unusual one.
static bool chooses(const struct Figure *figure, const char *name,
                    const char *usual, const char *unusual) {
  const char *value = settings_get(figure->settings, name, usual);
  if (!same(value, usual) && !same(value, unusual))
    die("%s: `%s` is %s or %s, not `%s`.", figure->path, name, usual, unusual,
        value);
  return same(value, unusual);
}

// Only these can be drawn in red, and valgrind takes long to ask.
static bool has_dead_or_left_over(const struct Trace *trace) {
  EACH(step, trace->steps) {
    EACH(box, step->picture.boxes) {
      if ((*box)->dead || (!step->place.line && (*box)->region == REGION_HEAP))
        return true;
    }
  }
  return false;
}

static const struct Trace *record_figure(const struct Figure *figure,
                                         enum Dialect mode) {
  Strings files = words_of(settings_get(figure->settings, "file", ""));
  if (!files.count)
    die("%s: `file` must name a program.", figure->path);
  struct Program program = {
      .name = "figure", .cpu_seconds = DEFAULT_SECONDS, .is_interactive = true};
  EACH(file, files) {
    if (!is_file(workbook_path(*file)))
      die("%s: the workbook has no file `%s`.", figure->path, *file);
    APPEND(program.sources,
           program_of_file(workbook_path(*file), mode).sources.items[0]);
  }
  struct Trace *trace = record(
      &program, mode,
      (struct View){
          .step_limit = FIGURE_STEP_LIMIT,
          .hidden = words_of(settings_get(figure->settings, "hide", "")),
          .draws_descriptors = chooses(figure, "descriptors", "rows", "boxes"),
          .hides_originals = chooses(figure, "originals", "shown", "hidden")});
  if (trace->build_errors)
    die("%s: the program does not build under %s.\n%s", figure->path,
        dialect_title(mode), trace->build_errors);
  if (has_dead_or_left_over(trace))
    show_faults(trace, judge_program(&program));
  return trace;
}

// 0 stands for the end of the program, as in a Step.
static int find_line(const struct Figure *figure, const struct Trace *trace,
                     const char *text) {
  if (same(text, "exit"))
    return 0;
  Strings lines = trace->lines.items[0];
  int found = 0;
  for (size_t i = 0; i < lines.count; i++) {
    if (!contains(lines.items[i], text))
      continue;
    if (found)
      die("%s: `%s` is on both line %d and line %zu. Quote more of the line.",
          figure->path, text, found, i + 1);
    found = (int)i + 1;
  }
  if (!found)
    die("%s: no line of %s has `%s`.", figure->path,
        shown_path(trace->sources.items[0]), text);
  // A line with no code, as a release macro is under ARC, stands for the next.
  int next = 0;
  EACH(line, trace->lines_with_code) {
    next = *line >= found && (!next || *line < next) ? *line : next;
  }
  return next ?: found;
}

// `earlier` is the step of the panel above, if that is in the same run.
static const struct Step *find_step(const struct Figure *figure,
                                    const struct Panel *panel,
                                    const struct Step *earlier) {
  const char *text = settings_get(figure->settings, panel->name, "");
  const char *typed = panel_setting(figure, panel->name, "visit", NULL);
  unsigned long visit = 1;
  if (typed && (!parse_number(typed, &visit) || !visit))
    die("%s: a visit is a number from 1, not `%s`.", figure->path, typed);
  int line = find_line(figure, panel->trace, text);
  unsigned long visits = 0;
  EACH(step, panel->trace->steps) {
    if (same_place(step->place, (struct Place){0, line}) &&
        (typed || !earlier || step > earlier) && ++visits == visit)
      return step;
  }
  die(earlier && !typed
          ? "%s: `%s = %s` needs visit %lu, but after `before` the run makes "
            "%lu. %s"
          : "%s: `%s = %s` needs visit %lu, but the run makes %lu. %s",
      figure->path, panel->name, text, visit, visits, panel->trace->ending);
}

// Writes a caption, in which `this` is code, and moves `*y` below it.
static void draw_caption(FILE *out, const char *heading, const char *caption,
                         int width, int *y) {
  size_t room = (size_t)(width - 2 * EDGE) / CAPTION_CHARACTER_WIDTH;
  Strings lines = wrap_words(caption, room - columns_of(heading));
  bool in_code = false;
  for (size_t i = 0; i == 0 || i < lines.count; i++) {
    fprintf(
        out,
        "<text class='caption' x='%d' y='%d'><tspan class='heading'>%s</tspan>",
        EDGE, *y += LINE_HEIGHT, i ? "" : heading);
    Strings pieces = split(lines.count ? lines.items[i] : "", '`');
    EACH(piece, pieces) {
      in_code ^= piece > pieces.items;
      fprintf(out, in_code ? "<tspan class='code'>%s</tspan>" : "%s",
              escape_markup(*piece));
    }
    fputs("</text>\n", out);
  }
}

static const char *describe_moment(const struct Panel *panel) {
  const struct Step *step = panel->step;
  const char *moment =
      step->place.line
          ? format(_("about to run: %s"), code_at(panel->trace, step->place))
          : _("at the end of the program");
  size_t left_out = step->picture.frames_left_out;
  return left_out ? format(_("frames not drawn: %zu · %s"), left_out, moment)
                  : moment;
}

static const char *heading_of(const struct Figure *figure,
                              const struct Panel *panels, size_t count,
                              size_t index) {
  const char *caption =
      panel_setting(figure, panels[index].name, "caption", NULL);
  const char *mode = dialect_title(panels[index].trace->mode);
  if (count == 2 && panels[0].trace != panels[1].trace &&
      !contains(caption, mode))
    return format("%s ", mode);
  if (count == 1 || caption)
    return "";
  return index ? _("After") : _("Before");
}

static char *draw_panels(const struct Figure *figure,
                         const struct Panel *panels, size_t count) {
  // In two moments of one run, a box keeps its place, and changes are marked.
  bool is_one_run = panels[0].trace == panels[count - 1].trace;
  struct Step steps[2] = {0};
  struct Layout layouts[2] = {0};
  unsigned arrows = 0;
  for (size_t i = 0; i < count; i++) {
    steps[i].picture = panels[i].step->picture;
    steps[i].before = steps[is_one_run ? 0 : i].picture;
    note_arrows(&steps[i].picture, &arrows);
  }
  for (size_t i = 0; i < count; i++)
    layouts[i] = is_one_run ? lay_out(steps, count, COLUMN)[i]
                            : *lay_out(&steps[i], 1, COLUMN);
  int key_width = 0;
  const char *key = draw_key(arrows, &key_width);
  int width = (int)fmax(fmax(NARROWEST_FIGURE, key_width + 2 * EDGE),
                        fmax(layouts[0].width, layouts[1].width) + EDGE);

  struct Buffer *body = buffer_open();
  int y = 0;
  for (size_t i = 0; i < count; i++) {
    if (i)
      fprintf(body->out, "<path class='rule' d='M0 %dh%d'/>\n", y, width);
    y += MARGIN;
    const char *heading = heading_of(figure, panels, count, i);
    const char *caption = panel_setting(figure, panels[i].name, "caption", "");
    caption = _(caption);
    if (*heading || *caption)
      draw_caption(body->out, heading, caption, width, &y);
    y += LINE_HEIGHT;
    fprintf(body->out, "<text class='remark' x='%d' y='%d'>%s</text>\n", EDGE,
            y,
            escape_markup(shorten(describe_moment(&panels[i]),
                                  (size_t)width / CAPTION_CHARACTER_WIDTH)));
    fprintf(body->out, "<g transform='translate(%d %d)'>\n%s</g>\n", EDGE / 2,
            y + MARGIN, draw_picture(&layouts[i], &steps[i].before));
    y += (int)layouts[i].height + 2 * MARGIN;
  }
  if (key_width) {
    fprintf(body->out, "<g transform='translate(%d %d)'>\n%s</g>\n", EDGE,
            y - 4, key);
    y += LINE_HEIGHT + 4;
  }
  return format("<svg xmlns='http://www.w3.org/2000/svg' width='%d' "
                "height='%d' viewBox='0 0 %d %d' role='img' xml:lang='%s'>\n"
                "<!-- Made by `make figures` from %s. -->\n"
                "<style>\n%s</style>\n"
                "<rect class='paper' x='.5' y='.5' width='%d' height='%d' "
                "rx='8'/>\n%s</svg>\n",
                width, y, width, y, language_tag(),
                replace_all(base_name(figure->path), "--", "-"),
                asset("picture.css"), width - 1, y - 1, buffer_close(body));
}

char *draw_figure(const char *path) {
  struct Figure figure = {path, settings_parse(path, must_read(path).start)};
  settings_allow_only(path, figure.settings,
                      STRINGS("file", "mode", "hide", "descriptors",
                              "originals", "before", "before_visit",
                              "before_mode", "before_caption", "after",
                              "after_visit", "after_mode", "after_caption"));
  if (!settings_get(figure.settings, "before", NULL))
    die("%s: `before` must quote a line of the program.", path);

  struct Panel panels[] = {{.name = "before"}, {.name = "after"}};
  panels[0].trace = record_figure(&figure, mode_of(&figure, "before"));
  panels[0].step = find_step(&figure, &panels[0], NULL);
  if (!settings_get(figure.settings, "after", NULL))
    return draw_panels(&figure, panels, 1);

  enum Dialect mode = mode_of(&figure, "after");
  bool same_run = mode == panels[0].trace->mode;
  panels[1].trace = same_run ? panels[0].trace : record_figure(&figure, mode);
  panels[1].step =
      find_step(&figure, &panels[1], same_run ? panels[0].step : NULL);
  return draw_panels(&figure, panels, 2);
}
