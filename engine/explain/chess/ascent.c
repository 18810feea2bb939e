/* The game is found with Black as the climber. If White climbs, it is then turned half round and
 * played again. */
#include "engine/explain/chess/ascent.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/drive/drive.h"
#include "engine/chess/infinite/drive/evidence.h"
#include "engine/chess/infinite/drive/pushes.h"
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  GLANCE = 200,   /* positions, within which the verifier gives up a wrong push */
  TRAP_DEPTH = 3, /* cells below a dead end, where a pawn cuts off the king's retreat */
};

static const UpCoord main_step = {1, 1, 0};

typedef struct {
  UpWorker *worker;
  const UpEmbedding *embedding;
  const UpRoute *route;
  UpAscent *ascent;
  guint *onward; /* for each cell: the one that the king prefers next, or UP_NO_CELL */
  UpArsenal arsenal;
  bool is_waiting;
} Game;

static void clear_stage(gpointer stage) {
  up_chess_unref(((UpStage *)stage)->chess);
}

static void clear_ascent(gpointer data) {
  up_embedding_unref(((UpAscent *)data)->embedding);
  g_array_unref(((UpAscent *)data)->stages);
}

static UpAscent *ascent_new(const UpEmbedding *embedding, UpSide climber) {
  UpAscent *ascent = g_atomic_rc_box_new0(UpAscent);
  const UpStage start = {climber == UP_RIGHT ? up_chess_ref(embedding->chess)
                                             : up_chess_with_turn(embedding->chess, UP_RIGHT),
                         .cell = 0};

  ascent->embedding = up_embedding_ref(embedding);
  ascent->climber = climber;
  ascent->stages = g_array_new(FALSE, FALSE, sizeof(UpStage));
  g_array_set_clear_func(ascent->stages, clear_stage);
  g_array_append_val(ascent->stages, start);
  return ascent;
}

UpAscent *up_ascent_ref(const UpAscent *ascent) {
  return g_atomic_rc_box_acquire((UpAscent *)ascent);
}

void up_ascent_unref(UpAscent *ascent) {
  g_atomic_rc_box_release_full(ascent, clear_ascent);
}

static const UpStage *latest(const UpAscent *ascent) {
  return up_ascent_stage(ascent, ascent->stages->len - 1);
}

static bool play(UpWorker *worker, UpAscent *ascent, UpChessMove move, guint cell, GError **error) {
  if (ascent->stages->len > UP_LONGEST_ASCENT) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for a climb is %d plies"),
                UP_LONGEST_ASCENT);
    return false;
  }

  const UpStage stage = {up_chess_play(latest(ascent)->chess, move, error), move, cell};
  if (stage.chess == NULL)
    return false;
  g_array_append_val(ascent->stages, stage);
  return up_worker_charge(worker, up_chess_bytes(stage.chess)) &&
         !up_worker_should_stop_now(worker);
}

static guint own_cell(const UpEmbedding *embedding, guint node) {
  return g_array_index(embedding->node_cells, guint, node);
}

GArray *up_main_diagonal(const UpEmbedding *embedding, guint node) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint cell = own_cell(embedding, node) + 1;
       embedding->style == UP_BY_STAIRS && cell < embedding->cells->len; cell++)
    if (up_embedding_cell(embedding, cell)->node == node)
      g_array_append_val(cells, cell);
  return cells;
}

static bool leads_to(const UpEmbedding *embedding, guint cell, guint target) {
  while (target != UP_NO_CELL && target > cell)
    target = up_embedding_cell(embedding, target)->previous;
  return target == cell;
}

/* Sets the cell that he then blocks, or UP_NO_CELL if he is beyond them all. */
static guint bishop_steps(const Game *game, guint node, guint *blocked) {
  g_autoptr(GArray) diagonal = up_main_diagonal(game->embedding, node);
  const guint last = MAX(diagonal->len, 1) - 1;
  const guint most =
      up_finite_tree_node(game->embedding->tree, node)->has_more ? last + UP_LONGEST_SLIDE : last;

  *blocked = UP_NO_CELL;
  for (guint i = 0; i < game->route->n_stops && last > 0; i++) {
    const UpBishopStop *stop = &game->route->stops[i];

    if (stop->node != node || stop->steps == 0 || stop->steps > most)
      continue;
    if (stop->steps > last)
      return stop->steps;
    if (!leads_to(game->embedding, g_array_index(diagonal, guint, stop->steps),
                  game->route->cell)) {
      *blocked = g_array_index(diagonal, guint, stop->steps);
      return stop->steps;
    }
  }
  return last;
}

