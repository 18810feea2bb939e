#include "widgets/exhibit/exhibit-view-private.h"
#include "widgets/figures/canvas.h"
#include "widgets/figures/layers/steering.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 14.0
#define LEAST_READABLE_SCALE 0.9
#define MOST_FITTED_SCALE 3.0
#define MOST_LARGE_SCALE 4.5
#define MOST_SCALE 10.0
#define RING_GAP 2.0
#define RING_WIDTH 2.0

G_DEFINE_FINAL_TYPE(UpExhibitView, up_exhibit_view, UP_TYPE_VIEWPORT)

/* Tiny and miny are written in the books as a plus and a minus with a subscript. */
static char *in_common_type(char *taken) {
  g_autofree char *original = taken;
  GString *text = g_string_new(original);

  g_string_replace(text, up_symbol_text(UP_SYMBOL_TINY, UP_NOTATION_UNICODE), "+", 0);
  g_string_replace(text, up_symbol_text(UP_SYMBOL_MINY, UP_NOTATION_UNICODE), "−", 0);
  return g_string_free(text, false);
}

char *up_maths_label(const UpMaths *maths) {
  return in_common_type(up_maths_to_text(maths, UP_NOTATION_UNICODE));
}

char *up_exhibit_view_describe(const UpExhibitView *self, const UpPart *part) {
  char *text = self->figure != NULL ? up_figure_describe(self->figure, part) : NULL;

  return text != NULL ? in_common_type(text) : NULL;
}

static UpSize inner_room(const UpExhibitView *self) {
  return (UpSize){MAX(1, self->room.width - 2 * MARGIN), MAX(1, self->room.height - 2 * MARGIN)};
}

static double fitted_scale(const UpExhibitView *self, double least) {
  return up_figure_fit(self->figure, inner_room(self), least,
                       self->large ? MOST_LARGE_SCALE : MOST_FITTED_SCALE)
      .scale;
}

static UpSize extent(const UpExhibitView *self) {
  return (UpSize){self->scale * MAX(1, self->figure->size.width),
                  self->scale * MAX(1, self->figure->size.height)};
}

UpPlacement up_exhibit_view_placement(const UpExhibitView *self) {
  return (UpPlacement){{round(self->room.width / 2 - self->centre.x * extent(self).width),
                        round(self->room.height / 2 - self->centre.y * extent(self).height)},
                       self->scale};
}

static void up_exhibit_view_scrolled(UpViewport *viewport, GtkOrientation orientation) {
  UpExhibitView *self = UP_EXHIBIT_VIEW(viewport);
  double by = up_viewport_offset(viewport, orientation) - MARGIN;
  UpPoint origin = self->figure != NULL ? up_exhibit_view_placement(self).origin : (UpPoint){0};

  up_exhibit_view_pan(self, orientation == GTK_ORIENTATION_HORIZONTAL
                                ? (UpPoint){origin.x + by, 0}
                                : (UpPoint){0, origin.y + by});
}

/* Returns the centre, moved so that no more than the margin shows beside the drawing. */
static double settle_axis(UpExhibitView *self, GtkOrientation orientation, double centre,
                          double room, double length) {
  double whole = up_exhibit_view_is_orbited(self) ? 0 : floor(length + 2 * MARGIN);
  double start = up_viewport_configure(UP_VIEWPORT(self), orientation,
                                       MARGIN + centre * length - room / 2, room, whole);

  return whole > room ? (start + room / 2 - MARGIN) / length : 0.5;
}

