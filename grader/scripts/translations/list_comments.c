// Prints the paragraphs of comments as the entries of a PO file:
// list-comments FILE...

#include "base/comments.h"
#include "base/saved_text.h"

int main(int argc, char **argv) {
  puts("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"");
  for (int i = 1; i < argc; i++) {
    Paragraphs paragraphs = paragraphs_of(read_saved_or_die(argv[i]));
    EACH(paragraph, paragraphs) {
      const char *text = replace_all(paragraph->text, "\\", "\\\\");
      printf("\n#: %s\nmsgid \"%s\"\nmsgstr \"\"\n", argv[i],
             replace_all(text, "\"", "\\\""));
    }
  }
  return 0;
}
