/* A board in space: which squares it shows, how it is laid out, and what a point of it means. */
#include "widgets/figures/infinite/space-board.h"

#include "engine/games/chess/position.h"
#include "widgets/figures/infinite/board-private.h"
#include "widgets/figures/layers/chess-layers.h"
#include "widgets/figures/layers/steering.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SCREEN_TYPE 12.0
#define PAPER_TYPE 7.5
#define TARGET_REACH 0.42 /* in squares */
#define LEAST_TARGET_REACH 7.0
#define FLAT_REACH 0.65 /* from the middle, in lengths of the view */
#define LEAST_PICKED_PITCH 2.0

enum {
  NEARBY = 48,           /* squares from the frame: what is farther is not drawn with it */
  WIDEST_FLAT = 1 << 20, /* squares from the middle of a flat view */
  FAR_VIEW = 6,          /* squares from the middle of a view that has left the frame */
  KEY_REACH = 64,        /* squares from the middle of the view, that are listed as parts */
};

static const UpChessBoard *board_of(const UpFigure *board) {
  return (const UpChessBoard *)board;
}

const UpFigure *up_space_board_layers(const UpFigure *board) {
  return board_of(board)->space.layers;
}

UpPoint up_space_board_origin(const UpFigure *board) {
  return (UpPoint){board_of(board)->stage.x, board_of(board)->stage.y};
}

/* The box on view */

static void include_man(const UpPlaced *placed, gpointer box) {
  if (placed->man.kind != UP_NO_MAN)
    *(UpBox *)box = up_box_including(*(UpBox *)box, placed->square);
}

static UpBox around(UpCoord square, guint64 reach, guint64 layers) {
  UpBox box = up_box_grown((UpBox){square, square}, reach, 2);
  const UpBox column = up_box_grown((UpBox){square, square}, layers, 3);

  box.low.z = column.low.z;
  box.high.z = column.high.z;
  return box;
}

static UpBox joined(UpBox box, UpBox more) {
  return up_box_including(up_box_including(box, more.low), more.high);
}

/* The frame with the men who are near it, and the active layer. A view that has left all that shows
 * the squares round its middle. */
static UpBox box_on_view(const UpTermView *view, const UpOrbit *orbit) {
  const UpChess *chess = up_position_chess(view->position)->study.chess;
  UpBox box = up_chess_position_frame(view->start);
  UpBox near = up_box_grown(box, NEARBY, 3);
  UpCoord middle = orbit->span > 0 ? orbit->centre.square : box.low;
  UpCoord king;

  if (orbit->has_active && (orbit->arrangement == UP_FLAT || orbit->span <= 0))
    middle.z = orbit->active;
  if (!up_box_contains(&near, middle)) {
    box = orbit->span > 0 ? around(middle, FAR_VIEW, 2)
                          : (UpBox){middle, {box.high.x, box.high.y, middle.z}};
    near = up_box_grown(box, FAR_VIEW, 3);
  }
  up_chess_visit_listed(chess, near, include_man, &box);
  if ((view->show & UP_SHOW_OPTIONS) && up_chess_king(chess, UP_RIGHT, &king) &&
      up_box_contains(&near, king))
    box = joined(box, around(king, 1, 1));
  middle = (UpCoord){box.low.x, box.low.y, orbit->active};
  return orbit->has_active && up_box_contains(&near, middle) ? up_box_including(box, middle) : box;
}

/* A flat view fills its window with squares, so it needs the men on all of them. If it is to be
 * fitted, its orbit is first set on the box. */