static void settle(UpExhibitView *self) {
  if (up_exhibit_view_is_orbited(self))
    self->scale =
        up_figure_fit(self->figure, self->room, 0, up_exhibit_view_orbited_scale(self)).scale;
  else if (self->zoom != UP_ZOOM_CHOSEN)
    self->scale = fitted_scale(self, self->zoom == UP_ZOOM_WHOLE ? 0 : LEAST_READABLE_SCALE);
  self->centre.x = settle_axis(self, GTK_ORIENTATION_HORIZONTAL, self->centre.x, self->room.width,
                               extent(self).width);
  self->centre.y = settle_axis(self, GTK_ORIENTATION_VERTICAL, self->centre.y, self->room.height,
                               extent(self).height);
  up_exhibit_view_follow_pointer(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_exhibit_view_pan(UpExhibitView *self, UpPoint pixels) {
  if (self->figure == NULL)
    return;
  self->centre.x += pixels.x / extent(self).width;
  self->centre.y += pixels.y / extent(self).height;
  settle(self);
}

void up_exhibit_view_zoom_at(UpExhibitView *self, double factor, UpPoint pixel) {
  const UpFigure *layers = up_exhibit_view_layers(self);

  if (layers != NULL)
    up_exhibit_view_steer(self,
                          up_layers_zoomed(layers, factor, up_exhibit_view_in_layers(self, pixel)));
  if (self->figure == NULL || layers != NULL)
    return;

  double least = MIN(LEAST_READABLE_SCALE, fitted_scale(self, 0));
  double scale = CLAMP(self->scale * factor, MIN(least, self->scale), MOST_SCALE);
  double stretch = scale / self->scale - 1;
  self->zoom = UP_ZOOM_CHOSEN;
  self->scale = scale;
  up_exhibit_view_pan(self, (UpPoint){stretch * (pixel.x - self->room.width / 2),
                                      stretch * (pixel.y - self->room.height / 2)});
}

void up_exhibit_view_zoom(UpExhibitView *self, double factor) {
  up_exhibit_view_zoom_at(self, factor, (UpPoint){self->room.width / 2, self->room.height / 2});
}

void up_exhibit_view_fit(UpExhibitView *self) {
  if (up_exhibit_view_is_orbited(self))
    up_exhibit_view_steer(self, up_orbit_fitted(self->orbit));
  self->zoom = self->zoom == UP_ZOOM_WHOLE ? UP_ZOOM_READABLE : UP_ZOOM_WHOLE;
  up_exhibit_view_pan(self, (UpPoint){0, 0});
}

bool up_exhibit_view_locate(const UpExhibitView *self, const UpPart *part, UpRect *pixels) {
  if (self->figure == NULL || !up_figure_part_rect(self->figure, part, pixels))
    return false;
  *pixels = up_placement_to_pixels(up_exhibit_view_placement(self), *pixels);
  return true;
}

/* How far to scroll to bring an interval into the room, or its start if it is too long. */
static double shortfall(double start, double end, double room) {
  return MIN(start, MAX(0, end - room));
}

void up_exhibit_view_scroll_to(UpExhibitView *self, const UpPart *part) {
  UpRect rect;

  if (!up_exhibit_view_locate(self, part, &rect))
    return;
  rect = up_rect_grow(rect, 3 * MARGIN);
  up_exhibit_view_pan(self, (UpPoint){shortfall(rect.x, up_rect_right(rect), self->room.width),
                                      shortfall(rect.y, up_rect_bottom(rect), self->room.height)});
}

static void update_name(UpExhibitView *self) {
  g_autofree char *part = self->keyboard ? up_exhibit_view_describe(self, &self->marked) : NULL;
  g_autofree char *name = g_strdup_printf(_("Figure: %s"), _(self->exhibit->kind->title));
  g_autofree char *whole = g_strjoin(", ", name, part, NULL);

  up_widget_set_name(self, whole);
}

void up_exhibit_view_mark(UpExhibitView *self, UpPart part) {
  g_autoptr(GPtrArray) offers = up_exhibit_offers_at(self->exhibit, &part);

  self->marked = part;
  self->inviting = offers->len > 0;
  update_name(self);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->inviting ? "pointer" : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* What was clicked stays under the pointer, as far as scrolling allows. */
static void follow_spotlight(UpExhibitView *self) {
  const UpPart *spotlight = &self->exhibit->spotlight;
  UpRect rect;
  bool present = up_exhibit_view_locate(self, spotlight, &rect);

  if (present && self->anchored) {
    up_exhibit_view_pan(self, (UpPoint){up_rect_centre(rect).x - self->anchor.x,
                                        up_rect_centre(rect).y - self->anchor.y});
    if (self->keyboard)
      self->marked = *spotlight;
  } else if (present) {
    if (rect.x < 0 || up_rect_right(rect) > self->room.width)
      up_exhibit_view_pan(self, (UpPoint){up_rect_centre(rect).x - self->room.width / 2, 0});
    up_exhibit_view_scroll_to(self, spotlight);
  }
  self->anchored = false;
}

static void lay_out(UpExhibitView *self) {
  UpSize room = up_widget_room(GTK_WIDGET(self));
  UpRect rect;

  if (self->exhibit == NULL || room.width <= 0 || room.height <= 0) {
    up_viewport_configure(UP_VIEWPORT(self), GTK_ORIENTATION_HORIZONTAL, 0, room.width, 0);
    up_viewport_configure(UP_VIEWPORT(self), GTK_ORIENTATION_VERTICAL, 0, room.height, 0);
    return;
  }
  if (self->figure == NULL || room.width != self->room.width || room.height != self->room.height) {
    self->room = room;
    g_clear_pointer(&self->figure, up_figure_free);
    if (up_exhibit_view_is_orbited(self))
      up_exhibit_view_draw_orbited(self);
    else
      self->figure = self->exhibit->kind->draw(self->exhibit,
                                               inner_room(self).width / inner_room(self).height);
  }
  settle(self);
  if (self->fresh)
    follow_spotlight(self);
  self->fresh = false;
  up_exhibit_view_mark(self, up_exhibit_view_locate(self, &self->marked, &rect) ? self->marked
                                                                                : (UpPart){0});
}

void up_exhibit_view_show(UpExhibitView *self, const UpExhibit *exhibit, bool large) {
  if (exhibit == self->exhibit && large == self->large)
    return;
  if (exhibit == NULL || self->exhibit == NULL || exhibit->figure != self->exhibit->figure) {
    self->zoom = UP_ZOOM_READABLE;
    self->centre = (UpPoint){0.5, 0};
    self->marked = (UpPart){0};
    self->anchored = false;
  }

  g_autoptr(UpExhibit) old = self->exhibit;
  g_clear_pointer(&self->figure, up_figure_free);
  self->exhibit = exhibit != NULL ? up_exhibit_ref(exhibit) : NULL;
  self->large = large;
  self->fresh = true;
  /* The widgets around it change with the exhibit, so its room is not known yet. A scroll bar
   * may come or go then, which GTK allows only while it is laying out all the view's ancestors. */
  gtk_widget_queue_resize(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void up_exhibit_view_size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED,
                                          int height G_GNUC_UNUSED, int baseline G_GNUC_UNUSED) {
  lay_out(UP_EXHIBIT_VIEW(widget));
}

static void draw_ring(const UpFigure *ring, UpCanvas *canvas) {
  up_canvas_rounded(canvas,
                    up_rect_grow((UpRect){0, 0, ring->size.width, ring->size.height}, RING_GAP),
                    2 * RING_GAP + RING_WIDTH);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = RING_WIDTH});
}

static void up_exhibit_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  static const UpFigureKind ring = {.draw = draw_ring};
  UpExhibitView *self = UP_EXHIBIT_VIEW(widget);
  UpRect rect;

  if (self->figure == NULL)
    return;

  const bool is_marked =
      (self->keyboard || self->inviting) && !(self->panning && up_exhibit_view_is_orbited(self));
  const bool previews = is_marked && self->marked.kind == UP_PART_ITEM &&
                        up_exhibit_view_layers(self) == self->figure &&
                        up_layers_figure_model(self->figure)->follows != NULL;
  g_autoptr(UpFigure) preview =
      previews ? up_layers_figure_pointing(self->figure, self->marked.index) : NULL;
  up_widget_paint(widget, snapshot, previews ? preview : self->figure,
                  up_exhibit_view_placement(self));
  if (is_marked && up_exhibit_view_locate(self, &self->marked, &rect))
    up_widget_paint(widget, snapshot, &(UpFigure){&ring, {rect.width, rect.height}},
                    (UpPlacement){{rect.x, rect.y}, 1});
}

static void up_exhibit_view_finalize(GObject *object) {
  UpExhibitView *self = UP_EXHIBIT_VIEW(object);

  g_clear_pointer(&self->figure, up_figure_free);
  g_clear_pointer(&self->exhibit, up_exhibit_unref);
  G_OBJECT_CLASS(up_exhibit_view_parent_class)->finalize(object);
}

static void up_exhibit_view_class_init(UpExhibitViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_exhibit_view_finalize;
  UP_VIEWPORT_CLASS(klass)->scrolled = up_exhibit_view_scrolled;
  widget_class->size_allocate = up_exhibit_view_size_allocate;
  widget_class->snapshot = up_exhibit_view_snapshot;
  g_signal_new("offered", UP_TYPE_EXHIBIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
  g_signal_new("orbited", UP_TYPE_EXHIBIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
  g_signal_new("menu", UP_TYPE_EXHIBIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_POINTER, G_TYPE_POINTER);
  gtk_widget_class_set_css_name(widget_class, "exhibit");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_exhibit_view_init(UpExhibitView *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), true);
  up_widget_follow_theme(GTK_WIDGET(self));
  up_exhibit_view_add_controllers(self);
}
