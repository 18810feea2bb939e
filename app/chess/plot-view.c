#include "app/chess/plot-view.h"

#include "widgets/figures/mates/plot.h"
#include "widgets/painting.h"

#define AXES ((UpSize){150, 88})
#define LEAST_SCALE 0.1
#define MOST_SCALE 4.0

struct _UpMatePlotView {
  GtkWidget parent_instance;
  UpChessVerdict *verdict;
  UpFigure *figure;
};

G_DEFINE_FINAL_TYPE(UpMatePlotView, up_mate_plot_view, GTK_TYPE_WIDGET)

static void forget(UpMatePlotView *self) {
  g_clear_pointer(&self->verdict, up_chess_verdict_unref);
  g_clear_pointer(&self->figure, up_figure_free);
}

void up_mate_plot_view_show(UpMatePlotView *self, const UpChessVerdict *verdict) {
  if (verdict == self->verdict)
    return;

  g_autoptr(GPtrArray) announcements = up_chess_announcements(verdict);
  g_autofree char *name = up_mate_plot_describe(announcements->pdata[0]);
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  forget(self);
  up_mate_plot_draw(sketch, announcements->pdata[0], AXES);
  self->figure = up_sketch_finish(sketch);
  self->verdict = up_chess_verdict_ref(verdict);
  up_widget_set_name(self, name);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void up_mate_plot_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const UpFigure *figure = UP_MATE_PLOT_VIEW(widget)->figure;

  if (figure != NULL)
    up_widget_paint(widget, snapshot, figure,
                    up_figure_fit(figure, up_widget_room(widget), LEAST_SCALE, MOST_SCALE));
}

static void up_mate_plot_view_finalize(GObject *object) {
  forget(UP_MATE_PLOT_VIEW(object));
  G_OBJECT_CLASS(up_mate_plot_view_parent_class)->finalize(object);
}

static void up_mate_plot_view_class_init(UpMatePlotViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_mate_plot_view_finalize;
  widget_class->snapshot = up_mate_plot_view_snapshot;
  gtk_widget_class_set_css_name(widget_class, "mate-plot");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_mate_plot_view_init(UpMatePlotView *self) {
  up_widget_follow_theme(GTK_WIDGET(self));
}
