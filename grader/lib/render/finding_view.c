// Text on a terminal: colour, wrapping, and the layout of one finding.

#include "render/render.h"

#include "base/wrap.h"

#include <string.h>
#include <unistd.h>

enum { COLUMNS = 80, INDENT = 4 };

static bool may_colour;

void allow_colour(bool is_allowed) { may_colour = is_allowed; }

const char *paint(FILE *out, enum Colour colour, const char *text) {
  static const int codes[] = {[BOLD] = 1,   [DIM] = 2,     [RED] = 31,
                              [GREEN] = 32, [YELLOW] = 33, [CYAN] = 36};
  if (colour == PLAIN || !may_colour || !isatty(fileno(out)))
    return text;
  return format("\033[%dm%s\033[0m", codes[colour], text);
}

void print_wrapped(FILE *out, int indent, const char *text) {
  Strings lines = wrap_words(text, (size_t)(COLUMNS - indent));
  EACH(line, lines) {
    fprintf(out, "%*s%s\n", indent, "", *line);
  }
}

static void print_site(FILE *out, const struct Site *site, const char *path) {
  const char *place =
      format("%s:%d", printable(site->path ? site->path : path), site->line);
  fprintf(out, "      %s", paint(out, CYAN, place));
  if (site->label &&
      8 + columns_of(place) + columns_of(site->label) <= COLUMNS) {
    fprintf(out, "  %s\n", site->label);
  } else {
    fputc('\n', out);
    if (site->label)
      print_wrapped(out, 8, site->label);
  }
  if (site->code && *site->code)
    fprintf(out, "        %s %s\n", paint(out, DIM, "|"),
            shorten(site->code, COLUMNS - 11));
}

void print_finding(FILE *out, const struct Finding *finding, const char *path) {
  print_wrapped(out, INDENT, finding->what ? finding->what : "");
  EACH(site, finding->sites) {
    print_site(out, site, path);
  }
  if (finding->calls.count)
    print_wrapped(out, INDENT, _("It happens after these calls:"));
  EACH(call, finding->calls) {
    Strings lines = wrap_words(*call, COLUMNS - 10);
    for (size_t i = 0; i < lines.count; i++)
      fprintf(out, "%9s %s\n",
              i ? "" : format("%td.", call - finding->calls.items + 1),
              lines.items[i]);
  }
  if (finding->compared)
    print_wrapped(out, INDENT, format(_("Compare the %s:"), finding->compared));
  if (finding->expected)
    fprintf(out, "      %s %s\n      %s %s\n", padded(_("expected"), 9),
            paint(out, GREEN, printable(finding->expected)),
            padded(_("actual"), 9),
            paint(out, RED, printable(finding->actual ? finding->actual : "")));
  if (finding->why)
    print_wrapped(out, INDENT, finding->why);
  Strings printed =
      lines_of(printable(finding->printed ? finding->printed : ""));
  EACH(line, printed) {
    fprintf(out, "      %s %s\n", paint(out, DIM, _("printed:")), *line);
  }
  if (finding->next)
    print_wrapped(out, INDENT, finding->next);
  if (finding->report)
    fprintf(out, "    %s\n",
            paint(out, DIM,
                  format(_("Raw report: %s"), printable(finding->report))));
}

char *finding_text(const struct Finding *finding, const char *path) {
  struct Buffer *text = buffer_open();
  print_finding(text->out, finding, path);
  return buffer_close(text);
}
