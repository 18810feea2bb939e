#include "widgets/figures/tikz.h"

#include "widgets/figures/cairo-canvas.h"
#include "widgets/figures/setter.h"

#include <glib/gi18n-lib.h>

/* TeX keeps the whole picture in five million words of memory, and each input line in a buffer. */
enum {
  MOST_BYTES = 1500000,
  PIECE_BYTES = 150, /* what a piece counts for, beyond its line */
  LINE_LENGTH = 90,
};

typedef struct {
  UpCanvas canvas;
  GString *body;
  gsize line_start;
  guint n_pieces;
  bool roles[UP_N_ROLES]; /* those that are used */
  bool pieces[UP_N_PIECES];
} TikzCanvas;

static void append_length(GString *text, const char *before, double points) {
  g_string_append(text, before);
  up_append_decimal(text, points);
  g_string_append(text, "bp");
}

static void append_point(TikzCanvas *self, const char *before, UpPoint point) {
  GString *body = self->body;
  g_string_append(body, before);
  if (body->len - self->line_start > LINE_LENGTH) {
    self->line_start = body->len;
    g_string_append(body, "\n  ");
  }
  g_string_append(body, " (");
  up_append_decimal(body, point.x);
  g_string_append_c(body, ',');
  up_append_decimal(body, point.y);
  g_string_append_c(body, ')');
}

static void start_command(TikzCanvas *self, const char *command) {
  self->line_start = self->body->len;
  g_string_append_printf(self->body, "\\%s[", command);
}

static void append_colour(TikzCanvas *self, const char *key, UpRole role) {
  GString *body = self->body;
  if (role == UP_ROLE_NONE)
    return;
  self->roles[role] = true;
  g_string_append_printf(body, "%s%s=upstar-%s", body->str[body->len - 1] == '[' ? "" : ", ", key,
                         up_role_name(role));
}

static void append_step(TikzCanvas *self, const UpPathStep *step) {
  if (step->kind == UP_STEP_CURVE) {
    append_point(self, " .. controls", step->points[0]);
    append_point(self, " and", step->points[1]);
    append_point(self, " ..", step->points[2]);
  } else if (step->kind == UP_STEP_CLOSE) {
    g_string_append(self->body, " -- cycle");
  } else {
    append_point(self, step->kind == UP_STEP_LINE ? " --" : "", step->points[0]);
  }
}

static void write_path(UpCanvas *canvas, const UpPathStep *steps, guint n_steps,
                       const UpStyle *style) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  GString *body = self->body;

  start_command(self, "path");
  append_colour(self, "fill", style->fill);
  append_colour(self, "draw", style->stroke);
  if (style->stroke != UP_ROLE_NONE) {
    append_length(body, ", line width=", style->width);
    if (style->dash > 0) {
      append_length(body, ", line cap=butt, dash pattern=on ", style->dash);
      append_length(body, " off ", UP_DASH_GAP * style->dash);
    } else if (style->crisp) {
      g_string_append(body, ", line cap=rect, line join=miter");
    }
  }
  if (canvas->opacity < 1) {
    g_string_append(body, ", opacity=");
    up_append_decimal(body, canvas->opacity);
  }
  g_string_append_c(body, ']');
  for (guint i = 0; i < n_steps; i++)
    append_step(self, &steps[i]);
  g_string_append(body, ";\n");
}

static void write_cairo_path(TikzCanvas *self, const cairo_path_t *path, UpRole role) {
  static const UpStepKind kinds[] = {[CAIRO_PATH_MOVE_TO] = UP_STEP_MOVE,
                                     [CAIRO_PATH_LINE_TO] = UP_STEP_LINE,
                                     [CAIRO_PATH_CURVE_TO] = UP_STEP_CURVE,
                                     [CAIRO_PATH_CLOSE_PATH] = UP_STEP_CLOSE};
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(UpPathStep));
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *data = &path->data[i];
    UpPathStep step = {.kind = kinds[data->header.type]};
    for (guint j = 0; j < up_step_n_points(step.kind); j++)
      step.points[j] = (UpPoint){data[j + 1].point.x, data[j + 1].point.y};
    g_array_append_val(steps, step);
  }
  write_path(&self->canvas, (const UpPathStep *)steps->data, steps->len, &(UpStyle){.fill = role});
}

