/* The rim of a plate: dots where a pattern goes on, and pointers to the men out of view. */
#include "widgets/figures/chess/chessboard.h"
#include "widgets/figures/infinite/plate.h"

#include <math.h>

/* In sizes of the type. */
#define RIM 1.25
#define DOT_RADIUS 0.105
#define DOT_STEP 0.35
#define DOTS_APART 1.3
#define HEAD_LENGTH 0.85
#define BADGE 1.9

enum {
  N_DOTS = 3,
  MOST_PROBES = 40, /* along one edge, for a pattern that fills a region */
};

static const UpCoord outward[] = {[UP_EDGE_TOP] = {0, 1, 0},
                                  [UP_EDGE_RIGHT] = {1, 0, 0},
                                  [UP_EDGE_BOTTOM] = {0, -1, 0},
                                  [UP_EDGE_LEFT] = {-1, 0, 0}};

static UpPoint ahead(const UpExit *exit, double distance) {
  return (UpPoint){exit->at.x + distance * exit->heading.x,
                   exit->at.y + distance * exit->heading.y};
}

static bool find_exit(const UpLens *lens, UpPoint from, UpPoint heading, UpExit *exit) {
  exit->heading = heading;
  return up_clip_ray(lens->rect, &from, heading, &exit->at);
}

/* Dots */

/* Where a row that passes through a square on view leaves, unless there are dots there already. */
static void add_dots(UpPlate *plate, UpCoord square, UpCoord step) {
  const UpLens *lens = &plate->lens;
  UpExit exit = {up_lens_centre(lens, square), up_lens_heading(lens, step)};

  /* The centre of a square that the edge cuts may lie outside already. */
  if (!find_exit(lens, ahead(&exit, -lens->pitch), exit.heading, &exit))
    return;
  for (guint i = 0; i < plate->dots->len; i++) {
    const UpPoint other = g_array_index(plate->dots, UpExit, i).at;

    if (hypot(other.x - exit.at.x, other.y - exit.at.y) < DOTS_APART * plate->type)
      return;
  }
  g_array_append_val(plate->dots, exit);
}

static void add_row_dots(UpPlate *plate, const UpPattern *pattern) {
  const UpCoord step = pattern->vectors[0];

  for (guint i = 0; i < pattern->n_men; i++) {
    const UpCoord base = pattern->men[i].square;
    guint64 first = 0;
    guint64 last = UP_ENDLESS;

    if (!up_box_clip(&plate->lens.box, base, step, &first, &last))
      continue;
    add_dots(plate, up_coord_along(base, step, last), step);
    if (first > 0)
      add_dots(plate, up_coord_along(base, step, first), up_coord_subtract((UpCoord){0}, step));
  }
}

/* Whether the pattern has a man within a period or two beyond a square. */
static bool goes_on(const UpPattern *pattern, UpCoord square, UpCoord step) {
  const guint64 reach = up_coord_distance(pattern->vectors[0], (UpCoord){0}) +
                        up_coord_distance(pattern->vectors[1], (UpCoord){0});
  UpProgression counts;

  for (guint i = 0; i < pattern->n_men; i++)
    if (up_pattern_meet(pattern, i, up_coord_add(square, step), step, &counts) &&
        counts.first <= reach)
      return true;
  return false;
}

static void add_region_dots(UpPlate *plate, const UpPattern *pattern, UpCoord step) {
  const UpBox *box = &plate->lens.box;
  const UpCoord corner = {step.x > 0 ? box->high.x : box->low.x,
                          step.y > 0 ? box->high.y : box->low.y, box->low.z};
  const UpCoord along = {step.x == 0, step.y == 0, 0};
  const guint64 last =
      step.x == 0 ? up_gap(box->low.x, box->high.x) : up_gap(box->low.y, box->high.y);
  const guint64 stride = (last / MOST_PROBES + 1) | 1;

  for (guint64 i = 0; i <= last; i += stride)
    if (goes_on(pattern, up_coord_along(corner, along, i), step))
      add_dots(plate, up_coord_along(corner, along, i), step);
}

