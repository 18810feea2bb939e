#include "widgets/layers/orbit-bar.h"

#include "widgets/figures/layers/steering.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SPREAD_WIDTH 90
#define RANGE_WIDTH 220

struct _UpOrbitBar {
  GtkBox parent_instance;
  GtkToggleButton *arrangements[UP_N_ARRANGEMENTS];
  GtkWidget *steps[2]; /* down, and up */
  GtkButton *active;
  GtkRange *spread;
  GtkRange *ends[2]; /* of the range, counted from the lowest layer */
  GtkLabel *end_names[2];
  GtkWidget *range;

  UpOrbit orbit;
  UpOrbit stepped[2];
  gint64 own_layer;
  gint64 bottom;
  gint64 top;
  bool is_updating;
};

G_DEFINE_FINAL_TYPE(UpOrbitBar, up_orbit_bar, GTK_TYPE_BOX)

static void ask(UpOrbitBar *self, UpOrbit orbit) {
  if (self->is_updating)
    return;
  self->orbit = orbit;
  g_signal_emit_by_name(self, "changed", &orbit);
}

static void arranged(UpOrbitBar *self, GtkToggleButton *button) {
  UpOrbit orbit = up_orbit_fitted(self->orbit);

  for (UpArrangement i = 0; i < UP_N_ARRANGEMENTS; i++)
    if (button == self->arrangements[i])
      orbit.arrangement = i;
  if (gtk_toggle_button_get_active(button))
    ask(self, orbit);
}

static void stepped(UpOrbitBar *self, GtkWidget *button) {
  ask(self, self->stepped[button == self->steps[1]]);
}

static void active_toggled(UpOrbitBar *self) {
  UpOrbit orbit = self->orbit;

  orbit.has_active = false;
  ask(self, self->orbit.has_active ? orbit : up_orbit_with_active(orbit, self->own_layer));
}

static void spread_slid(UpOrbitBar *self) {
  UpOrbit orbit = self->orbit;

  orbit.spread = CLAMP(exp2(gtk_range_get_value(self->spread)), UP_LEAST_SPREAD, UP_MOST_SPREAD);
  ask(self, orbit);
}

/* One end pushes the other along. */
static void end_slid(UpOrbitBar *self, GtkRange *end) {
  const UpWide slid = self->bottom + (UpWide)round(gtk_range_get_value(end));
  const gint64 z = (gint64)MIN(slid, self->top);
  UpOrbit orbit = self->orbit;

  if (!orbit.is_clipped) {
    orbit.lowest = self->bottom;
    orbit.highest = self->top;
  }
  orbit.lowest = end == self->ends[0] ? z : MIN(z, orbit.lowest);
  orbit.highest = end == self->ends[1] ? z : MAX(z, orbit.highest);
  orbit.is_clipped = orbit.lowest > self->bottom || orbit.highest < self->top;
  if (orbit.is_clipped)
    orbit.active = CLAMP(orbit.active, orbit.lowest, orbit.highest);
  ask(self, orbit);
}

static void reset(UpOrbitBar *self) {
  ask(self, (UpOrbit){self->orbit.arrangement, .has_active = self->orbit.has_active,
                      .active = self->orbit.active});
}

void up_orbit_bar_show(UpOrbitBar *self, const UpFigure *figure) {
  gtk_widget_set_visible(GTK_WIDGET(self), figure != NULL);
  if (figure == NULL)
    return;

  const UpLayers *model = up_layers_figure_model(figure);
  const UpOrbit *now = up_layers_figure_settled(figure);
  g_autofree char *name = up_layers_name(model, now->active);
  g_autofree char *title = g_strdup_printf(_("Layer %s"), name);

  self->is_updating = true;
  self->orbit = *up_layers_figure_orbit(figure);
  self->bottom = MIN(model->box.low.z, now->lowest);
  self->top = MAX(model->box.high.z, now->highest);
  self->own_layer = CLAMP(model->own.active, now->lowest, now->highest);
  gtk_toggle_button_set_active(self->arrangements[now->arrangement], true);
  if (g_strcmp0(gtk_button_get_label(self->active), now->has_active ? title : _("All Layers")) != 0)
    gtk_button_set_label(self->active, now->has_active ? title : _("All Layers"));
  gtk_range_set_value(self->spread, log2(now->spread));
  gtk_widget_set_sensitive(GTK_WIDGET(self->spread), now->arrangement == UP_STACKED);
  gtk_widget_set_sensitive(self->range, now->arrangement != UP_FLAT && self->bottom < self->top);
  up_widget_set_class(self->range, "accent", now->is_clipped);
  for (guint i = 0; i < 2; i++) {
    const gint64 z = i == 0 ? now->lowest : now->highest;
    g_autofree char *end = up_layers_name(model, z);

    self->stepped[i] = up_layers_stepped(figure, i == 0 ? -1 : 1);
    gtk_range_set_range(self->ends[i], 0, MAX(1, (double)up_gap(self->bottom, self->top)));
    gtk_range_set_value(self->ends[i], (double)up_gap(self->bottom, z));
    up_label_show(self->end_names[i], end);
  }
  self->is_updating = false;
}

