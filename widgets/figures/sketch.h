/* A figure that is put together mark by mark, about any origin, and is as large as its marks. */
#pragma once

#include "widgets/figures/canvas.h"
#include "widgets/figures/exhibit.h"

typedef struct UpSketch UpSketch;

/* Says what a part is. The sketch takes the reference. */
typedef UpMaths *(*UpDescribeFunc)(const UpExhibit *exhibit, const UpPart *part);

UpSketch *up_sketch_new(const UpExhibit *exhibit, UpDescribeFunc describe);

/* The figure takes the place of the sketch. */
UpFigure *up_sketch_finish(UpSketch *sketch);

/* Each mark lies on those before it. */
void up_sketch_box(UpSketch *sketch, UpRect rect, double radius, UpStyle style);
void up_sketch_dot(UpSketch *sketch, UpPoint centre, double radius, UpStyle style);
void up_sketch_line(UpSketch *sketch, UpPoint from, UpPoint to, UpStyle style);
void up_sketch_polygon(UpSketch *sketch, const UpPoint *corners, guint count, UpStyle style);
void up_sketch_piece(UpSketch *sketch, UpPiece piece, UpRect square);

/* These take the label. The first returns its place, and the second shrinks it to fit. */
UpRect up_sketch_label(UpSketch *sketch, UpLabel *label, UpPoint at, UpAnchor anchor, UpRole role);
void up_sketch_label_within(UpSketch *sketch, UpLabel *label, UpRect room, UpAnchor anchor,
                            UpRole role);

/* Takes the figure, and centres it in `room`, shrunk if it does not fit. Its parts are not listed.
 * Returns the frame that takes its points to the sketch's. */
UpFrame up_sketch_figure(UpSketch *sketch, UpFigure *figure, UpRect room);

/* A swatch and its caption, from a point at their left. Returns where the next may start. */
double up_sketch_key(UpSketch *sketch, UpPoint at, UpStyle swatch, UpMaths *caption);

void up_sketch_part(UpSketch *sketch, UpPart part, UpRect rect);

/* Makes the figure cover a rectangle, though nothing is drawn there. */
void up_sketch_reserve(UpSketch *sketch, UpRect rect);

/* Labels of one line. The first takes the reference. */
UpLabel *up_type_maths(UpMaths *maths, double size);
UpLabel *up_type_text(const char *text, UpFace face, double size);

/* `term` tells a figure's kinds of part from one another. */
static inline UpPart up_item(guint term, guint index) {
  return (UpPart){.kind = UP_PART_ITEM, .term = term, .index = index};
}

/* The outline of what belongs to a player: solid for Left, and dashed for Right. */
static inline UpStyle up_side_box_style(UpSide side) {
  return (UpStyle){.fill = side == UP_LEFT ? UP_ROLE_LEFT_PALE : UP_ROLE_RIGHT_PALE,
                   .stroke = up_side_role(side),
                   .width = 1.2,
                   .dash = side == UP_LEFT ? 0 : 3};
}

#define UP_STYLE_CHOSEN ((UpStyle){.fill = UP_ROLE_HIGHLIGHT, .stroke = UP_ROLE_INK, .width = 1.8})
#define UP_STYLE_PLAIN ((UpStyle){.fill = UP_ROLE_PAPER, .stroke = UP_ROLE_RULE, .width = 0.7})
#define UP_STYLE_RULE ((UpStyle){.stroke = UP_ROLE_RULE, .width = 0.7})
