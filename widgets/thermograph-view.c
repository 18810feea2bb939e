#include "widgets/thermograph-view.h"

#include "engine/language/maths.h"
#include "widgets/figures/thermograph-figure.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

struct _UpThermographView {
  GtkWidget parent_instance;
  UpAnalysis *analysis;
  bool flipped;
  UpFigure *figure; /* as last drawn */
  bool reading;
  mpq_t temperature; /* of the read-out */
};

G_DEFINE_FINAL_TYPE(UpThermographView, up_thermograph_view, GTK_TYPE_WIDGET)

static char *number_text(mpq_srcptr number) {
  g_autoptr(UpMaths) maths = up_maths_new_rational(number);

  return up_maths_to_text(maths, UP_NOTATION_UNICODE);
}

static char *wall_text(const UpThermographView *self, UpSide side) {
  mpq_t value;

  mpq_init(value);
  up_wall_at(&self->analysis->thermograph.wall[side], self->temperature, value);
  char *text = number_text(value);
  mpq_clear(value);
  return text;
}

static void set_reading(UpThermographView *self, bool reading) {
  self->reading = reading;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (!reading) {
    up_widget_set_name(self, _("Thermograph plot"));
    return;
  }

  g_autofree char *temperature = number_text(self->temperature);
  g_autofree char *left = wall_text(self, UP_LEFT);
  g_autofree char *right = wall_text(self, UP_RIGHT);
  g_autofree char *name =
      g_strdup_printf(_("Thermograph plot: at temperature %s, the walls are at %s and %s"),
                      temperature, left, right);
  up_widget_set_name(self, name);
}

void up_thermograph_view_show(UpThermographView *self, UpAnalysis *analysis, bool flipped) {
  if (analysis == self->analysis && flipped == self->flipped)
    return;
  g_autoptr(UpAnalysis) old = self->analysis;
  self->analysis = analysis != NULL ? up_analysis_ref(analysis) : NULL;
  self->flipped = flipped;
  g_clear_pointer(&self->figure, up_figure_free);
  gtk_widget_set_focusable(GTK_WIDGET(self), analysis != NULL);
  set_reading(self, false);
}

static void pointer_moved(UpThermographView *self, double x, double y) {
  if (self->figure != NULL)
    set_reading(self, up_thermograph_figure_temperature_at(self->figure, (UpPoint){x, y},
                                                           self->temperature));
}

static void end_reading(UpThermographView *self) {
  set_reading(self, false);
}

/* The nearest corner of either wall above the read-out (direction 1) or below it (-1), or NULL. */
static mpq_srcptr next_corner(const UpThermographView *self, int direction) {
  mpq_srcptr nearest = NULL;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpWall *wall = &self->analysis->thermograph.wall[side];
    for (guint i = 0; i < wall->n_points; i++) {
      mpq_srcptr corner = wall->points[i].temperature;
      if (direction * mpq_cmp(corner, self->temperature) > 0 &&
          (nearest == NULL || direction * mpq_cmp(corner, nearest) < 0))
        nearest = corner;
    }
  }
  return nearest;
}

static gboolean key_pressed(UpThermographView *self, guint key) {
  if (self->analysis == NULL || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;

  mpq_srcptr corner = next_corner(self, key == GDK_KEY_Up ? 1 : -1);
  if (!self->reading)
    mpq_set_ui(self->temperature, 0, 1);
  else if (corner != NULL)
    mpq_set(self->temperature, corner);
  set_reading(self, true);
  return GDK_EVENT_STOP;
}

static void up_thermograph_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  UpThermographView *self = UP_THERMOGRAPH_VIEW(widget);

  if (self->analysis == NULL)
    return;

  UpThermographStyle style = {up_widget_room(widget), up_widget_type_size(widget), self->flipped};
  g_clear_pointer(&self->figure, up_figure_free);
  self->figure = up_thermograph_figure_new(self->analysis, &style);
  up_thermograph_figure_set_readout(self->figure, self->reading ? self->temperature : NULL);
  up_widget_paint(widget, snapshot, self->figure, (UpPlacement){.scale = 1});
}

static void up_thermograph_view_finalize(GObject *object) {
  UpThermographView *self = UP_THERMOGRAPH_VIEW(object);

  g_clear_pointer(&self->figure, up_figure_free);
  g_clear_pointer(&self->analysis, up_analysis_unref);
  mpq_clear(self->temperature);
  G_OBJECT_CLASS(up_thermograph_view_parent_class)->finalize(object);
}

static void up_thermograph_view_class_init(UpThermographViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_thermograph_view_finalize;
  widget_class->snapshot = up_thermograph_view_snapshot;
  gtk_widget_class_set_css_name(widget_class, "thermograph");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_thermograph_view_init(UpThermographView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();

  mpq_init(self->temperature);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(end_reading), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_reading), self);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, focus);
  up_widget_follow_theme(widget);
  set_reading(self, false);
}
