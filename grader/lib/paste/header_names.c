// The names in the workbook's own headers, as the preprocessor gives them.

#include "paste/draft.h"

struct Names {
  struct Map exact, by_lower_case;
};

static const struct Names *header_names(void) {
  static struct Names names;
  if (names.exact.tree)
    return &names;
  struct Source source = {
      .path = "headers.m",
      .text = "#import <UIKit/UIKit.h>\n#import <objc/runtime.h>\n",
      .dialect = DIALECT_ARC};
  const char *text =
      run_clang(&source, STRINGS("-E", "-P", "-dD")).product.start;
  struct Words words = words_in(replace_all(text, "#", " "));
  EACH(word, words) {
    const char *lowered = lower_case(word->text);
    const char *known = map_get(&names.by_lower_case, lowered);
    map_set(&names.exact, word->text, &names);
    if (!same(lowered, word->text) && !known)
      map_set(&names.by_lower_case, lowered, (void *)word->text);
  }
  return &names;
}

bool is_in_headers(const char *name) {
  return map_get(&header_names()->exact, name);
}

const char *with_its_capitals(const char *lowered) {
  return map_get(&header_names()->by_lower_case, lowered);
}