static void plan_way(Game *game) {
  const UpEmbedding *embedding = game->embedding;
  const guint n_cells = embedding->cells->len;
  g_autofree guint *heights = g_new0(guint, n_cells); /* of the best leaf beyond, plus 1 */
  g_autofree bool *is_blocked = g_new0(bool, n_cells);

  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    if (up_finite_tree_node(embedding->tree, node)->n_children == 0)
      heights[own_cell(embedding, node)] = up_finite_tree_node(embedding->tree, node)->depth + 1;
  for (guint i = 0; i < game->route->n_stops; i++) {
    guint blocked = UP_NO_CELL;

    if (game->route->stops[i].node < up_finite_tree_size(embedding->tree))
      bishop_steps(game, game->route->stops[i].node, &blocked);
    if (blocked != UP_NO_CELL)
      is_blocked[blocked] = true;
  }
  memset(game->onward, 0xff, n_cells * sizeof(guint));
  for (guint cell = n_cells; cell-- > 1;) {
    const guint before = up_embedding_cell(embedding, cell)->previous;

    if (!is_blocked[cell] && heights[cell] >= heights[before]) {
      heights[before] = heights[cell];
      game->onward[before] = cell;
    }
  }
  for (guint cell = game->route->cell; cell > 0;
       cell = up_embedding_cell(embedding, cell)->previous)
    game->onward[up_embedding_cell(embedding, cell)->previous] = cell;
}

static bool king_may_go(const UpChess *chess, UpCoord square, UpChessMove *move) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);

  move->to = square;
  return up_chess_king(chess, up_chess_turn(chess), &move->from) && up_chess_is_legal(state, *move);
}

GArray *up_ascent_steps(const UpAscent *ascent, guint ply) {
  const UpEmbedding *embedding = ascent->embedding;
  const UpStage *stage = up_ascent_stage(ascent, ply);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(guint));
  UpChessMove move;

  for (guint cell = stage->cell + 1;
       up_chess_turn(stage->chess) == ascent->climber && cell < embedding->cells->len; cell++)
    if (up_embedding_cell(embedding, cell)->previous == stage->cell &&
        king_may_go(stage->chess,
                    up_ascent_square(ascent, up_embedding_cell(embedding, cell)->square), &move))
      g_array_append_val(cells, cell);
  return cells;
}

bool up_ascent_bishop_must_slide(const UpAscent *ascent, guint ply) {
  const UpStage *stage = up_ascent_stage(ascent, ply);
  const UpChannelCell *cell = up_embedding_cell(ascent->embedding, stage->cell);

  return ascent->embedding->style == UP_BY_STAIRS && up_chess_turn(stage->chess) == UP_RIGHT &&
         own_cell(ascent->embedding, cell->node) == stage->cell &&
         up_man_is(up_chess_at(stage->chess, up_coord_add(cell->square, main_step)), UP_BISHOP,
                   UP_RIGHT);
}

guint up_ascent_arrival(const UpAscent *ascent, guint cell) {
  guint ply = 0;

  while (ply + 1 < ascent->stages->len &&
         (up_ascent_stage(ascent, ply)->cell != cell ||
          up_chess_turn(up_ascent_stage(ascent, ply)->chess) != ascent->climber))
    ply++;
  return ply;
}

/* The leaf that the king stands on, or NULL. */
static const UpFiniteNode *leaf_at(const UpEmbedding *embedding, guint cell) {
  const guint node = up_embedding_cell(embedding, cell)->node;
  const UpFiniteNode *own = up_finite_tree_node(embedding->tree, node);

  return own->n_children == 0 && own_cell(embedding, node) == cell ? own : NULL;
}

static bool fail(GError **error) {
  g_set_error_literal(error, UP_ERROR, UP_ERROR_REACH, _("White’s plan fails on this route"));
  return false;
}

/* White's king steps to and fro, until a quiet push shuts Black's in a dead end. */
static UpChessMove waiting_move(Game *game) {
  const UpStage *stage = latest(game->ascent);
  UpCoord home = {0};
  UpCoord king = {0};

  if (leaf_at(game->embedding, stage->cell) != NULL) {
    const UpChannelCell *trap = up_embedding_cell(game->embedding, stage->cell);

    for (guint i = 0; i < TRAP_DEPTH; i++)
      trap = up_embedding_cell(game->embedding, trap->previous);
    game->is_waiting = false;
    return (UpChessMove){up_coord_add(trap->square, (UpCoord){0, -1, 0}), trap->square};
  }
  up_chess_king(game->embedding->chess, UP_LEFT, &home);
  up_chess_king(stage->chess, UP_LEFT, &king);
  return (UpChessMove){king, {home.x - up_coord_equal(king, home), home.y, 0}};
}

