// Keeps the files that a learner has not edited in the language in use.

#ifndef OWN_FILES_H
#define OWN_FILES_H

// Those in lessons/, or the current drills in DIR. With FROM, the learner's own
// files are not in use, and nothing is written.
void translate_own_files(void);

#endif
