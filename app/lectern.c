#include "app/lectern.h"

#include "app/exhibit-bar.h"
#include "app/wording.h"
#include "widgets/exhibit/exhibit-view.h"
#include "widgets/exhibit/sentence-view.h"
#include "widgets/layers/orbit-bar.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

struct _UpLectern {
  GtkBox parent_instance;
  const UpModels *models;
  GtkWidget *strip;
  GtkLabel *title;
  GtkBox *switches;
  GtkWidget *frame; /* around the view and of its size, to hold its popovers */
  UpExhibitView *view;
  GtkWidget *notice;
  GtkLabel *message;
  GtkWidget *retry;
  UpOrbitBar *orbit_bar;
  UpSentenceView *sentence;
  UpExhibitBar *bar;
  GtkLabel *hint;

  const UpExhibitKind *kind; /* that `switches` are for */
  GPtrArray *menu_offers;
};

G_DEFINE_FINAL_TYPE(UpLectern, up_lectern, GTK_TYPE_BOX)

void up_lectern_focus(UpLectern *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

void up_lectern_zoom(UpLectern *self, double factor) {
  if (factor > 0)
    up_exhibit_view_zoom(self->view, factor);
  else
    up_exhibit_view_fit(self->view);
}

static void offered(UpLectern *self, const UpOffer *offer) {
  up_exhibitor_accept(self->models->exhibitor, offer);
}

bool up_lectern_change_layer(UpLectern *self, int steps) {
  return gtk_widget_is_focus(GTK_WIDGET(self->view)) &&
         up_exhibit_view_change_layer(self->view, steps);
}

static void orbited(UpLectern *self, const UpOrbit *orbit) {
  const UpFigureBlock *block = up_workbench_figure(self->models->workbench);
  g_autoptr(UpSettings) settings =
      block != NULL ? up_settings_with_orbit(block->settings, orbit) : NULL;

  if (settings != NULL)
    up_workbench_set_settings(self->models->workbench, settings);
}

static void menu_chosen(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter) {
  UpLectern *self = UP_LECTERN(widget);
  g_autoptr(GPtrArray) offers = g_steal_pointer(&self->menu_offers);

  if (offers != NULL && g_variant_get_uint32(parameter) < offers->len)
    offered(self, offers->pdata[g_variant_get_uint32(parameter)]);
}

static void open_menu(UpLectern *self, GPtrArray *offers, const GdkRectangle *at) {
  g_autoptr(GMenu) menu = g_menu_new();

  g_clear_pointer(&self->menu_offers, g_ptr_array_unref);
  self->menu_offers = g_ptr_array_ref(offers);
  for (guint i = 0; i < offers->len; i++) {
    g_autofree char *label = up_maths_label(((const UpOffer *)offers->pdata[i])->title);
    g_autofree char *action = g_strdup_printf("lectern.accept(uint32 %u)", i);
    g_menu_append(menu, label, action);
  }
  up_popover_open(GTK_POPOVER(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu))), self->frame,
                  at);
}

static void switch_toggled(UpLectern *self, GtkCheckButton *button) {
  UpWorkbench *workbench = self->models->workbench;
  const char *name = gtk_widget_get_name(GTK_WIDGET(button));
  g_autoptr(UpSettings) settings =
      up_settings_with_switch(up_workbench_figure(workbench)->settings, name,
                              up_switch_tick(name, gtk_check_button_get_active(button)));

  up_workbench_set_settings(workbench, settings);
}

static void add_switches(UpLectern *self, const UpExhibitKind *kind) {
  self->kind = kind;
  up_box_clear(self->switches);
  for (const UpSwitch *each = kind->switches; each != NULL && each->name != NULL; each++) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(each->title), "name", each->name,
                     "tooltip-text", _(each->hint), "focus-on-click", false, NULL);

    g_signal_connect_swapped(button, "toggled", G_CALLBACK(switch_toggled), self);
    gtk_box_append(self->switches, button);
  }
}

