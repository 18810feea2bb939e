/* Shows an exhibit's drawing, to be zoomed and panned, and lets the pointer and the keys reach its
 * parts.
 *
 * Signals: "offered", with the UpOffer that the user chose; and "menu", with a GPtrArray of UpOffer
 * and the GdkRectangle of their part; and "orbited", with an UpOrbit to be saved. Handlers borrow
 * them. */
#pragma once

#include "widgets/figures/exhibit.h"
#include "widgets/viewport.h"

#define UP_TYPE_EXHIBIT_VIEW (up_exhibit_view_get_type())
G_DECLARE_FINAL_TYPE(UpExhibitView, up_exhibit_view, UP, EXHIBIT_VIEW, UpViewport)

/* Takes a new reference. NULL shows nothing. Zoom and place last while the figure is the same.
 * `large` is for the back of a room. */
void up_exhibit_view_show(UpExhibitView *self, const UpExhibit *exhibit, bool large);

/* About the centre of the view. */
void up_exhibit_view_zoom(UpExhibitView *self, double factor);

/* Shows all of the drawing; or, if that was done last, returns to a scale that can be read. */
void up_exhibit_view_fit(UpExhibitView *self);

/* For an exhibit with a layer view: how it is looked at, unless the user is dragging it. */
void up_exhibit_view_set_orbit(UpExhibitView *self, const UpOrbit *orbit);

/* Borrowed: the layer view that is on show, or NULL. */
const UpFigure *up_exhibit_view_layers(UpExhibitView *self);

/* False if there is no layer view. */
bool up_exhibit_view_change_layer(UpExhibitView *self, int steps);

/* Mathematics for a plain label, in characters that common fonts have. */
char *up_maths_label(const UpMaths *maths);
