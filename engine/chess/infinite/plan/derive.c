/* From a plan and a position to a verdict. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/plan/main-line.h"
#include "engine/chess/infinite/play.h"
#include "engine/ordinals/arithmetic.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_LINE = 1000
};

/* Each function that derives gives NULL if the value is unknown, and if the worker halts. */
typedef struct {
  UpWorker *worker;
  const UpChessPlan *plan;
  UpLineRequest request;
  GError **error;
} Task;

static UpChessVerdict *verdict_new(const Task *task, UpOrdinal *value) {
  UpChessVerdict *verdict =
      up_chess_verdict_new(UP_CHESS_MAIN_LINE, value, g_strdup(_("derived for the main line")));

  verdict->details = g_strdup_printf(
      _("The plan was played out to checkmate for sampled distances of each of %s’s announcements, "
        "with every move checked by the rules. Two things are assumed: that the pattern of the "
        "samples holds at all distances, and that neither side gains by leaving the main line."),
      up_colour_name(up_opponent(task->plan->winner)));
  return verdict;
}

/* With the plan's move first, if the winner is to move. */
static UpChessVerdict *derive_by_plan(const Task *task, const UpFreeRegion *region,
                                      const UpChess *chess) {
  g_autoptr(UpPlanLines) lines = up_plan_lines_new(task->worker, region, chess, task->error);

  if (lines == NULL)
    return NULL;

  const bool is_winners_turn = up_chess_turn(chess) == task->plan->winner;
  const UpPlanNode node = {lines->start, up_chase_measure(region)};
  g_autoptr(UpPlanWorth) worth = up_plan_worth_new(task->worker, region);
  const UpOrdinal *value = up_plan_worth_at(worth, node);
  if (!up_plan_worth_check(worth, task->error))
    return NULL;

  UpChessVerdict *verdict =
      verdict_new(task, is_winners_turn ? up_ordinal_successor(value) : up_ordinal_ref(value));
  verdict->is_bound = lines->has_idle_piece;
  if (!is_winners_turn)
    up_plan_worth_add_announcements(worth, node, verdict->announcements);
  up_plan_add_main_line(task->worker, worth, region, chess, node, task->request, verdict->line);
  return verdict;
}

static UpChessVerdict *derive(const Task *task, const UpChess *chess);

/* With a move of the winner's in the free region first. */
static UpChessVerdict *derive_by_move(const Task *task, const UpChess *chess, UpChessMove move) {
  g_autoptr(UpChess) after = up_chess_play(chess, move, task->error);
  g_autoptr(UpChessVerdict) later = after != NULL ? derive(task, after) : NULL;

  if (later == NULL)
    return NULL;

  UpChessVerdict *verdict = verdict_new(task, up_ordinal_successor(later->value));
  verdict->is_bound = later->is_bound;
  g_array_append_val(verdict->line, move);
  g_array_append_vals(verdict->line, later->line->data, later->line->len);
  g_array_set_size(verdict->line, MIN(verdict->line->len, task->request.most));
  return verdict;
}

static UpChessVerdict *derive_with_capture(const Task *task, const UpFreeRegion *region,
                                           const UpChess *chess, UpChessMove capture) {
  g_autoptr(UpChessVerdict) planned = derive_by_plan(task, region, chess);
  g_autoptr(UpChessVerdict) captured =
      planned != NULL ? derive_by_move(task, chess, capture) : NULL;

  if (captured == NULL)
    return NULL;
  return up_chess_verdict_ref(up_ordinal_compare(captured->value, planned->value) < 0 ? captured
                                                                                      : planned);
}

static bool check_board(const Task *task, const UpChess *chess) {
  const guint dimensions = task->plan->dimensions;

  if (dimensions != 0 && dimensions != up_chess_dimensions(chess))
    g_set_error(task->error, UP_ERROR, UP_ERROR_INPUT,
                _("its squares have %u coordinates, and the board’s have %u"), dimensions,
                up_chess_dimensions(chess));
  else if (up_chess_king_is_exposed(chess))
    g_set_error(task->error, UP_ERROR, UP_ERROR_INPUT, _("%s is in check, and is not to move"),
                up_colour_name(up_opponent(up_chess_turn(chess))));
  else
    return true;
  return false;
}

static UpChessVerdict *derive(const Task *task, const UpChess *chess) {
  g_auto(UpFreeRegion) region = {0};
  UpChessMove capture;

  if (!check_board(task, chess) || !up_free_region_find(task->plan, chess, &region, task->error))
    return NULL;
  if (region.wall == NULL || up_chess_turn(chess) != task->plan->winner)
    return derive_by_plan(task, &region, chess);

  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  if (up_chess_is_in_check(state, task->plan->winner))
    return derive_by_move(task, chess, up_chase_answer(&region));
  return up_chase_capture(&region, &capture) ? derive_with_capture(task, &region, chess, capture)
                                             : derive_by_plan(task, &region, chess);
}

static char *words_of_failure(const GError *error) {
  if (error == NULL)
    return g_strdup(_("the plan was not followed to its end"));
  return g_strdup_printf(error->code == UP_ERROR_INPUT ? _("the plan fails: %s")
                                                       : _("the plan cannot be followed: %s"),
                         error->message);
}

UpChessVerdict *up_chess_plan_derive(UpWorker *worker, const UpChessPlan *plan,
                                     const UpChess *chess) {
  g_autoptr(GError) error = NULL;
  UpChessVerdict *verdict = derive(&(Task){worker, plan, {LONGEST_LINE, false}, &error}, chess);

  return verdict != NULL ? verdict
                         : up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL, words_of_failure(error));
}

GArray *up_chess_plan_skip_checks(UpWorker *worker, const UpChessPlan *plan, const UpChess *chess,
                                  guint most) {
  g_autoptr(UpChessVerdict) verdict = derive(&(Task){worker, plan, {most, true}, NULL}, chess);

  return verdict != NULL ? g_array_ref(verdict->line)
                         : g_array_new(FALSE, FALSE, sizeof(UpChessMove));
}
