#include "engine/chess/infinite/plan/loose.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/plan/turn.h"
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_STEPS = 16, /* that are tried along a ray */
  LONG_WALK = 64,  /* squares: no cell that holds a king has so many */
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

/* What the lines do with the man on a square. */
typedef struct {
  UpCoord square;
  guint32 directions; /* in which he moves */
  bool is_in_lines;
} Part;

static int compare_parts(gconstpointer a, gconstpointer b) {
  return up_coord_compare(((const Part *)a)->square, ((const Part *)b)->square);
}

/* Leaves one part for each square, in order. */
static void join_parts(GArray *parts) {
  Part *all = (Part *)parts->data;
  guint kept = 0;

  g_array_sort(parts, compare_parts);
  for (guint i = 0; i < parts->len; i++) {
    if (kept == 0 || !up_coord_equal(all[kept - 1].square, all[i].square))
      all[kept++] = all[i];
    all[kept - 1].directions |= all[i].directions;
    all[kept - 1].is_in_lines |= all[i].is_in_lines;
  }
  g_array_set_size(parts, kept);
}

static GArray *list_parts(const UpChess *chess, const GArray *roles) {
  g_autoptr(GArray) listed = up_chess_listed(chess);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));

  for (guint i = 0; i < listed->len; i++)
    g_array_append_vals(parts, &(Part){.square = g_array_index(listed, UpPlaced, i).square}, 1);
  for (guint i = 0; i < roles->len; i++) {
    const UpChessMove move = g_array_index(roles, UpChessMove, i);
    guint64 steps = 0;
    const UpDirection direction = up_direction_between(move.from, move.to, &steps);
    const Part part = {move.from, direction != UP_NO_DIRECTION ? 1U << direction : 0, true};

    g_array_append_val(parts, part);
  }
  join_parts(parts);
  return parts;
}

static bool is_moved_by_lines(GArray *parts, UpCoord square) {
  guint index = 0;

  return g_array_binary_search(parts, &(Part){.square = square}, compare_parts, &index) &&
         g_array_index(parts, Part, index).directions != 0;
}

typedef struct {
  UpCoord squares[LONG_WALK];
  guint count;
} Visits;

static bool has_visited(const Visits *visits, UpCoord square) {
  for (guint i = 0; i < visits->count; i++)
    if (up_coord_equal(visits->squares[i], square))
      return true;
  return false;
}

/* Whether the king's step opens a long walk over empty squares, if no one else moves. */
static bool opens_walk(UpChessState *state, const UpSlide *step, Visits *visits) {
  const UpChessMove move = up_slide_move(step, 1);
  UpSlide slides[UP_MOST_SLIDES];
  bool is_long = false;

  if (step->captured.kind != UP_NO_MAN || !up_coord_check(move.to, NULL) ||
      has_visited(visits, move.to))
    return false;
  visits->squares[visits->count++] = move.to;
  if (visits->count == LONG_WALK)
    return true;
  up_chess_state_make(state, move);
  up_chess_state_pass(state);

  const guint n_slides = up_chess_slides_from(state, move.to, slides);
  for (guint i = 0; i < n_slides && !is_long; i++)
    is_long = opens_walk(state, &slides[i], visits);
  up_chess_state_pass(state);
  up_chess_state_unmake(state);
  return is_long;
}

static bool is_loose(UpChessState *state, GArray *parts, const Part *part, const UpSlide *slide,
                     UpChessMove move) {
  const bool captures = slide->captured.kind != UP_NO_MAN;

  if (slide->mover.kind == UP_PAWN)
    return captures && !part->is_in_lines;
  if ((part->directions >> slide->direction & 1) != 0)
    return false;
  if (slide->mover.kind != UP_KING)
    return is_safe(state, move);
  return captures ? is_moved_by_lines(parts, move.to) : opens_walk(state, slide, &(Visits){0});
}

static bool find_loose_move(UpChessState *state, GArray *parts, const Part *part,
                            UpChessMove *move) {
  UpSlide slides[UP_MOST_SLIDES];
  const guint n_slides = up_chess_slides_from(state, part->square, slides);

  for (guint i = 0; i < n_slides; i++)
    for (guint64 steps = slides[i].first; steps <= MIN(slides[i].last, MOST_STEPS); steps++) {
      *move = up_slide_move(&slides[i], steps);
      if (is_loose(state, parts, part, &slides[i], *move))
        return true;
    }
  return false;
}

bool up_plan_check_loose(UpWorker *worker, const UpChess *chess, const GArray *roles,
                         GError **error) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  g_autoptr(GArray) parts = list_parts(chess, roles);

  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    const UpMan man = up_chess_at(chess, part->square);
    UpChessMove move;

    if (man.kind == UP_NO_MAN || man.side != up_chess_turn(chess))
      continue;
    if (up_worker_should_stop_now(worker))
      return false;
    if (find_loose_move(state, parts, part, &move)) {
      g_autofree char *name = up_plan_name_move(state, move);

      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("it has no answer to %s’s %s, which is in none of its lines"),
                  up_colour_name(man.side), name);
      return false;
    }
  }
  return true;
}

bool up_plan_has_idle_piece(const UpChess *chess, const GArray *roles) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  g_autoptr(GArray) parts = list_parts(chess, roles);

  up_chess_state_pass(state);
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    const UpMan man = up_chess_at(chess, part->square);
    UpSlide slides[UP_MOST_SLIDES];

    if (man.kind <= UP_PAWN || man.kind == UP_KING || part->directions != 0)
      continue;
    for (guint j = up_chess_slides_from(state, part->square, slides); j-- > 0;)
      if (man.kind == UP_KNIGHT || slides[j].last >= MOST_STEPS)
        return true;
  }
  return false;
}
