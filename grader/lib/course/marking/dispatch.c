// Makes a job of each student who has work to grade, and saves the verdicts.

#include "course/marking/dispatch.h"

#include "base/digest.h"
#include "course/marking/workers.h"
#include "course/similar/variants.h"
#include "course/store/results.h"
#include "grading/verdict.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void make_job(const struct Class *class, const struct Student *student,
                     const char *job, bool is_forced) {
  struct Course own = course_of(class, student);
  const struct Course *course = &own;
  struct Result saved = results_load(student);
  Strings due =
      results_due(is_forced ? (struct Result){0} : saved, course, student);
  Strings seeds = {0};
  EACH(name, due) {
    const struct Exercise *exercise = exercise_find(course->exercises, *name);
    APPEND(
        seeds,
        format("%lu", results_answer(saved, course, student, exercise).seed));
    const char *path = student_answer(student, exercise);
    if (is_file(path))
      write_bytes(format("%s/lessons/%s/%s", job, exercise->lesson->name,
                         exercise->file_name),
                  must_read(path));
  }
  if (due.count)
    write_text(format("%s/job.conf", job),
               format("exercises = %s\nseeds = %s\nisolation = %s\ncompiler = "
                      "%s\ndrills = %s\nencoding = %s\nlanguage = %s\n",
                      join(due, " "), join(seeds, " "),
                      isolation_name(class->options.isolation), compiler(),
                      student->drill_key ? student->drill_key : "none",
                      course->encoding ? course->encoding : "UTF-8",
                      class->language));
}

// Only a verdict on the very files that are in OUT is believed: a transfer to
// another machine may have been cut short. Its tools stand for ours.
static void save_verdicts(const struct Class *class,
                          const struct Student *student, const char *line) {
  struct Course own = course_of(class, student);
  const struct Course *course = &own;
  struct Result newer = result_parse(line, "A worker's result");
  EACH(graded, newer.exercises) {
    graded->graded_with = digest_name(
        grading_key(exercise_find(course->exercises, graded->name)));
  }
  Strings due = results_due(newer, course, student);
  EACH(graded, newer.exercises) {
    if (is_verdict(graded) && strings_have(due, graded->name))
      return;
  }
  struct Result merged = results_merge(course, results_load(student), newer);
  result_save(&merged, student_file(student, "result.json"));
}

static void show_progress(size_t done, size_t total, double started) {
  bool is_live = isatty(STDOUT_FILENO);
  if (!is_live && done && done * 10 / total == (done - 1) * 10 / total)
    return;
  printf("%sGraded %zu of %zu", is_live ? "\r\033[K" : "", done, total);
  if (done && done < total) {
    long left = (long)((seconds_now() - started) * (double)(total - done) /
                       (double)done) +
                1;
    printf("; about %ld:%02ld left", left / 60, left % 60);
  }
  printf("%s", is_live && done < total ? "" : "\n");
  fflush(stdout);
}

static void collect(const struct Class *class, FILE *lines, size_t total) {
  double started = seconds_now();
  size_t done = 0;
  show_progress(done, total, started);
  char *line = NULL;
  for (size_t room = 0; getline(&line, &room, lines) > 0;) {
    // Anything else is a greeting from a worker's shell.
    if (!starts_with(line, "job-"))
      continue;
    char *record = NULL;
    size_t index = strtoul(line + strlen("job-"), &record, 10);
    if (index < class->students.count && in_child()) {
      save_verdicts(class, &class->students.items[index], record);
      end_child();
    }
    show_progress(++done, total, started);
  }
  if (done < total && isatty(STDOUT_FILENO))
    putchar('\n');
}

size_t dispatch(const struct Class *class, const struct Student *only) {
  EACH(exercise, class->course.exercises) {
    grading_key(*exercise); // once, for the children too
  }
  Strings jobs = {0};
  EACH(student, class->students) {
    if (student->is_absent)
      continue;
    const char *name = format("job-%td", student - class->students.items);
    const char *job = format("%s/%s", class->scratch, name);
    if ((!only || student == only || are_teammates(student, only)) &&
        in_child()) {
      make_job(class, student, job, only != NULL);
      end_child();
    }
    if (is_folder(job))
      APPEND(jobs, name);
  }
  if (!jobs.count)
    return 0;

  int results[2];
  make_pipe(results);
  struct Command command = parallel_command(class, jobs);
  command.files[STDOUT_FILENO] = results[1];
  command.shares_terminal = true;
  pid_t parallel = start_command(&command);
  close(results[1]);
  collect(class, fdopen(results[0], "r"), jobs.count);
  wait_for(parallel);
  return jobs.count;
}
