/* Scale(G, H, ...): what its sentences and its drawing share. */
#pragma once

#include "engine/explain/heat/scale.h"
#include "widgets/figures/heat/kit.h"

/* The `term` of a part. Each part stands for a relation between two values. */
enum {
  UP_SCALE_PART_LANDMARK, /* landmark `index` and 0; or 0 and the landmark after it */
  UP_SCALE_PART_SIGN,     /* landmark `index` and the next */
  UP_SCALE_PART_CELL,     /* bar `index` and landmark `counter` */
  UP_SCALE_PART_PAIR,     /* bar `index` and bar `counter` */
};

typedef struct {
  UpExhibit exhibit;
  UpScale *scale;
} UpScaleExhibit;

static inline const UpScaleMark *up_scale_mark(const GArray *marks, guint index) {
  return &g_array_index(marks, UpScaleMark, index);
}

/* True if the value is too long to stand on the scale, so that a letter stands for it. */
bool up_scale_is_lettered(const UpScaleMark *mark);

/* Its value, or its letter. */
UpMaths *up_scale_say_name(const UpScaleMark *mark);

/* The relation that a part stands for, in signs. */
UpMaths *up_scale_say_relation(const UpExhibit *exhibit, const UpPart *part);

UpFigure *up_scale_draw(const UpExhibit *exhibit, double aspect);
