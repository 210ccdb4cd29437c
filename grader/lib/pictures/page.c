// Writes the trace page: the files in assets/, and a JSON record of the runs.
// Every picture is drawn here; the page's script only chooses which to show.

#include "pictures/page.h"

#include "base/files.h"
#include "base/map.h"
#include "pictures/page_words.h"
#include "pictures/svg.h"
#include "pictures/timeline.h"

enum { LONGEST_TEXT = 20000 };

// What a window of 1280 by 720 shows at the smallest text: three columns.
static const struct Viewport WINDOW = {930, 520, 246};

static const char *const HAPPENINGS[] = {
    [HAPPENED_BIRTH] = "birth",     [HAPPENED_RETAIN] = "retain",
    [HAPPENED_RELEASE] = "release", [HAPPENED_DEATH] = "death",
    [HAPPENED_FAULT] = "fault",     [HAPPENED_CHANGE] = "change",
    [HAPPENED_OUTPUT] = "output",   [HAPPENED_OTHER] = "other",
    [HAPPENED_CALL] = "call",       [HAPPENED_GAP] = "gap",
};

// Pictures have most of their lines of SVG in common, so each line is stored
// once, and a picture is a list of their numbers.
struct Pieces {
  Strings texts;
  struct Map numbers;
};

static Json *number_of_piece(struct Pieces *pieces, const char *text) {
  if (!map_get(&pieces->numbers, text)) {
    map_set(&pieces->numbers, text, json_number((double)pieces->texts.count));
    APPEND(pieces->texts, text);
  }
  return map_get(&pieces->numbers, text);
}

static void set_number(Json *record, const char *key, size_t number) {
  if (number != NO_STEP)
    json_set(record, key, json_number((double)number));
}

static void set_text(Json *record, const char *key, const char *text) {
  if (!text || !*text)
    return;
  const char *shown = shorten(text, LONGEST_TEXT);
  if (!same(shown, printable(text)))
    shown = format("%s\n%s\n", shown,
                   _("[Cut here: the rest of this is too long to show.]"));
  json_set(record, key, json_string(shown));
}

Json *json_pair(size_t first, size_t second) {
  Json *pair = json_array();
  json_add(pair, json_number((double)first));
  json_add(pair, json_number((double)second));
  return pair;
}

static Json *place_record(struct Place place) {
  return json_pair(place.source, (size_t)place.line);
}

static Json *events_record(Events changes) {
  Json *events = json_array();
  EACH(event, changes) {
    if (event->happening == HAPPENED_OUTPUT)
      continue;
    Json *entry = json_add(events, json_array());
    json_add(entry, json_string(HAPPENINGS[event->happening]));
    json_add(entry, json_string(event->text));
    if (event->place.source)
      json_add(entry, place_record(event->place));
  }
  return events;
}

static Json *step_record(const struct Trace *trace, size_t index,
                         const struct Layout *layout, struct Pieces *pieces) {
  const struct Step *step = &trace->steps.items[index];
  Json *record = json_object();
  json_set(record, "at", place_record(step->place));
  json_set(record, "ran", place_record(step->ran));
  if (step->place.source)
    set_number(record, "waiting", (size_t)step->waiting.line);
  set_text(record, "output", step->output);
  set_text(record, "outputLeftOut", step->output_left_out);
  set_number(record, "framesLeftOut", step->picture.frames_left_out);
  set_number(record, "boxesLeftOut", step->picture.boxes_left_out);
  Events changes = describe_step(trace, index);
  EACH(event, changes) {
    if (event->subject && !json_get(record, "heap"))
      json_set(record, "heap", json_boolean(true));
  }
  Json *subjects = json_set(record, "subjects", json_array());
  EACH(event, step->events) {
    if (event->subject)
      json_add(subjects, json_number(event->subject));
  }
  json_set(record, "events", events_record(changes));
  Json *picture = json_set(record, "picture", json_array());
  Strings lines = lines_of(draw_picture(layout, &step->before));
  EACH(line, lines) {
    json_add(picture, number_of_piece(pieces, *line));
  }
  return record;
}

static Json *verdict_record(enum Status status, const char *check,
                            const struct Finding *finding) {
  Json *record = json_object();
  set_text(record, "status", status_name(status));
  if (!finding)
    return record;
  set_text(record, "check", check);
  set_text(record, "id", finding->id);
  set_text(record, "what", finding->what);
  json_set(record, "calls", json_strings(finding->calls));
  set_text(record, "compared",
           finding->compared ? format(_("Compare the %s:"), finding->compared)
                             : NULL);
  set_text(record, "expected", finding->expected);
  set_text(record, "actual", finding->actual);
  set_text(record, "why", finding->why);
  set_text(record, "next", finding->next);
  set_text(record, "printed", finding->printed);
  Json *sites = json_set(record, "sites", json_array());
  EACH(site, finding->sites) {
    Json *entry = json_add(sites, json_object());
    set_number(entry, "line", (size_t)site->line);
    set_text(entry, "label", site->label);
  }
  return record;
}

