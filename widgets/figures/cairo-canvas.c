#include "widgets/figures/cairo-canvas.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <pango/pangocairo.h>

enum {
  /* Larger pieces stay sharp on a dense screen if they are drawn as vectors. That is slow, so a
   * screen that is full of them gets sprites for the rest. */
  LARGEST_SPRITE = 48,
  MOST_SHARP_PIECES = 40,
  MOST_SPRITES = 256,
  /* Cairo's time for a PDF is quadratic in the stamps on one surface, so they go in batches. */
  STAMPS_IN_BATCH = 64,
  LOOSE_STAMPS = 512,
  /* Type of fewer pixels than this has hairlines too faint for a projector. */
  FAINT_TYPE = 26,
};

typedef struct {
  UpCanvas canvas;
  cairo_t *cr;
  UpCairoTarget target;
  UpPalette palette;
  cairo_surface_t *stamps[UP_N_PIECES]; /* of this drawing alone, so that files do not vary */
  guint n_stamped;
  guint n_large;
  cairo_t *batch;
} CairoCanvas;

static GPrivate thread_sprites = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);

static bool has_pixels(const CairoCanvas *self) {
  return self->target == UP_TARGET_SCREEN || self->target == UP_TARGET_IMAGE;
}

static void set_colour(const CairoCanvas *self, UpRole role) {
  guint32 colour = up_palette_colour(self->palette, role);
  cairo_set_source_rgba(self->cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0, self->canvas.opacity);
}

static void flush_batch(CairoCanvas *self) {
  if (self->batch == NULL)
    return;
  cairo_set_source_surface(self->cr, cairo_get_target(self->batch), 0, 0);
  cairo_paint(self->cr);
  g_clear_pointer(&self->batch, cairo_destroy);
}

/* A line of an odd number of pixels runs through their centres, and others along their sides. */
static UpPoint snap(UpPoint point, double width) {
  double offset = fmod(width, 2) / 2;
  return (UpPoint){round(point.x) + offset, round(point.y) + offset};
}

static void trace(cairo_t *cr, const UpPathStep *step, bool snapped, double width) {
  const UpPoint *points = step->points;
  UpPoint first = snapped ? snap(points[0], width) : points[0];
  switch (step->kind) {
  case UP_STEP_MOVE:
    cairo_move_to(cr, first.x, first.y);
    break;
  case UP_STEP_LINE:
    cairo_line_to(cr, first.x, first.y);
    break;
  case UP_STEP_CURVE:
    cairo_curve_to(cr, first.x, first.y, points[1].x, points[1].y, points[2].x, points[2].y);
    break;
  case UP_STEP_CLOSE:
    cairo_close_path(cr);
    break;
  }
}

static void draw_path(UpCanvas *canvas, const UpPathStep *steps, guint n_steps,
                      const UpStyle *style) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  cairo_t *cr = self->cr;
  bool snapped = style->crisp && has_pixels(self);
  bool stroked = style->stroke != UP_ROLE_NONE;
  double width = !stroked ? 0 : snapped ? MAX(1, round(style->width)) : style->width;

  flush_batch(self);
  for (guint i = 0; i < n_steps; i++)
    trace(cr, &steps[i], snapped, width);
  if (style->fill != UP_ROLE_NONE) {
    set_colour(self, style->fill);
    cairo_fill_preserve(cr);
  }
  if (stroked) {
    const double dashes[] = {style->dash, UP_DASH_GAP * style->dash};
    set_colour(self, style->stroke);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, dashes, style->dash > 0 ? 2 : 0, 0);
    cairo_set_line_cap(cr, style->dash > 0 ? CAIRO_LINE_CAP_BUTT
                           : style->crisp  ? CAIRO_LINE_CAP_SQUARE
                                           : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, style->crisp ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
  }
  cairo_new_path(cr);
}

void up_cairo_run(cairo_t *cr, const UpRun *run, UpFrame frame, bool outlines) {
  PangoLayoutLine *line = pango_layout_get_line_readonly(run->shaped, 0);
  UpPoint at = up_frame_point(frame, run->at);
  double scale = frame.scale * run->size / UP_SHAPED_SIZE;

  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_scale(cr, scale, scale);
  cairo_move_to(cr, 0, 0);
  if (outlines) {
    pango_cairo_layout_line_path(cr, line);
  } else {
    pango_cairo_show_layout_line(cr, line);
    cairo_new_path(cr);
  }
  cairo_restore(cr);
}

