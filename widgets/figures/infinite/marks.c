/* What lies under and over the men of an unbounded board: moves, hints, previews and a user's
 * marks. */
#include "engine/games/chess/position.h"
#include "widgets/figures/annotation-marks.h"
#include "widgets/figures/chess/chessboard.h"
#include "widgets/figures/infinite/board-private.h"

#include <math.h>

#define ARROW_OPACITY 0.8
#define RAY_OPACITY 0.55

/* In squares. */
#define DOT_RADIUS 0.13
#define RING_RADIUS 0.45
#define RING_WIDTH 0.07
#define RAY_WIDTH 0.08
#define RAY_HEAD 0.5
#define LABEL_SIZE 0.42
#define LABEL_HEIGHT 0.54

enum {
  MOST_HINTS = 48
};

static bool read_move(const UpTermView *view, const UpPosition *position, const UpMove *named,
                      UpChessMove *move) {
  return position != NULL && named != NULL && named->term == view->term && named->text != NULL &&
         up_chess_position_read_move(position, named->text, move, NULL);
}

static void light_last_move(const UpChessBoard *self, UpCanvas *canvas) {
  const UpTermView *view = self->view;
  const UpMove *last = view->played->len > 0 ? view->played->pdata[view->played->len - 1] : NULL;
  UpChessMove move;

  if (!read_move(view, view->before, last, &move))
    return;
  up_plate_light(&self->plate, canvas, move.from, UP_ROLE_COUNTER, 0.5);
  up_plate_light(&self->plate, canvas, move.to, UP_ROLE_COUNTER, 0.5);
}

/* A king in check stands on a disc, and a mated one on a whole square. */
static void light_king(const UpChessBoard *self, UpCanvas *canvas) {
  const UpPlate *plate = &self->plate;
  const UpChessStatus status = up_chess_board_status(self);
  const double outer = canvas->opacity;
  UpCoord king;

  if (status == UP_CHESS_PLAYING ||
      !up_chess_king(plate->chess, up_chess_turn(plate->chess), &king) ||
      !up_lens_shows(&plate->lens, king))
    return;
  if (status != UP_CHESS_CHECK) {
    up_plate_light(plate, canvas, king, status == UP_CHESS_CHECKMATE ? UP_ROLE_LOSS : UP_ROLE_LEFT,
                   0.75);
    return;
  }

  const UpRect rect = up_plate_mark_rect(plate, king);
  canvas->opacity *= 0.6;
  up_canvas_circle(canvas, up_rect_centre(rect), rect.width / 2);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_LOSS});
  canvas->opacity = outer;
}

void up_chess_board_draw_lights(const UpChessBoard *self, UpCanvas *canvas) {
  const UpChessGesture *gesture = up_board_gesture(self->view);

  if (gesture != NULL && gesture->shows_motifs)
    up_plate_tint_patterns(&self->plate, canvas);
  light_last_move(self, canvas);
  light_king(self, canvas);
  if (gesture != NULL && gesture->has_origin)
    up_plate_light(&self->plate, canvas, gesture->origin, UP_ROLE_ACCENT, 0.35);
  if (gesture != NULL && gesture->has_hover)
    up_plate_light(&self->plate, canvas, gesture->hover, UP_ROLE_ACCENT, 0.15);
}

/* Legal moves */

static void draw_target(const UpPlate *plate, UpCanvas *canvas, UpCoord square, bool takes,
                        UpRole role) {
  const UpRect rect = up_plate_mark_rect(plate, square);

  if (!up_lens_shows(&plate->lens, square))
    return;
  up_canvas_circle(canvas, up_rect_centre(rect), (takes ? RING_RADIUS : DOT_RADIUS) * rect.width);
  up_canvas_paint(canvas, takes ? (UpStyle){.stroke = role, .width = RING_WIDTH * rect.width}
                                : (UpStyle){.fill = role});
}

/* A line along the part of a slide that is on view. An endless one runs to the edge, and has a head
 * there. */