static void update_switches(UpLectern *self, const UpSettings *settings) {
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->switches)); button != NULL;
       button = gtk_widget_get_next_sibling(button)) {
    const char *name = gtk_widget_get_name(button);

    gtk_check_button_set_active(GTK_CHECK_BUTTON(button),
                                up_switch_tick(name, up_settings_is_on(settings, name)));
  }
}

static char *explain_error(const GError *error) {
  g_autofree char *why = up_error_sentence(error);

  if (up_error_is_unknown(error))
    return g_strdup_printf(_("Unknown. %s"), why);
  if (g_error_matches(error, UP_ERROR, UP_ERROR_NO_VALUE))
    return g_strdup_printf(_("This position has no value. %s"), why);
  return g_steal_pointer(&why);
}

static void update_notice(UpLectern *self, const UpShowing *showing) {
  bool unknown = showing->error != NULL && up_error_is_unknown(showing->error);
  g_autofree char *why = showing->error != NULL ? explain_error(showing->error) : NULL;
  const char *message = showing->slow && !unknown ? _("Working it out…") : why;

  up_label_show(self->message, message);
  gtk_widget_set_visible(self->notice, message != NULL);
  gtk_widget_set_visible(self->retry, unknown && up_error_is_passing(showing->error));
  /* A drawing for other settings is still true, but it is not what was asked for. */
  gtk_widget_set_opacity(GTK_WIDGET(self->view), message != NULL ? 0.3 : 1);
}

static void update(UpLectern *self) {
  const UpFigureBlock *block = up_workbench_figure(self->models->workbench);
  UpShowing showing = up_exhibitor_get(self->models->exhibitor);
  bool presenting = up_workbench_is_presenting(self->models->workbench);
  g_autoptr(UpMaths) words = showing.exhibit != NULL ? up_exhibit_words(showing.exhibit) : NULL;

  up_exhibit_view_show(self->view, showing.exhibit, presenting);
  if (block != NULL)
    up_exhibit_view_set_orbit(self->view, &block->settings->orbit);
  up_orbit_bar_show(self->orbit_bar, up_exhibit_view_layers(self->view));
  up_sentence_view_show(self->sentence, words);
  if (block == NULL || showing.exhibit == NULL)
    g_clear_pointer(&self->menu_offers, g_ptr_array_unref);
  if (block == NULL)
    return;

  const UpExhibitKind *kind = up_exhibit_kind_of(block->figure);
  bool hinted = kind->hint != NULL && !presenting && showing.error == NULL;
  if (kind != self->kind)
    add_switches(self, kind);
  update_switches(self, block->settings);
  update_notice(self, &showing);
  up_label_show(self->title, _(kind->title));
  up_label_show(self->hint, hinted ? _(kind->hint) : NULL);
  gtk_widget_set_visible(self->strip, !presenting);
}

void up_lectern_bind(UpLectern *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->exhibitor, update, self);
  up_exhibit_bar_bind(self->bar, models);
}

static void up_lectern_finalize(GObject *object) {
  g_clear_pointer(&UP_LECTERN(object)->menu_offers, g_ptr_array_unref);
  G_OBJECT_CLASS(up_lectern_parent_class)->finalize(object);
}

static void up_lectern_class_init(UpLecternClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_lectern_finalize;
  g_type_ensure(UP_TYPE_EXHIBIT_BAR);
  g_type_ensure(UP_TYPE_EXHIBIT_VIEW);
  g_type_ensure(UP_TYPE_ORBIT_BAR);
  g_type_ensure(UP_TYPE_SENTENCE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/lectern.ui");
  gtk_widget_class_bind_template_child(widget_class, UpLectern, strip);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, title);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, switches);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, frame);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, view);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, notice);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, message);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, retry);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, orbit_bar);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, sentence);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, bar);
  gtk_widget_class_bind_template_child(widget_class, UpLectern, hint);
  gtk_widget_class_bind_template_callback(widget_class, offered);
  gtk_widget_class_bind_template_callback(widget_class, orbited);
  gtk_widget_class_bind_template_callback(widget_class, open_menu);
  gtk_widget_class_install_action(widget_class, "lectern.accept", "u", menu_chosen);
}

static void up_lectern_init(UpLectern *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
