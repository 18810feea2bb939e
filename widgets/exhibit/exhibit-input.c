#include "widgets/exhibit/exhibit-view-private.h"
#include "widgets/layers/orbit-input.h"

#include <math.h>

#define DRAG_THRESHOLD 6.0
#define WHEEL_ZOOM 1.2
#define SIDEWAYS_COST 2.5 /* of a part that lies off the line of an arrow key */

static UpPart part_at_pixel(const UpExhibitView *self, UpPoint pixel) {
  if (self->figure == NULL)
    return (UpPart){0};
  return up_figure_part_at(
      self->figure, up_placement_to_figure(up_exhibit_view_placement(self), pixel.x, pixel.y));
}

void up_exhibit_view_follow_pointer(UpExhibitView *self) {
  if (self->keyboard || self->panning || self->figure == NULL)
    return;

  UpPart part = self->pointing ? part_at_pixel(self, self->pointer) : (UpPart){0};
  if (!up_part_equal(&part, &self->marked))
    up_exhibit_view_mark(self, part);
}

static void moved(UpExhibitView *self, double x, double y) {
  /* GTK repeats the last motion after each layout, which must not take the mark from the keys. */
  if (x != self->pointer.x || y != self->pointer.y)
    self->keyboard = false;
  self->pointer = (UpPoint){x, y};
  self->pointing = true;
  up_exhibit_view_follow_pointer(self);
}

static void left(UpExhibitView *self) {
  self->pointing = false;
  up_exhibit_view_follow_pointer(self);
}

/* Takes the part's first offer, or asks for a menu of them all. */
static bool activate(UpExhibitView *self, UpPart part, bool menu) {
  UpRect rect;

  if (!up_exhibit_view_locate(self, &part, &rect))
    return false;

  g_autoptr(GPtrArray) offers = up_exhibit_offers_at(self->exhibit, &part);
  if (offers->len == 0)
    return false;
  self->anchored = true;
  self->anchor = up_rect_centre(rect);
  if (menu)
    g_signal_emit_by_name(
        self, "menu", offers,
        &(GdkRectangle){(int)rect.x, (int)rect.y, (int)rect.width, (int)rect.height});
  else
    g_signal_emit_by_name(self, "offered", offers->pdata[0]);
  return true;
}

static void drag_began(UpExhibitView *self) {
  self->dragged = (UpPoint){0, 0};
  self->keyboard = false;
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void dragged(UpExhibitView *self, double x, double y, GtkEventController *drag) {
  const UpFigure *layers = up_exhibit_view_layers(self);
  const UpPoint by = {(x - self->dragged.x) / self->scale, (y - self->dragged.y) / self->scale};

  if (!self->panning && hypot(x, y) < DRAG_THRESHOLD)
    return;
  self->panning = true;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
  if (layers != NULL)
    up_exhibit_view_steer(
        self, up_orbit_dragged(layers, by,
                               gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)),
                               gtk_event_controller_get_current_event_state(drag)));
  else
    up_exhibit_view_pan(self, (UpPoint){self->dragged.x - x, self->dragged.y - y});
  self->dragged = (UpPoint){x, y};
}

static void drag_ended(UpExhibitView *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                       GtkGestureDrag *drag) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  bool panned = self->panning;
  UpPoint start;

  self->panning = false;
  if (panned && up_exhibit_view_is_orbited(self))
    up_exhibit_view_save_orbit(self);
  if (panned)
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
  else if (button != GDK_BUTTON_MIDDLE &&
           gtk_gesture_drag_get_start_point(drag, &start.x, &start.y) &&
           !up_exhibit_view_pick_layer(self, start))
    activate(self, part_at_pixel(self, start), button == GDK_BUTTON_SECONDARY);
}

static gboolean wheeled(UpExhibitView *self, double x, double y, GtkEventController *wheel) {
  GdkModifierType keys = gtk_event_controller_get_current_event_state(wheel);
  UpPoint by = {up_wheel_pixels(wheel, x), up_wheel_pixels(wheel, y)};
  const UpFigure *layers = up_exhibit_view_layers(self);

  if (layers != NULL)
    up_exhibit_view_steer(
        self, up_orbit_scrolled(layers, by, up_exhibit_view_in_layers(self, self->pointer), keys));
  else if (keys & GDK_CONTROL_MASK)
    up_exhibit_view_zoom_at(self, pow(WHEEL_ZOOM, -by.y / UP_NOTCH_PIXELS), self->pointer);
  else
    up_exhibit_view_pan(self, keys & GDK_SHIFT_MASK ? (UpPoint){by.y, by.x} : by);
  return GDK_EVENT_STOP;
}

