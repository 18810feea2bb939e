#include "widgets/exhibit/sentence-view.h"

#include "widgets/figures/value-figure.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

#define LEAST_TYPE_SIZE 11.0
#define SHRINK 0.92
#define LONGEST_LINE 44.0 /* in ems */

struct _UpSentenceView {
  GtkWidget parent_instance;
  UpMaths *sentence;
  UpFigure *figure;
};

G_DEFINE_FINAL_TYPE(UpSentenceView, up_sentence_view, GTK_TYPE_WIDGET)

void up_sentence_view_show(UpSentenceView *self, const UpMaths *sentence) {
  g_autoptr(UpMaths) old = self->sentence;

  self->sentence = sentence != NULL ? up_maths_ref(sentence) : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), sentence != NULL);
  if (sentence == NULL || sentence == old)
    return;

  g_autofree char *text = up_maths_to_text(sentence, UP_NOTATION_UNICODE);
  g_autofree char *name = g_strdup_printf(_("Explanation: %s"), text);
  up_widget_set_name(self, name);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void up_sentence_view_size_allocate(GtkWidget *widget, int width, int height,
                                           int baseline G_GNUC_UNUSED) {
  UpSentenceView *self = UP_SENTENCE_VIEW(widget);
  double size = up_widget_type_size(widget);
  UpTypeStyle style = {size, CLAMP(width, size, LONGEST_LINE * size), .centred = true};

  g_clear_pointer(&self->figure, up_figure_free);
  while (self->sentence != NULL && self->figure == NULL) {
    self->figure = up_maths_figure_new(self->sentence, &style);
    style.size *= SHRINK;
    if (self->figure->size.height > height && style.size >= LEAST_TYPE_SIZE)
      g_clear_pointer(&self->figure, up_figure_free);
  }
}

static void up_sentence_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const UpFigure *figure = UP_SENTENCE_VIEW(widget)->figure;

  if (figure != NULL)
    up_widget_paint(widget, snapshot, figure,
                    up_figure_fit(figure, up_widget_room(widget), 0.1, 1));
}

static void up_sentence_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(up_sentence_view_parent_class)->css_changed(widget, change);
  gtk_widget_queue_allocate(widget);
}

static void up_sentence_view_finalize(GObject *object) {
  g_clear_pointer(&UP_SENTENCE_VIEW(object)->figure, up_figure_free);
  g_clear_pointer(&UP_SENTENCE_VIEW(object)->sentence, up_maths_unref);
  G_OBJECT_CLASS(up_sentence_view_parent_class)->finalize(object);
}

static void up_sentence_view_class_init(UpSentenceViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_sentence_view_finalize;
  widget_class->size_allocate = up_sentence_view_size_allocate;
  widget_class->snapshot = up_sentence_view_snapshot;
  widget_class->css_changed = up_sentence_view_css_changed;
  gtk_widget_class_set_css_name(widget_class, "sentence");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_sentence_view_init(UpSentenceView *self) {
  up_widget_follow_theme(GTK_WIDGET(self));
}
