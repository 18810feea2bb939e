/* What lies in a board in space besides its men: the game so far, what is under way, and a user's
 * marks. */
#include "engine/games/chess/position.h"
#include "widgets/figures/annotation-marks.h"
#include "widgets/figures/infinite/board-private.h"
#include "widgets/figures/layers/chess-layers.h"

#define LIFTED_OPACITY 0.25
#define TRAIL_WIDTH 0.13
#define RAY_WIDTH 0.06
#define RAY_BEYOND 1.2 /* in steps, past the last square on view */
#define RAY_ABOVE 0.3

enum {
  LONGEST_TRAIL = 600, /* plies */
  MOST_HINTS = 48,
  MOST_LEGAL_SLIDES = 2000,
  MOST_GHOSTS = 2000,
  GHOST_REACH = 2, /* squares beyond those on view */
};

static void add(GArray *items, UpLayerItem item) {
  g_array_append_val(items, item);
}

static void light(GArray *items, UpCoord square, UpRole role, double opacity) {
  add(items, (UpLayerItem){UP_ITEM_LIGHT, up_locus(square), .role = role, .opacity = opacity});
}

static void add_arrow(GArray *items, UpChessMove move, UpRole role) {
  add(items,
      (UpLayerItem){UP_ITEM_ARROW, up_locus(move.from), up_locus(move.to), role, .opacity = 0.85});
}

static void add_man(GArray *items, UpMan man, UpLocus at, double opacity) {
  if (man.kind == UP_NO_MAN)
    return;

  UpLayerItem item = up_chess_layer_item(man, at);
  item.opacity = opacity;
  add(items, item);
}

static void veil(GArray *items, UpCoord square, double opacity) {
  add(items, (UpLayerItem){UP_ITEM_VEIL, up_locus(square), .opacity = opacity});
}

static bool read_move(const UpPosition *position, const UpMove *named, UpChessMove *move) {
  return position != NULL && named != NULL && named->text != NULL &&
         up_chess_position_read_move(position, named->text, move, NULL);
}

/* The game so far */

static const UpChess *chess_at(const UpPlay *play) {
  return up_position_chess(up_play_position(play)->terms[0])->study.chess;
}

static void add_steps_of_kings(GArray *items, const UpChess *before, const UpChess *after) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    UpCoord ends[2];

    if (up_chess_king(before, side, &ends[0]) && up_chess_king(after, side, &ends[1]) &&
        !up_coord_equal(ends[0], ends[1]))
      up_layer_items_add_path(items,
                              &(UpLayerItem){UP_ITEM_LINE,
                                             .role = side == UP_LEFT ? UP_ROLE_LEFT : UP_ROLE_RIGHT,
                                             .size = TRAIL_WIDTH, .is_prominent = true},
                              ends, 2);
  }
}

/* A move that is not over yet. Whoever it takes stays until it is. */
static void add_flight(GArray *items, const UpPlay *before, double progress) {
  const UpChess *chess = chess_at(before);
  UpChessMove move;

  if (!read_move(up_play_position(before)->terms[0], up_play_next_move(before), &move))
    return;
  veil(items, move.to, 0);
  add_man(items, up_chess_at(chess, move.to), up_locus(move.to), MAX(1 - progress, 0.01));
  add_man(items, up_chess_at(chess, move.from),
          up_locus_between(up_locus(move.from), up_locus(move.to),
                           progress * progress * (3 - 2 * progress)),
          1);
}

static void add_history(const UpTermView *view, GArray *items, double plies_behind) {
  const guint end = view->played->len;
  g_autoptr(UpPlay) here =
      end > 0 ? up_play_go_to(view->play, end - MIN(end, LONGEST_TRAIL)) : NULL;

  while (here != NULL && up_play_ply(here) < end) {
    g_autoptr(UpPlay) before = here;
    const double progress = end - up_play_ply(before) - plies_behind;

    here = up_play_go_to(before, up_play_ply(before) + 1);
    if (progress < 1)
      add_flight(items, before, MAX(0, progress));
    else
      add_steps_of_kings(items, chess_at(before), chess_at(here));
  }
}

static void add_last_move(const UpTermView *view, GArray *items) {
  UpChessMove move;

  if (view->played->len > 0 &&
      read_move(view->before, view->played->pdata[view->played->len - 1], &move)) {
    light(items, move.from, UP_ROLE_COUNTER, 0.6);
    light(items, move.to, UP_ROLE_COUNTER, 0.6);
  }
}

static void light_king(const UpChessBoard *self, GArray *items) {
  const UpChessStatus status = up_chess_board_status(self);
  UpCoord king;

  if (status != UP_CHESS_PLAYING &&
      up_chess_king(self->plate.chess, up_chess_turn(self->plate.chess), &king))
    add(items, (UpLayerItem){status == UP_CHESS_CHECK ? UP_ITEM_DOT : UP_ITEM_LIGHT, up_locus(king),
                             .role = status == UP_CHESS_STALEMATE ? UP_ROLE_LEFT : UP_ROLE_LOSS,
                             .opacity = 0.7, .size = 1});
}

/* Moves */