static void draw_label(UpCanvas *canvas, const UpLabel *label, UpFrame frame,
                       G_GNUC_UNUSED double held, UpRole role) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  bool screen = self->target == UP_TARGET_SCREEN;

  flush_batch(self);
  set_colour(self, role);
  for (guint i = 0; i < label->runs->len; i++) {
    const UpRun *run = &g_array_index(label->runs, UpRun, i);
    up_cairo_run(self->cr, run, frame, false);
    if (screen && frame.scale * run->size < FAINT_TYPE)
      up_cairo_run(self->cr, run, frame, false);
  }
  for (guint i = 0; i < label->rules->len; i++) {
    UpRect rule = up_frame_rect(frame, g_array_index(label->rules, UpRect, i));
    if (screen && rule.height < 1)
      rule = (UpRect){rule.x, floor(rule.y + rule.height / 2), rule.width, 1};
    cairo_rectangle(self->cr, rule.x, rule.y, rule.width, rule.height);
  }
  if (label->rules->len > 0)
    cairo_fill(self->cr);
}

/* Takes the surface, and returns it with the piece drawn `size` units wide. */
static cairo_surface_t *render_piece(cairo_surface_t *surface, UpPiece piece, UpPalette palette,
                                     double size) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) svg = up_piece_svg(piece);
  g_autofree char *css = up_piece_stylesheet(piece, palette);
  RsvgHandle *handle =
      rsvg_handle_new_from_data(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg), &error);
  cairo_t *cr = cairo_create(surface);

  if (handle != NULL && rsvg_handle_set_stylesheet(handle, (guint8 *)css, strlen(css), &error))
    rsvg_handle_render_document(handle, cr, &(RsvgRectangle){0, 0, size, size}, &error);
  g_assert_no_error(error);
  g_object_unref(handle);
  cairo_destroy(cr);
  return surface;
}

static cairo_surface_t *find_sprite(UpPiece piece, UpPalette palette, guint size) {
  GHashTable *sprites = g_private_get(&thread_sprites);
  if (sprites == NULL) {
    sprites = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    g_private_set(&thread_sprites, sprites);
  }
  gpointer key = GUINT_TO_POINTER(size << 16 | piece << 8 | palette);
  cairo_surface_t *sprite = g_hash_table_lookup(sprites, key);
  if (sprite == NULL) {
    if (g_hash_table_size(sprites) >= MOST_SPRITES)
      g_hash_table_remove_all(sprites);
    sprite = render_piece(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size), piece,
                          palette, size);
    g_hash_table_insert(sprites, key, sprite);
  }
  return sprite;
}

static cairo_surface_t *new_recording(UpRect extents) {
  return cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){extents.x, extents.y, extents.width, extents.height});
}

static cairo_t *context_for_stamp(CairoCanvas *self) {
  if (self->target != UP_TARGET_PDF || self->n_stamped++ < LOOSE_STAMPS)
    return self->cr;
  if (self->n_stamped % STAMPS_IN_BATCH == 0)
    flush_batch(self);
  if (self->batch == NULL) {
    cairo_surface_t *surface = new_recording(self->canvas.view);
    self->batch = cairo_create(surface);
    cairo_surface_destroy(surface);
  }
  return self->batch;
}

static bool takes_sprite(CairoCanvas *self, double size) {
  return has_pixels(self) && (size <= LARGEST_SPRITE || (self->target == UP_TARGET_SCREEN &&
                                                         self->n_large++ >= MOST_SHARP_PIECES));
}

static void draw_piece(UpCanvas *canvas, UpPiece piece, UpRect square) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  cairo_t *cr = context_for_stamp(self);

  cairo_save(cr);
  if (takes_sprite(self, square.width)) {
    guint size = MAX(1, round(square.width));
    UpRect place = up_rect_around(up_rect_centre(square), size, size);
    cairo_set_source_surface(cr, find_sprite(piece, self->palette, size), round(place.x),
                             round(place.y));
  } else {
    if (self->stamps[piece] == NULL)
      self->stamps[piece] =
          render_piece(new_recording((UpRect){0, 0, UP_ARTWORK_SIZE, UP_ARTWORK_SIZE}), piece,
                       self->palette, UP_ARTWORK_SIZE);
    cairo_translate(cr, square.x, square.y);
    cairo_scale(cr, square.width / UP_ARTWORK_SIZE, square.height / UP_ARTWORK_SIZE);
    cairo_set_source_surface(cr, self->stamps[piece], 0, 0);
  }
  cairo_paint_with_alpha(cr, canvas->opacity);
  cairo_restore(cr);
}

