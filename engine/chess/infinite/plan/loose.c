#include "engine/chess/infinite/plan/loose.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/plan/turn.h"
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_STEPS = 16, /* that are tried along a ray */
};

static bool is_safe(UpChessState *state, UpChessMove move) {
  UpCoord captors[UP_N_DIRECTIONS];

  if (!up_coord_check(move.to, NULL))
    return false;
  up_chess_state_make(state, move);

  const guint n_captors = up_chess_movers_to(state, move.to, captors);
  up_chess_state_unmake(state);
  return n_captors == 0;
}

static bool find_safe_move(UpChessState *state, UpCoord from, UpChessMove *move) {
  UpSlide slides[UP_MOST_SLIDES];
  const guint n_slides = up_chess_slides_from(state, from, slides);

  for (guint i = 0; i < n_slides; i++)
    for (guint64 steps = slides[i].first; steps <= MIN(slides[i].last, MOST_STEPS); steps++) {
      *move = up_slide_move(&slides[i], steps);
      if (is_safe(state, *move))
        return true;
    }
  return false;
}

bool up_plan_check_loose(UpWorker *worker, const UpChess *chess, GArray *named, GError **error) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  g_autoptr(GArray) listed = up_chess_listed(chess);

  g_array_sort(named, up_placed_compare);
  for (guint i = 0; i < listed->len; i++) {
    const UpPlaced placed = g_array_index(listed, UpPlaced, i);
    UpChessMove move;

    if (!up_plan_is_piece(placed.man) || placed.man.side != up_chess_turn(chess) ||
        up_placed_find((const UpPlaced *)named->data, named->len, placed.square) != NULL)
      continue;
    if (up_worker_should_stop_now(worker))
      return false;
    if (find_safe_move(state, placed.square, &move)) {
      g_autofree char *name = up_plan_name_move(state, move);

      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("it has no answer to %s’s %s, by a loose piece that is in none of its lines"),
                  up_colour_name(placed.man.side), name);
      return false;
    }
  }
  return true;
}
