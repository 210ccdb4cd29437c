// make handout: a workbook for students, with nothing that holds an answer.

#include "packer/packer.h"

#include "base/files.h"
#include "base/template.h"
#include "base/translate.h"
#include "common/preferences.h"
#include "course/settings/own_drills.h"
#include "course/settings/secret.h"
#include "grading/programs.h"

#include <assert.h>

enum { RECORDED_SEEDS = 16 };

// Many twins are the solution, or near it. So none is handed out, and what each
// printed goes in its place (see recorded_seeds in grading/answer.h).
void replace_twin(const struct Exercise *exercise, const char *folder,
                  unsigned long seeds) {
  if (!is_file(format("%s/twin%s", folder, exercise->extension)))
    return;
  for (unsigned long seed = 0; seed < seeds; seed++)
    for (enum Dialect mode = 0; mode < (enum Dialect)MODE_COUNT; mode++)
      write_text(format("%s/recorded/%lu.%s", folder, seed, dialect_name(mode)),
                 oracle_output(exercise, mode, seed));
  Strings names = list_folder(folder);
  EACH(name, names) {
    if (contains(*name, "twin.")) // an editor's backups too
      remove_tree(format("%s/%s", folder, *name));
  }
}

// A challenge builds on the exercises, so its answer can hold theirs.
static void remove_challenge_programs(const char *tree) {
  Strings lessons = list_folder(format("%s/docs/examples", tree));
  EACH(lesson, lessons) {
    const char *folder = format("%s/docs/examples/%s", tree, *lesson);
    Strings names = list_folder(folder);
    EACH(name, names) {
      if (starts_with(*name, "challenge"))
        remove_tree(format("%s/%s", folder, *name));
    }
  }
}

static void add_lesson(const struct Lesson *lesson, const char *tree) {
  copy_grading_files(lesson, tree);
  EACH(exercise, lesson->exercises) {
    replace_twin(
        exercise,
        format("%s/grader/lessons/%s/%s", tree, lesson->name, exercise->name),
        RECORDED_SEEDS);
  }
  // The exercises come from the skeletons: lessons/ may hold someone's answers.
  const char *folder = format("%s/lessons/%s", tree, lesson->name);
  copy_path(lesson->skeleton_folder, folder);
  Strings parts = STRINGS("README.md", "hints.md", "figures");
  EACH(part, parts) {
    const char *path =
        format("%s/lessons/%s/%s", lesson->root, lesson->name, *part);
    if (is_file(path) || is_folder(path))
      copy_path(path, format("%s/%s", folder, *part));
    Strings translations = translations_of(path);
    EACH(page, translations) {
      copy_path(*page, format("%s/%s", folder, base_name(*page)));
    }
  }
  drop_challenge_answer(format("%s/README.md", folder));
}

static void remove_in_every_language(const char *path) {
  Strings translations = translations_of(path);
  EACH(page, translations) {
    remove_tree(*page);
  }
  remove_tree(path);
}

static void remove_staff_tools(const char *tree) {
  Strings paths = words_of(
      "grader/lib/course grader/scripts/install grader/commands/grade-class "
      "grader/commands/author grader/make/45-author.mk "
      "grader/commands/audit grader/make/95-audit.mk "
      "grader/commands/mark grader/commands/packer grader/commands/autograde "
      "grader/make/40-course.mk grader/make/50-packages.mk "
      "grader/book grader/commands/book grader/make/20-book.mk "
      "grader/make/85-install.mk grader/make/90-project.mk "
      "docs/adding-a-lesson.md docs/architecture.md docs/installing.md "
      "docs/class-reference.md docs/instructors.md docs/isolation.md "
      "docs/performance.md "
      "docs/platforms.md");
  EACH(path, paths) {
    remove_in_every_language(format("%s/%s", tree, *path));
  }
  write_text(format("%s/grader/make/99-handout.mk", tree),
             read_template("handout.mk"));
}

// `make explain` would do a lowering drill for the student.
static void remove_explain_if_it_answers(const struct Course *course,
                                         const char *tree) {
  EACH(exercise, course->exercises) {
    if (!(*exercise)->lesson->is_drill_set || (*exercise)->kind != KIND_BUILD ||
        is_objective_c((*exercise)->file_name))
      continue;
    remove_tree(format("%s/grader/commands/explain", tree));
    remove_tree(format("%s/grader/make/plain-c.mk", tree));
  }
}