/* A long move has a line, and one without end has a head where it leaves the squares on view. */
static void add_ray(const UpChessBoard *self, GArray *items, const UpSlide *slide) {
  const UpCoord step = up_chess_steps[slide->direction];
  UpSlide seen = *slide;

  if (slide->last == 1 || !up_box_contains(&self->space.box, slide->from))
    return;
  if (!up_slide_clip(&seen, &self->space.box))
    seen.last = 0;

  const double beyond = seen.last == slide->last ? 0 : step.z == 0 ? RAY_BEYOND : RAY_ABOVE;
  const UpLocus end = {up_slide_move(slide, seen.last).to, beyond * (double)step.x,
                       beyond * (double)step.y, beyond * (double)step.z};
  add(items,
      (UpLayerItem){slide->last == UP_ENDLESS ? UP_ITEM_ARROW : UP_ITEM_LINE, up_locus(slide->from),
                    end, UP_ROLE_ACCENT, .opacity = 0.6, .size = RAY_WIDTH});
}

static void add_legal(const UpChessBoard *self, GArray *items, const GArray *slides) {
  for (guint i = 0; slides != NULL && i < MIN(slides->len, MOST_LEGAL_SLIDES); i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    add_ray(self, items, slide);
    if (slide->last != UP_ENDLESS)
      add(items,
          (UpLayerItem){.kind = slide->captured.kind != UP_NO_MAN ? UP_ITEM_RING : UP_ITEM_DOT,
                        up_locus(up_slide_move(slide, slide->last).to)});
  }
}

static void add_winning(const UpChessBoard *self, GArray *items, const UpMoveList *list) {
  UpChessMove move;

  for (guint i = 0; list != NULL && i < MIN(list->moves->len, MOST_HINTS); i++)
    if (read_move(self->view->position, up_move_list_get(list, i), &move))
      add_arrow(items, move, UP_ROLE_WIN);
}

/* What is under way */

static void add_frame(GArray *items, UpBox box, bool is_ghost) {
  if (!up_box_is_empty(box))
    add(items, (UpLayerItem){UP_ITEM_FRAME, up_locus(box.low), up_locus(box.high), UP_ROLE_ACCENT,
                             .is_dashed = is_ghost, .is_prominent = true});
}

static void add_ghosts(const UpChessBoard *self, GArray *items, const UpChessGesture *gesture) {
  const UpBox reach = up_box_grown(self->space.box, GHOST_REACH, 3);
  const UpBox source = {up_coord_subtract(reach.low, gesture->ghost_offset),
                        up_coord_subtract(reach.high, gesture->ghost_offset)};
  g_autoptr(GArray) men =
      up_chess_men_in(gesture->ghost, up_box_meet(source, up_box_of_all(3)), MOST_GHOSTS, NULL);

  for (guint i = 0; men != NULL && i < men->len; i++) {
    const UpPlaced *placed = &g_array_index(men, UpPlaced, i);

    add_man(items, placed->man, up_locus(up_coord_add(placed->square, gesture->ghost_offset)),
            UP_GHOST_OPACITY);
  }
}

static void add_gesture(const UpChessBoard *self, GArray *items, const UpChessGesture *gesture) {
  if (gesture->has_origin)
    light(items, gesture->origin, UP_ROLE_ACCENT, 0.5);
  if (gesture->has_origin && gesture->held.kind != UP_NO_MAN)
    veil(items, gesture->origin, LIFTED_OPACITY);
  if (gesture->has_hover) {
    light(items, gesture->hover, UP_ROLE_ACCENT, 0.3);
    add_man(items, gesture->paint, up_locus(gesture->hover), UP_GHOST_OPACITY);
  }
  add_legal(self, items, gesture->legal);
  for (guint i = 0; i < gesture->n_slides; i++)
    add_ray(self, items, &gesture->slides[i]);
  if (gesture->has_threat) {
    light(items, gesture->threat.to, UP_ROLE_LOSS, 0.5);
    light(items, gesture->threat.from, UP_ROLE_LOSS, 0.5);
  }
  if (gesture->ghost != NULL)
    add_ghosts(self, items, gesture);
  add_frame(items, gesture->selection, false);
  add_frame(items, gesture->ghost_box, true);
}

static void add_annotation(GArray *items, const UpAnnotation *mark) {
  const UpSite *end = mark->to.kind != UP_SITE_NONE ? &mark->to : &mark->from;

  if (mark->from.kind != UP_SITE_COORD || end->kind != UP_SITE_COORD)
    return;

  const UpChessMove move = {up_site_coord(&mark->from), up_site_coord(end)};
  if (up_coord_equal(move.from, move.to))
    add(items, (UpLayerItem){UP_ITEM_RING, up_locus(move.from), .role = up_pen_role(mark->pen),
                             .size = 1.1});
  else
    add_arrow(items, move, up_pen_role(mark->pen));
}

GArray *up_space_board_marks(const UpChessBoard *self) {
  const UpTermView *view = self->view;
  const UpChessGesture *gesture = up_board_gesture(view);
  const UpSide turn = up_chess_turn(self->plate.chess);
  GArray *items = up_layer_items_new();
  UpChessMove ghost;

  add_last_move(view, items);
  light_king(self, items);
  add_history(view, items, gesture != NULL ? gesture->plies_behind : 0);
  if (gesture != NULL)
    add_gesture(self, items, gesture);
  add_winning(self, items, view->marks->winning[turn]);
  if (read_move(view->position, view->marks->ghost, &ghost))
    add_arrow(items, ghost, UP_ROLE_ACCENT);
  for (guint i = 0; i < up_annotations_count(view->annotations); i++)
    if (up_annotations_get(view->annotations, i)->ply == view->ply)
      add_annotation(items, up_annotations_get(view->annotations, i));
  add_annotation(items, &view->marks->draft);
  return items;
}