static UpBox flat_box(UpOrbit *orbit, UpBox box, UpRect stage, gint64 z) {
  const double shorter = MAX(1, MIN(stage.width, stage.height));

  if (orbit->span <= 0) {
    const double files = (double)up_gap(box.low.x, box.high.x) + 1;
    const double ranks = (double)up_gap(box.low.y, box.high.y) + 1;

    orbit->span = CLAMP(shorter * MAX(files / MAX(1, stage.width), ranks / MAX(1, stage.height)),
                        UP_LEAST_ORBIT_SPAN, UP_MOST_ORBIT_SPAN);
    orbit->centre = up_locus_between(up_locus(box.low), up_locus(box.high), 0.5);
  }
  *orbit = up_orbit_with_active(*orbit, z);

  const double reach = FLAT_REACH * orbit->span * MAX(stage.width, stage.height) / shorter;
  return around((UpCoord){orbit->centre.square.x, orbit->centre.square.y, z},
                (guint64)MIN(reach + 2, WIDEST_FLAT), 1);
}

/* Laying it out */

static UpFigure *layers_new(const UpChessBoard *self, const UpLayers *model, const UpOrbit *orbit,
                            const GArray *marks) {
  const UpSize room = {self->stage.width, self->stage.height};

  return up_layers_figure_new(model, orbit,
                              &(UpLayersOptions){self->fills_room ? room : (UpSize){0}, marks,
                                                 .is_bare = !self->has_names});
}

void up_space_board_init(UpChessBoard *self, UpRect stage) {
  const UpTermView *view = self->view;
  const UpChessGame *game = up_position_chess(view->position);
  UpOrbit orbit = view->look.camera.orbit;

  self->stage = stage;
  self->camera = up_camera_or_frame(&view->look.camera, view->start);
  if (!self->fills_room)
    orbit.span = 0;

  UpBox box = box_on_view(view, &orbit);
  if (self->fills_room && orbit.arrangement == UP_FLAT)
    box = flat_box(&orbit, box, stage, up_camera_layer(&self->camera));

  g_autoptr(UpLayers) model =
      up_chess_layers_new(game->study.chess, game->layers, box, &self->space.box);
  /* The box grows with the moves and the edits, which must not swing the stack round. */
  model->own.has_turn = true;
  model->own.turn = up_layers_usual_turn(model, up_chess_position_frame(view->start));
  self->space.layers = layers_new(self, model, &orbit, NULL);

  const UpOrbit *now = up_layers_figure_settled(self->space.layers);
  self->plate = (UpPlate){
      .chess = up_chess_ref(game->study.chess),
      .lens = {.origin = now->centre.square, .pitch = up_layers_figure_pitch(self->space.layers)},
      .type = self->fills_room ? SCREEN_TYPE : PAPER_TYPE,
      .is_cut = self->fills_room,
      .is_stack = true,
      .dots = g_array_new(false, false, sizeof(UpExit))};
  if (!self->fills_room)
    self->stage = (UpRect){0, 0, self->space.layers->size.width, self->space.layers->size.height};
  self->plate.lens.rect = self->stage;
}

/* It says so if men who are listed are too far from the others to be drawn. */
static void draw_absence(const UpChessBoard *self, UpCanvas *canvas) {
  const guint count = up_chess_count_outside(self->plate.chess, self->space.box);
  g_autofree char *words = g_strdup_printf(
      g_dngettext(GETTEXT_PACKAGE, "%u piece is out of view", "%u pieces are out of view", count),
      count);

  if (count > 0)
    up_canvas_text_within(canvas, words, UP_FACE_SANS, self->plate.type,
                          up_rect_grow(self->stage, -self->plate.type / 2), (UpAnchor){1, 0},
                          UP_ROLE_MUTED);
}

void up_space_board_draw(const UpChessBoard *self, UpCanvas *canvas) {
  const UpFigure *bare = self->space.layers;
  const UpPoint origin = up_space_board_origin(&self->figure);
  g_autoptr(GArray) marks = up_space_board_marks(self);
  g_autoptr(UpFigure) marked = marks->len > 0 ? layers_new(self, up_layers_figure_model(bare),
                                                           up_layers_figure_orbit(bare), marks)
                                              : NULL;

  up_canvas_figure(canvas, marked != NULL ? marked : bare, origin);
  up_space_board_draw_targets(self, canvas);
  if (self->fills_room && up_layers_figure_orbit(bare)->arrangement != UP_FLAT)
    draw_absence(self, canvas);
  if (self->fills_room)
    up_plate_cover_outside(&self->plate, canvas, self->figure.size);
}

