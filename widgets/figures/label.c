#include "widgets/figures/setter.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  MOST_SHAPED = 4096,
  /* Pango adds up widths in an int, so a long paragraph goes to it in parts. */
  WRAPPED_BYTES = 4096,
  /* Text of this length is too tall to export, and longer text only takes longer to refuse. */
  MOST_TEXT_BYTES = 1 << 20,
};

#define LEADING 0.17

/* One thread's fonts, and the texts that it has shaped lately. */
typedef struct {
  PangoContext *context;
  GHashTable *shaped;
} Shaper;

static const struct {
  const char *font;
  const char *latex;
} faces[] = {
    [UP_FACE_TEXT] = {"Latin Modern Roman,STIXGeneral,serif", ""},
    [UP_FACE_BOLD] = {"Latin Modern Roman,STIXGeneral,serif Bold", "\\bfseries "},
    [UP_FACE_ITALIC] = {"Latin Modern Roman,STIXGeneral,serif Italic", "\\itshape "},
    [UP_FACE_SANS] = {"Latin Modern Sans,sans-serif", "\\sffamily "},
    [UP_FACE_MATHS] = {"Latin Modern Math,STIX Math,DejaVu Serif,serif", ""},
};

static void free_shaper(gpointer data) {
  Shaper *shaper = data;
  g_hash_table_unref(shaper->shaped);
  g_object_unref(shaper->context);
  g_free(shaper);
}

static GPrivate thread_shaper = G_PRIVATE_INIT(free_shaper);