static void find_dots(UpPlate *plate) {
  const GPtrArray *patterns = up_chess_patterns(plate->chess);

  plate->dots = g_array_new(false, false, sizeof(UpExit));
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    if (pattern->n_vectors == 1)
      add_row_dots(plate, pattern);
    for (guint edge = 0; pattern->n_vectors == 2 && edge < G_N_ELEMENTS(outward); edge++)
      add_region_dots(plate, pattern, outward[edge]);
  }
}

/* Pointers */

typedef struct {
  UpPlate *plate;
  guint64 distances[UP_N_SECTORS];
} Survey;

/* The nearest man is kept for each of the eight regions around the box. */
static void note_man(const UpPlaced *placed, gpointer data) {
  Survey *survey = data;
  UpPlate *plate = survey->plate;
  const UpBox *box = &plate->lens.box;
  const UpCoord square = placed->square;
  const guint region = 3 * (guint)((square.y >= box->low.y) + (square.y > box->high.y)) +
                       (guint)((square.x >= box->low.x) + (square.x > box->high.x));

  if (placed->man.kind == UP_NO_MAN)
    return;
  if (region == 4) {
    plate->n_listed_on_view++;
    return;
  }

  const guint sector = region - (region > 4);
  const guint64 distance = up_gap(square.x, box->low.x / 2 + box->high.x / 2) / 2 +
                           up_gap(square.y, box->low.y / 2 + box->high.y / 2) / 2;
  if (placed->man.kind == UP_KING) {
    plate->pointers[UP_N_SECTORS + placed->man.side] = (UpPointerMark){true, .target = *placed};
  } else if (!plate->pointers[sector].is_shown || distance < survey->distances[sector]) {
    survey->distances[sector] = distance;
    plate->pointers[sector] = (UpPointerMark){true, .target = *placed};
  }
}

static void aim(const UpLens *lens, UpPointerMark *pointer) {
  const UpPoint from = up_rect_centre(lens->rect);
  const UpPoint to = up_lens_centre(lens, pointer->target.square);
  const double length = hypot(to.x - from.x, to.y - from.y);

  pointer->is_shown =
      length > 0 &&
      find_exit(lens, from, (UpPoint){(to.x - from.x) / length, (to.y - from.y) / length},
                &pointer->exit);
}

/* Two kings in one direction stand side by side, along the edge. */
static void part_kings(UpPlate *plate) {
  UpPointerMark *kings = &plate->pointers[UP_N_SECTORS];
  const UpRect rect = plate->lens.rect;
  const UpPoint centre = up_rect_centre(rect);
  const UpPoint at = kings[0].exit.at;
  const double side = BADGE * plate->type;

  if (!kings[0].is_shown || !kings[1].is_shown ||
      hypot(at.x - kings[1].exit.at.x, at.y - kings[1].exit.at.y) >= side)
    return;
  kings[1].exit.at = fabs(at.x - centre.x) / rect.width > fabs(at.y - centre.y) / rect.height
                         ? (UpPoint){at.x, at.y + copysign(side, centre.y - at.y)}
                         : (UpPoint){at.x + copysign(side, centre.x - at.x), at.y};
}

void up_plate_survey(UpPlate *plate) {
  UpBox layer = up_box_of_all(2);

  layer.low.z = layer.high.z = plate->lens.origin.z;
  find_dots(plate);
  up_chess_visit_listed(plate->chess, layer, note_man, &(Survey){.plate = plate});
  for (guint i = 0; i < UP_N_POINTERS; i++)
    if (plate->pointers[i].is_shown)
      aim(&plate->lens, &plate->pointers[i]);
  part_kings(plate);
}

static bool is_king(const UpPointerMark *pointer) {
  return pointer->target.man.kind == UP_KING;
}

