// Searches one student's uploads, and the archives in them, for answers.

#include "course/download/answers.h"

#include "base/files.h"
#include "base/saved_text.h"
#include "base/translate.h"
#include "course/common/encoding.h"
#include "course/common/name_keys.h"
#include "course/download/exercise_of_file.h"
#include "course/download/unpack.h"

#include <sys/stat.h>

enum { DEEPEST_ARCHIVE = 3, MOST_NOTES = 12, MOST_UNUSED = 10 };

struct Search {
  const struct Course *course;
  Exercises known;
  NamedFiles named;
  const char *scratch;
  int archives;
  struct Allowance allowance;
  Candidates candidates;
  LIST_OF(struct UploadOrigin) refused; // archives
  Strings unused;                       // what is not even named as an answer
  Strings notes;
};

unsigned long latest_order(Uploads uploads) {
  unsigned long latest = 0;
  EACH(upload, uploads) {
    latest = upload->order > latest ? upload->order : latest;
  }
  return latest;
}

// Attempts repeat each other. Past the few that are shown, that does not
// matter.
static void add_once(Strings *list, const char *text) {
  if (list->count > MOST_NOTES || !strings_have(*list, text))
    APPEND(*list, text);
}

static void note(struct Search *search, const char *name, const char *fact) {
  add_once(&search->notes,
           printable(format("%s %s.", *name ? shorten(name, 160) : "The folder",
                            fact)));
}

static time_t time_of(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? status.st_mtime : 0;
}

bool is_named_file(const char *path, const struct NamedFile *named) {
  return ends_with(format("/%s", lower_case(one_line(path))),
                   format("/%s", lower_case(named->name)));
}

static void heed_named(const struct Search *search, struct Candidate *found) {
  EACH(named, search->named) {
    if (is_named_file(found->answer.path, named)) {
      found->answer.exercise = exercise_find(search->known, named->exercise);
      found->reason = named->reason;
    }
  }
}

static const struct Exercise *guess(struct Search *search, const char *path,
                                    const char *text) {
  Exercises meant = exercises_meant(search->known, base_name(path), text);
  if (meant.count == 1)
    return meant.items[0];
  Strings names = {0};
  EACH(exercise, meant) {
    APPEND(names, (*exercise)->file_name);
  }
  note(search, path,
       names.count ? format("was left out: it could be %s", join(names, " or "))
                   : "was left out: no exercise has that name");
  return NULL;
}

static void consider_file(struct Search *search, struct Upload file,
                          struct UploadOrigin origin) {
  const char *readable = decoded(file.name, search->course->encoding);
  file.name = readable ? readable : file.name;
  struct Candidate found = {
      .answer.path = file.name, .origin = origin, .saved = time_of(file.path)};
  struct Answer *answer = &found.answer;
  answer->exercise = exercise_called(search->known, base_name(file.name));
  found.has_right_name = answer->exercise != NULL;
  heed_named(search, &found);
  if (!answer->exercise && !is_named_as_answer(file.name)) {
    if (!is_supplied(search->course->known, file.name))
      add_once(&search->unused, shorten(file.name, 160));
    return;
  }
  answer->text = read_saved_text(file.path, shorten(file.name, 160),
                                 LARGEST_ANSWER, &answer->problem);
  if (!answer->text)
    add_once(&search->notes, format(_("Refused: %s"), answer->problem));
  else if (!answer->exercise)
    answer->exercise = guess(search, file.name, answer->text);
  if (answer->text && answer->exercise)
    APPEND(search->candidates, found);
}

static void look_at(struct Search *search, struct Upload upload,
                    struct UploadOrigin origin, int depth);

static void look_inside(struct Search *search, struct Upload folder,
                        struct UploadOrigin origin, int depth) {
  // A whole workbook has more files with the exercises' names.
  Strings not_theirs = {0};
  Strings names = entries_of(folder.path);
  EACH(name, names) {
    if (same(lower_case(*name), "lessons"))
      not_theirs =
          STRINGS("solutions", "grader", "build", "docs", "runtime", "drills");
  }
  EACH(name, names) {
    if (!strings_have(not_theirs, lower_case(*name)))
      look_at(search,
              (struct Upload){
                  format("%s/%s", folder.path, *name),
                  format("%s%s%s", folder.name, *folder.name ? "/" : "", *name),
                  folder.order, folder.attempt},
              origin, depth);
  }
}

static void look_in_archive(struct Search *search, struct Upload archive,
                            struct UploadOrigin origin, int depth) {
  const char *folder = format("%s/%d", search->scratch, search->archives++);
  const char *refusal = refusal_of(archive.path);
  size_t length = 0;
  if (!refusal && read_bytes(archive.path, 0, &length)) {
    note(search, archive.name, "is empty");
    return;
  }
  if (!refusal)
    refusal = depth < DEEPEST_ARCHIVE
                  ? unpack(archive.path, folder, &search->allowance)
                  : format("is inside %d other archives", DEEPEST_ARCHIVE);
  if (refusal) {
    note(search, archive.name, format("was refused: it %s", refusal));
    APPEND(search->refused, origin);
  }
  archive.path = folder;
  look_inside(search, archive, origin, depth + 1);
}