static void draw_ray(const UpPlate *plate, UpCanvas *canvas, const UpSlide *seen, bool is_endless) {
  const UpLens *lens = &plate->lens;
  const UpPoint heading = up_lens_heading(lens, up_chess_steps[seen->direction]);
  const double side = up_plate_mark_rect(plate, lens->origin).width;
  const double head = is_endless ? CLAMP(RAY_HEAD * side, plate->type, 2 * plate->type) : 0;
  const double outer = canvas->opacity;
  UpPoint from = up_lens_centre(lens, up_slide_move(seen, seen->first).to);
  UpPoint to = up_lens_centre(lens, up_slide_move(seen, seen->last).to);

  from = (UpPoint){from.x - heading.x * lens->pitch / 2, from.y - heading.y * lens->pitch / 2};
  if (is_endless && !up_clip_ray(lens->rect, &from, heading, &to))
    return;
  canvas->opacity *= RAY_OPACITY;
  up_canvas_line(canvas, from,
                 (UpPoint){to.x - 0.7 * head * heading.x, to.y - 0.7 * head * heading.y});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = MAX(RAY_WIDTH * side, 2)});
  canvas->opacity = outer;
  if (is_endless)
    up_canvas_arrowhead(canvas, from, to, head);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_ACCENT});
}

static void draw_slide(const UpPlate *plate, UpCanvas *canvas, const UpSlide *slide) {
  const bool is_endless = slide->last == UP_ENDLESS;
  UpSlide seen = *slide;

  if (!up_slide_clip(&seen, &plate->lens.box))
    return;
  if (up_chess_steps[slide->direction].z == 0 &&
      (is_endless || (plate->is_simple && seen.last > seen.first)))
    draw_ray(plate, canvas, &seen, is_endless);
  for (guint64 steps = plate->is_simple ? seen.last : seen.first; steps <= seen.last; steps++)
    if (!plate->is_simple || steps == slide->last)
      draw_target(plate, canvas, up_slide_move(slide, steps).to,
                  steps == slide->last && slide->captured.kind != UP_NO_MAN, UP_ROLE_ACCENT);
}

void up_chess_label_draw(const UpChessLabel *label, UpCanvas *canvas, UpPoint at, double side) {
  const UpRect room = up_rect_around(at, 0.92 * side, LABEL_HEIGHT * side);

  up_canvas_rounded(canvas, room, 0.3 * room.height);
  up_canvas_paint(canvas, (UpStyle){label->is_best ? UP_ROLE_WIN : UP_ROLE_WHITE_MAN,
                                    UP_ROLE_ACCENT, .width = 0.025 * side});
  up_canvas_text_within(canvas, label->text, UP_FACE_TEXT, LABEL_SIZE * side,
                        up_rect_grow(room, -0.04 * side), UP_ANCHOR_CENTRE, UP_ROLE_MAN_EDGE);
}

/* On a capture it keeps to the top of the square, so that the man can be seen. */
static void draw_label(const UpPlate *plate, UpCanvas *canvas, const UpChessLabel *label) {
  UpPoint at = up_lens_centre(&plate->lens, label->move.to);

  if (up_chess_at(plate->chess, label->move.to).kind != UP_NO_MAN)
    at.y -= (1 - LABEL_HEIGHT) / 2 * plate->lens.pitch;
  up_chess_label_draw(label, canvas, at, plate->lens.pitch);
}

static void draw_labels(const UpPlate *plate, UpCanvas *canvas, const UpChessGesture *gesture) {
  for (guint i = 0; gesture->labels != NULL && !plate->is_simple && i < gesture->labels->len; i++) {
    const UpChessLabel *label = &g_array_index(gesture->labels, UpChessLabel, i);

    if (gesture->has_origin && up_coord_equal(label->move.from, gesture->origin) &&
        up_lens_shows(&plate->lens, label->move.to))
      draw_label(plate, canvas, label);
  }
}

static void draw_winning(const UpChessBoard *self, UpCanvas *canvas, const UpMoveList *list) {
  UpChessMove move;

  for (guint i = 0; list != NULL && i < MIN(list->moves->len, MOST_HINTS); i++)
    if (read_move(self->view, self->view->position, up_move_list_get(list, i), &move))
      up_plate_draw_arrow(&self->plate, canvas, move, UP_ROLE_WIN, ARROW_OPACITY);
}

/* Previews */

static void draw_box(const UpPlate *plate, UpCanvas *canvas, UpBox box, bool is_ghost) {
  const double width = 0.16 * plate->type;
  const double outer = canvas->opacity;
  UpRect rect;

  if (!up_lens_box(&plate->lens, box, &rect))
    return;
  canvas->opacity *= is_ghost ? 0.08 : 0.18;
  up_canvas_rect(canvas, rect);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_ACCENT, .crisp = true});
  canvas->opacity = outer;
  up_canvas_rect(canvas, rect);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT,
                                    .width = width,
                                    .dash = is_ghost ? 4 * width : 0,
                                    .crisp = true});
}

