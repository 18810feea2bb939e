/* The animation of edges that are cut loose, whoever cut them. */
#include "widgets/board-view-private.h"

#include "widgets/figures/graph/fall.h"

#define FALL_MICROSECONDS 480000.0

void up_board_stop_fall(UpBoardView *self) {
  UpFaller *faller = &self->faller;

  if (faller->tick != 0)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), faller->tick);
  g_clear_pointer(&faller->fall.before, up_position_unref);
  *faller = (UpFaller){0};
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED) {
  UpBoardView *self = UP_BOARD_VIEW(widget);
  UpFaller *faller = &self->faller;
  gint64 now = gdk_frame_clock_get_frame_time(clock);

  if (faller->began == 0)
    faller->began = now;
  faller->fall.progress = (double)(now - faller->began) / FALL_MICROSECONDS;
  if (faller->fall.progress >= 1)
    up_board_stop_fall(self);
  up_board_update_marks(self);
  return G_SOURCE_CONTINUE;
}

static bool has_fallen(const UpPosition *before, const UpPosition *after) {
  if (before == after || before->ruleset != after->ruleset ||
      before->ruleset->shape != UP_SHAPE_GRAPH || !up_position_graph(before)->rules->has_ground)
    return false;

  g_autofree bool *lost = up_graph_lost_edges(up_position_graph(before), up_position_graph(after));
  return lost != NULL;
}

bool up_board_may_animate(UpBoardView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean enabled = false;

  g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &enabled, NULL);
  return enabled && gtk_widget_get_mapped(widget);
}

void up_board_start_fall(UpBoardView *self, const UpSum *old) {
  up_board_stop_fall(self);
  if (old == NULL || old->n_terms != self->sum->n_terms || !up_board_may_animate(self))
    return;
  for (guint i = 0; i < old->n_terms; i++) {
    if (has_fallen(old->terms[i], self->sum->terms[i])) {
      self->faller.fall = (UpFall){.before = up_position_ref(old->terms[i]), .term = i};
      self->faller.tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL);
      return;
    }
  }
}
