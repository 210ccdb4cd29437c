// make gradescope and make autolab. Each package holds the workbook's source,
// to be built on the platform, with the course in its course/ folder.

#include "packer/packer.h"

#include "base/files.h"
#include "base/json.h"
#include "base/settings.h"
#include "base/template.h"
#include "common/course_settings.h"
#include "course/roster/drill_ids.h"
#include "course/settings/choice.h"
#include "course/settings/manifest.h"
#include "course/settings/own_drills.h"

#include <sys/stat.h>

// The platforms' own defaults, in seconds.
enum { GRADESCOPE_LIMIT = 600, AUTOLAB_LIMIT = 180, SHORTEST_LIMIT = 10 };

static unsigned long time_limit(unsigned long usual) {
  return number_setting("TIMEOUT", SHORTEST_LIMIT, 24UL * 60 * 60, usual);
}

// Only what grades: the folder may also hold solutions, or students' names.
static void copy_course(const struct Course *course, const char *tree) {
  write_text(format("%s/course/course.conf", tree), course->conf_text);
  const char *checks = format("%s/checks", course->folder);
  if (is_folder(checks))
    copy_path(checks, format("%s/course/checks", tree));
}

static void lay_out(const struct Course *course, const char *tree,
                    enum Isolation isolation, unsigned long seconds) {
  copy_workbook(tree);
  remove_tree(format("%s/docs", tree));
  if (course->folder)
    copy_course(course, tree);
  if (drill_sets(course).count) {
    struct Roster roster = drill_roster_read(course, path_setting("ROSTER"));
    id_index_write(format("%s/" DRILL_KEYS, tree), index_salt(course),
                   drill_keys(course, &roster, FOR_STAFF));
  }
  // Even those not graded, for the course's settings and checks may name them.
  EACH(lesson, course->known) {
    if ((*lesson)->is_drill_set)
      continue;
    bool is_private = same((*lesson)->root, course->folder);
    copy_grading_files(*lesson, is_private ? format("%s/course", tree) : tree);
  }
  manifest_write(tree, (struct Manifest){list_of(course->lessons), isolation,
                                         seconds, students_language()});
}

void pack_gradescope(const struct Course *course, const char *stage) {
  enum Isolation isolation = isolation_named(setting("ISOLATION"), "user");
  unsigned long seconds = time_limit(GRADESCOPE_LIMIT);
  const char *source = format("%s/source", stage);
  lay_out(course, format("%s/workbook", source), isolation, seconds);
  Strings scripts = STRINGS("setup.sh", "run_autograder");
  EACH(script, scripts) {
    write_text(format("%s/%s", source, *script),
               translated_template(*script, json_object()));
    chmod(format("%s/%s", source, *script), 0755);
  }
  write_zip(source, "build/gradescope.zip");
  printf("Wrote build/gradescope.zip. On Gradescope, set:\n"
         "  autograder points  %s\n"
         "  timeout            %lu seconds or more\n",
         show_points(course_max(course)), seconds);
}

// The last line of a run that could grade nothing.
static const char *blank_scores(const struct Course *course) {
  Json *results = json_object();
  Json *scores = json_set(results, "scores", json_object());
  EACH(lesson, course->lessons) {
    json_set(scores, autolab_problem(*lesson), json_null());
  }
  return json_compact(results);
}

void pack_autolab(const struct Course *course, const char *stage) {
  enum Isolation isolation =
      isolation_named(setting("ISOLATION"), "auto bubblewrap landlock");
  unsigned long seconds = time_limit(AUTOLAB_LIMIT);
  lay_out(course, format("%s/workbook", stage), isolation, seconds);
  run_in(stage, STRINGS("tar", "--create", "--file=autograde.tar", "--owner=0",
                        "--group=0", "--numeric-owner", "workbook"));
  copy_path(format("%s/autograde.tar", stage), "build/autolab/autograde.tar");
  Json *values = json_object();
  set_text(values, "blank_scores", blank_scores(course));
  write_text("build/autolab/autograde-Makefile",
             translated_template("autograde-Makefile", values));
  printf("Wrote autograde.tar and autograde-Makefile in build/autolab/.\n"
         "Answers are isolated with %s. On Autolab, set:\n"
         "  handin filename  submission.zip\n"
         "  timeout          %lu seconds or more\n"
         "  image            one with the packages in docs/platforms.md\n",
         isolation == ISOLATION_AUTO ? "bubblewrap, or else Landlock"
                                     : isolation_name(isolation),
         seconds);
  EACH(lesson, course->lessons) {
    printf("  a problem        \"%s\", out of %s\n", autolab_problem(*lesson),
           show_points(lesson_max(course, *lesson)));
  }
  const char *hook = "build/autolab/hook.rb";
  remove_tree(hook);
  if (!drill_sets(course).count)
    return;
  write_text(hook, read_template("hook.rb"));
  printf("  its Ruby file    paste in %s, which says whose drills to grade\n",
         hook);
}