static bool is_refuted(UpWorker *worker, const UpChess *chess, UpChessMove move) {
  g_autoptr(UpChess) after = up_chess_play(chess, move, NULL);
  g_autoptr(UpDrive) drive = after != NULL ? up_chess_drive(worker, after, GLANCE) : NULL;

  return drive == NULL || (drive->value == NULL && !drive->is_exhausted);
}

static bool move_white(Game *game, GError **error) {
  const UpStage *stage = latest(game->ascent);
  g_autoptr(UpChessState) state = up_chess_state_new_light(stage->chess);
  UpPushes pushes;
  guint chosen = 0;

  if (game->is_waiting)
    return play(game->worker, game->ascent, waiting_move(game), stage->cell, error);
  up_pushes_find(state, game->arsenal.dimensions, game->arsenal.is_bare, &pushes);
  while (chosen + 1 < pushes.count && is_refuted(game->worker, stage->chess, pushes.moves[chosen]))
    chosen++;
  return pushes.count > 0
             ? play(game->worker, game->ascent, pushes.moves[chosen], stage->cell, error)
             : fail(error);
}

/* With no way on, Black puts up the longest defence. */
static bool hold_out(Game *game, GError **error) {
  const guint cell = latest(game->ascent)->cell;
  g_autoptr(UpDrive) drive =
      up_chess_drive(game->worker, latest(game->ascent)->chess, UP_DRIVE_UNBOUNDED);

  if (drive->line->len == 0)
    return fail(error);
  for (guint i = 0; i < drive->line->len; i++)
    if (!play(game->worker, game->ascent, g_array_index(drive->line, UpChessMove, i), cell, error))
      return false;
  return true;
}

static bool move_black(Game *game, GError **error) {
  const UpEmbedding *embedding = game->embedding;
  UpAscent *ascent = game->ascent;
  const UpStage *stage = latest(ascent);
  const UpChannelCell *here = up_embedding_cell(embedding, stage->cell);
  const guint next = game->route->waits && leaf_at(embedding, stage->cell) != NULL
                         ? here->previous
                         : game->onward[stage->cell];
  UpChessMove move;

  if (up_ascent_bishop_must_slide(ascent, ascent->stages->len - 1)) {
    guint blocked;

    move.from = up_coord_add(here->square, main_step);
    move.to = up_coord_along(move.from, main_step, bishop_steps(game, here->node, &blocked));
    return play(game->worker, ascent, move, stage->cell, error);
  }
  if (next != UP_NO_CELL &&
      king_may_go(stage->chess, up_embedding_cell(embedding, next)->square, &move))
    return play(game->worker, ascent, move, next, error);
  return hold_out(game, error);
}

static bool is_over(UpAscent *ascent) {
  const UpStage *stage = latest(ascent);
  const UpFiniteNode *leaf = leaf_at(ascent->embedding, stage->cell);
  g_autoptr(UpChessState) state = up_chess_state_new_light(stage->chess);
  UpChessStatus status = UP_CHESS_PLAYING;

  if (up_chess_is_in_check(state, ascent->climber))
    up_chess_status(stage->chess, &status, NULL);
  ascent->is_mate = status == UP_CHESS_CHECKMATE;
  return ascent->is_mate || (leaf != NULL && leaf->has_more);
}

static UpAscent *turned_round(UpWorker *worker, const UpAscent *blacks, GError **error) {
  g_autoptr(UpAscent) whites = ascent_new(blacks->embedding, UP_LEFT);

  for (guint ply = 1; ply < blacks->stages->len; ply++) {
    const UpStage *stage = up_ascent_stage(blacks, ply);
    const UpChessMove move = {up_ascent_square(whites, stage->move.from),
                              up_ascent_square(whites, stage->move.to)};

    if (!play(worker, whites, move, stage->cell, error))
      return NULL;
  }
  return is_over(whites) || fail(error) ? g_steal_pointer(&whites) : NULL;
}

UpAscent *up_ascent_new(UpWorker *worker, const UpEmbedding *embedding, const UpRoute *route,
                        GError **error) {
  g_autoptr(UpAscent) ascent = ascent_new(embedding, UP_RIGHT);
  g_autofree guint *onward = g_new(guint, embedding->cells->len);
  Game game = {worker,      embedding, route, ascent, onward, up_arsenal_of(embedding->chess),
               route->waits};

  plan_way(&game);
  while (!is_over(ascent))
    if (!(up_chess_turn(latest(ascent)->chess) == UP_LEFT ? move_white : move_black)(&game, error))
      return NULL;
  return route->white_climbs ? turned_round(worker, ascent, error) : g_steal_pointer(&ascent);
}
