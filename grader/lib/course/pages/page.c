// Finds the pages' templates, and names a student in them.

#include "course/pages/page.h"

#include "base/files.h"
#include "base/translate.h"
#include "runner/toolchain.h"

const char *fill_page(const char *name, Json *values) {
  set_text(values, "language", language_tag());
  return fill_template(
      workbook_path(format("grader/lib/course/pages/templates/%s", name)),
      values);
}

// A folder's name has only letters, digits, - and _, so it is safe in a link.
Json *name_student(Json *values, const struct Student *student) {
  set_text(values, "label", student->label);
  set_text(values, "folder", base_name(student->folder));
  return values;
}
