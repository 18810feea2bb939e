/* What the tests of the tree's exhibits share. These assert that nothing fails. */
#pragma once

#include "widgets/figures/exhibit.h"

UpResult *figure_of(UpEngine *engine, const char *text);

/* `earlier` is optional. */
UpExhibit *exhibit_of(UpEngine *engine, const UpResult *figure, const UpSettings *settings,
                      const UpExhibit *earlier);

typedef struct {
  UpPart part;
  UpRect rect;
} Place;

/* Of Place: every part, in the figure's order. */
GArray *places_of(const UpFigure *figure);
