#include "app/exhibit-bar.h"

#include "widgets/exhibit/exhibit-view.h"
#include "widgets/painting.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  FEW_STEPS = 12, /* more than these get the slider, unless the dial has it */
  LONGEST_OFFER = 36,
};

struct _UpExhibitBar {
  GtkBox parent_instance;
  const UpModels *models;
  GtkWidget *steps;
  GtkButton *animate;
  GtkWidget *b_file;
  GtkLabel *counter;
  GtkLabel *dial_title;
  GtkRange *slider;
  UpValueView *dial_value;
  GtkBox *offers;
  bool updating;
};

G_DEFINE_FINAL_TYPE(UpExhibitBar, up_exhibit_bar, GTK_TYPE_BOX)

static const UpExhibit *exhibit_of(const UpExhibitBar *self) {
  return up_exhibitor_get(self->models->exhibitor).exhibit;
}

/* How many strides a number lies from the dial's start. */
static double stop_of(const UpDial *dial, const UpForm *number) {
  mpq_t strides;

  mpq_init(strides);
  mpq_sub(strides, number->number, dial->least->number);
  mpq_div(strides, strides, dial->stride->number);
  double stop = round(mpq_get_d(strides));
  mpq_clear(strides);
  return stop;
}

static void turn_dial(UpExhibitBar *self, const UpDial *dial, double stop) {
  UpWorkbench *workbench = self->models->workbench;
  mpq_t number;

  mpq_init(number);
  mpq_set_d(number, stop);
  mpq_mul(number, number, dial->stride->number);
  mpq_add(number, number, dial->least->number);
  g_autoptr(UpSettings) settings =
      up_settings_with_dial(up_workbench_figure(workbench)->settings, number);
  mpq_clear(number);
  up_workbench_set_settings(workbench, settings);
}

static void slid(UpExhibitBar *self) {
  const UpExhibit *exhibit = self->updating ? NULL : exhibit_of(self);
  double stop = round(gtk_range_get_value(self->slider));

  if (exhibit != NULL && exhibit->dial.title != NULL)
    turn_dial(self, &exhibit->dial, stop);
  else if (exhibit != NULL)
    up_exhibitor_go_to(self->models->exhibitor, (guint)stop);
}

static void update_slider(UpExhibitBar *self, const UpShowing *showing) {
  const UpDial *dial = &showing->exhibit->dial;
  bool has_dial = dial->title != NULL;
  double last = has_dial ? stop_of(dial, dial->most) : showing->n_steps - 1;

  up_label_show(self->dial_title, has_dial ? _(dial->title) : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->dial_value), has_dial);
  gtk_widget_set_visible(GTK_WIDGET(self->slider), has_dial || showing->n_steps > FEW_STEPS);
  gtk_widget_set_sensitive(GTK_WIDGET(self->slider), last > 0);
  up_widget_set_name(self->slider, has_dial ? _(dial->title) : _("Step"));
  if (has_dial) {
    g_object_set(self->dial_value, "caption", _(dial->title), NULL);
    up_value_view_set_form(self->dial_value, dial->value);
  }

  /* While an answer is on its way, the slider is ahead of the exhibit. */
  if (has_dial && showing->pending)
    return;
  self->updating = true;
  gtk_range_set_range(self->slider, 0, MAX(last, 1));
  gtk_range_set_increments(self->slider, 1, ceil(last / 10));
  gtk_range_set_value(self->slider, has_dial ? stop_of(dial, dial->value) : showing->step);
  self->updating = false;
}

static void offer_clicked(UpExhibitBar *self, GtkWidget *button) {
  g_autoptr(UpExhibit) exhibit = up_exhibit_ref(exhibit_of(self));
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
    index++;
  up_exhibitor_accept(self->models->exhibitor, exhibit->offers->pdata[index]);
}

static GtkWidget *add_button(UpExhibitBar *self) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", LONGEST_OFFER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "focus-on-click", false, NULL);

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(offer_clicked), self);
  gtk_box_append(self->offers, button);
  return button;
}

/* The buttons are kept from step to step, and so is the keyboard's place among them. */
static void update_offers(UpExhibitBar *self, const GPtrArray *offers) {
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->offers));

  for (guint i = 0; i < offers->len; i++, button = gtk_widget_get_next_sibling(button)) {
    g_autofree char *text = up_maths_label(((const UpOffer *)offers->pdata[i])->title);

    if (button == NULL)
      button = add_button(self);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
    gtk_widget_set_tooltip_text(button, text);
    up_widget_set_name(button, text);
    gtk_widget_set_visible(button, true);
  }
  for (; button != NULL; button = gtk_widget_get_next_sibling(button))
    gtk_widget_set_visible(button, false);
}

static void update_animate(UpExhibitBar *self, bool animating) {
  const char *title = animating ? _("Pause") : _("Animate");

  gtk_button_set_icon_name(self->animate, animating ? "media-playback-pause-symbolic"
                                                    : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->animate), title);
  up_widget_set_name(self->animate, title);
}

static void update(UpExhibitBar *self) {
  UpShowing showing = up_exhibitor_get(self->models->exhibitor);
  const UpExhibit *exhibit = showing.exhibit;
  bool needed = exhibit != NULL &&
                (exhibit->n_steps > 1 || exhibit->dial.title != NULL || exhibit->offers->len > 0);

  gtk_widget_set_visible(GTK_WIDGET(self), needed);
  if (!needed)
    return;

  g_autofree char *counter = g_strdup_printf(_("Step %u of %u"), showing.step + 1, showing.n_steps);
  gtk_label_set_text(self->counter, counter);
  gtk_widget_set_visible(self->steps, showing.n_steps > 1);
  gtk_widget_set_visible(self->b_file, exhibit->kind->b_file != NULL);
  update_animate(self, showing.animating);
  update_slider(self, &showing);
  update_offers(self, exhibit->offers);
}

void up_exhibit_bar_bind(UpExhibitBar *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->exhibitor, update, self);
}

static void up_exhibit_bar_class_init(UpExhibitBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_VALUE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/exhibit-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, steps);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, animate);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, b_file);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, counter);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, dial_title);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, slider);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, dial_value);
  gtk_widget_class_bind_template_child(widget_class, UpExhibitBar, offers);
  gtk_widget_class_bind_template_callback(widget_class, slid);
}

static void up_exhibit_bar_init(UpExhibitBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
