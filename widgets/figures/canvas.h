/* What a figure draws on: paths in colour roles, anchored labels, and named pieces.
 *
 * The canvas builds paths and changes coordinates. A back end, whose struct starts with an
 * UpCanvas, gets finished marks in its own units. A canvas belongs to one thread. */
#pragma once

#include "widgets/figures/artwork.h"
#include "widgets/figures/figure.h"
#include "widgets/figures/label.h"

/* The gap after a dash, as a fraction of its length. */
#define UP_DASH_GAP 0.5

typedef struct {
  UpRole fill;
  UpRole stroke;
  double width;
  double dash; /* the length of a dash, or 0 for an unbroken line */
  bool crisp;  /* its sides are upright or level: ends are square, and snap to pixels */
} UpStyle;

/* Which point of a label lies at the given place, as fractions of its box. */
typedef UpPoint UpAnchor;

#define UP_ANCHOR_CENTRE ((UpAnchor){0.5, 0.5})
#define UP_ANCHOR_TOP ((UpAnchor){0.5, 0})
#define UP_ANCHOR_LEFT ((UpAnchor){0, 0.5})
#define UP_ANCHOR_RIGHT ((UpAnchor){1, 0.5})
#define UP_ANCHOR_TOP_LEFT ((UpAnchor){0, 0})

/* Takes the point p to origin + scale * p. */
typedef struct {
  UpPoint origin;
  double scale;
} UpFrame;

typedef enum {
  UP_STEP_MOVE,
  UP_STEP_LINE,
  UP_STEP_CURVE, /* two controls, then the end */
  UP_STEP_CLOSE,
} UpStepKind;

typedef struct {
  UpStepKind kind;
  UpPoint points[3];
} UpPathStep;

/* A rectangle of cells, each of one colour. */
typedef struct {
  guint columns;
  guint rows;
  const guint8 *roles; /* of UpRole, row by row from the top */
} UpMosaic;

typedef struct {
  void (*path)(UpCanvas *canvas, const UpPathStep *steps, guint n_steps, const UpStyle *style);
  /* `held` is the fraction of each line's width that must stay put if the fonts differ. */
  void (*label)(UpCanvas *canvas, const UpLabel *label, UpFrame frame, double held, UpRole role);
  void (*piece)(UpCanvas *canvas, UpPiece piece, UpRect square);
  /* Optional: draws a large mosaic as an image. Without it, a sample of the cells becomes paths. */
  void (*mosaic)(UpCanvas *canvas, const UpMosaic *mosaic, UpRect place);
} UpBackEnd;

struct UpCanvas {
  const UpBackEnd *back_end;
  UpRect view; /* in the back end's units */
  UpFrame frame;
  double opacity; /* of all that is drawn; a figure that lowers it puts it back */
  GArray *steps;
};

/* For back ends: draws the part of a figure that lands in `view`. */
void up_canvas_render(UpCanvas *canvas, const UpBackEnd *back_end, const UpFigure *figure,
                      UpFrame frame, UpRect view);

guint up_step_n_points(UpStepKind kind);
UpPoint up_frame_point(UpFrame frame, UpPoint point);
UpRect up_frame_rect(UpFrame frame, UpRect rect);

/* The smallest rectangle around all that the figure draws. Its size is 0 if that is nothing. */
UpRect up_figure_ink(const UpFigure *figure);

/* For figures. */

UpRect up_canvas_view(const UpCanvas *canvas);

/* Moves the origin and scales the units, until the result is given to up_canvas_leave(). */
UpFrame up_canvas_enter(UpCanvas *canvas, UpPoint origin, double scale);
void up_canvas_leave(UpCanvas *canvas, UpFrame outer);

/* These add to the path, which up_canvas_paint() draws and empties. */
void up_canvas_move_to(UpCanvas *canvas, UpPoint point);
void up_canvas_line_to(UpCanvas *canvas, UpPoint point);
void up_canvas_curve_to(UpCanvas *canvas, UpPoint first_control, UpPoint second_control,
                        UpPoint end);
void up_canvas_close(UpCanvas *canvas);
void up_canvas_line(UpCanvas *canvas, UpPoint from, UpPoint to);
void up_canvas_rect(UpCanvas *canvas, UpRect rect);
void up_canvas_rounded(UpCanvas *canvas, UpRect rect, double radius);
void up_canvas_circle(UpCanvas *canvas, UpPoint centre, double radius);

/* The head of an arrow that comes from `from`, as a closed shape. */
void up_canvas_arrowhead(UpCanvas *canvas, UpPoint from, UpPoint tip, double length);

void up_canvas_paint(UpCanvas *canvas, UpStyle style);

/* Where the label's box lies when it is anchored at a point. */
UpRect up_label_place(const UpLabel *label, UpPoint at, UpAnchor anchor);

void up_canvas_label(UpCanvas *canvas, const UpLabel *label, UpPoint at, UpAnchor anchor,
                     UpRole role);

/* The scale, at most 1, at which the label fits. */
double up_label_shrink(const UpLabel *label, UpRect room);

/* Anchors the label at the same point of `room`, and shrinks it if it does not fit. */
void up_canvas_label_within(UpCanvas *canvas, const UpLabel *label, UpRect room, UpAnchor anchor,
                            UpRole role);

/* Words or digits that are typeset for this once, in the same way. */
void up_canvas_text_within(UpCanvas *canvas, const char *text, UpFace face, double size,
                           UpRect room, UpAnchor anchor, UpRole role);

void up_canvas_piece(UpCanvas *canvas, UpPiece piece, UpRect square);
void up_canvas_mosaic(UpCanvas *canvas, const UpMosaic *mosaic, UpRect rect);
void up_canvas_figure(UpCanvas *canvas, const UpFigure *figure, UpPoint origin);
