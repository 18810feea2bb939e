/* A user's rings and arrows on the figure of a sum. They are placed by the rectangles of its parts
 * alone, so no board draws them itself, unless its kind has sites of its own. */
#pragma once

#include "widgets/figures/sum-layout.h"

typedef struct {
  UpAnnotation mark;
  UpRect from; /* each is empty while its site is not found */
  UpRect to;
} UpPlacedMark;

/* The site that a part stands for, or none. It may not fit the position: see up_site_fits(). */
UpSite up_part_site(const UpPart *part);

/* Finds the rectangles, with one pass over the parts of each board that has a mark. */
void up_place_marks(const UpSumLayout *layout, UpPlacedMark *marks, guint n_marks);

/* Of UpPlacedMark: the marks of one ply. */
GArray *up_place_annotations(const UpSumLayout *layout, const UpAnnotations *list, guint ply);

UpRole up_pen_role(UpPen pen);

/* These pass over a mark whose sites were not both found. A draft is fainter. */
void up_draw_annotations(UpCanvas *canvas, const GArray *placed);
void up_draw_draft_annotation(UpCanvas *canvas, const UpPlacedMark *draft);
