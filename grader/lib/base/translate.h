// What the user reads, in the user's language. The catalogue is one of
// gettext's PO files: docs/translating.md says how it is kept up to date.

#ifndef TRANSLATE_H
#define TRANSLATE_H

#include <stdbool.h>

// _("…") is the translation of a whole sentence, which may be a pattern for
// printf. N_("…") only marks a literal for the catalogue, where a table holds
// it: whoever shows it calls _() on it.
#define _(english) translate(english)
#define N_(english) english

// What is translated from now on comes from this file, which is in a folder
// named after its language. With NULL, as at first, all is English.
void use_catalogue(const char *path);

// That language as HTML names it: "en", "pt-BR".
const char *language_tag(void);

// An instructor's commands speak English, and translate only what they write
// for students. It does not change the digest below. Returns what it was
// before.
bool set_translating(bool is_on);

// What the catalogue lacks, or marks as stale, stays English. NULL stays NULL.
__attribute__((format_arg(1))) const char *translate(const char *english);

// For an entry that has a msgctxt.
const char *translate_in(const char *context, const char *english);

// The page to send the user to: "docs/NAME.LANGUAGE.md" for "docs/NAME.md" if
// that file exists, and otherwise `path`.
const char *translated_page(const char *path);

// What errno says, as strerror gives it but translated.
const char *last_error(void);

// Changes with the catalogue that is in use.
const char *catalogue_digest(void);

#endif
