// Writes the SVG of boxes and arrows, once they have been laid out.

#include "pictures/svg.h"

#include "base/files.h"

#include <math.h>
#include <string.h>

enum {
  CORNER = 6,
  HEAD_LENGTH = 8,
  DOT_INSET = 10,
  KEY_SAMPLE = 30,
  STUB = 17
};

static const char *const REGION_CLASSES[] = {"stack", "heap", "static"};
static const char *const REGION_NAMES[] = {N_("STACK"), N_("HEAP"),
                                           N_("STATIC DATA")};

static const struct {
  const char *class;
  const char *meaning;
} ARROWS[ARROW_COUNT] = {
    [ARROW_POINTER] = {"pointer", N_("points to")},
    [ARROW_OWNER] = {"owner", N_("owns")},
    [ARROW_CYCLE] = {"cycle", N_("retain cycle")},
    [ARROW_UNRETAINED] = {"unretained", N_("unretained")},
    [ARROW_WEAK] = {"weak", N_("weak")},
    [ARROW_FORWARDING] = {"forwarding", "__forwarding"},
    [ARROW_OWNING_FORWARDING] = {"forwarding owner", N_("forwards and owns")},
    [ARROW_CYCLE_POINTER] = {"cycle-pointer", N_("cycle, counted by hand")},
    [ARROW_DANGLING] = {"dangling", N_("dangling")},
};

const char *asset(const char *name) {
  return must_read(workbook_path(format("grader/lib/pictures/assets/%s", name)))
      .start;
}

static void draw_text(FILE *out, const char *class, double x, double y,
                      const char *text) {
  if (*text)
    fprintf(out, "<text class='%s' x='%.0f' y='%.0f'>%s</text>", class, x, y,
            escape_markup(text));
}

static void draw_rectangle(FILE *out, const char *class, struct Area area,
                           int corner) {
  fprintf(out,
          "<rect class='%s' x='%.0f' y='%.0f' width='%.0f' height='%.0f' "
          "rx='%d'/>",
          class, area.x, area.y, area.width, area.height, corner);
}

// Cuts the middle out of text that is too wide. Pointing at it shows it all.
static void draw_fitted(FILE *out, const char *class, double x, double y,
                        const char *text, double room) {
  size_t length = strlen(text);
  const char *cut = text;
  for (size_t kept = length; text_width(cut) > room && kept > 2; kept--) {
    size_t head = kept / 2;
    size_t tail = length - (kept - head);
    while (((unsigned char)text[head] & 0xc0) == 0x80) // inside a character
      head--;
    while (((unsigned char)text[tail] & 0xc0) == 0x80)
      tail++;
    cut = format("%.*s…%s", (int)head, text, text + tail);
  }
  if (cut != text)
    fprintf(out, "<g><title>%s</title>", escape_markup(text));
  draw_text(out, class, x, y, cut);
  fputs(cut != text ? "</g>" : "", out);
}

// One text at each side of a box. The longer gives way to the other.
static void draw_pair(FILE *out, const char *const classes[2], const char *left,
                      const char *right, double right_end, double y) {
  double room = right_end - BOX_PADDING - text_width(" ");
  draw_fitted(out, classes[0], BOX_PADDING, y, left,
              fmax(room - text_width(right), room / 2));
  draw_fitted(out, classes[1], right_end, y, right,
              fmax(room - text_width(left), room / 2));
}

static void draw_row(FILE *out, const struct Row *row, struct Area area,
                     bool changed) {
  double baseline = area.y + ROW_HEIGHT - 5;
  fprintf(out, "\n<g class='row%s'>", row->is_header ? " header" : "");
  if (changed)
    draw_rectangle(out, "changed",
                   (struct Area){2, area.y + 1, area.width - 4, ROW_HEIGHT - 2},
                   3);
  const char *classes[] = {"name", row->arrow == ARROW_DANGLING ? "value bad"
                                                                : "value"};
  draw_pair(out, classes, row->name, row->value,
            area.width - BOX_PADDING - (row->arrow ? DOT_INSET : 0), baseline);
  fputs("</g>", out);
}

static void draw_box(FILE *out, const struct Box *box, struct Area area,
                     const struct Picture *before) {
  bool is_new = !box_with_id(before, box->id);
  fprintf(out,
          "<g class='box %s%s%s%s' data-box='%d' "
          "transform='translate(%.0f %.0f)'>\n",
          REGION_CLASSES[box->region], box->dead ? " dead" : "",
          box->leaked       ? " leaked"
          : box->is_misused ? " misused"
                            : "",
          is_new ? " new" : "", box->id, area.x, area.y);
  area.x = area.y = 0;
  draw_rectangle(out, "body", area, CORNER);
  if (box->rows.count)
    fprintf(out,
            "<path class='cap' d='M0 %dV%dQ0 0 %d 0H%.0fq%d 0 %d %dV%dz'/>",
            TITLE_HEIGHT, CORNER, CORNER, area.width - CORNER, CORNER, CORNER,
            CORNER, TITLE_HEIGHT);
  else
    draw_rectangle(out, "cap", area, CORNER);
  if (note_changed(before, box)) {
    double width = text_width(box->note) + BOX_PADDING;
    draw_rectangle(
        out, "changed",
        (struct Area){area.width - width - 4, 3, width, TITLE_HEIGHT - 6}, 3);
  }
  draw_pair(out, (const char *[]){"title", "note"}, box->title, box->note,
            area.width - BOX_PADDING, TITLE_HEIGHT - 8);
  double y = TITLE_HEIGHT;
  EACH(row, box->rows) {
    if (row > box->rows.items && row[-1].is_header && !row->is_header)
      fprintf(out, "<path class='rule' d='M0 %.0fh%.0f'/>", y, area.width);
    draw_row(out, row, (struct Area){0, y, area.width, ROW_HEIGHT},
             row_changed(before, box, row));
    y += ROW_HEIGHT;
  }
  draw_rectangle(out, "outline", area, CORNER);
  fputs("</g>\n", out);
}