static void look_at(struct Search *search, struct Upload upload,
                    struct UploadOrigin origin, int depth) {
  const char *refusal = refusal_of(upload.path);
  bool is_archive = is_file(upload.path) && archive_stem(upload.name);
  if (!depth || is_archive)
    origin = (struct UploadOrigin){upload.attempt, upload.order,
                                   is_archive ? upload.name : "",
                                   .sent = time_of(upload.path)};
  if (is_archive)
    look_in_archive(search, upload, origin, depth);
  else if (refusal)
    note(search, upload.name, format("was refused: it %s", refusal));
  else if (is_folder(upload.path))
    look_inside(search, upload, origin, depth);
  else
    consider_file(search, upload, origin);
}

// The report tells one attempt from another elsewhere.
static bool is_earlier_attempt(struct UploadOrigin origin,
                               struct UploadOrigin than) {
  return origin.is_kept || (!same(origin.attempt, than.attempt) &&
                            compare_origins(origin, than) < 0);
}

static void explain_choice(struct Search *search,
                           const struct Candidate *best) {
  const struct Answer *answer = &best->answer;
  const char *as = format("was graded as %s", answer->exercise->file_name);
  if (best->reason)
    APPEND(search->notes, format("%s %s, on your instructor's word: %s",
                                 shorten(answer->path, 160), as, best->reason));
  else if (!best->has_right_name)
    note(search, answer->path, as);
  EACH(other, search->candidates) {
    if (other->answer.exercise != answer->exercise ||
        (other != best && is_earlier_attempt(other->origin, best->origin)))
      continue;
    if (!has_code(other->answer.text))
      note(search, other->answer.path, "is empty");
    else if (has_work(other) && !same(other->answer.text, answer->text))
      note(
          search, answer->path,
          format("was graded, and not %s%s, which differs from it",
                 other->origin.order < best->origin.order ? "the earlier " : "",
                 shorten(other->answer.path, 160)));
  }
}

static void require_named_files(const struct Search *search) {
  EACH(named, search->named) {
    bool is_there = false;
    EACH(found, search->candidates) {
      is_there |= is_named_file(found->answer.path, named);
    }
    if (!is_there)
      die("%s: the student handed in no readable file `%s`.", named->where,
          printable(named->name));
  }
}

static Strings first_of(Strings list, size_t most, const char *others) {
  if (list.count <= most + 1)
    return list;
  list.items[most] = format("%zu more %s", list.count - most, others);
  list.items[most + 1] = NULL;
  return strings_of(list.items);
}

static bool may_be_unread(const struct Search *search,
                          const struct Candidate *best) {
  EACH(archive, search->refused) {
    if (!best || !has_work(best) ||
        (!best->reason && compare_origins(best->origin, *archive) < 0))
      return true;
  }
  return false;
}

struct Found find_answers(Uploads uploads, Candidates kept, NamedFiles named,
                          const struct Course *course, const char *scratch) {
  struct Search search = {.course = course,
                          .known = exercises_in(course->known),
                          .named = named,
                          .scratch = scratch,
                          .allowance = student_allowance()};
  remove_tree(scratch);
  EACH(upload, uploads) {
    look_at(&search, *upload, (struct UploadOrigin){0}, 0);
  }
  remove_tree(scratch);
  EACH(file, kept) {
    struct Candidate found = *file;
    heed_named(&search, &found);
    APPEND(search.candidates,
           found.answer.exercise == file->answer.exercise ? found : *file);
  }
  require_named_files(&search);
  Strings problems = search.notes;
  Strings unread = {0};
  search.notes = (Strings){0};
  EACH(exercise, search.known) {
    const struct Candidate *best = best_candidate(search.candidates, *exercise);
    if (may_be_unread(&search, best))
      APPEND(unread, (*exercise)->name);
    if (best && exercise_find(course->exercises, (*exercise)->file_name))
      explain_choice(&search, best);
  }
  strings_extend(&search.notes,
                 first_of(problems, MOST_NOTES, "such notes are left out."));
  if (search.unused.count)
    APPEND(search.notes,
           format("Not used: %s.",
                  join(first_of(search.unused, MOST_UNUSED, "files"), ", ")));
  return (struct Found){search.candidates, search.notes, unread};
}

Strings take_submission(const char *path, const struct Course *course,
                        const char *destination) {
  Uploads uploads = {0};
  APPEND(uploads,
         (struct Upload){path, is_folder(path) ? "" : base_name(path), 0, ""});
  struct Found found = find_answers(uploads, (Candidates){0}, (NamedFiles){0},
                                    course, format("%s.unpacked", destination));
  remove_tree(destination);
  make_folders(destination);
  EACH(file, found.candidates) {
    const struct Exercise *exercise = file->answer.exercise;
    if (file == best_candidate(found.candidates, exercise))
      write_text(format("%s/%s/%s", destination, exercise->lesson->name,
                        exercise->file_name),
                 file->answer.text);
  }
  return found.notes;
}
