// The English of every message that is found by a key. {1}, {2}… stand for its
// arguments, and {a 1} or {A 1} for the first with "a" or "an" in front of it.

#ifndef TABLES_H
#define TABLES_H

struct Message {
  const char *key, *english;
};

// The catalogue has the key as the entry's msgctxt.
#define MESSAGE(key, english)                                                  \
  { key, english }

// Each ends with a message that has no key.
extern const struct Message LABEL_MESSAGES[], BUILD_MESSAGES[],
    ENDING_MESSAGES[], MISUSE_MESSAGES[], LEAK_MESSAGES[], OBJECT_MESSAGES[],
    FOUNDATION_MESSAGES[], CHECK_MESSAGES[];

#endif
