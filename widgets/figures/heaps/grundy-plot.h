/* What the files of GrundyPlot share. */
#pragma once

#include "engine/explain/grundy/mex.h"
#include "widgets/figures/exhibit.h"

typedef struct {
  UpExhibit exhibit;
  guint32 last;    /* the largest heap */
  guint32 *values; /* by heap */
  guint32 greatest;
  UpPeriod period;  /* only if these heaps prove it */
  bool *exceptions; /* by heap, below the preperiod */
  guint32 focus;    /* the heap whose mex is shown */
  GArray *columns;  /* of UpMexColumn */
} UpGrundyPlot;

/* Its parts are up_item(0, heap). */
UpFigure *up_grundy_plot_draw(const UpExhibit *exhibit, double aspect);