static void draw_gesture(const UpPlate *plate, UpCanvas *canvas, const UpChessGesture *gesture) {
  for (guint i = 0; gesture->legal != NULL && i < gesture->legal->len; i++)
    draw_slide(plate, canvas, &g_array_index(gesture->legal, UpSlide, i));
  for (guint i = 0; i < gesture->n_slides; i++)
    draw_slide(plate, canvas, &gesture->slides[i]);
  if (gesture->has_threat) {
    up_plate_light(plate, canvas, gesture->threat.to, UP_ROLE_LOSS, 0.3);
    up_plate_draw_arrow(plate, canvas, gesture->threat, UP_ROLE_LOSS, ARROW_OPACITY);
  }
  if (gesture->shows_motifs)
    up_plate_draw_motifs(plate, canvas);
  if (gesture->ghost != NULL)
    up_plate_draw_ghost(plate, canvas, gesture->ghost, gesture->ghost_offset);
  draw_box(plate, canvas, gesture->selection, false);
  draw_box(plate, canvas, gesture->ghost_box, true);
  if (gesture->has_hover && up_lens_shows(&plate->lens, gesture->hover))
    up_draw_man(canvas, gesture->paint, up_plate_mark_rect(plate, gesture->hover),
                UP_GHOST_OPACITY);
}

/* A user's marks. They are drawn in units that give a square its usual size. */

static UpRect in_units(UpPoint centre, double scale) {
  return up_rect_around((UpPoint){centre.x / scale, centre.y / scale}, UP_CELL_SIZE, UP_CELL_SIZE);
}

/* False if nothing of it is on view. A draft with no end yet runs to the pointer. */
static bool place_mark(const UpChessBoard *self, double scale, UpPlacedMark *placed) {
  const UpLens *lens = &self->plate.lens;
  const UpAnnotation *mark = &placed->mark;
  const UpSite *end = mark->to.kind != UP_SITE_NONE ? &mark->to : &mark->from;

  if (mark->from.kind != UP_SITE_COORD || end->kind != UP_SITE_COORD ||
      mark->from.term != self->view->term || end->term != self->view->term)
    return false;

  const UpCoord tail = up_site_coord(&mark->from);
  const UpCoord head = up_site_coord(end);
  UpPoint from = up_lens_centre(lens, tail);
  UpPoint to = end == &mark->from && self->fills_room ? self->view->marks->draft_end
                                                      : up_lens_centre(lens, head);
  if (up_annotation_is_ring(mark) ? !up_lens_shows(lens, tail)
                                  : (tail.z != lens->origin.z && head.z != lens->origin.z) ||
                                        !up_clip_line(lens->rect, &from, &to))
    return false;
  placed->from = in_units(from, scale);
  placed->to = in_units(to, scale);
  return true;
}

static void draw_annotations(const UpChessBoard *self, UpCanvas *canvas) {
  const UpTermView *view = self->view;
  const double scale =
      up_plate_mark_rect(&self->plate, self->plate.lens.origin).width / UP_CELL_SIZE;
  g_autoptr(GArray) marks = g_array_new(false, false, sizeof(UpPlacedMark));
  UpPlacedMark draft = {.mark = view->marks->draft};
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){0}, scale);

  for (guint i = 0; i < up_annotations_count(view->annotations); i++) {
    UpPlacedMark placed = {.mark = *up_annotations_get(view->annotations, i)};

    if (placed.mark.ply == view->ply && place_mark(self, scale, &placed))
      g_array_append_val(marks, placed);
  }
  up_draw_annotations(canvas, marks);
  if (place_mark(self, scale, &draft))
    up_draw_draft_annotation(canvas, &draft);
  up_canvas_leave(canvas, outer);
}

void up_chess_board_draw_marks(const UpChessBoard *self, UpCanvas *canvas) {
  const UpSumMarks *marks = self->view->marks;
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const UpSide turn = up_chess_turn(self->plate.chess);
  UpChessMove ghost;

  if (gesture != NULL)
    draw_gesture(&self->plate, canvas, gesture);
  draw_winning(self, canvas, marks->winning[turn]);
  if (read_move(self->view, self->view->position, marks->ghost, &ghost))
    up_plate_draw_arrow(&self->plate, canvas, ghost, UP_ROLE_ACCENT, ARROW_OPACITY);
  draw_annotations(self, canvas);
  if (gesture != NULL)
    draw_labels(&self->plate, canvas, gesture);
}

void up_chess_board_draw_held(const UpChessBoard *self, UpCanvas *canvas) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const double side = MAX(self->plate.lens.pitch, 2 * self->plate.type);

  if (gesture != NULL)
    up_draw_man(canvas, gesture->held, up_rect_around(gesture->at, side, side), 1);
}
