#include "widgets/figures/value-figure.h"

#include "widgets/figures/canvas.h"

typedef struct {
  UpFigure figure;
  UpLabel *label;
  UpRole role;
} LabelFigure;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const LabelFigure *self = (const LabelFigure *)figure;
  up_canvas_label(canvas, self->label, (UpPoint){0, 0}, UP_ANCHOR_TOP_LEFT, self->role);
}

static void clear(UpFigure *figure) {
  up_label_free(((LabelFigure *)figure)->label);
}

static const UpFigureKind kind = {.draw = draw, .clear = clear};

static UpFigure *new_for_label(UpLabel *label, UpRole role) {
  LabelFigure *self = up_figure_alloc(&kind, sizeof *self);
  self->figure.size = (UpSize){label->box.width, label->box.height};
  self->label = label;
  self->role = role != UP_ROLE_NONE ? role : UP_ROLE_INK;
  return &self->figure;
}

UpFigure *up_worth_figure_new(const UpWorth *worth, const UpTypeStyle *style) {
  return new_for_label(up_label_new_worth(worth, false, style), style->role);
}

UpFigure *up_maths_figure_new(const UpMaths *maths, const UpTypeStyle *style) {
  return new_for_label(up_label_new_maths(maths, style), style->role);
}

UpFigure *up_text_figure_new(const char *text, UpFace face, const UpTypeStyle *style) {
  return new_for_label(up_label_new_text(text, face, style), style->role);
}

bool up_value_figure_is_folded(const UpFigure *figure) {
  g_assert(figure->kind == &kind);
  return ((const LabelFigure *)figure)->label->folded;
}
