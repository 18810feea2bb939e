#include "widgets/figures/infinite/plate.h"

#include "widgets/figures/arrow.h"
#include "widgets/figures/sum-figure.h"

#include <math.h>

/* On paper, in points. A board of many squares is wider than the text, until they are too small to
 * be worth drawing. */
#define TEXT_WIDTH 420.0
#define WIDEST 1200.0
#define LEAST_PAPER_PITCH 6.0
#define PAPER_TYPE 7.5
#define LEAST_PAPER_TYPE 5.5
#define LEAST_SIMPLE_SIDE 24.0

#define SCREEN_TYPE 12.0

/* In a window, squares that are smaller could not be read, and more could not be drawn in time. */
#define LEAST_SCREEN_PITCH 6.5
#define MOST_SCREEN_SQUARES 9000.0

/* In sizes of the type. */
#define SCREEN_RIM 1.25
#define SCREEN_NAMES_WIDTH 2.0
#define SCREEN_NAMES_HEIGHT 1.4
#define LEAST_MARK 1.2
#define FRAME_WIDTH 0.08

#define ARROW_WIDTH 0.17 /* of a square */

static double paper_pitch(UpBox box) {
  const double side = (double)MAX(up_gap(box.low.x, box.high.x), up_gap(box.low.y, box.high.y)) + 1;
  const double pitch = MIN(UP_CELL_SIZE, TEXT_WIDTH / side);

  return pitch < LEAST_PAPER_PITCH && side * LEAST_PAPER_PITCH <= WIDEST ? LEAST_PAPER_PITCH
                                                                         : pitch;
}

/* A long thin box would be a line, so it gets more of the board on both sides. */
static UpBox thickened(UpBox box, double pitch) {
  const UpBox grown = up_box_grown(box, (guint64)(LEAST_SIMPLE_SIDE / pitch), 2);

  if ((double)up_gap(box.low.x, box.high.x) * pitch < LEAST_SIMPLE_SIDE)
    box = (UpBox){{grown.low.x, box.low.y, box.low.z}, {grown.high.x, box.high.y, box.high.z}};
  if ((double)up_gap(box.low.y, box.high.y) * pitch < LEAST_SIMPLE_SIDE)
    box = (UpBox){{box.low.x, grown.low.y, box.low.z}, {box.high.x, grown.high.y, box.high.z}};
  return box;
}

static void move_by(UpPlate *plate, UpPoint by) {
  plate->lens = up_lens_on_box(plate->lens.box, by, plate->lens.pitch, plate->lens.is_flipped);
  for (guint i = 0; i < plate->dots->len + UP_N_POINTERS; i++) {
    UpExit *exit = i < UP_N_POINTERS ? &plate->pointers[i].exit
                                     : &g_array_index(plate->dots, UpExit, i - UP_N_POINTERS);

    exit->at = (UpPoint){exit->at.x + by.x, exit->at.y + by.y};
  }
}

UpSize up_plate_init_on_box(UpPlate *plate, const UpChess *chess, UpBox box, bool is_flipped,
                            bool has_names) {
  const double pitch = paper_pitch(box);
  const bool is_simple = pitch < LEAST_PAPER_PITCH;
  const double *rims = plate->rims;

  *plate = (UpPlate){
      .chess = up_chess_ref(chess),
      .lens =
          up_lens_on_box(is_simple ? thickened(box, pitch) : box, (UpPoint){0}, pitch, is_flipped),
      .type = is_simple ? PAPER_TYPE : CLAMP(0.62 * pitch, LEAST_PAPER_TYPE, PAPER_TYPE),
      .is_simple = is_simple,
  };
  up_plate_survey(plate);
  for (UpEdge edge = UP_EDGE_TOP; edge <= UP_EDGE_LEFT; edge++)
    plate->rims[edge] = up_plate_rim_needed(plate, edge);

  const UpSize names = has_names ? up_plate_names_room(plate) : (UpSize){0};
  const double line = FRAME_WIDTH * plate->type;
  move_by(plate, (UpPoint){line + names.width + rims[UP_EDGE_LEFT], line + rims[UP_EDGE_TOP]});
  return (UpSize){up_rect_right(plate->lens.rect) + rims[UP_EDGE_RIGHT] + line,
                  up_rect_bottom(plate->lens.rect) + rims[UP_EDGE_BOTTOM] + names.height + line};
}

