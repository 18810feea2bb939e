/* What the files of the exhibit view share: exhibit-view.c places and draws, and exhibit-input.c
 * reads the pointer and the keys. */
#pragma once

#include "widgets/exhibit/exhibit-view.h"
#include "widgets/figures/screen.h"

typedef enum {
  UP_ZOOM_READABLE, /* as large as fits, but never too small to read */
  UP_ZOOM_WHOLE,
  UP_ZOOM_CHOSEN,
} UpZoom;

struct _UpExhibitView {
  UpViewport parent_instance;
  UpExhibit *exhibit;
  bool large;
  UpFigure *figure; /* NULL until the view has a size */
  UpSize room;      /* that it was drawn for */
  bool fresh;       /* the exhibit has changed since it was placed */

  UpOrbit orbit;
  UpOrbited orbited; /* while there is a figure, for an exhibit with a layer view */

  UpZoom zoom;
  double scale;
  UpPoint centre; /* the point in the middle of the view, as fractions of the figure's size */

  bool anchored; /* the next spotlight belongs at `anchor`, where a click was */
  UpPoint anchor;

  UpPart marked; /* under the pointer, or the keyboard's place */
  bool inviting; /* that part has offers */
  bool keyboard; /* the keys were used more recently than the pointer */
  UpPoint pointer;
  bool pointing;
  bool panning;
  UpPoint dragged; /* so far */
  double pinched;  /* so far */
};

UpPlacement up_exhibit_view_placement(const UpExhibitView *self);
void up_exhibit_view_pan(UpExhibitView *self, UpPoint pixels);
void up_exhibit_view_zoom_at(UpExhibitView *self, double factor, UpPoint pixel);

/* False if the drawing has no such part. */
bool up_exhibit_view_locate(const UpExhibitView *self, const UpPart *part, UpRect *pixels);
void up_exhibit_view_scroll_to(UpExhibitView *self, const UpPart *part);

void up_exhibit_view_mark(UpExhibitView *self, UpPart part);

/* The part's description, in characters that common fonts have; or NULL. */
char *up_exhibit_view_describe(const UpExhibitView *self, const UpPart *part);

static inline bool up_exhibit_view_is_orbited(const UpExhibitView *self) {
  return self->exhibit != NULL && self->exhibit->kind->draw_orbited != NULL;
}

/* exhibit-orbit.c */
double up_exhibit_view_orbited_scale(const UpExhibitView *self);
void up_exhibit_view_draw_orbited(UpExhibitView *self);
/* Shows an orbit, and has it saved unless a drag is under way. */
void up_exhibit_view_steer(UpExhibitView *self, UpOrbit orbit);
void up_exhibit_view_save_orbit(UpExhibitView *self);
UpPoint up_exhibit_view_in_layers(const UpExhibitView *self, UpPoint pixel);
/* A click on a layer's name singles it out, or ends that. False if there is no name there. */
bool up_exhibit_view_pick_layer(UpExhibitView *self, UpPoint pixel);

/* exhibit-input.c */
void up_exhibit_view_add_controllers(UpExhibitView *self);
void up_exhibit_view_follow_pointer(UpExhibitView *self);