static Json *lowered_record(LoweredBlocks blocks) {
  Json *record = json_array();
  EACH(block, blocks) {
    Json *entry = json_add(record, json_object());
    set_number(entry, "first", (size_t)block->first_line);
    set_number(entry, "last", (size_t)block->last_line);
    set_text(entry, "text", block->text);
  }
  return record;
}

static bool has_steps(const struct Run *run) {
  return run->trace && run->trace->steps.count;
}

// A broken promise may name no line, where a leak in the same calls does.
const struct Check *check_to_draw(const struct ExerciseResult *result,
                                  enum Dialect mode) {
  const struct Check *first = main_finding(result, mode);
  if (!first || !first->finding.plan || first->finding.sites.count)
    return first;
  EACH(check, result->checks) {
    if (check->mode == mode && check->finding.sites.count &&
        same(check->finding.plan, first->finding.plan))
      return check;
  }
  return first;
}

static Json *run_record(const struct Tab *tab, const struct Run *run,
                        struct Pieces *pieces) {
  const struct Trace *trace = run->trace;
  Json *record = json_object();
  set_text(record, "mode", dialect_title(run->mode));
  if (trace)
    set_text(record, "label", trace->label);
  const struct Check *check =
      tab->result ? check_to_draw(tab->result, run->mode) : NULL;
  if (check)
    json_set(record, "verdict",
             verdict_record(check->status, check->name, &check->finding));
  else if (tab->result || run->finding)
    json_set(record, "verdict",
             verdict_record(run->finding ? STATUS_FAILED : STATUS_PASSED, NULL,
                            run->finding));
  set_text(record, "buildErrors", trace ? trace->build_errors : NULL);
  json_set(record, "lowered", lowered_record(run->lowered));
  Json *steps = json_set(record, "steps", json_array());
  if (!has_steps(run))
    return record;
  set_text(record, "ending", trace->ending);
  json_set(record, "wentWrong", json_boolean(trace->went_wrong));
  set_text(record, "expected", run->expected);
  set_number(record, "focus", trace->focus);
  set_number(record, "evidence", trace->evidence);
  set_number(record, "departure", trace->departure);
  set_text(record, "expectedLine", trace->expected_line);
  set_text(record, "actualLine", trace->actual_line);
  const struct Layout *layouts =
      lay_out(trace->steps.items, trace->steps.count, WINDOW);
  set_number(record, "width", (size_t)layouts->width);
  set_number(record, "height", (size_t)layouts->height);
  for (size_t i = 0; i < trace->steps.count; i++)
    json_add(steps, step_record(trace, i, &layouts[i], pieces));
  return record;
}

static Json *tab_record(const struct Tab *tab, struct Pieces *pieces) {
  Json *record = json_object();
  set_text(record, "name", tab->name);
  json_set(record, "hidesDriver", json_boolean(tab->hides_driver));
  Json *sources = json_set(record, "sources", json_array());
  const struct Run *runs = tab->runs.items;
  for (size_t i = 0; runs->trace && i < runs->trace->sources.count; i++) {
    Json *source = json_add(sources, json_object());
    json_set(source, "name",
             json_string(base_name(runs->trace->sources.items[i])));
    json_set(source, "text", json_string(runs->trace->texts.items[i]));
  }
  Json *list = json_set(record, "runs", json_array());
  EACH(run, tab->runs) {
    json_add(list, run_record(tab, run, pieces));
  }
  if (tab->runs.count == MODE_COUNT && has_steps(&runs[0]) &&
      has_steps(&runs[1]))
    json_set(record, "moments", moments_of(runs[0].trace, runs[1].trace));
  return record;
}

char *draw_page(const char *title, Tabs tabs, size_t first) {
  Json *record = json_object();
  struct Pieces *pieces = allocate(sizeof *pieces);
  set_number(record, "first", first);
  Json *programs = json_set(record, "programs", json_array());
  EACH(tab, tabs) {
    json_add(programs, tab_record(tab, pieces));
  }
  json_set(record, "pieces", json_strings(pieces->texts));
  Strings scripts =
      STRINGS(asset("dom.js"), asset("source.js"), asset("canvas.js"),
              asset("verdict.js"), asset("page.js"));
  return format("<!doctype html>\n<html lang='%s'>\n<meta charset='utf-8'>\n"
                "<meta name='viewport' content='width=device-width'>\n"
                "<meta http-equiv='Content-Security-Policy' content=\""
                "default-src 'none'; style-src 'unsafe-inline'; "
                "script-src 'unsafe-inline'\">\n"
                "<title>%s · %s</title>\n<style>\n%s%s</style>\n%s"
                "<script id='record' type='application/json'>%s</script>\n"
                "<script>\n%s</script>\n</html>\n",
                language_tag(), escape_markup(title),
                escape_markup(_("Blocks Workbook")), asset("picture.css"),
                asset("page.css"), translated_markup(asset("page.html")),
                json_compact(record), translated_script(join(scripts, "")));
}
