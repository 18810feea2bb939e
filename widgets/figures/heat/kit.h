/* What the exhibits on temperature share: words, offers, lettered tags and lines on a plot. */
#pragma once

#include "widgets/figures/sketch.h"
#include "widgets/figures/thermograph-figure.h"

#define UP_HEAT_TYPE 10.0
#define UP_HEAT_SMALL_TYPE 9.0
#define UP_HEAT_WALL (UP_PLOT_WALL_WIDTH * UP_HEAT_TYPE)
#define UP_TAG_RADIUS 6.5

/* The style of a plot of at most this size. */
UpThermographStyle up_heat_style(const UpExhibit *exhibit, UpSize size);

/* A name: A is the first, and G is left out, as it names the whole game. There are 25. */
char up_heat_letter(guint index);

/* Parts for a sentence. */
UpMaths *up_heat_say_number(mpq_srcptr number);
UpMaths *up_heat_say_letter(guint index);
UpMaths *up_heat_say_readings(const UpAnalysis *analysis); /* its mean and temperature */

/* The game as it was given, and then its value if that reads differently. */
UpMaths *up_heat_say_game(const UpSum *game, UpForm *value);

/* Opens the figure of that name on a game, flipped if the exhibit is. It takes the title. */
UpOffer *up_heat_offer(const UpExhibit *exhibit, UpMaths *title, const char *name,
                       const UpSum *game);

/* Sets the words within `room`, on as many lines as it holds. It takes the reference. */
void up_heat_write(UpSketch *sketch, UpMaths *words, double size, UpRect room, UpAnchor anchor,
                   UpRole role);

/* "G = …", above a stretch of the line y = 0. */
void up_heat_heading(UpSketch *sketch, const UpSum *game, UpForm *value, double left, double right);

/* A letter in a disc: solid for Left, and otherwise outlined. */
void up_heat_tag(UpSketch *sketch, UpPoint centre, char letter, UpRole role);

/* Unbroken for Left, and dashed for Right. */
UpStyle up_heat_line(UpSide side, double width);

/* Of UpPoint: a wall within the frame, up to the foot of its mast. */
GArray *up_heat_trace_wall(const UpPlot *plot, const UpAnalysis *analysis, UpSide side);

/* Adds both walls and the mast to a figure, in one style. */
void up_heat_add_outline(UpFigure *figure, const UpAnalysis *analysis, UpStyle style);

/* Where a line of up_plot_trace() is at a height. False if it does not reach that height. */
bool up_heat_trace_x(const GArray *trace, double y, double *x);

/* A place for a tag, `aside` points to the right of a line: within the frame, clear of the points
 * in `taken`, and at a height between `top` and `bottom` that is as near as can be to `wish`. It is
 * added to `taken`. False if there is none. */
typedef struct {
  double top;
  double wish;
  double bottom;
  double aside;
} UpTagWish;

bool up_heat_place_tag(GArray *taken, UpRect frame, const GArray *trace, UpTagWish wish,
                       UpPoint *place);
