// Unpacking archives that nobody has vouched for.
//
// Only folders and ordinary files are ever made, and only inside the folder
// given. Files that could matter to a grade get their contents. Any other
// entry, and any that is refused, becomes an empty file, so that whoever sent
// it is still seen. Each keeps the time at which it was last changed.

#ifndef UNPACK_H
#define UNPACK_H

#include "base/sentences.h"

// A refusal is a pattern for SENTENCE, in which {1} is what was refused.
#define IS_A_LINK N_("{1} is a link.")

// What may be unpacked from one student's archives, all together. What is
// passed over, such as a video, costs no bytes.
struct Allowance {
  long long bytes;
  long entries;
};
struct Allowance student_allowance(void);

// The name without its ".zip", ".tar.gz" or the like; NULL if it has none.
const char *archive_stem(const char *name);

// Whether a file of this name could be source, and so gets its contents.
bool may_be_source(const char *name);

// Returns NULL, or a refusal if some or all of it was not unpacked. What was
// unpacked before that is there, and is whole.
const char *unpack(const char *archive, const char *folder,
                   struct Allowance *allowance);

// The same for a class's download, in which only each entry has a limit.
// `code_page` is that of the names that a zip does not mark as UTF-8, or NULL.
const char *unpack_download(const char *archive, const char *folder,
                            const char *code_page);

// A refusal if this path, unpacked or not, must not be read. Otherwise NULL.
const char *refusal_of(const char *path);

// The names in a folder, without what systems and tools leave there.
Strings entries_of(const char *folder);

#endif