// The path in `tree` of the page STEM.md in the students' language, if it has
// one.
static const char *page_for_students(const char *tree, const char *stem) {
  const char *page = name_in_language(stem, students_language(), ".md");
  return is_file(format("%s/%s", tree, page)) ? page : format("%s.md", stem);
}

// The first things that a student reads, which name the first lesson.
static void write_welcome(const struct Course *course, Lessons lessons,
                          const char *tree) {
  assert(lessons.items); // a course grades something
  const char *first = format("lesson-%d", lessons.items[0]->number);
  Json *values = json_object();
  set_translating(true);
  set_text(values, "title", course_title(course));
  set_translating(false);
  set_text(values, "guide", page_for_students(tree, "docs/learners"));
  set_text(values, "first", first);
  EACH(lesson, lessons) {
    Json *item = add_item(values, "lessons");
    set_text(item, "name", (*lesson)->name);
    set_text(
        item, "page",
        page_for_students(tree, format("lessons/%s/README", (*lesson)->name)));
  }
  set_flag(values, "has_drills", drill_sets(course).count > 0);
  set_text(values, "due", deadline_in_words(course));
  set_number(values, "penalty", course->late_penalty);
  set_text(values, "share", format("%.15g%%", course->late_penalty));
  remove_in_every_language(format("%s/README.md", tree));
  write_text(format("%s/README.md", tree),
             translated_template("README.md", values));
  if (!same(students_language(), "en"))
    write_text(format("%s/grader/messages/default", tree), students_language());

  const char *help = format("%s/grader/make/10-learn.mk", tree);
  write_text(help, replace_all(read_text(help), "make setup lesson-1\n",
                               format("make setup %s\n", first)));
}

// All of each, even if only a part is graded: its text needs every exercise.
// Drills bring the lesson that they practise.
static Lessons lessons_to_read(const struct Course *course) {
  Lessons lessons = {0};
  EACH(lesson, course->known) {
    bool is_needed = false;
    EACH(graded, course->lessons) {
      is_needed |= (*graded)->number == (*lesson)->number;
    }
    if (is_needed && !(*lesson)->is_drill_set)
      APPEND(lessons, *lesson);
  }
  return lessons;
}

// All that a course gives with a private lesson is meant for its students.
static Strings patterns_of_lessons(const struct Course *course,
                                   Lessons lessons) {
  Strings patterns = {0};
  EACH(lesson, lessons) {
    const char *name = (*lesson)->name;
    Strings files = {0};
    if (same((*lesson)->root, course->folder))
      files = STRINGS("*", "*/*");
    EACH(exercise, (*lesson)->exercises) {
      APPEND(files, exercise->file_name);
    }
    EACH(file, files) {
      APPEND(patterns, format("lessons/%s/%s", name, *file));
      APPEND(patterns, format("grader/skeletons/%s/%s", name, *file));
    }
  }
  return patterns;
}

void pack_handout(const struct Course *course, const char *stage) {
  refuse_guessable_secret(course);
  const char *tree = format("%s/handout/blocks-workbook", stage);
  copy_workbook(tree);
  remove_staff_tools(tree);
  remove_explain_if_it_answers(course, tree);
  remove_challenge_programs(tree);
  Lessons lessons = lessons_to_read(course);
  EACH(lesson, lessons) {
    add_lesson(*lesson, tree);
  }
  keep_only_needed(tree, patterns_of_lessons(course, lessons));
  drop_translated_answers(tree);
  if (drill_sets(course).count)
    add_homework(course, tree, stage);
  write_welcome(course, lessons, tree);
  write_text(format("%s/.gitignore", tree), read_template("gitignore"));
  write_text(format("%s/.github/workflows/lessons.yml", tree),
             read_template("lessons.yml"));
  drop_dead_links(tree);
  write_zip(folder_of(tree), "build/handout.zip");
  printf("Wrote build/handout.zip: %zu %s, with no solutions.\n", lessons.count,
         plural(lessons.count, "lesson", "lessons"));
}
