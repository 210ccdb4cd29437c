// Reads and writes student.json, and says when two records are one student.

#include "course/store/student.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/sentences.h"
#include "base/stored.h"
#include "course/common/name_keys.h"

#include <string.h>

static const struct StoredFormat FORMAT = {"blocks-workbook-student", 1};

const char *student_file(const struct Student *student, const char *name) {
  return format("%s/%s", student->folder, name);
}

char *student_answer(const struct Student *student,
                     const struct Exercise *exercise) {
  return format("%s/lessons/%s/%s", student->folder, exercise->lesson->name,
                exercise->file_name);
}

const char *student_key(enum Platform platform, const char *id) {
  return digest_name(digest_text(platform, id));
}

bool is_same_on_moodle(const struct Student *student, const char *id,
                       const char *name) {
  if (!same(student->id, id))
    return false;
  return *id ? keys_overlap(name_key(student->name), name_key(name))
             : same(name_key(student->name), name_key(name));
}

bool is_anonymous(const struct Student *student) {
  return student->platform == CANVAS && same(student->name, "anon");
}

bool are_teammates(const struct Student *a, const struct Student *b) {
  return *a->group && same(a->group, b->group);
}

// Each is a list of its parts, and comes after any sentence that it contains.
static void add_parts(Json *list, const char *sentence) {
  Strings parts = parts_of_sentence(sentence);
  EACH(part, parts) {
    if (!same(*part, sentence))
      add_parts(list, *part);
  }
  if (parts.count)
    json_set(json_add(list, json_object()), "parts", json_strings(parts));
}

// So that a report can give the notes in any language.
static Json *sentences_of(Strings notes) {
  Json *list = json_array();
  EACH(note, notes) {
    add_parts(list, *note);
  }
  return list->children.count ? list : NULL;
}

static void recall_sentences(JsonList list) {
  EACH(sentence, list) {
    Strings parts = json_get_strings(*sentence, "parts");
    if (parts.count)
      sentence_from(parts);
  }
}

void student_save(const struct Student *student) {
  Json *json = stored_new(FORMAT);
  json_set(json, "key", json_string(student->key));
  json_set(json, "student", json_string(student->label));
  json_set(json, "name", json_string(student->name));
  json_set(json, "id", json_string(student->id));
  json_set(json, "platform", json_string(platform_name(student->platform)));
  json_set(json, "source", json_string(platform_name(student->source)));
  json_set(json, "late", json_boolean(student->is_late));
  json_set(json, "attempt", json_string(student->attempt));
  json_set(json, "group", json_string(student->group));
  json_set(json, "absent", json_boolean(student->is_absent));
  json_set(json, "return_to", json_string(student->return_to));
  json_set(json, "notes", json_strings(student->notes));
  json_set(json, "sentences", sentences_of(student->notes));
  json_set(json, "unread", json_strings(student->unread));
  json_set(json, "shared", json_boolean(student->has_teammates_files));
  write_text(student_file(student, "student.json"), json_print(json));
}

static const char *text_at(const Json *json, const char *key) {
  const char *text = json_get_string(json, key);
  return text ? text : "";
}

static struct Student from_json(const Json *json, const char *folder) {
  struct Student student = {.key = text_at(json, "key"),
                            .folder = folder,
                            .label = text_at(json, "student"),
                            .name = text_at(json, "name"),
                            .id = text_at(json, "id"),
                            .is_late = json_get_number(json, "late") != 0,
                            .attempt = text_at(json, "attempt"),
                            .group = text_at(json, "group"),
                            .is_absent = json_get_number(json, "absent") != 0};
  student.platform = platform_named(text_at(json, "platform"));
  student.source = json_get(json, "source")
                       ? platform_named(text_at(json, "source"))
                       : student.platform;
  student.return_to = text_at(json, "return_to");
  student.notes = json_get_strings(json, "notes");
  recall_sentences(json_get_list(json, "sentences"));
  student.unread = json_get_strings(json, "unread");
  student.has_teammates_files = json_get_number(json, "shared") != 0;
  return student;
}

struct Student student_load(const char *folder) {
  const char *path = format("%s/student.json", folder);
  const Json *json = stored_read(FORMAT, path);
  if (!json && is_file(path))
    die("%s is damaged. Move it aside: the student is then taken from the "
        "download again.",
        printable(path));
  return json ? from_json(json, folder) : (struct Student){0};
}

Students students_load(const char *out) {
  Students students = {0};
  Strings names = list_folder(format("%s/students", out));
  EACH(name, names) {
    struct Student student = student_load(format("%s/students/%s", out, *name));
    if (student.key)
      APPEND(students, student);
  }
  return students;
}

int compare_students(const struct Student *a, const struct Student *b) {
  int order = strcasecmp(a->label, b->label);
  return order ? order : strcmp(a->label, b->label);
}
