/* Several thermographs in one drawing, on common scales. Each is the part up_item(0, its index). */
#pragma once

#include "widgets/figures/heat/kit.h"

enum {
  UP_MOST_PANELS = 12,
  UP_MOST_OVERLAID = 6,
};

typedef struct {
  UpAnalysis *analysis;
  UpAnalysis *ghost; /* optional: there is room for it on the same axes */
  UpMaths *name;     /* a heading, such as "A" or "the sum" */
  bool shows_ghost;
  bool withheld; /* side by side, it has only its name and its place */
  bool is_total; /* overlaid, it has the boldest line and the tag S */
} UpPanel;

/* Drops its references, of which any may be NULL. */
void up_panel_clear(UpPanel *panel);

/* `aspect` is as for drawing an exhibit. */
void up_panels_side_by_side(UpSketch *sketch, const UpExhibit *exhibit, const UpPanel *panels,
                            guint n_panels, double aspect);

/* On one pair of axes, with a legend. They are lettered from A, and a total comes last. */
void up_panels_overlaid(UpSketch *sketch, const UpExhibit *exhibit, const UpPanel *panels,
                        guint n_panels);

/* Its name, its value and its readings. */
UpMaths *up_panel_describe(const UpPanel *panel);
