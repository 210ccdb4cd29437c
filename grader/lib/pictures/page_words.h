// Translates the words that are marked in the files of assets/. A marked text
// is on one line, and has no backslash and no double quote.

#ifndef PAGE_WORDS_H
#define PAGE_WORDS_H

// Each {{text}}, between tags or in an attribute, becomes its translation.
char *translated_markup(const char *html);

// Each _("text") becomes a string literal that holds its translation.
char *translated_script(const char *script);

#endif
