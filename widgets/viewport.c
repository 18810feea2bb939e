#include "widgets/viewport.h"

#include <math.h>

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

typedef struct {
  GtkAdjustment *adjustments[2]; /* by GtkOrientation, and never NULL */
} UpViewportPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(UpViewport, up_viewport, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(UpViewport)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static GtkAdjustment **adjustments_of(UpViewport *self) {
  return ((UpViewportPrivate *)up_viewport_get_instance_private(self))->adjustments;
}

static void scrolled(UpViewport *self, GtkAdjustment *adjustment) {
  bool across = adjustment == adjustments_of(self)[GTK_ORIENTATION_HORIZONTAL];

  UP_VIEWPORT_GET_CLASS(self)->scrolled(self, across ? GTK_ORIENTATION_HORIZONTAL
                                                     : GTK_ORIENTATION_VERTICAL);
}

double up_viewport_offset(UpViewport *self, GtkOrientation orientation) {
  return gtk_adjustment_get_value(adjustments_of(self)[orientation]);
}

double up_viewport_configure(UpViewport *self, GtkOrientation orientation, double offset,
                             double room, double content) {
  GtkAdjustment *adjustment = adjustments_of(self)[orientation];
  double upper = MAX(room, floor(content));

  offset = CLAMP(offset, 0, upper - room);
  g_signal_handlers_block_by_func(adjustment, scrolled, self);
  gtk_adjustment_configure(adjustment, offset, 0, upper, room / 10, room * 0.9, room);
  g_signal_handlers_unblock_by_func(adjustment, scrolled, self);
  return offset;
}

void up_viewport_reveal(UpViewport *self, GtkOrientation orientation, double start, double length) {
  start += up_viewport_offset(self, orientation);
  gtk_adjustment_clamp_page(adjustments_of(self)[orientation], start, start + length);
}

double up_wheel_pixels(GtkEventController *wheel, double distance) {
  GdkScrollUnit unit = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(wheel));

  return unit == GDK_SCROLL_UNIT_WHEEL ? distance * UP_NOTCH_PIXELS : distance;
}

static void drop_adjustment(UpViewport *self, GtkOrientation orientation) {
  GtkAdjustment **slot = &adjustments_of(self)[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_func(*slot, scrolled, self);
  g_clear_object(slot);
}

static void set_adjustment(UpViewport *self, GtkOrientation orientation, GtkAdjustment *given) {
  GtkAdjustment *adjustment =
      g_object_ref_sink(given != NULL ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));

  drop_adjustment(self, orientation);
  adjustments_of(self)[orientation] = adjustment;
  g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(scrolled), self);
}

static void up_viewport_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *spec G_GNUC_UNUSED) {
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object(value, adjustments_of(UP_VIEWPORT(object))[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void up_viewport_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec G_GNUC_UNUSED) {
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment(UP_VIEWPORT(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void up_viewport_finalize(GObject *object) {
  drop_adjustment(UP_VIEWPORT(object), GTK_ORIENTATION_HORIZONTAL);
  drop_adjustment(UP_VIEWPORT(object), GTK_ORIENTATION_VERTICAL);
  G_OBJECT_CLASS(up_viewport_parent_class)->finalize(object);
}

static void up_viewport_class_init(UpViewportClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = up_viewport_get_property;
  object_class->set_property = up_viewport_set_property;
  object_class->finalize = up_viewport_finalize;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void up_viewport_init(UpViewport *self) {
  set_adjustment(self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment(self, GTK_ORIENTATION_VERTICAL, NULL);
}
