// Opens OUT, and reads the course and the rosters that it is to be graded by.

#include "course/store/class.h"

#include "base/files.h"
#include "course/roster/drill_ids.h"
#include "course/settings/own_drills.h"
#include "course/settings/secret.h"
#include "course/store/migrate.h"
#include "grading/answer.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>

static const char *open_out(const char *out, const char *submissions) {
  bool is_new = !is_folder(out);
  if (!submissions && !is_file(format("%s/class.json", out)))
    die("Say what to grade: SUBMISSIONS=submissions.zip");
  make_folders(out);
  out = absolute_path(out);
  if (submissions &&
      starts_with(format("%s/", out), format("%s/", submissions))) {
    if (is_new)
      remove_tree(out);
    die("OUT must not be inside SUBMISSIONS, where it would pass for a "
        "student.");
  }
  if (!is_file(format("%s/class.json", out)) && !students_load(out).count) {
    if (list_folder(out).count)
      die("%s already has something in it that is not a graded class. Choose "
          "a new or empty folder for OUT.",
          printable(shown_path(out)));
    chmod(out, 0700);
  }
  hide_from_git(out);
  return out;
}

unsigned long draw_seed(void) {
  uint32_t seed = 0;
  if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
    die("Cannot draw a seed. Give one as SEED=n.");
  return seed;
}

// The secret is 128 bits, since each report shows a hash of it.
static void choose_seed(struct Class *class) {
  struct Course *course = &class->course;
  struct Remembered *remembered = &class->remembered;
  const char *typed = recall(remembered, "SEED", class->options.seed);
  if (typed) {
    course->has_seed = true;
    course->seed = parse_seed(typed, "SEED");
  }
  course->seed_secret = json_get_string(remembered->before, "seed_secret");
  if (!course->seed_secret)
    course->seed_secret = format("%08lx%08lx%08lx%08lx", draw_seed(),
                                 draw_seed(), draw_seed(), draw_seed());
  json_set(remembered->now, "seed_secret", json_string(course->seed_secret));
}

// OUT's answer stands only until the course gives its own.
static void recall_group_work(struct Class *class) {
  struct Remembered *remembered = &class->remembered;
  if (class->course.group_work != GROUP_WORK_UNSAID ||
      !json_get(remembered->before, "group_work"))
    return;
  class->course.group_work = GROUP_WORK_YES;
  json_set(remembered->now, "group_work", json_string("yes"));
  APPEND(
      class->decisions,
      (struct Decision){"As when this class was first graded, files that one "
                        "member of a group handed in count for all of them.",
                        GROUP_WORK_ADVICE});
}

// A worksheet that is given as the roster is filled in too.
static void read_rosters(struct Class *class) {
  const char *worksheet =
      recall_path(&class->remembered, "WORKSHEET", class->options.worksheet);
  const char *roster =
      recall_path(&class->remembered, "ROSTER", class->options.roster);
  class->roster = roster_read(roster, class->course.encoding);
  strings_extend(&class->notes, class->roster.notes);
  bool serves =
      worksheet ? same(worksheet, roster) : class->roster.platform == MOODLE;
  class->worksheet =
      serves ? class->roster : roster_read(worksheet, class->course.encoding);
  if (worksheet && class->worksheet.platform != MOODLE)
    die("%s has no column of identifiers such as `Participant 123`, so it is "
        "not Moodle's grading worksheet.",
        class->worksheet.table.path);
}

struct Class class_open(struct ClassOptions options) {
  struct Class class = {.options = options,
                        .out = open_out(options.out, options.submissions)};
  lock_file(format("%s/.lock", class.out));
  migrate_files(class.out);
  class.remembered = remembered_open(class.out);
  struct Remembered *remembered = &class.remembered;
  class.students = students_load(class.out);
  const char *folder = recall_path(remembered, "COURSE", options.course);
  const char *lessons = recall(remembered, "LESSONS", options.lessons);
  class.course = course_load(folder, lessons,
                             recall(remembered, "ENCODING", options.encoding));
  const char *title = recall(remembered, "ASSIGNMENT", options.assignment);
  if (title) {
    class.course.title = printable(title);
    class.course.has_title = true;
  }
  class.language = recall(remembered, "LANGUAGE", options.language)
                       ?: options.usual_language;
  strings_extend(&class.notes, class.course.notes);
  choose_seed(&class);
  read_rosters(&class);
  recall_group_work(&class);
  if (drill_sets(&class.course).count)
    require_drill_roster(&class.course, &class.roster);
  class.overrides = recall_path(remembered, "OVERRIDES", options.overrides);
  class.scratch = format("%s/.work", class.out);
  remove_tree(class.scratch);
  make_folders(class.scratch);
  return class;
}

bool in_child(void) {
  pid_t child = fork_child();
  if (child && wait_for(child).status != EXIT_SUCCESS)
    exit(EXIT_TROUBLE);
  return child == 0;
}

_Noreturn void end_child(void) { exit(EXIT_SUCCESS); }

void *shared_memory(size_t size) {
  void *memory = mmap(NULL, size + 1, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    die("Out of memory.");
  return memory;
}
