#include "widgets/figures/stack-figure.h"

#include "widgets/figures/canvas.h"

typedef struct {
  UpFigure figure;
  GPtrArray *figures;
  UpPoint *origins;
} StackFigure;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const StackFigure *self = (const StackFigure *)figure;

  for (guint i = 0; i < self->figures->len; i++)
    up_canvas_figure(canvas, self->figures->pdata[i], self->origins[i]);
}

static void clear(UpFigure *figure) {
  g_ptr_array_unref(((StackFigure *)figure)->figures);
  g_free(((StackFigure *)figure)->origins);
}

GPtrArray *up_figures_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)up_figure_free);
}

UpFigure *up_stack_figure_new(GPtrArray *figures, guint n_columns, double gap) {
  static const UpFigureKind kind = {.draw = draw, .clear = clear};
  StackFigure *self = up_figure_alloc(&kind, sizeof *self);
  UpFigure *const *all = (UpFigure *const *)figures->pdata;
  UpSize *size = &self->figure.size;
  double column = 0;
  double top = 0;

  self->figures = figures;
  self->origins = g_new(UpPoint, figures->len);
  for (guint i = 0; i < figures->len; i++)
    column = MAX(column, all[i]->size.width);
  for (guint i = 0; i < figures->len; i++) {
    double left = (i % n_columns) * (column + gap);

    if (i > 0 && i % n_columns == 0)
      top = size->height + gap;
    self->origins[i] = (UpPoint){left + (column - all[i]->size.width) / 2, top};
    *size = (UpSize){MAX(size->width, left + column), MAX(size->height, top + all[i]->size.height)};
  }
  return &self->figure;
}