static Shaper *get_shaper(void) {
  Shaper *shaper = g_private_get(&thread_shaper);
  if (shaper != NULL)
    return shaper;

  shaper = g_new(Shaper, 1);
  shaper->shaped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  shaper->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(shaper->context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(shaper->context, FALSE);
  /* Otherwise the locale would choose among the fonts. */
  pango_context_set_language(shaper->context, pango_language_from_string("en"));
  g_private_set(&thread_shaper, shaper);
  return shaper;
}

static PangoLayout *new_layout(const char *text, UpFace face) {
  PangoLayout *layout = pango_layout_new(get_shaper()->context);
  PangoFontDescription *font = pango_font_description_from_string(faces[face].font);
  pango_font_description_set_absolute_size(font, UP_SHAPED_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

/* Borrowed until the next call. */
static PangoLayout *shape(const char *text, UpFace face) {
  GHashTable *shaped = get_shaper()->shaped;
  g_autofree char *key = g_strdup_printf("%d%s", face, text);
  PangoLayout *layout = g_hash_table_lookup(shaped, key);
  if (layout == NULL) {
    if (g_hash_table_size(shaped) >= MOST_SHAPED)
      g_hash_table_remove_all(shaped);
    layout = new_layout(text, face);
    g_hash_table_insert(shaped, g_steal_pointer(&key), layout);
  }
  return layout;
}

/* Returns the width. */
static double measure(PangoLayout *shaped, double size, UpRect *ink) {
  double scale = size / UP_SHAPED_SIZE / PANGO_SCALE;
  PangoRectangle inked;
  PangoRectangle logical;
  pango_layout_line_get_extents(pango_layout_get_line_readonly(shaped, 0), &inked, &logical);
  if (ink != NULL)
    *ink = (UpRect){scale * inked.x, scale * inked.y, scale * inked.width, scale * inked.height};
  return scale * logical.width;
}

double up_text_width(const char *text, UpFace face, double size) {
  return measure(shape(text, face), size, NULL);
}

static void clear_run(gpointer run) {
  g_object_unref(((UpRun *)run)->shaped);
}

static void clear_line(gpointer line) {
  g_free(((UpLabelLine *)line)->latex);
}

UpLabel *up_label_alloc(const UpTypeStyle *style) {
  UpLabel *label = g_new0(UpLabel, 1);
  label->size = style->size;
  label->centred = style->centred;
  label->runs = g_array_new(FALSE, FALSE, sizeof(UpRun));
  label->rules = g_array_new(FALSE, FALSE, sizeof(UpRect));
  label->lines = g_array_new(FALSE, FALSE, sizeof(UpLabelLine));
  g_array_set_clear_func(label->runs, clear_run);
  g_array_set_clear_func(label->lines, clear_line);
  return label;
}

void up_label_free(UpLabel *label) {
  if (label == NULL)
    return;
  g_array_unref(label->runs);
  g_array_unref(label->rules);
  g_array_unref(label->lines);
  g_free(label);
}

double up_label_add_run(UpLabel *label, const char *text, UpFace face, UpPoint at, double size) {
  UpRun run = {g_object_ref(shape(text, face)), at, size};
  g_array_append_val(label->runs, run);
  return measure(run.shaped, size, NULL);
}

void up_label_truncate(UpLabel *label, guint n_runs, guint n_rules) {
  g_array_set_size(label->runs, n_runs);
  g_array_set_size(label->rules, n_rules);
}

static UpRect add_ink(UpRect ink, UpRect more) {
  return more.width <= 0 ? ink : ink.width <= 0 ? more : up_rect_union(ink, more);
}

/* Moves what lies in `line`, after the line `before` it, and returns its ink. */
static UpRect move_line(UpLabel *label, const UpLabelLine *before, UpLabelLine *line, UpPoint by) {
  UpRect ink = {0};
  for (guint i = before->end_run; i < line->end_run; i++) {
    UpRun *run = &g_array_index(label->runs, UpRun, i);
    UpRect glyphs;
    run->at = (UpPoint){run->at.x + by.x, run->at.y + by.y};
    measure(run->shaped, run->size, &glyphs);
    ink = add_ink(ink, up_rect_move(glyphs, run->at));
  }
  for (guint i = before->end_rule; i < line->end_rule; i++) {
    UpRect *rule = &g_array_index(label->rules, UpRect, i);
    *rule = up_rect_move(*rule, by);
    ink = add_ink(ink, *rule);
  }
  line->at = (UpPoint){line->at.x + by.x, line->at.y + by.y};
  return ink;
}

void up_label_stack_lines(UpLabel *label) {
  double size = label->size;
  double widest = 0;
  for (guint i = 0; i < label->lines->len; i++)
    widest = MAX(widest, g_array_index(label->lines, UpLabelLine, i).width);

  const UpLabelLine *before = &(UpLabelLine){.end_run = 0};
  double bottom = 0;
  for (guint i = 0; i < label->lines->len; i++) {
    UpLabelLine *line = &g_array_index(label->lines, UpLabelLine, i);
    double indent = label->centred ? (widest - line->width) / 2 : 0;
    UpRect ink = move_line(label, before, line, (UpPoint){indent - line->at.x, 0});
    double height = MAX(UP_STRUT_HEIGHT * size, -ink.y);
    double baseline = i == 0 ? 0 : bottom + LEADING * size + height;

    if (i == 0)
      label->box.y = -height;
    bottom = baseline + MAX(UP_STRUT_DEPTH * size, up_rect_bottom(ink));
    label->ink = add_ink(label->ink, move_line(label, before, line, (UpPoint){0, baseline}));
    before = line;
  }
  if (label->lines->len == 1) {
    double extra = MAX(-label->box.y - UP_STRUT_HEIGHT * size, bottom - UP_STRUT_DEPTH * size);
    label->box.y = -UP_STRUT_HEIGHT * size - extra;
    bottom = UP_STRUT_DEPTH * size + extra;
  }
  label->box.width = widest;
  label->box.height = bottom - label->box.y;
}

/* Tabs become spaces, and other control characters but the newline go. */
static char *clean_text(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, strnlen(text, MOST_TEXT_BYTES));
  GString *clean = g_string_new(NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (character == '\t')
      g_string_append(clean, "    ");
    else if (character == '\n' || !g_unichar_iscntrl(character))
      g_string_append_unichar(clean, character);
  }
  return g_string_free(clean, FALSE);
}

static void add_text_line(UpLabel *label, const char *text, UpFace face) {
  g_autofree char *escaped = up_latex_escape(text);
  double width = up_label_add_run(label, text, face, (UpPoint){0, 0}, label->size);
  UpLabelLine line = {.width = width, .end_run = label->runs->len};
  if (escaped != NULL)
    line.latex = g_strconcat(*escaped != '\0' ? faces[face].latex : "", escaped, NULL);
  g_array_append_val(label->lines, line);
}

/* Sets the lines at the start of a paragraph, and returns the text after them. */
static const char *add_wrapped(UpLabel *label, const char *text, UpFace face, double width) {
  gsize length = strnlen(text, WRAPPED_BYTES);
  if (text[length] != '\0')
    length = g_utf8_find_prev_char(text, text + length) - text;
  g_autofree char *start = g_strndup(text, length);
  g_autoptr(PangoLayout) layout = new_layout(start, face);
  pango_layout_set_width(layout, lround(width / label->size * UP_SHAPED_SIZE * PANGO_SCALE));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);

  for (const GSList *at = pango_layout_get_lines_readonly(layout); at != NULL; at = at->next) {
    const PangoLayoutLine *line = at->data;
    if (at->next == NULL && text[length] != '\0' && line->start_index > 0)
      return text + line->start_index;
    g_autofree char *words = g_strndup(text + line->start_index, line->length);
    add_text_line(label, g_strchomp(words), face);
  }
  return text + length;
}

static void add_paragraph(UpLabel *label, const char *text, UpFace face, double width) {
  if (width == 0 || *text == '\0')
    add_text_line(label, text, face);
  while (width > 0 && *text != '\0')
    text = add_wrapped(label, text, face, width);
}

UpLabel *up_label_new_text(const char *text, UpFace face, const UpTypeStyle *style) {
  UpLabel *label = up_label_alloc(style);
  g_autofree char *clean = clean_text(text);
  char *rest = clean;
  while (rest != NULL)
    add_paragraph(label, strsep(&rest, "\n"), face, style->width);

  if (style->max_lines > 0 && label->lines->len > style->max_lines) {
    g_array_set_size(label->lines, style->max_lines - 1);
    up_label_truncate(label, style->max_lines - 1, 0);
    add_text_line(label, "…", face);
    label->folded = true;
  }
  up_label_stack_lines(label);
  return label;
}
