// Text files as people's editors save them.

#ifndef SAVED_TEXT_H
#define SAVED_TEXT_H

#include <stddef.h>

// The file with no byte-order mark and with plain newlines. UTF-16 that says it
// is UTF-16 becomes UTF-8; other bytes stay as they are. On failure returns
// NULL and sets `*problem` to a sentence that calls the file `name`.
char *read_saved_text(const char *path, const char *name, size_t limit,
                      const char **problem);

// The same for a file of at most 16 MB. Dies, naming the problem.
char *read_saved_or_die(const char *path);

#endif
