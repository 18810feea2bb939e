/* The plot of a verdict's greatest announcement, fitted to the widget. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

#include <gtk/gtk.h>

#define UP_TYPE_MATE_PLOT_VIEW (up_mate_plot_view_get_type())
G_DECLARE_FINAL_TYPE(UpMatePlotView, up_mate_plot_view, UP, MATE_PLOT_VIEW, GtkWidget)

/* Takes its own reference to a verdict that has an announcement. */
void up_mate_plot_view_show(UpMatePlotView *self, const UpChessVerdict *verdict);
