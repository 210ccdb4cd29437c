// Adds up one student's points, and words each adjustment for their report.

#include "course/marks/marks.h"

#include "base/sentences.h"
#include "course/marks/lateness.h"

#include <math.h>

static const char *count_of(double amount, const char *one, const char *many) {
  return SENTENCE(amount == 1 ? one : many, show_points(amount));
}

static const char *in_days(double amount) {
  return count_of(amount, N_("{1} day"), N_("{1} days"));
}

static const char *describe_extension(const struct Override *override) {
  if (override->text)
    return SENTENCE("The deadline is extended to {1}",
                    format("%.16s", override->text));
  if (isinf(override->amount))
    return SENTENCE("Lateness is excused");
  return SENTENCE(
      "The deadline is extended by {1}",
      override->amount == floor(override->amount)
          ? in_days(override->amount)
          : count_of(override->amount * 24, N_("{1} hour"), N_("{1} hours")));
}

static const char *describe(const struct Override *override) {
  bool is_total = same(override->item, "total"), is_loss = override->amount < 0;
  const char *item = is_total ? SENTENCE("total") : override->item;
  double size = fabs(override->amount);
  switch (override->action) {
  case SET_POINTS:
    return SENTENCE("{1} is set to {2}", item, show_points(size));
  case ADD_POINTS:
    return SENTENCE(is_loss ? N_("{1} loses {2}") : N_("{1} gains {2}"), item,
                    count_of(size, N_("{1} point"), N_("{1} points")));
  case ADD_PERCENT:
    return SENTENCE(is_loss ? N_("{1} loses {2} of its points")
                            : N_("{1} gains {2} of its points"),
                    item, format("%s%%", show_points(size)));
  case EXTEND:
    return describe_extension(override);
  case SET_LATE:
    return size > 0 ? SENTENCE("The work counts as {1} late", in_days(size))
                    : SENTENCE("The work counts as on time");
  default:
    return is_total ? SENTENCE("Comment") : SENTENCE("Comment on {1}", item);
  }
}

// A change never takes a mark below 0. It may take it above the maximum.
static double applied(const struct Override *override, double points) {
  if (override->action == SET_POINTS)
    return override->amount;
  if (override->action == ADD_POINTS)
    points += override->amount;
  if (override->action == ADD_PERCENT)
    points += round_points(points * override->amount / 100);
  return points < 0 ? 0 : points;
}

static void record(struct Marks *marks, const char *sentence,
                   const struct Override *override, double *points,
                   double after) {
  double effect = after - *points;
  APPEND(marks->adjustments,
         (struct Adjustment){sentence, isnan(effect) ? 0 : effect, override,
                             *points});
  *points = after;
}

static void adjust(struct Marks *marks, Overrides own, const char *item,
                   double *points) {
  for (int pass = 0; pass < 2; pass++)
    EACH(override, own) {
      if (same(override->item, item) && override->action != NAME_FILE &&
          (override->action == SET_POINTS) == (pass == 0))
        record(marks,
               SENTENCE("{1}: {2}", describe(override), override->reason),
               override, points, applied(override, *points));
    }
}

static void take_late_penalty(struct Marks *marks, const struct Course *course,
                              const struct Student *student) {
  double percent = late_percent(course, student);
  int days = days_late(course, student);
  if (percent <= 0)
    return;
  const char *share = format("%s%%", show_points(percent));
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences
  const char *sentence =
      days ? SENTENCE("A late penalty of {1} is taken off what was earned: the "
                      "work was {2} late, at {3} for each day begun.",
                      share, in_days(days),
                      format("%s%%", show_points(course->late_penalty)))
           : SENTENCE("A late penalty of {1} is taken off what was earned: the "
                      "work was late.",
                      share);
  // NOLINTEND(bugprone-suspicious-missing-comma)
  marks->late_percent = percent;
  marks->late_cost =
      isnan(marks->total)
          ? 0
          : fmin(marks->total, round_points(marks->total * percent / 100));
  record(marks, sentence, NULL, &marks->total, marks->total - marks->late_cost);
}

struct Marks add_up(const struct Course *course, Overrides overrides,
                    const struct Student *student, const double *graded) {
  Overrides own = {0};
  EACH(override, overrides) {
    if (override->student == student)
      APPEND(own, *override);
  }
  struct Marks marks = {.graded = graded,
                        .exercises =
                            allocate(course->exercises.count * sizeof *graded)};
  double *points = marks.lessons;
  size_t i = 0;
  EACH(lesson, course->lessons) {
    EACH(exercise, (*lesson)->exercises) {
      marks.exercises[i] = graded[i];
      adjust(&marks, own, exercise->name, &marks.exercises[i]);
      *points += marks.exercises[i++];
    }
    adjust(&marks, own, (*lesson)->name, points);
    marks.total += *points++;
  }
  adjust(&marks, own, "late", &marks.total);
  adjust(&marks, own, "extension", &marks.total);
  take_late_penalty(&marks, course, student);
  adjust(&marks, own, "total", &marks.total);
  return marks;
}
