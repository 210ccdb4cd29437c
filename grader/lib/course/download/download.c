// Sorts the entries of a class's download by who sent them.

#include "course/download/download.h"

#include "base/files.h"
#include "base/saved_text.h"
#include "base/sentences.h"
#include "base/translate.h"
#include "course/common/encoding.h"
#include "course/common/name_keys.h"
#include "course/download/unpack.h"
#include "course/platforms/blackboard/download_names.h"
#include "course/platforms/canvas/download_names.h"
#include "grading/answer.h"

#include <string.h>

Students students_of(Submissions submissions) {
  Students students = {0};
  EACH(submission, submissions) {
    APPEND(students, submission->student);
  }
  return students;
}

static bool is_part_of_workbook(const char *name) {
  return match(lower_case(name),
               "^(lessons|[0-9]{2}-[a-z-]+|[0-9]+[a-z]_.*\\.[cm])$")
             .count > 0;
}

// Whether a folder's entries are students, and not one student's files.
static bool holds_class(const char *folder) {
  int students = 0;
  Strings names = entries_of(folder);
  EACH(name, names) {
    if (sender_of(*name).platform != BY_HAND)
      return true;
    if (is_part_of_workbook(*name))
      return false;
    students +=
        archive_stem(*name) || is_folder(format("%s/%s", folder, *name));
  }
  return students > 1;
}

static const char *without_wrapping(const char *folder) {
  for (const char *inner = folder;;) {
    Strings names = entries_of(inner);
    if (names.count != 1 || sender_of(names.items[0]).platform != BY_HAND)
      return folder;
    inner = format("%s/%s", inner, names.items[0]);
    if (refusal_of(inner))
      return folder;
    if (holds_class(inner))
      return inner;
  }
}

static struct Submission *submission_of(Submissions *submissions,
                                        const struct Sender *sender) {
  // From the name's bytes, which the stored name may not keep.
  const char *key =
      student_key(sender->platform, *sender->id ? sender->id : sender->name);
  EACH(submission, *submissions) {
    if (same(submission->student.key, key) &&
        (sender->platform != MOODLE ||
         is_same_on_moodle(&submission->student, sender->id, sender->name)))
      return submission;
  }
  APPEND(*submissions,
         (struct Submission){.student = {.key = key,
                                         .name = sender->name,
                                         .id = sender->id,
                                         .platform = sender->platform,
                                         .source = sender->platform,
                                         .attempt = sender->attempt,
                                         .group = "",
                                         .return_to = ""}});
  return &submissions->items[submissions->count - 1];
}

static void take_receipt(struct Student *student, const char *stem,
                         const char *path, const char *encoding) {
  const char *problem = refusal_of(path);
  const char *text =
      problem ? NULL : read_saved_text(path, path, LARGEST_ANSWER, &problem);
  if (!text)
    return;
  struct Receipt receipt = read_receipt(text, stem);
  if (receipt.name) {
    student->name = decoded_or_die(receipt.name, base_name(path), encoding);
    student->id = receipt.username;
  }
  if (receipt.has_typed_text)
    student->notes =
        STRINGS(N_("Not used: the text that was typed on Blackboard."));
}

static void add_entry(Submissions *submissions, const char *path,
                      const struct Sender *sender, const char *encoding) {
  struct Submission *submission = submission_of(submissions, sender);
  struct Student *student = &submission->student;
  if (strcmp(sender->attempt, student->attempt) > 0)
    student->attempt = sender->attempt;
  if (sender->platform == MOODLE)
    student->return_to = sender->id;
  if (sender->order > latest_order(submission->uploads))
    student->return_to = format("%s_%lu", sender->id, sender->order);
  student->is_late |= sender->is_late;
  if (sender->platform == BLACKBOARD && !*sender->file)
    take_receipt(student, sender->name, path, encoding);
  else
    APPEND(submission->uploads,
           (struct Upload){path, sender->file, sender->order, sender->attempt});
}

static bool is_submission(const char *path, const struct Sender *sender) {
  return sender->platform != BY_HAND || !is_file(path) || archive_stem(path) ||
         same(refusal_of(path), IS_A_LINK);
}