static void pinch_began(UpExhibitView *self) {
  self->pinched = 1;
}

static void pinched(UpExhibitView *self, double scale, GtkGesture *pinch) {
  UpPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  up_exhibit_view_zoom_at(self, scale / self->pinched, centre);
  self->pinched = scale;
}

typedef struct {
  UpPoint from;
  UpPoint heading; /* or zero, for the nearest part in any direction */
  UpPart best;
  double cost;
} Walk;

static void consider(const UpPart *part, UpRect rect, gpointer data) {
  Walk *walk = data;
  UpPoint to = {up_rect_centre(rect).x - walk->from.x, up_rect_centre(rect).y - walk->from.y};
  bool free = walk->heading.x == 0 && walk->heading.y == 0;
  double along = to.x * walk->heading.x + to.y * walk->heading.y;
  double across = fabs(to.x * walk->heading.y - to.y * walk->heading.x);
  double cost = free ? hypot(to.x, to.y) : along + SIDEWAYS_COST * across;

  if ((free || along > 1) && cost < walk->cost) {
    walk->best = *part;
    walk->cost = cost;
  }
}

/* The first key marks the part nearest the top of the view. Past the last part, the keys scroll. */
static void walk(UpExhibitView *self, UpPoint heading) {
  UpPlacement placement = up_exhibit_view_placement(self);
  Walk walk = {up_placement_to_figure(placement, self->room.width / 2, 0), .cost = INFINITY};
  UpRect rect;

  if (up_figure_part_rect(self->figure, &self->marked, &rect)) {
    walk.from = up_rect_centre(rect);
    walk.heading = heading;
  }
  up_figure_list_parts(self->figure,
                       (UpRect){0, 0, self->figure->size.width, self->figure->size.height},
                       consider, &walk);
  self->keyboard = true;
  if (walk.best.kind == UP_PART_NONE) {
    up_exhibit_view_pan(self, (UpPoint){heading.x * UP_NOTCH_PIXELS, heading.y * UP_NOTCH_PIXELS});
    return;
  }
  up_exhibit_view_mark(self, walk.best);
  up_exhibit_view_scroll_to(self, &walk.best);
}

static gboolean key_pressed(UpExhibitView *self, guint key, guint code G_GNUC_UNUSED,
                            GdkModifierType keys) {
  const UpFigure *layers = up_exhibit_view_layers(self);
  UpOrbit orbit;

  if (layers != NULL && up_orbit_keyed(layers, key, keys, &orbit)) {
    up_exhibit_view_steer(self, orbit);
    return GDK_EVENT_STOP;
  }
  if (self->figure == NULL || (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    walk(self, (UpPoint){key == GDK_KEY_Left ? -1 : 1, 0});
    return GDK_EVENT_STOP;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    walk(self, (UpPoint){0, key == GDK_KEY_Up ? -1 : 1});
    return GDK_EVENT_STOP;
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return activate(self, self->marked, false);
  case GDK_KEY_Menu:
    return activate(self, self->marked, true);
  case GDK_KEY_F10:
    return (keys & GDK_SHIFT_MASK) && activate(self, self->marked, true);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static gboolean fill_tooltip(UpExhibitView *self, int x, int y, gboolean keyboard,
                             GtkTooltip *tooltip) {
  UpPart part = keyboard ? self->marked : part_at_pixel(self, (UpPoint){x, y});
  g_autofree char *text = self->panning ? NULL : up_exhibit_view_describe(self, &part);
  UpRect rect;

  if (text == NULL || !up_exhibit_view_locate(self, &part, &rect))
    return false;
  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){(int)rect.x, (int)rect.y, (int)rect.width + 1,
                                                    (int)rect.height + 1});
  return true;
}

void up_exhibit_view_add_controllers(UpExhibitView *self) {
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *const all[] = {motion, drag, wheel, pinch, keys};

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(moved), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(moved), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(left), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(dragged), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), self);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(wheeled), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_began), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(pinched), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(fill_tooltip), NULL);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), true);
  for (guint i = 0; i < G_N_ELEMENTS(all); i++)
    gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
}