/* Points */

bool up_space_board_locate(const UpChessBoard *self, UpCoord square, UpPoint *point) {
  const bool is_shown = up_layers_figure_locate(self->space.layers, up_locus(square), point);

  *point = (UpPoint){point->x + self->stage.x, point->y + self->stage.y};
  return is_shown && up_rect_contains(self->stage, *point);
}

static UpPoint in_layers(const UpChessBoard *self, UpPoint point) {
  return (UpPoint){point.x - self->stage.x, point.y - self->stage.y};
}

static const UpOrbit *settled(const UpChessBoard *self) {
  return up_layers_figure_settled(self->space.layers);
}

bool up_space_board_shows(const UpFigure *board, UpCoord square) {
  const UpChessBoard *self = board_of(board);
  const double margin = MIN(up_layers_figure_pitch(self->space.layers), self->stage.height / 8);
  UpPoint point;

  return up_box_contains(&self->space.box, square) && up_space_board_locate(self, square, &point) &&
         (settled(self)->arrangement != UP_FLAT || settled(self)->active == square.z) &&
         (up_layers_figure_orbit(self->space.layers)->span <= 0 ||
          up_rect_contains(up_rect_grow(self->stage, -margin), point));
}

bool up_space_board_square_on(const UpFigure *board, UpPoint point, gint64 z, UpCoord *square) {
  const UpChessBoard *self = board_of(board);
  const UpPoint own = in_layers(self, point);

  *square = (UpCoord){self->space.box.low.x, self->space.box.low.y, z};
  return ((settled(self)->arrangement == UP_SIDE_BY_SIDE &&
           up_layers_figure_square_at(self->space.layers, own, square)) ||
          up_layers_figure_square_on(self->space.layers, own, z, square)) &&
         up_rect_contains(self->stage, point);
}

/* The active plate has a rim of one square, so that it can be made to grow. */
static bool find_plate(const UpChessBoard *self, UpPoint point, UpCoord *square) {
  const UpOrbit *orbit = settled(self);
  const GArray *layers = up_layers_figure_model(self->space.layers)->layers;
  const UpBox rimmed = up_box_grown(self->space.box, 1, 2);

  if (orbit->arrangement == UP_SIDE_BY_SIDE)
    return up_layers_figure_square_at(self->space.layers, in_layers(self, point), square);
  if (orbit->has_active)
    return up_space_board_square_on(&self->figure, point, orbit->active, square) &&
           up_box_contains(&rimmed, (UpCoord){square->x, square->y, rimmed.low.z});
  for (guint i = 0; i < layers->len; i++) {
    const UpLayer *layer =
        &g_array_index(layers, UpLayer, orbit->tilt < 0 ? i : layers->len - 1 - i);
    UpCoord under;

    if (layer->z >= orbit->lowest && layer->z <= orbit->highest &&
        up_space_board_square_on(&self->figure, point, layer->z, &under) &&
        up_box_contains(&layer->box, under)) {
      *square = under;
      return true;
    }
  }
  return false;
}

static bool find_target(const UpChessBoard *self, UpPoint point, UpCoord *square) {
  g_autoptr(GArray) targets = up_space_board_targets(self);
  double least = MAX(LEAST_TARGET_REACH, TARGET_REACH * up_layers_figure_pitch(self->space.layers));
  bool is_found = false;

  for (guint i = 0; i < targets->len; i++) {
    const UpSpaceTarget *target = &g_array_index(targets, UpSpaceTarget, i);
    const double distance = hypot(target->at.x - point.x, target->at.y - point.y);

    if (distance < least) {
      least = distance;
      *square = target->square;
      is_found = true;
    }
  }
  return is_found;
}