/* For a line with characters that pdflatex has no font for. */
static void write_outlines(TikzCanvas *self, const UpLabel *label, guint index, UpFrame frame,
                           UpRole role) {
  const UpLabelLine *line = &g_array_index(label->lines, UpLabelLine, index);
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create(surface);
  for (guint i = index > 0 ? line[-1].end_run : 0; i < line->end_run; i++)
    up_cairo_run(cr, &g_array_index(label->runs, UpRun, i), frame, true);
  for (guint i = index > 0 ? line[-1].end_rule : 0; i < line->end_rule; i++) {
    UpRect rule = up_frame_rect(frame, g_array_index(label->rules, UpRect, i));
    cairo_rectangle(cr, rule.x, rule.y, rule.width, rule.height);
  }
  cairo_path_t *path = cairo_copy_path(cr);
  write_cairo_path(self, path, role);
  cairo_path_destroy(path);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void append_scale(GString *body, double scale) {
  g_string_append(body, "scale=");
  up_append_decimal(body, scale);
}

static void write_label(UpCanvas *canvas, const UpLabel *label, UpFrame frame, double held,
                        UpRole role) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  for (guint i = 0; i < label->lines->len && self->body->len <= MOST_BYTES; i++) {
    const UpLabelLine *line = &g_array_index(label->lines, UpLabelLine, i);
    if (line->latex == NULL) {
      write_outlines(self, label, i, frame, role);
    } else if (line->latex[0] != '\0') {
      UpPoint at = {line->at.x + held * line->width, line->at.y};
      start_command(self, "node");
      g_string_append_printf(self->body, "anchor=base%s, ",
                             held == 0   ? " west"
                             : held == 1 ? " east"
                                         : "");
      append_scale(self->body, frame.scale * label->size / UP_LATEX_SIZE);
      append_colour(self, "text", role);
      append_point(self, "] at", up_frame_point(frame, at));
      g_string_append_printf(self->body, " {%s};\n", line->latex);
    }
  }
}

/* Each kind of piece is drawn once, into a box of this size. */
#define BOX_SIZE 20.0

static void write_piece(UpCanvas *canvas, UpPiece piece, UpRect square) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  g_autofree char *name = up_piece_name(piece);
  self->pieces[piece] = true;
  self->n_pieces++;
  start_command(self, "node");
  append_scale(self->body, square.width / BOX_SIZE);
  append_point(self, "] at", up_rect_centre(square));
  g_string_append_printf(self->body, " {\\usebox\\upstar%s};\n", name);
}

static void write_artwork_path(const char *steps, UpRole fill, UpRole stroke, double width,
                               gpointer data) {
  TikzCanvas *self = data;
  g_string_append(self->body, "  \\path[");
  append_colour(self, "fill", fill);
  append_colour(self, "draw", stroke);
  if (stroke != UP_ROLE_NONE)
    append_length(self->body, ", line width=", width * BOX_SIZE / UP_ARTWORK_SIZE);
  g_string_append_printf(self->body, "] svg {%s};\n", steps);
}

/* To svg.path, a unit is one TeX point. */
static void write_box(TikzCanvas *self, UpPiece piece) {
  g_autofree char *name = up_piece_name(piece);
  GString *body = self->body;
  g_string_append_printf(body,
                         "\\ifdefined\\upstar%s\\else\\newsavebox\\upstar%s\\fi\n"
                         "\\sbox\\upstar%s{\\begin{tikzpicture}[",
                         name, name, name);
  append_scale(body, BOX_SIZE / UP_ARTWORK_SIZE * 72.27 / 72);
  g_string_append_printf(body,
                         ", yscale=-1, line cap=round, line join=round]\n"
                         "  \\useasboundingbox (0pt,0pt) rectangle (%dpt,%dpt);\n",
                         (int)UP_ARTWORK_SIZE, (int)UP_ARTWORK_SIZE);
  up_piece_foreach_path(piece, write_artwork_path, self);
  /* As a PDF form the box takes a third of the memory each time that it is used. */
  g_string_append_printf(
      body,
      "\\end{tikzpicture}}%%\n"
      "\\ifdefined\\pdfxform\\ifnum\\pdfoutput>0\n"
      "  \\immediate\\pdfxform\\upstar%s\\sbox\\upstar%s{\\pdfrefxform\\pdflastxform}%%\n"
      "\\fi\\fi\n",
      name, name);
}

