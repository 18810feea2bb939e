#include "engine/chess/infinite/plan/region.h"

#include "engine/chess/infinite/plan/column.h"
#include "engine/chess/infinite/plan/turn.h"

#include <glib/gi18n-lib.h>

enum {
  WALL_EFFORT = 1 << 12
};

typedef struct {
  const UpChessPlan *plan;
  const UpChess *chess;
  const UpChessState *state;
  const GArray *listed;
  bool has_rook;
  UpCoord rook;
  guint n_pawns; /* the winner's, in the region */
  GError **error;
} Census;

UpWide up_free_region_depth(const UpChessPlan *plan, UpCoord square) {
  return ((UpWide)square.x - plan->wall) * plan->free_side;
}

/* A knight can leap the wall. */
static bool reaches_in(const UpChessPlan *plan, UpPlaced placed) {
  const bool leaps = up_man_is(placed.man, UP_KNIGHT, up_opponent(plan->winner));

  return placed.man.kind != UP_NO_MAN &&
         up_free_region_depth(plan, placed.square) >= (leaps ? -1 : 1);
}

static bool refuse_man(const Census *census, UpPlaced placed) {
  g_autofree char *square = up_plan_name_square(census->state, placed.square);

  g_set_error(census->error, UP_ERROR, UP_ERROR_INPUT,
              _("the %s on %s bears on the free region, which is for the king and one rook alone"),
              up_man_name(placed.man), square);
  return false;
}

static bool check_patterns(const Census *census) {
  const GPtrArray *patterns = up_chess_patterns(census->chess);

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men; man++)
      if (reaches_in(census->plan, pattern->men[man]))
        return refuse_man(census, pattern->men[man]);
    for (guint j = 0; j < pattern->n_vectors; j++)
      if (pattern->vectors[j].x * census->plan->free_side > 0) {
        g_set_error(census->error, UP_ERROR, UP_ERROR_INPUT,
                    _("an endless pattern runs into the free region"));
        return false;
      }
  }
  return true;
}

static void find_rook(Census *census) {
  for (guint i = 0; i < census->listed->len && !census->has_rook; i++) {
    const UpPlaced placed = g_array_index(census->listed, UpPlaced, i);

    census->has_rook = up_man_is(placed.man, UP_ROOK, up_opponent(census->plan->winner)) &&
                       reaches_in(census->plan, placed);
    census->rook = placed.square;
  }
}

static bool check_listed(Census *census) {
  const UpSide winner = census->plan->winner;

  for (guint i = 0; i < census->listed->len; i++) {
    const UpPlaced placed = g_array_index(census->listed, UpPlaced, i);

    if (!reaches_in(census->plan, placed) || up_man_is(placed.man, UP_KING, winner))
      continue;
    if (census->has_rook ? !up_coord_equal(placed.square, census->rook) : placed.man.side != winner)
      return refuse_man(census, placed);
    census->n_pawns += placed.man.kind == UP_PAWN;
  }
  return true;
}

/* A pawn that has left the wall to take the rook accounts for one gap. */
static bool check_half_wall(Census *census, UpCoord from, gint64 rise) {
  UpColumnReader reader = {census->state, census->listed, census->plan->winner, WALL_EFFORT};
  guint64 length = 0;
  const UpDirection line = up_direction_between((UpCoord){0}, (UpCoord){0, rise, 0}, &length);

  while ((length = up_column_length(&reader, from, line, UP_ENDLESS)) != UP_ENDLESS) {
    const UpCoord gap = up_coord_step(from, line, length);

    if (census->n_pawns == 0 || up_chess_at(census->chess, gap).kind != UP_NO_MAN) {
      g_autofree char *square = up_plan_name_square(census->state, gap);

      g_set_error(census->error, UP_ERROR, UP_ERROR_INPUT,
                  reader.effort > 0
                      ? _("the wall of pawns beside the free region is broken on %s")
                      : _("the wall of pawns beside the free region was not followed beyond %s"),
                  square);
      return false;
    }
    census->n_pawns--;
    from = up_coord_step(gap, line, 1);
  }
  return true;
}

static UpChess *wall_alone(const UpChessPlan *plan) {
  const UpPlaced pawn = {{plan->wall, 0, 0}, {UP_PAWN, plan->winner}};
  g_autoptr(UpPattern) upper = up_pattern_new(&pawn, 1, &(UpCoord){0, 1, 0}, 1, NULL);
  g_autoptr(UpPattern) lower = up_pattern_new(&pawn, 1, &(UpCoord){0, -1, 0}, 1, NULL);

  return up_chess_new(&(UpChessParts){2, plan->winner, NULL, 0, (UpPattern *[]){upper, lower}, 2},
                      NULL);
}

bool up_free_region_find(const UpChessPlan *plan, const UpChess *chess, UpFreeRegion *region,
                         GError **error) {
  *region = (UpFreeRegion){.plan = plan};
  if (plan->free_side == 0)
    return true;
  if (up_chess_dimensions(chess) != 2) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("a free region needs a flat board"));
    return false;
  }

  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  g_autoptr(GArray) listed = up_chess_listed(chess);
  Census census = {.plan = plan, .chess = chess, .state = state, .listed = listed, .error = error};
  find_rook(&census);
  if (!check_patterns(&census) || !check_listed(&census) ||
      !check_half_wall(&census, (UpCoord){plan->wall, 1, 0}, 1) ||
      !check_half_wall(&census, (UpCoord){plan->wall, 0, 0}, -1))
    return false;
  if (!up_chess_king(chess, plan->winner, &region->king) ||
      up_free_region_depth(plan, region->king) < 1) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s has no king in the free region"),
                up_colour_name(plan->winner));
    return false;
  }
  if (census.has_rook) {
    region->rook = census.rook;
    region->wall = wall_alone(plan);
  }
  return true;
}

void up_free_region_clear(UpFreeRegion *region) {
  g_clear_pointer(&region->wall, up_chess_unref);
}