static void draw_head(FILE *out, struct Point tip, bool rightward) {
  fprintf(out, "<path class='head' d='M%.0f %.0fl%d %dv%dz'/>", tip.x, tip.y,
          rightward ? -HEAD_LENGTH : HEAD_LENGTH, -HEAD_LENGTH / 2,
          HEAD_LENGTH);
}

// An arrow starts at a dot in its row, and its shaft meets its head squarely.
static void draw_arrow(FILE *out, const struct Path *path) {
  const struct Point *points = path->points.items;
  size_t last = path->points.count - 1;
  struct Point tip = points[last];
  double dot = points[0].x - (path->leaves_rightward ? DOT_INSET : 0);
  fprintf(out,
          "<g class='arrow %s' data-from='%d' data-to='%d'>"
          "<circle cx='%.0f' cy='%.0f' r='3'/>"
          "<path class='shaft' d='M%.0f %.0fH%.0fC",
          ARROWS[path->row->arrow].class, path->from, path->row->target, dot,
          points[0].y, dot, points[0].y, points[0].x);
  for (size_t i = 1; i + 1 < last; i++)
    fprintf(out, "%.0f %.0f ", points[i].x, points[i].y);
  double back = path->arrives_rightward ? -1 : 1;
  double pull = fmax(fabs(tip.x - points[last - 1].x), 2 * HEAD_LENGTH);
  fprintf(out, "%.0f %.0f %.0f %.0f'/>", tip.x + back * pull, tip.y,
          tip.x + back * (HEAD_LENGTH - 1), tip.y);
  draw_head(out, tip, path->arrives_rightward);
  fputs("</g>\n", out);
}

static void draw_outside_owners(FILE *out, const struct Box *box,
                                struct Area area) {
  EACH(row, box->rows) {
    if (!row->stands_for)
      continue;
    struct Point tip = side_of(area, (int)(row - box->rows.items), false);
    fprintf(out,
            "<g class='arrow owner outside' data-to='%d' "
            "data-owners='%d'><path class='shaft' d='M%.0f %.0fh%d'/>",
            box->id, row->stands_for, tip.x - STUB, tip.y,
            STUB - HEAD_LENGTH + 1);
    draw_head(out, tip, true);
    fputs("</g>\n", out);
  }
}

char *draw_picture(const struct Layout *layout, const struct Picture *before) {
  struct Buffer *buffer = buffer_open();
  FILE *out = buffer->out;
  for (enum Region region = 0; region < REGION_COUNT; region++) {
    struct Area area = layout->regions[region];
    if (area.width <= 0)
      continue;
    fprintf(out, "<g class='region %s'>", REGION_CLASSES[region]);
    draw_rectangle(out, "ground", area, 10);
    draw_text(out, "label", area.x + 14, area.y + 17, _(REGION_NAMES[region]));
    fputs("</g>\n", out);
  }
  for (size_t i = 0; i < layout->boxes.count; i++) {
    const struct Box *box = layout->picture->boxes.items[i];
    draw_box(out, box, layout->boxes.items[i], before);
    draw_outside_owners(out, box, layout->boxes.items[i]);
  }
  EACH(path, layout->paths) {
    draw_arrow(out, path);
  }
  return buffer_close(buffer);
}

void note_arrows(const struct Picture *picture, unsigned *seen) {
  EACH(box, picture->boxes) {
    EACH(row, (*box)->rows) {
      *seen |= 1U << row->arrow;
    }
  }
}

char *draw_key(unsigned seen, int *width) {
  struct Buffer *buffer = buffer_open();
  int x = 0;
  for (enum Arrow arrow = ARROW_POINTER; arrow < ARROW_COUNT; arrow++) {
    if (!(seen >> arrow & 1))
      continue;
    fprintf(buffer->out,
            "<g class='key %s'><path class='shaft' d='M%d 10h%d'/>",
            ARROWS[arrow].class, x, KEY_SAMPLE - HEAD_LENGTH);
    draw_head(buffer->out, (struct Point){x + KEY_SAMPLE, 10}, true);
    draw_text(buffer->out, "remark", x + KEY_SAMPLE + 6, 14,
              _(ARROWS[arrow].meaning));
    fputs("</g>\n", buffer->out);
    x += KEY_SAMPLE + 22 + (int)text_width(_(ARROWS[arrow].meaning));
  }
  *width = x;
  return buffer_close(buffer);
}
