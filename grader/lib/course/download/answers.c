// Searches one student's uploads, and the archives in them, for answers.

#include "course/download/answers.h"

#include "base/files.h"
#include "base/saved_text.h"
#include "base/sentences.h"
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

// A name as a note shows it.
static const char *shown(const char *name) {
  return *name ? printable(shorten(name, 160)) : SENTENCE("The folder");
}

static void note(struct Search *search, const char *sentence) {
  add_once(&search->notes, sentence);
}

static const char *it(void) {
  // TRANSLATORS: a file that has just been named, as in "it is a link."
  return SENTENCE("it");
}

static void note_refusal(struct Search *search, const char *name,
                         const char *reason) {
  note(search, SENTENCE("{1} was refused: {2}", shown(name), reason));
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

static const char *any_of(Strings names) {
  const char *text = NULL;
  EACH(name, names) {
    text = text ? SENTENCE("{1} or {2}", text, *name) : *name;
  }
  return text;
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
  note(search, names.count
                   ? SENTENCE("{1} was left out: it could be {2}.", shown(path),
                              any_of(names))
                   : SENTENCE("{1} was left out: no exercise has that name.",
                              shown(path)));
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
      add_once(&search->unused, shown(file.name));
    return;
  }
  answer->text =
      read_saved_text(file.path, it(), LARGEST_ANSWER, &answer->problem);
  if (!answer->text)
    note_refusal(search, file.name, answer->problem);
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
    note(search, SENTENCE("{1} is empty.", shown(archive.name)));
    return;
  }
  if (!refusal)
    refusal = depth < DEEPEST_ARCHIVE
                  ? unpack(archive.path, folder, &search->allowance)
                  : SENTENCE("{1} is inside {2} other archives.", "{1}",
                             format("%d", DEEPEST_ARCHIVE));
  if (refusal) {
    note_refusal(search, archive.name, SENTENCE(refusal, it()));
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
    note_refusal(search, upload.name, SENTENCE(refusal, it()));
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
  const char *name = shown(answer->path), *as = answer->exercise->file_name;
  if (best->reason)
    APPEND(search->notes,
           SENTENCE("{1} was graded as {2}, on your instructor's word: {3}",
                    name, as, best->reason));
  else if (!best->has_right_name)
    note(search, SENTENCE("{1} was graded as {2}.", name, as));
  EACH(other, search->candidates) {
    if (other->answer.exercise != answer->exercise ||
        (other != best && is_earlier_attempt(other->origin, best->origin)))
      continue;
    if (!has_code(other->answer.text))
      note(search, SENTENCE("{1} is empty.", shown(other->answer.path)));
    else if (has_work(other) && !same(other->answer.text, answer->text))
      note(search,
           SENTENCE(
               other->origin.order < best->origin.order
                   ? N_("{1} was graded, and not the earlier {2}, which "
                        "differs from it.")
                   : N_("{1} was graded, and not {2}, which differs from it."),
               name, shown(other->answer.path)));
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

// Cuts the list short, and returns how many it has lost. That is never just
// one.
static size_t keep_first(Strings *list, size_t most) {
  size_t others = list->count > most + 1 ? list->count - most : 0;
  if (others)
    list->items[list->count = most] = NULL;
  return others;
}

static void note_the_rest(struct Search *search, Strings problems) {
  size_t others = keep_first(&problems, MOST_NOTES);
  strings_extend(&search->notes, problems);
  if (others)
    APPEND(search->notes, SENTENCE("{1} more such notes are left out.",
                                   format("%zu", others)));
  others = keep_first(&search->unused, MOST_UNUSED);
  if (search->unused.count)
    APPEND(search->notes,
           SENTENCE(others ? N_("Not used: {1}, {2} more files.")
                           : N_("Not used: {1}."),
                    join(search->unused, ", "), format("%zu", others)));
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
  note_the_rest(&search, problems);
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
