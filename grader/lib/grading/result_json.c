// Writes the result record as JSON, and reads it back.

#include "grading/result.h"

#include "base/stored.h"

static const struct StoredFormat FORMAT = {"blocks-workbook-result", 1};
static const char *const works[] = {"edited", "untouched", "missing"};

static void put_text(Json *object, const char *key, const char *text) {
  json_set(object, key, json_string(text));
}

static void put_number(Json *object, const char *key, double number) {
  json_set(object, key, json_number(number));
}

static int get_int(const Json *object, const char *key) {
  return (int)json_get_number(object, key);
}

static const char *need_text(const Json *object, const char *key,
                             const char *where) {
  const char *text = json_get_string(object, key);
  if (!text)
    die("%s is damaged: a `%s` is missing.", where, key);
  return text;
}

static Json *sites_to_json(Sites sites) {
  Json *list = json_array();
  EACH(site, sites) {
    Json *json = json_add(list, json_object());
    put_number(json, "line", site->line);
    put_text(json, "label", site->label);
    put_text(json, "code", site->code);
  }
  return sites.count ? list : NULL;
}

static Sites sites_from_json(JsonList list) {
  Sites sites = {0};
  EACH(json, list) {
    APPEND(sites, (struct Site){.line = get_int(*json, "line"),
                                json_get_string(*json, "label"),
                                json_get_string(*json, "code")});
  }
  return sites;
}

static Json *finding_to_json(const struct Finding *finding) {
  Json *json = json_object();
  put_text(json, "fault", fault_of(finding));
  put_text(json, "id", finding->id);
  json_set(json, "arguments", json_strings(finding->arguments));
  put_text(json, "what", finding->what);
  json_set(json, "sites", sites_to_json(finding->sites));
  if (finding->calls.count)
    json_set(json, "calls", json_strings(finding->calls));
  put_text(json, "plan", finding->plan);
  put_text(json, "compared", finding->compared);
  put_text(json, "expected", finding->expected);
  put_text(json, "actual", finding->actual);
  put_text(json, "why", finding->why);
  put_text(json, "next", finding->next);
  put_text(json, "printed", finding->printed);
  put_text(json, "report", finding->report);
  return finding->what ? json : NULL;
}

static struct Finding finding_from_json(const Json *json) {
  const char *id = json_get_string(json, "id");
  return (struct Finding){.id = id ? id : json_get_string(json, "fault"),
                          .arguments = json_get_strings(json, "arguments"),
                          .what = json_get_string(json, "what"),
                          .sites =
                              sites_from_json(json_get_list(json, "sites")),
                          .calls = json_get_strings(json, "calls"),
                          .plan = json_get_string(json, "plan"),
                          .compared = json_get_string(json, "compared"),
                          .expected = json_get_string(json, "expected"),
                          .actual = json_get_string(json, "actual"),
                          .why = json_get_string(json, "why"),
                          .next = json_get_string(json, "next"),
                          .printed = json_get_string(json, "printed"),
                          .report = json_get_string(json, "report")};
}

static Json *checks_to_json(Checks checks) {
  Json *list = json_array();
  EACH(check, checks) {
    Json *json = json_add(list, json_object());
    put_text(json, "id", check->id);
    put_text(json, "name", check->name);
    put_text(json, "role", role_name(check->role));
    put_text(json, "mode", dialect_name(check->mode));
    put_text(json, "status", status_name(check->status));
    put_number(json, "points", check->points);
    put_number(json, "max", check->max);
    json_set(json, "finding", finding_to_json(&check->finding));
  }
  return list;
}

static Checks checks_from_json(JsonList items, const char *where) {
  Checks checks = {0};
  EACH(json, items) {
    enum Status status = STATUS_PASSED;
    while (status != STATUS_ERROR &&
           !same(status_name(status), need_text(*json, "status", where)))
      status++;
    APPEND(checks,
           (struct Check){
               .id = json_get_string(*json, "id"),
               .name = need_text(*json, "name", where),
               .role = role_named(need_text(*json, "role", where), where),
               .mode = parse_mode(need_text(*json, "mode", where)),
               .status = status,
               .points = get_int(*json, "points"),
               .max = get_int(*json, "max"),
               .finding = finding_from_json(json_get(*json, "finding"))});
  }
  return checks;
}

Json *result_to_json(const struct Result *result) {
  Json *record = stored_new(FORMAT);
  struct Tally tally = result_tally(result);
  put_number(record, "points", tally.points);
  put_number(record, "max", tally.max);
  Json *list = json_set(record, "exercises", json_array());
  Json *keys = json_set(record, "graded_with", json_object());
  EACH(exercise, result->exercises) {
    put_text(keys, exercise->name, exercise->graded_with);
    Json *json = json_add(list, json_object());
    put_text(json, "name", exercise->name);
    put_text(json, "lesson", exercise->lesson);
    put_number(json, "lesson_number", exercise->lesson_number);
    put_text(json, "kind", kind_name(exercise->kind));
    put_text(json, "path", exercise->path);
    put_text(json, "digest", exercise->digest);
    put_number(json, "seed", (double)exercise->seed);
    put_text(json, "worded_with", exercise->worded_with);
    put_text(json, "work", works[exercise->work]);
    json_set(json, "todos", sites_to_json(exercise->todos));
    json_set(json, "checks", checks_to_json(exercise->checks));
  }
  return record;
}

void result_save(const struct Result *result, const char *path) {
  write_text(path, json_print(result_to_json(result)));
}

struct Result result_load(const char *path) {
  return result_parse(read_text(path), path);
}

struct Result result_parse(const char *text, const char *where) {
  const Json *record = stored_check(FORMAT, json_parse(text), where);
  struct Result result = {0};
  JsonList list = json_get_list(record, "exercises");
  EACH(json, list) {
    const char *work = need_text(*json, "work", where);
    const char *name = need_text(*json, "name", where);
    APPEND(
        result.exercises,
        (struct ExerciseResult){
            .name = name,
            .graded_with =
                json_get_string(json_get(record, "graded_with"), name),
            .worded_with = json_get_string(*json, "worded_with"),
            .lesson = need_text(*json, "lesson", where),
            .lesson_number = get_int(*json, "lesson_number"),
            .kind = kind_named(need_text(*json, "kind", where), where),
            .path = need_text(*json, "path", where),
            .digest = need_text(*json, "digest", where),
            .seed = (unsigned long)json_get_number(*json, "seed"),
            .work = same(work, works[WORK_MISSING])     ? WORK_MISSING
                    : same(work, works[WORK_UNTOUCHED]) ? WORK_UNTOUCHED
                                                        : WORK_EDITED,
            .todos = sites_from_json(json_get_list(*json, "todos")),
            .checks = checks_from_json(json_get_list(*json, "checks"), where)});
  }
  return result;
}
