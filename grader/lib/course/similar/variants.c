// Finds whose drills each student handed in, by the tag in each file.

#include "course/similar/variants.h"

#include "base/translate.h"
#include "course/roster/drill_ids.h"
#include "course/settings/own_drills.h"
#include "drills/drills.h"
#include "grading/answer.h"

// The variants of one drill of one student's; "" where there is none.
struct Tags {
  char own[VARIANT_DIGITS + 1], handed_in[VARIANT_DIGITS + 1];
};

struct Survey {
  Exercises drills;
  struct Tags *tags; // a row of drills for each student
};

void assign_drills(struct Class *class) {
  if (!drill_sets(&class->course).count)
    return;
  EACH(student, class->students) {
    if (student->listed)
      student->drill_key =
          drill_key(&class->course,
                    drill_id(&class->course, &class->roster, student->listed));
  }
}

struct Course course_of(const struct Class *class,
                        const struct Student *student) {
  return course_with_drills(&class->course, student->drill_key,
                            format("%s/drills", class->scratch));
}

static void copy_tag(char *tag, const char *text) {
  const char *variant = text ? drill_variant(text) : NULL;
  snprintf(tag, VARIANT_DIGITS + 1, "%s", variant ? variant : "");
}

static struct Survey survey_of(const struct Class *class, bool with_absent) {
  struct Survey survey = {.drills = exercises_in(drill_sets(&class->course))};
  survey.tags = shared_memory(class->students.count * survey.drills.count *
                              sizeof *survey.tags);
  struct Tags *tags = survey.tags;
  EACH(student, class->students) {
    if (student->drill_key && (with_absent || !student->is_absent) &&
        in_child()) {
      struct Course own = course_of(class, student);
      Exercises drills = exercises_in(drill_sets(&own));
      const char *answers = student_file(student, "lessons");
      EACH(drill, drills) {
        copy_tag(tags->own, must_read((*drill)->skeleton).start);
        copy_tag(tags++->handed_in, answer_read(*drill, answers, NULL).text);
      }
      end_child();
    }
    tags += survey.drills.count;
  }
  return survey;
}

static bool has_strays(const struct Class *class, struct Survey survey) {
  for (size_t i = 0; i < class->students.count * survey.drills.count; i++)
    if (*survey.tags[i].handed_in &&
        !same(survey.tags[i].handed_in, survey.tags[i].own))
      return true;
  return false;
}

static const char *owners_of(const struct Class *class, struct Survey survey,
                             size_t drill, const char *variant) {
  Strings owners = {0};
  for (size_t i = 0; i < class->students.count; i++)
    if (same(survey.tags[i * survey.drills.count + drill].own, variant))
      APPEND(owners, class->students.items[i].label);
  return owners.count ? join(owners, " and ") : NULL;
}

enum Origins { NO_TAGS, ALL_UNKNOWN, SOME_KNOWN };

static enum Origins check_student(struct Class *class, struct Survey survey,
                                  struct Student *student) {
  const struct Tags *tags =
      survey.tags +
      (size_t)(student - class->students.items) * survey.drills.count;
  enum Origins origins = NO_TAGS;
  Strings files = {0};
  Strings sources = {0};
  for (size_t i = 0; i < survey.drills.count; i++) {
    if (!*tags[i].handed_in)
      continue;
    const char *owners = owners_of(class, survey, i, tags[i].handed_in);
    origins = owners || origins == SOME_KNOWN ? SOME_KNOWN : ALL_UNKNOWN;
    if (same(tags[i].handed_in, tags[i].own))
      continue;
    APPEND(files, survey.drills.items[i]->file_name);
    owners = owners ? owners : "nobody on the roster";
    if (!strings_have(sources, owners))
      APPEND(sources, owners);
  }
  if (files.count) {
    APPEND(student->notes, other_variant_note(files));
    student->variants_from = join(sources, "; ");
    APPEND(class->notes, format("%s handed in drills that were made for %s.",
                                student->label, student->variants_from));
  }
  return origins;
}

void check_variants(struct Class *class) {
  if (!drill_sets(&class->course).count)
    return;
  // The drills of the absent are made only to find the owner of a stray file.
  struct Survey survey = survey_of(class, false);
  if (has_strays(class, survey))
    survey = survey_of(class, true);
  size_t counts[SOME_KNOWN + 1] = {0};
  EACH(student, class->students) {
    counts[check_student(class, survey, student)]++;
    if (!student->drill_key)
      APPEND(student->notes,
             N_("The drills were not graded: this submission matches no one "
                "person on the roster, so its tasks are not known."));
  }
  if (counts[ALL_UNKNOWN] > 1 && counts[ALL_UNKNOWN] > counts[SOME_KNOWN])
    die("%zu students handed in drills that this course and roster do not "
        "make, so nothing was graded.\nUse the secret that the handout "
        "was made with, and a roster with the same email addresses, logins "
        "and groups.",
        counts[ALL_UNKNOWN]);
}
