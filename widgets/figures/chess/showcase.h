/* A gallery of chess boards, each above two lines of words. Part i is the ith board. */
#pragma once

#include "widgets/figures/sketch.h"

typedef struct {
  UpPosition *position;
  UpMaths *lines[2];
} UpShowpiece;

/* An array of UpShowpiece that owns what they point to. */
GArray *up_showpieces_new(void);

/* `aspect` is as for an exhibit's drawing. */
UpFigure *up_showcase_new(const UpExhibit *exhibit, const GArray *pieces, double aspect,
                          UpDescribeFunc describe);

/* The same with a picture for each piece, which then needs no position. It takes the pictures, and
 * shrinks any that is larger than `most`. */
UpFigure *up_showcase_new_of_pictures(const UpExhibit *exhibit, const GArray *pieces,
                                      UpFigure *const *pictures, UpSize most, double aspect,
                                      UpDescribeFunc describe);

UpMaths *up_showpiece_describe(const UpShowpiece *piece);
