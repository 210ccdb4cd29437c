// Merges a new download with the answers that a student's folder has.

#include "course/download/keeping.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/process.h"
#include "base/saved_text.h"
#include "course/store/attempts.h"

#include <string.h>
#include <time.h>

static const char *today(void) {
  char day[sizeof "2030-01-31"] = "";
  time_t now = time(NULL);
  strftime(day, sizeof day, "%Y-%m-%d", localtime(&now));
  return format("%s", day);
}

// A file that has no record, such as one that the instructor put there, gains
// one in `arrivals`, as part of the first attempt.
static Candidates kept_answers(const struct Student *student,
                               const struct Course *course, const char *time,
                               Arrivals *arrivals) {
  Candidates kept = {0};
  Exercises known = exercises_in(course->known);
  EACH(exercise, known) {
    struct Answer answer = {.exercise = *exercise};
    answer.text = read_saved_text(student_answer(student, *exercise),
                                  (*exercise)->file_name, LARGEST_ANSWER,
                                  &answer.problem);
    if (!answer.text)
      continue;
    const char *name = (*exercise)->name;
    if (!arrival_of(*arrivals, name))
      APPEND(*arrivals,
             (struct Arrival){name, (*exercise)->file_name, 0, {1, time, ""}});
    const struct Arrival *arrival = arrival_of(*arrivals, name);
    answer.path = arrival->name;
    APPEND(kept, (struct Candidate){answer,
                                    {arrival->attempt.time, arrival->order, "",
                                     .is_kept = true},
                                    .has_right_name = true});
  }
  return kept;
}

// Each is named by its digest, so that a run that is repeated adds nothing.
static void keep_replaced(const struct Student *student,
                          Candidates candidates) {
  EACH(file, candidates) {
    const struct Answer *answer = &file->answer;
    const struct Exercise *exercise = answer->exercise;
    const struct Candidate *best = best_candidate(candidates, exercise);
    if (same(answer->text, best->answer.text) ||
        (!file->origin.is_kept && !compare_origins(file->origin, best->origin)))
      continue;
    write_text(format("%s/replaced/%s-%s%s", student->folder, exercise->name,
                      digest_name(digest_text(0, answer->text)),
                      exercise->extension),
               answer->text);
  }
}

static struct Attempt next_attempt(Arrivals arrivals) {
  int last = 0;
  EACH(arrival, arrivals) {
    last = arrival->attempt.number > last ? arrival->attempt.number : last;
  }
  return (struct Attempt){last + 1, "", today()};
}

// A file that comes again unchanged stays in the attempt that first brought it.
static void record_arrival(Arrivals *arrivals, const struct Candidate *best,
                           Candidates kept, struct Attempt attempt) {
  const struct Exercise *exercise = best->answer.exercise;
  const struct Candidate *before = best_candidate(kept, exercise);
  struct Arrival *arrival = arrival_of(*arrivals, exercise->name);
  if (before && same(before->answer.text, best->answer.text))
    attempt = arrival->attempt;
  attempt.time = best->origin.attempt;
  struct Arrival latest = {exercise->name, best->answer.path,
                           best->origin.order, attempt};
  if (arrival)
    *arrival = latest;
  else
    APPEND(*arrivals, latest);
}

// Lateness goes by the work that counts, even where the download is older than
// that, or its last attempt has no answer in it.
static void date_by_answers(struct Student *student,
                            const struct Student *before, Uploads uploads,
                            Arrivals arrivals, const struct Course *course) {
  unsigned long order = latest_order(uploads);
  const char *latest = "";
  EACH(exercise, course->exercises) {
    const struct Arrival *arrival = arrival_of(arrivals, (*exercise)->name);
    if (arrival && strcmp(arrival->attempt.time, latest) > 0)
      latest = arrival->attempt.time;
    if (arrival && before->key && order && arrival->order > order) {
      student->is_late = before->is_late;
      student->return_to = before->return_to;
    }
  }
  if (*latest)
    student->attempt = latest;
}

void keep_answers(struct Student *student, Uploads uploads, NamedFiles named,
                  const struct Course *course) {
  struct Student before = student_load(student->folder);
  Arrivals arrivals = arrivals_load(student->folder);
  Candidates kept = kept_answers(student, course,
                                 before.key ? before.attempt : "", &arrivals);
  struct Found found = find_answers(uploads, kept, named, course,
                                    student_file(student, "unpacked"));
  // In this order, a run that is killed loses nothing.
  keep_replaced(student, found.candidates);
  struct Attempt attempt = next_attempt(arrivals);
  Candidates newer = {0};
  Exercises known = exercises_in(course->known);
  EACH(exercise, known) {
    const struct Candidate *best = best_candidate(found.candidates, *exercise);
    if (best && !best->origin.is_kept) {
      record_arrival(&arrivals, best, kept, attempt);
      APPEND(newer, *best);
    }
  }
  arrivals_save(student->folder, arrivals);
  make_folders(student_file(student, "lessons"));
  EACH(file, newer) {
    write_text(student_answer(student, file->answer.exercise),
               file->answer.text);
  }
  strings_extend(&student->notes, found.notes);
  student->unread = found.unread;
  date_by_answers(student, &before, uploads, arrivals, course);
  student_save(student);
}

void inherit_answers(const struct Student *student, const char *from) {
  if (is_folder(student_file(student, "lessons")))
    return;
  make_folders(student->folder);
  Strings parts = STRINGS("attempts.json", "result.json", "lessons");
  EACH(part, parts) {
    const char *path = format("%s/%s", from, *part);
    if (path_exists(path))
      must_run(
          (struct Command){.argv = STRINGS("cp", "-R", path, student->folder)},
          NO_BYTES);
  }
}