/* In play the mover's king is found through whoever stands in front of him. */
static bool find_king(const UpChessBoard *self, UpPoint point, UpCoord *square) {
  const double pitch = up_layers_figure_pitch(self->space.layers);
  const double rise = settled(self)->arrangement == UP_STACKED
                          ? pitch / 2 * cos(settled(self)->tilt * G_PI / 180)
                          : 0;
  UpCoord king;
  UpPoint foot;

  if (!(self->view->show & UP_SHOW_OPTIONS) ||
      !up_chess_king(self->plate.chess, up_chess_turn(self->plate.chess), &king) ||
      !up_space_board_locate(self, king, &foot) ||
      (settled(self)->arrangement == UP_FLAT && settled(self)->active != king.z) ||
      hypot(point.x - foot.x, point.y - foot.y + rise) > MAX(LEAST_TARGET_REACH, pitch / 2))
    return false;
  *square = king;
  return true;
}

/* A tool that places men aims at the floor, since a man covers the squares behind him. */
static bool find_man(const UpChessBoard *self, UpPoint point, UpCoord *square) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const bool is_editing = gesture != NULL && !(self->view->show & UP_SHOW_OPTIONS);
  const guint tool = is_editing ? gesture->tool : UP_CHESS_HAND;
  const UpLayerItem *thing = up_layers_figure_thing_at(self->space.layers, in_layers(self, point));
  const UpOrbit *orbit = settled(self);

  if (thing == NULL || (tool != UP_CHESS_HAND && tool != UP_CHESS_ERASER) ||
      (is_editing &&
       (gesture->is_pasting || (orbit->arrangement == UP_STACKED && orbit->has_active &&
                                orbit->active != thing->at.square.z))))
    return false;
  *square = thing->at.square;
  return true;
}

bool up_space_board_pick(const UpFigure *board, UpPoint point, UpCoord *square) {
  const UpChessBoard *self = board_of(board);

  up_space_board_square_on(board, point, up_camera_layer(&self->camera), square);
  return up_rect_contains(self->stage, point) && self->plate.lens.pitch >= LEAST_PICKED_PITCH &&
         (find_target(self, point, square) || find_king(self, point, square) ||
          find_man(self, point, square) || find_plate(self, point, square));
}

/* Parts */

static void list_square(const UpChessBoard *self, UpCoord square, UpPartFunc visit, gpointer data) {
  const double pitch = up_layers_figure_pitch(self->space.layers);
  const double depth = settled(self)->arrangement == UP_STACKED
                           ? MAX(0.4, fabs(sin(settled(self)->tilt * G_PI / 180)))
                           : 1;
  const UpPart part = up_space_square_part(self->view->term, square);
  UpPoint at;

  if (up_space_board_locate(self, square, &at))
    visit(&part, up_rect_around(at, pitch, depth * pitch), data);
}

/* Squares overlap, so a point has the one that is picked there. A larger area has those of the
 * active layer, for the keyboard. */
void up_space_board_list_parts(const UpChessBoard *self, UpRect area, UpPartFunc visit,
                               gpointer data) {
  const UpCoord middle = settled(self)->centre.square;
  const UpBox box = up_box_meet(up_box_grown(self->space.box, 1, 2),
                                up_box_grown((UpBox){middle, middle}, KEY_REACH, 2));
  UpCoord square;

  visit(&(UpPart){UP_PART_SHEET, .term = self->view->term}, self->stage, data);
  if (MAX(area.width, area.height) <= 1) {
    if (up_space_board_pick(&self->figure, up_rect_centre(area), &square)) {
      const UpPart part = up_space_square_part(self->view->term, square);

      visit(&part, area, data);
    }
    return;
  }
  for (gint64 y = box.low.y; y <= box.high.y && self->fills_room; y++)
    for (gint64 x = box.low.x; x <= box.high.x; x++)
      list_square(self, (UpCoord){x, y, up_camera_layer(&self->camera)}, visit, data);
}