static GtkWidget *named(gpointer widget, const char *name, const char *hint) {
  up_widget_set_name(widget, name);
  gtk_widget_set_tooltip_text(widget, hint != NULL ? hint : name);
  gtk_widget_set_focus_on_click(widget, false);
  return widget;
}

static GtkBox *add_group(UpOrbitBar *self) {
  GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class(group, "linked");
  gtk_box_append(GTK_BOX(self), group);
  return GTK_BOX(group);
}

static void add_arrangements(UpOrbitBar *self) {
  const char *const titles[][2] = {
      {_("Stack"), _("The layers in space: drag to turn them")},
      {_("Flat"), _("One layer, with its neighbours as ghosts")},
      {_("Side by Side"), _("The layers side by side")},
  };
  GtkBox *group = add_group(self);

  for (UpArrangement i = 0; i < UP_N_ARRANGEMENTS; i++) {
    GtkWidget *button =
        named(gtk_toggle_button_new_with_label(titles[i][0]), titles[i][0], titles[i][1]);

    self->arrangements[i] = GTK_TOGGLE_BUTTON(button);
    if (i > 0)
      gtk_toggle_button_set_group(self->arrangements[i], self->arrangements[0]);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(arranged), self);
    gtk_box_append(group, button);
  }
}

static void add_steps(UpOrbitBar *self) {
  GtkBox *group = add_group(self);
  GtkWidget *active = gtk_button_new_with_label(_("All Layers"));

  self->active = GTK_BUTTON(active);
  self->steps[0] = named(gtk_button_new_from_icon_name("go-down-symbolic"), _("Layer Below"), NULL);
  self->steps[1] = named(gtk_button_new_from_icon_name("go-up-symbolic"), _("Layer Above"), NULL);
  gtk_widget_set_tooltip_text(active, _("Single out one layer, or show all alike"));
  gtk_widget_set_focus_on_click(active, false);
  gtk_widget_set_size_request(active, 88, -1);
  g_signal_connect_swapped(active, "clicked", G_CALLBACK(active_toggled), self);
  for (guint i = 0; i < 2; i++) {
    g_signal_connect_swapped(self->steps[i], "clicked", G_CALLBACK(stepped), self);
    gtk_box_append(group, self->steps[i]);
  }
  gtk_box_insert_child_after(group, active, self->steps[0]);
}

static void add_range(UpOrbitBar *self) {
  const char *const titles[] = {_("Lowest Layer"), _("Highest Layer")};
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);

  for (int i = 0; i < 2; i++) {
    GtkWidget *end =
        named(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1), titles[i], NULL);

    self->ends[i] = GTK_RANGE(end);
    self->end_names[i] = g_object_new(GTK_TYPE_LABEL, "width-chars", 4, NULL);
    gtk_range_set_round_digits(self->ends[i], 0);
    gtk_widget_set_size_request(end, RANGE_WIDTH, -1);
    g_signal_connect_swapped(end, "value-changed", G_CALLBACK(end_slid), self);
    gtk_grid_attach(GTK_GRID(grid),
                    g_object_new(GTK_TYPE_LABEL, "label", titles[i], "xalign", 0.0, NULL), 0, 1 - i,
                    1, 1);
    gtk_grid_attach(GTK_GRID(grid), end, 1, 1 - i, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(self->end_names[i]), 2, 1 - i, 1, 1);
  }
  self->range =
      named(g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Range"), "direction", GTK_ARROW_UP,
                         "popover", g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL), NULL),
            _("Range"), _("Show only some of the layers"));
  gtk_box_append(GTK_BOX(self), self->range);
}

static void up_orbit_bar_class_init(UpOrbitBarClass *klass G_GNUC_UNUSED) {
  g_signal_new("changed", UP_TYPE_ORBIT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
}

static void up_orbit_bar_init(UpOrbitBar *self) {
  GtkWidget *spread =
      named(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, log2(UP_LEAST_SPREAD),
                                     log2(UP_MOST_SPREAD), 0.1),
            _("Spread"), _("Spread the layers apart"));
  GtkWidget *home = named(gtk_button_new_from_icon_name("go-home-symbolic"), _("Reset View"), NULL);

  gtk_widget_add_css_class(GTK_WIDGET(self), "orbit-bar");
  gtk_box_set_spacing(GTK_BOX(self), 6);
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  add_arrangements(self);
  add_steps(self);
  self->spread = GTK_RANGE(spread);
  gtk_range_set_round_digits(self->spread, -1);
  gtk_widget_set_size_request(spread, SPREAD_WIDTH, -1);
  g_signal_connect_swapped(spread, "value-changed", G_CALLBACK(spread_slid), self);
  gtk_box_append(GTK_BOX(self), spread);
  add_range(self);
  g_signal_connect_swapped(home, "clicked", G_CALLBACK(reset), self);
  gtk_box_append(GTK_BOX(self), home);
}