/* The cell at the centre of a pixel, where `count` cells fill `length` pixels. */
static guint cell_at(double pixel, double length, guint count) {
  return (guint)CLAMP((pixel + 0.5) * count / length, 0, count - 1);
}

/* The pixels `window` of the mosaic, when all of it covers `whole`. */
static cairo_surface_t *render_mosaic(const UpMosaic *mosaic, UpPalette palette, UpRect whole,
                                      UpRect window) {
  const int width = (int)window.width;
  const int height = (int)window.height;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *)(gpointer)cairo_image_surface_get_data(image);
  g_autofree guint *columns = g_new(guint, width);
  guint32 colours[UP_N_ROLES] = {0};

  for (UpRole role = UP_ROLE_NONE + 1; role < UP_N_ROLES; role++)
    colours[role] = 0xff000000 | up_palette_colour(palette, role);
  for (int x = 0; x < width; x++)
    columns[x] = cell_at(window.x + x - whole.x, whole.width, mosaic->columns);
  for (int y = 0; pixels != NULL && y < height; y++) {
    const gsize row = cell_at(window.y + y - whole.y, whole.height, mosaic->rows);
    const guint8 *roles = mosaic->roles + row * mosaic->columns;

    for (int x = 0; x < width; x++)
      pixels[x] = colours[roles[columns[x]]];
    pixels += cairo_image_surface_get_stride(image) / sizeof *pixels;
  }
  cairo_surface_mark_dirty(image);
  return image;
}

/* The whole pixels that two rectangles share. Its sides may be negative. */
static UpRect shared_pixels(UpRect a, UpRect b) {
  const UpPoint corner = {round(MAX(a.x, b.x)), round(MAX(a.y, b.y))};

  return (UpRect){corner.x, corner.y, round(MIN(up_rect_right(a), up_rect_right(b))) - corner.x,
                  round(MIN(up_rect_bottom(a), up_rect_bottom(b))) - corner.y};
}

/* A file has a pixel for each cell. Elsewhere only those in view are made, at their own size, which
 * is far quicker than cairo's scaling. */
static void draw_mosaic(UpCanvas *canvas, const UpMosaic *mosaic, UpRect place) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  cairo_t *cr = self->cr;
  const UpRect whole = has_pixels(self) ? place : (UpRect){0, 0, mosaic->columns, mosaic->rows};
  const UpRect window = has_pixels(self) ? shared_pixels(place, canvas->view) : whole;

  if (window.width < 1 || window.height < 1)
    return;

  cairo_surface_t *image = render_mosaic(mosaic, self->palette, whole, window);
  flush_batch(self);
  cairo_save(cr);
  if (!has_pixels(self)) {
    cairo_translate(cr, place.x, place.y);
    cairo_scale(cr, place.width / whole.width, place.height / whole.height);
  }
  cairo_set_source_surface(cr, image, window.x, window.y);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(cr, canvas->opacity);
  cairo_restore(cr);
  cairo_surface_destroy(image);
}

void up_cairo_render(cairo_t *cr, UpCairoTarget target, UpPalette palette, const UpFigure *figure,
                     UpFrame frame) {
  static const UpBackEnd back_end = {draw_path, draw_label, draw_piece, draw_mosaic};
  CairoCanvas self = {.cr = cr, .target = target, .palette = palette};
  UpPoint from;
  UpPoint to;

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_clip_extents(cr, &from.x, &from.y, &to.x, &to.y);
  up_canvas_render(&self.canvas, &back_end, figure, frame,
                   (UpRect){from.x, from.y, to.x - from.x, to.y - from.y});
  flush_batch(&self);
  cairo_restore(cr);
  for (guint i = 0; i < UP_N_PIECES; i++)
    g_clear_pointer(&self.stamps[i], cairo_surface_destroy);
}
