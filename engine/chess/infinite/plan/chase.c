#include "engine/chess/infinite/plan/chase.h"

enum {
  LONGEST_PLAYED = 6, /* of a run of checks */
  ELBOW_ROOM = 3,     /* the files that the king keeps from the wall, when he can */
  LEAST_RETREAT = 2,
};

static UpSide defender(const UpFreeRegion *region) {
  return up_opponent(region->plan->winner);
}

static UpChessState *board_of(const UpFreeRegion *region, UpSide turn) {
  const UpPlaced men[] = {{region->king, {UP_KING, region->plan->winner}},
                          {region->rook, {UP_ROOK, defender(region)}}};
  g_autoptr(UpChess) chess = up_chess_change(region->wall, men, G_N_ELEMENTS(men), turn, NULL);

  return up_chess_state_new_light(chess);
}

static UpFreeRegion with_rook_on(const UpFreeRegion *region, UpCoord rook) {
  return (UpFreeRegion){region->plan, region->wall, region->king, rook};
}

/* Nothing guards the rook, and the wall's pawns attack the whole file beside them. */
static bool is_hanging(const UpFreeRegion *region) {
  return up_coord_distance(region->king, region->rook) == 1 ||
         up_free_region_depth(region->plan, region->rook) == 1;
}

bool up_chase_capture(const UpFreeRegion *region, UpChessMove *move) {
  g_autoptr(UpChessState) board = board_of(region, region->plan->winner);
  const UpChessMove by_king = {region->king, region->rook};
  UpCoord movers[UP_N_DIRECTIONS];

  if (up_chess_movers_to(board, region->rook, movers) == 0)
    return false;
  *move = up_chess_is_legal(board, by_king) ? by_king : (UpChessMove){movers[0], region->rook};
  return true;
}

/* How far from the king the rook would stand; or 0 if it would be taken. */
static guint64 safe_distance(const UpFreeRegion *region, UpCoord rook) {
  const UpFreeRegion after = with_rook_on(region, rook);

  return is_hanging(&after) ? 0 : up_coord_distance(region->king, rook);
}

/* The rook shares no line with the king, and nothing stands in its way. */
UpChessMove up_chase_check(const UpFreeRegion *region) {
  const UpCoord on_file = {region->king.x, region->rook.y, 0};
  const UpCoord on_rank = {region->rook.x, region->king.y, 0};

  return (UpChessMove){region->rook,
                       safe_distance(region, on_file) >= safe_distance(region, on_rank) ? on_file
                                                                                        : on_rank};
}

static int sign_towards(gint64 from, gint64 to) {
  return (to > from) - (to < from);
}

/* Either way aside is as good. This one keeps the king from drifting. */
static UpCoord step_towards_rook(const UpFreeRegion *region) {
  const UpChessPlan *plan = region->plan;
  UpCoord step = {sign_towards(region->king.x, region->rook.x),
                  sign_towards(region->king.y, region->rook.y), 0};

  if (step.x == 0)
    step.x =
        up_free_region_depth(plan, region->king) > ELBOW_ROOM ? -plan->free_side : plan->free_side;
  else
    step.y = (region->king.y % 2 == 0) == (region->king.y > 0) ? -1 : 1;
  return up_coord_add(region->king, step);
}

UpChessMove up_chase_answer(const UpFreeRegion *region) {
  UpChessMove move = {region->king, step_towards_rook(region)};

  up_chase_capture(region, &move);
  return move;
}

/* The region is empty, so each check from afar brings the king one square nearer and changes
 * nothing else. Puts him where all but the last of them would, and counts those. */
static guint64 skip_far_checks(UpFreeRegion *region) {
  guint64 distance = 0;
  const UpDirection line = up_direction_between(region->king, region->rook, &distance);
  const guint64 skipped = distance > LONGEST_PLAYED ? distance - LONGEST_PLAYED : 0;

  region->king = up_coord_step(region->king, line, skipped);
  return skipped;
}

static bool is_legal(const UpFreeRegion *region, UpSide side, UpChessMove move) {
  g_autoptr(UpChessState) board = board_of(region, side);

  return up_coord_check(move.to, NULL) && up_chess_is_legal(board, move);
}

static guint64 count_checks(UpFreeRegion region) {
  for (guint64 checks = 0;; checks++) {
    const UpChessMove check = up_chase_check(&region);

    if (!is_legal(&region, defender(&region), check) || safe_distance(&region, check.to) == 0)
      return checks;
    region.rook = check.to;
    checks += skip_far_checks(&region);

    const UpChessMove answer = {region.king, step_towards_rook(&region)};
    if (!is_legal(&region, region.plan->winner, answer))
      return checks;
    region.king = answer.to;
  }
}

UpChase up_chase_measure(const UpFreeRegion *region) {
  if (region->wall == NULL)
    return (UpChase){0};
  return (UpChase){true, is_hanging(region), count_checks(*region)};
}

UpChase up_chase_measure_at(const UpFreeRegion *region, UpCoord rook) {
  const UpFreeRegion after = with_rook_on(region, rook);

  return up_chase_measure(&after);
}

/* From there on, the rook is further from the king along the ray than across it. */
static bool start_past_king(const UpFreeRegion *region, guint64 room, UpSlide *ray) {
  const UpCoord step = up_chess_steps[ray->direction];
  const UpWide x = (UpWide)region->king.x - region->rook.x;
  const UpWide y = (UpWide)region->king.y - region->rook.y;
  const UpWide across = step.x == 0 ? ABS(x) : ABS(y);
  const UpWide first = MAX(1, x * step.x + y * step.y + across + LEAST_RETREAT);
  const UpWide start = (UpWide)region->rook.x * step.x + (UpWide)region->rook.y * step.y;

  ray->first = (guint64)first;
  return start + first + room <= UP_LIMIT_COORDINATE;
}

guint up_chase_retreats(const UpFreeRegion *region, guint64 room, UpSlide rays[UP_MOST_RETREATS]) {
  g_autoptr(UpChessState) board = board_of(region, defender(region));
  UpSlide slides[UP_MOST_SLIDES];
  const guint n_slides = up_chess_slides_from(board, region->rook, slides);
  guint count = 0;

  for (guint i = 0; i < n_slides; i++)
    if (slides[i].last == UP_ENDLESS && start_past_king(region, room, &slides[i]))
      rays[count++] = slides[i];
  return count;
}
