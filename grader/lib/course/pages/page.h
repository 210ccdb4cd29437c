// What the pages share. The C files here gather a page's values, and its markup
// and its words are in templates/. Each page is one file in UTF-8 that needs no
// network.

#ifndef PAGE_H
#define PAGE_H

#include "base/template.h"
#include "course/store/student.h"

// Fills in the file of this name in templates/.
const char *fill_page(const char *name, Json *values);

// Sets a student's `label`, and the `folder` in which their report is.
Json *name_student(Json *values, const struct Student *student);

#endif