/* \@nodocument becomes \relax at \begin{document}, which tells how the file is being read. */
static void write_opening(GString *file, UpSize page) {
  g_string_append(
      file, "% Drawn by Upstar. Compile this file with pdflatex, or \\input it in a document\n"
            "% that has \\usepackage{tikz} and \\usetikzlibrary{svg.path}.\n"
            "\\expandafter\\ifx\\csname @nodocument\\endcsname\\relax\n"
            "  \\def\\upstarend{}%\n"
            "\\else\n"
            "  \\documentclass{article}\n");
  append_length(file, "  \\usepackage[margin=0pt, paperwidth=", page.width + 0.01);
  append_length(file, ", paperheight=", page.height + 0.01);
  g_string_append(file, "]{geometry}\n"
                        "  \\usepackage{tikz}\n"
                        "  \\usetikzlibrary{svg.path}\n"
                        "  \\pagestyle{empty}\\parindent=0pt\\topskip=0pt\n"
                        "  \\def\\upstarend{\\end{document}}\n"
                        "  \\begin{document}\n"
                        "\\fi\n"
                        "\\begingroup\n");
}

static void write_colours(GString *file, const TikzCanvas *self, UpPalette palette) {
  for (UpRole role = 0; role < UP_N_ROLES; role++) {
    guint32 colour = up_palette_colour(palette, role);
    if (!self->roles[role])
      continue;
    g_string_append_printf(file, "\\definecolor{upstar-%s}", up_role_name(role));
    if (palette == UP_PALETTE_GREYSCALE) {
      g_string_append(file, "{gray}{");
      up_append_decimal(file, (colour & 0xff) / 255.0);
    } else {
      g_string_append_printf(file, "{HTML}{%06X", colour);
    }
    g_string_append(file, "}%\n");
  }
}

GBytes *up_tikz_render(const UpFigure *figure, UpPalette palette, UpFrame frame, UpSize page,
                       GError **error) {
  static const UpBackEnd back_end = {write_path, write_label, write_piece, NULL};
  g_autoptr(GString) picture = g_string_new(NULL);
  g_autoptr(GString) boxes = g_string_new(NULL);
  TikzCanvas self = {.body = picture};

  g_string_append(picture, "\\begin{tikzpicture}[x=1bp, y=-1bp, line cap=round, line join=round,\n"
                           "  inner sep=0pt, outer sep=0pt,\n"
                           "  font=\\normalfont\\fontsize{10}{12}\\selectfont\\frenchspacing]\n");
  self.line_start = picture->len;
  append_point(&self, "\\useasboundingbox (0,0) rectangle", (UpPoint){page.width, page.height});
  g_string_append(picture, ";\n");
  up_canvas_render(&self.canvas, &back_end, figure, frame, (UpRect){0, 0, page.width, page.height});
  if (picture->len + (gsize)self.n_pieces * PIECE_BYTES > MOST_BYTES) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_LIMIT,
                        _("The figure is beyond the limit of LaTeX's memory; export it as PDF"));
    return NULL;
  }

  self.body = boxes;
  for (UpPiece piece = 0; piece < UP_N_PIECES; piece++)
    if (self.pieces[piece])
      write_box(&self, piece);

  GString *file = g_string_new(NULL);
  write_opening(file, page);
  write_colours(file, &self, palette);
  g_string_append_printf(file, "%s%s\\end{tikzpicture}%%\n\\endgroup\n\\upstarend\n", boxes->str,
                         picture->str);
  return g_string_free_to_bytes(file);
}
