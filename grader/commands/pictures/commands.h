// The commands of the `pictures` program. Each returns its exit status.

#ifndef PICTURES_COMMANDS_H
#define PICTURES_COMMANDS_H

#include "base/settings.h"
#include "base/text.h"

// Writes each figure's SVG in each language, or only says whether it is up to
// date. With no paths, takes the figures of LESSON, or of every lesson.
int command_figures(Strings paths, bool only_check);

int command_trace_file(void);
int command_trace_lesson(const char *typed);

#endif
