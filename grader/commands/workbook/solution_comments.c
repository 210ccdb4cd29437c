// Words a solution's comments so that they differ from the learner's only where
// they say something new.

#include "workbook/commands.h"

#include "base/saved_text.h"
#include "base/source_text.h"
#include "grading/handed_out.h"

// Neighbouring lines that have only comments, or one line of code with one.
struct Comment {
  size_t line, line_count;
  const char *text;
  const char *place; // the code that it stands above or on; "" at the top
};
typedef LIST_OF(struct Comment) Comments;

static Comments comments_of(const char *source) {
  Comments all = {0};
  Strings lines = split(source, '\n');
  Strings code = split(without_comments(source), '\n');
  for (size_t i = 0; i < lines.count; i++) {
    if (same(lines.items[i], code.items[i]))
      continue;
    struct Comment comment = {i, 1, lines.items[i],
                              format("on %s", trim(code.items[i]))};
    if (!*trim(code.items[i])) {
      for (; i + 1 < lines.count && *trim(lines.items[i + 1]) &&
             !*trim(code.items[i + 1]);
           comment.line_count++)
        comment.text = format("%s\n%s", comment.text, lines.items[++i]);
      size_t next = i;
      while (next + 1 < lines.count && !*trim(code.items[next]))
        next++;
      comment.place = comment.line ? format("%zu above %s", next - i,
                                            trim(code.items[next]))
                                   : "";
    }
    APPEND(all, comment);
  }
  return all;
}

static const struct Comment *comment_at(Comments comments, const char *place) {
  EACH(comment, comments) {
    if (same(comment->place, place))
      return comment;
  }
  return NULL;
}

const char *solution_beside(const char *answer, const char *solution,
                            const char *skeleton) {
  Comments given = comments_of(read_saved_or_die(skeleton));
  Comments theirs = comments_of(answer), ours = comments_of(solution);
  Strings lines = split(solution, '\n'), shown = {0};
  size_t next = 0;
  EACH(comment, ours) {
    const struct Comment *original = comment_at(given, comment->place);
    const struct Comment *own = comment_at(theirs, comment->place);
    // A solution leaves out the TODOs that end the comment at the top.
    bool is_given = original && starts_with(original->text, comment->text);
    while (next < comment->line)
      APPEND(shown, lines.items[next++]);
    APPEND(shown, is_given && own ? own->text
                                  : translate_source(comment->text, skeleton));
    next += comment->line_count;
  }
  while (next < lines.count)
    APPEND(shown, lines.items[next++]);
  return join(shown, "\n");
}
