#include "app/chess/trail.h"

#include "widgets/painting.h"

enum {
  GAP = 5,
  N_LABELS = 1 + UP_TRAIL_LENGTH,
};

struct _UpTrail {
  GtkWidget parent_instance;
  GtkWidget *labels[N_LABELS]; /* the present value, and then ever older ones */
};

G_DEFINE_FINAL_TYPE(UpTrail, up_trail, GTK_TYPE_WIDGET)

void up_trail_show(UpTrail *self, const GPtrArray *earlier, const char *present) {
  up_label_show(GTK_LABEL(self->labels[0]), present);
  for (guint i = 0; i < UP_TRAIL_LENGTH; i++) {
    g_autofree char *text = i < earlier->len ? g_strconcat(earlier->pdata[i], " →", NULL) : NULL;

    up_label_show(GTK_LABEL(self->labels[i + 1]), text);
  }
}

static void up_trail_measure(GtkWidget *widget, GtkOrientation orientation,
                             int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                             int *minimum_baseline G_GNUC_UNUSED,
                             int *natural_baseline G_GNUC_UNUSED) {
  gtk_widget_measure(UP_TRAIL(widget)->labels[0], orientation, -1, minimum, natural, NULL, NULL);
}

static void up_trail_size_allocate(GtkWidget *widget, int width, int height,
                                   int baseline G_GNUC_UNUSED) {
  GtkWidget *const *labels = UP_TRAIL(widget)->labels;
  int widths[N_LABELS];
  int wanted = -GAP;
  int x = 0;

  for (guint i = 0; i < N_LABELS; i++) {
    gtk_widget_measure(labels[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &widths[i], NULL, NULL);
    wanted += GAP + widths[i];
    gtk_widget_set_child_visible(labels[i], i == 0 || wanted <= width);
  }
  for (guint i = N_LABELS; i-- > 0;)
    if (gtk_widget_get_visible(labels[i]) && gtk_widget_get_child_visible(labels[i])) {
      gtk_widget_size_allocate(labels[i], &(GtkAllocation){x, 0, MIN(widths[i], width), height},
                               -1);
      x += widths[i] + GAP;
    }
}

static void up_trail_dispose(GObject *object) {
  for (guint i = 0; i < N_LABELS; i++)
    g_clear_pointer(&UP_TRAIL(object)->labels[i], gtk_widget_unparent);
  G_OBJECT_CLASS(up_trail_parent_class)->dispose(object);
}

static void up_trail_class_init(UpTrailClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = up_trail_dispose;
  GTK_WIDGET_CLASS(klass)->measure = up_trail_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = up_trail_size_allocate;
}

static void up_trail_init(UpTrail *self) {
  for (guint i = N_LABELS; i-- > 0;) {
    self->labels[i] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(self->labels[i], i == 0 ? "count" : "dim-label");
    gtk_widget_set_parent(self->labels[i], GTK_WIDGET(self));
  }
}
