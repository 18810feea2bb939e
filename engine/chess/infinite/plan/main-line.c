#include "engine/chess/infinite/plan/main-line.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/plan/turn.h"

/* Each function that plays returns false where the line ends. */
typedef struct {
  UpPlanWorth *worth;
  UpChessState *state;
  UpFreeRegion region; /* borrowed, and kept up to date */
  UpCoord home;        /* where the king started */
  UpPlanRest rest;
  UpPlanNode node;
  UpLineRequest request;
  GArray *line;
} Game;

static bool play(Game *game, UpChessMove move) {
  if (game->line->len >= game->request.most || !up_plan_check_move(game->state, move, NULL))
    return false;
  if (up_coord_equal(move.from, game->region.king))
    game->region.king = move.to;
  else if (up_coord_equal(move.from, game->region.rook))
    game->region.rook = move.to;
  up_chess_state_make(game->state, move);
  g_array_append_val(game->line, move);
  return true;
}

static bool play_plan(Game *game) {
  g_auto(UpPlanTurn) turn = {0};

  if (!up_plan_turn_find(game->region.plan, &game->rest, game->state, &turn, NULL))
    return false;
  up_plan_rest_clear(&game->rest);
  game->rest = up_plan_rest_copy(&turn.rest);
  return play(game, turn.move);
}

static bool play_spare(Game *game) {
  g_auto(UpPlanTurn) turn = {0};
  UpChessMove spare;

  return up_plan_turn_find(game->region.plan, &game->rest, game->state, &turn, NULL) &&
         up_plan_turn_spare(&turn, game->state, &spare, NULL) && play(game, spare);
}

static bool answer_branch(Game *game, const UpPlanBranch *branch) {
  const bool had_rook = game->node.chase.has_rook;
  UpChessMove capture;

  game->node = up_plan_worth_after(game->worth, game->node, branch);
  if (game->node.chase.has_rook == had_rook)
    return play_plan(game);
  /* After a sample the announcing man no longer stands where the fork has him. */
  return up_chase_capture(&game->region, &capture) && play(game, capture) &&
         branch->kind != UP_BRANCH_SAMPLE;
}

static bool play_branch(Game *game, const UpPlanBranch *branch) {
  return (branch->kind == UP_BRANCH_WAIT ? play_spare(game) : play(game, branch->move)) &&
         answer_branch(game, branch);
}

static bool play_check(Game *game) {
  game->node = up_plan_node_after_check(game->node);
  return play(game, up_chase_check(&game->region)) && play(game, up_chase_answer(&game->region));
}

/* A short one, which leads the king back towards where he started. */
static bool play_retreat(Game *game, const UpPlanBranch *wait) {
  UpSlide rays[UP_MOST_RETREATS];
  const guint n_rays = up_chase_retreats(&game->region, 0, rays);
  guint64 nearest = UP_ENDLESS;
  UpChessMove retreat = {0};

  for (guint i = 0; i < n_rays; i++) {
    const UpChessMove move = up_slide_move(&rays[i], rays[i].first);
    const UpChase chase = up_chase_measure_at(&game->region, move.to);

    if (!chase.is_hanging && up_coord_distance(move.to, game->home) < nearest) {
      nearest = up_coord_distance(move.to, game->home);
      retreat = move;
      game->node.chase = chase;
    }
  }
  return nearest != UP_ENDLESS && play(game, retreat) && answer_branch(game, wait);
}

static bool play_round(Game *game) {
  const UpPlanOption option = up_plan_worth_defence(game->worth, game->node);

  switch (option.kind) {
  case UP_OPTION_BRANCH:
    return play_branch(game, &option.branch);
  case UP_OPTION_CHECK:
    return play_check(game);
  case UP_OPTION_ANNOUNCE:
    return !game->request.stops_at_announcement && play_branch(game, &option.branch);
  case UP_OPTION_RETREAT:
    return !game->request.stops_at_announcement && play_retreat(game, &option.branch);
  case UP_OPTION_NONE:
    break;
  }
  return false;
}

void up_plan_add_main_line(UpWorker *worker, UpPlanWorth *worth, const UpFreeRegion *region,
                           const UpChess *chess, UpPlanNode node, UpLineRequest request,
                           GArray *line) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  Game game = {worth, state,   *region, region->king, up_plan_rest_copy(&region->plan->rest),
               node,  request, line};
  bool goes_on = up_chess_turn(chess) != region->plan->winner || play_plan(&game);

  while (goes_on && !up_worker_should_stop_now(worker))
    goes_on = play_round(&game);
  up_plan_rest_clear(&game.rest);
}