/* Long names cover some of the squares, so that nothing shifts when they grow. */
void up_plate_init_on_camera(UpPlate *plate, const UpChess *chess, const UpCamera *camera,
                             bool is_flipped, UpRect room, UpRect *stage) {
  const double rim = SCREEN_RIM * SCREEN_TYPE;
  const double usual = SCREEN_NAMES_WIDTH * SCREEN_TYPE;

  *stage = (UpRect){room.x + usual + rim, room.y + rim, MAX(1, room.width - usual - 2 * rim),
                    MAX(1, room.height - SCREEN_NAMES_HEIGHT * SCREEN_TYPE - 2 * rim)};
  *plate = (UpPlate){.chess = up_chess_ref(chess),
                     .lens = up_lens_on_camera(camera, *stage, is_flipped),
                     .type = SCREEN_TYPE,
                     .is_cut = true,
                     .rims = {rim, rim, rim, rim}};
  plate->is_simple =
      plate->lens.pitch <
      MAX(LEAST_SCREEN_PITCH, sqrt(stage->width * stage->height / MOST_SCREEN_SQUARES));

  const double more = CLAMP(ceil(up_plate_names_room(plate).width - usual), 0, stage->width / 3);
  plate->lens = up_lens_cropped(
      plate->lens, (UpRect){stage->x + more, stage->y, stage->width - more, stage->height});
  up_plate_survey(plate);
}

void up_plate_clear(UpPlate *plate) {
  up_chess_unref(plate->chess);
  g_array_unref(plate->dots);
}

UpRect up_plate_mark_rect(const UpPlate *plate, UpCoord square) {
  const double side =
      plate->is_simple ? MAX(plate->lens.pitch, LEAST_MARK * plate->type) : plate->lens.pitch;

  return up_rect_around(up_lens_centre(&plate->lens, square), side, side);
}

void up_plate_light(const UpPlate *plate, UpCanvas *canvas, UpCoord square, UpRole role,
                    double opacity) {
  const double outer = canvas->opacity;

  if (!up_lens_shows(&plate->lens, square))
    return;
  canvas->opacity *= opacity;
  up_canvas_rect(canvas, up_plate_mark_rect(plate, square));
  up_canvas_paint(canvas, (UpStyle){.fill = role, .crisp = true});
  canvas->opacity = outer;
}

void up_plate_draw_arrow(const UpPlate *plate, UpCanvas *canvas, UpChessMove move, UpRole role,
                         double opacity) {
  const UpLens *lens = &plate->lens;
  UpPoint from = up_lens_centre(lens, move.from);
  UpPoint to = up_lens_centre(lens, move.to);

  if ((move.from.z == lens->origin.z || move.to.z == lens->origin.z) &&
      up_clip_line(lens->rect, &from, &to))
    up_draw_arrow(canvas, from, to, ARROW_WIDTH * up_plate_mark_rect(plate, lens->origin).width,
                  role, opacity);
}

void up_plate_cover_outside(const UpPlate *plate, UpCanvas *canvas, UpSize whole) {
  const UpRect inner = plate->lens.rect;
  const double right = up_rect_right(inner);
  const double bottom = up_rect_bottom(inner);

  up_canvas_rect(canvas, (UpRect){0, 0, whole.width, inner.y});
  up_canvas_rect(canvas, (UpRect){0, inner.y, inner.x, inner.height});
  up_canvas_rect(canvas, (UpRect){right, inner.y, MAX(0, whole.width - right), inner.height});
  up_canvas_rect(canvas, (UpRect){0, bottom, whole.width, MAX(0, whole.height - bottom)});
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_PAPER, .crisp = true});
}

void up_plate_draw_edge(const UpPlate *plate, UpCanvas *canvas, UpSize whole) {
  if (plate->is_cut)
    up_plate_cover_outside(plate, canvas, whole);
  up_canvas_rect(canvas, plate->lens.rect);
  up_canvas_paint(
      canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = FRAME_WIDTH * plate->type, .crisp = true});
  up_plate_draw_rim(plate, canvas);
}