// Only a student's own name must be read, and not those of their files.
static Strings unreadable_names(const char *folder) {
  Strings unreadable = {0};
  Strings entries = entries_of(folder);
  EACH(entry, entries) {
    struct Sender sender = sender_of(*entry);
    if (!is_utf8(sender.name) &&
        is_submission(format("%s/%s", folder, *entry), &sender))
      APPEND(unreadable, *entry);
  }
  return unreadable;
}

// One program wrote all of the names, so they are decoded together: a short one
// in GBK can be valid UTF-8 by chance.
static Strings decoded_names(const char *folder, Strings entries,
                             const char *shown, const char *encoding) {
  return unreadable_names(folder).count
             ? split(decoded_or_die(join(entries, "/"), shown, encoding), '/')
             : entries;
}

// Returns the folder whose entries are the students'. A zip marks some names as
// UTF-8 and not others, which only libarchive can see.
static const char *unpacked(const struct Class *class, const char *archive,
                            const char *shown) {
  const char *folder = format("%s/download", class->scratch);
  const char *refusal = unpack_download(archive, folder, NULL);
  Strings unreadable = unreadable_names(without_wrapping(folder));
  if (!refusal && unreadable.count && ends_with(lower_case(archive), ".zip")) {
    const char *code_page =
        zip_code_page(join(unreadable, "/"), shown, class->course.encoding);
    folder = format("%s/decoded", class->scratch);
    refusal = unpack_download(archive, folder, code_page);
  }
  if (refusal)
    die("%s Download it again.", SENTENCE(refusal, shown));
  return without_wrapping(folder);
}

// The rest of the download decides a name that has the shapes of both Canvas
// and Blackboard, such as hw_1_20301234_attempt_2030-01-31-12-00-00_x.c.
static struct Sender settled_sender(struct Class *class, const char *name,
                                    Senders sure) {
  struct Sender sender = sender_of(name);
  if (sender.platform == BLACKBOARD && sure.count)
    read_canvas_name(name, &sender);
  if (sender.platform == CANVAS &&
      !settle_canvas_name(name, &class->roster, sure, &sender))
    APPEND(class->decisions,
           (struct Decision){
               printable(format("%s was taken as the file of user %s, but its "
                                "name can be read in two ways.",
                                name, sender.id)),
               "Give the gradebook's export as ROSTER, to make sure."});
  return sender;
}

static void tidy_names(Submissions submissions, Strings blackboard_stems) {
  size_t assignment = assignment_length(blackboard_stems);
  EACH(submission, submissions) {
    struct Student *student = &submission->student;
    if (student->platform == BLACKBOARD && !*student->id) // it had no receipt
      student->name = student->id = student->name + assignment;
    student->name = shorten(one_line(student->name), 200);
    student->id = shorten(one_line(student->id), 200);
  }
}

Submissions read_download(struct Class *class, const char *path) {
  const char *shown = printable(shown_path(path));
  const char *encoding = class->course.encoding;
  const char *folder =
      is_folder(path) ? without_wrapping(path) : unpacked(class, path, shown);

  Submissions submissions = {0};
  Strings blackboard_stems = {0};
  Strings entries = entries_of(folder);
  Strings names = decoded_names(folder, entries, shown, encoding);
  Senders sure = sure_canvas_senders(names);
  EACH(name, names) {
    const char *entry =
        format("%s/%s", folder, entries.items[name - names.items]);
    struct Sender sender = settled_sender(class, *name, sure);
    if (sender.platform == BY_HAND && same(*name, "lessons"))
      die("%s looks like one student's work. Put it in a folder of "
          "submissions, under the student's name.",
          shown);
    if (sender.platform == BLACKBOARD)
      APPEND(blackboard_stems, sender.name);
    const char *refusal = refusal_of(entry);
    if (is_submission(entry, &sender))
      add_entry(&submissions, entry, &sender, encoding);
    else
      APPEND(
          class->notes,
          printable(format("%s was left out: %s", *name,
                           refusal ? SENTENCE(refusal, "it")
                                   : "it is no student's folder or archive.")));
  }
  tidy_names(submissions, blackboard_stems);
  if (!submissions.count)
    die("%s holds no submissions. It must be a download from Canvas, Moodle or "
        "Blackboard, or have a folder or an archive for each student.",
        shown);
  return submissions;
}