/* A king's badge hides no square on paper. In a window it lies within the edge. */
static UpExit head_of(const UpPlate *plate, const UpPointerMark *pointer) {
  const double beyond = is_king(pointer) && !plate->is_cut ? BADGE : 0;

  return (UpExit){ahead(&pointer->exit, (beyond + 0.15) * plate->type), pointer->exit.heading};
}

static UpRect badge_of(const UpPlate *plate, const UpPointerMark *pointer) {
  const double side = BADGE * plate->type;

  return up_rect_around(ahead(&pointer->exit, plate->is_cut ? -side / 2 : side / 2), side, side);
}

UpRect up_plate_pointer_rect(const UpPlate *plate, const UpPointerMark *pointer) {
  const UpExit head = head_of(plate, pointer);
  const UpRect rect = up_rect_around(ahead(&head, HEAD_LENGTH * plate->type / 2), RIM * plate->type,
                                     RIM * plate->type);

  return is_king(pointer) ? up_rect_union(rect, badge_of(plate, pointer)) : rect;
}

static double overhang(UpRect inner, UpRect rect, UpEdge edge) {
  const double beyond[] = {[UP_EDGE_TOP] = inner.y - rect.y,
                           [UP_EDGE_RIGHT] = up_rect_right(rect) - up_rect_right(inner),
                           [UP_EDGE_BOTTOM] = up_rect_bottom(rect) - up_rect_bottom(inner),
                           [UP_EDGE_LEFT] = inner.x - rect.x};

  return beyond[edge];
}

static UpPoint dot_centre(const UpPlate *plate, const UpExit *exit, guint dot) {
  return ahead(exit, (dot + 1) * DOT_STEP * plate->type);
}

double up_plate_rim_needed(const UpPlate *plate, UpEdge edge) {
  const double side = 2 * DOT_RADIUS * plate->type;
  double needed = 0;

  for (guint i = 0; i < plate->dots->len; i++) {
    const UpPoint last = dot_centre(plate, &g_array_index(plate->dots, UpExit, i), N_DOTS - 1);

    needed = MAX(needed, overhang(plate->lens.rect, up_rect_around(last, side, side), edge));
  }
  for (guint i = 0; i < UP_N_POINTERS; i++)
    if (plate->pointers[i].is_shown)
      needed = MAX(needed, overhang(plate->lens.rect,
                                    up_plate_pointer_rect(plate, &plate->pointers[i]), edge));
  return needed;
}

static void draw_pointer(const UpPlate *plate, UpCanvas *canvas, const UpPointerMark *pointer) {
  const UpExit head = head_of(plate, pointer);
  const double length = HEAD_LENGTH * plate->type;
  const UpRect badge = badge_of(plate, pointer);

  up_canvas_arrowhead(canvas, head.at, ahead(&head, length), length);
  up_canvas_paint(canvas, (UpStyle){.fill = is_king(pointer) ? UP_ROLE_ACCENT : UP_ROLE_MUTED});
  if (!is_king(pointer))
    return;
  up_canvas_circle(canvas, up_rect_centre(badge), badge.width / 2);
  up_canvas_paint(canvas,
                  (UpStyle){UP_ROLE_LIGHT_SQUARE, UP_ROLE_ACCENT, .width = 0.06 * badge.width});
  up_draw_man(canvas, pointer->target.man, up_rect_grow(badge, -0.1 * badge.width), 1);
}

void up_plate_draw_rim(const UpPlate *plate, UpCanvas *canvas) {
  for (guint i = 0; i < plate->dots->len; i++)
    for (guint dot = 0; dot < N_DOTS; dot++)
      up_canvas_circle(canvas, dot_centre(plate, &g_array_index(plate->dots, UpExit, i), dot),
                       DOT_RADIUS * plate->type);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_INK});
  for (guint i = 0; i < UP_N_POINTERS; i++)
    if (plate->pointers[i].is_shown)
      draw_pointer(plate, canvas, &plate->pointers[i]);
}
