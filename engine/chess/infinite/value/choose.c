/* The computer's moves. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/value/appraise.h"
#include "engine/chess/infinite/value/guess.h"
#include "engine/chess/infinite/value/notebook.h"
#include "engine/chess/infinite/value/remainder.h"

enum {
  MOST_PROMISED_NODES = 200000, /* in the trees for all the replies to one move */
};

static const char promise_topic[] = "promise";

static bool first_move(const UpChessVerdict *verdict, UpChessMove *move) {
  if (verdict->line->len > 0)
    *move = g_array_index(verdict->line, UpChessMove, 0);
  return verdict->line->len > 0;
}

static const UpMatingBranch *first_branch(const UpMatingTree *tree) {
  guint count = 0;

  return up_mating_tree_branches(tree, up_mating_tree_root(tree), &count);
}

/* A search that starts afresh need not find what is left of the mate that it found a move ago. So
 * that is *promised* for each reply, and is played unless something as
 * good turns up. It bears on no value that is shown. */
static void promise_the_rest(UpWorker *worker, const UpChess *chess, const UpChessVerdict *mate) {
  const UpMatingBranch *ours = first_branch(mate->tree);
  g_autoptr(UpChess) after = up_chess_play(chess, ours->move, NULL);
  guint n_replies = 0;
  const UpMatingBranch *replies = up_mating_tree_branches(mate->tree, ours->node, &n_replies);
  guint64 n_nodes = 0;

  for (guint i = 0; i < n_replies && n_nodes < MOST_PROMISED_NODES && after != NULL &&
                    !up_worker_should_stop_now(worker);
       i++) {
    g_autoptr(UpChess) next = up_chess_play(after, replies[i].move, NULL);
    g_autoptr(UpChessVerdict) rest = up_chess_verdict_below(mate->tree, replies[i].node);

    n_nodes += up_mating_tree_size(rest->tree);
    if (next != NULL)
      up_notebook_keep_verdict(worker, next, promise_topic, rest);
  }
}

static bool reduce(UpWorker *worker, const UpChess *chess, const UpChessVerdict *own,
                   UpChessMove *move) {
  g_autoptr(UpChessVerdict) promised = up_notebook_find_verdict(worker, chess, promise_topic);

  if (promised != NULL &&
      (own->value == NULL || up_ordinal_compare(promised->value, own->value) < 0))
    own = promised;
  if (own->tree == NULL)
    return own->value != NULL && first_move(own, move);
  *move = first_branch(own->tree)->move;
  promise_the_rest(worker, chess, own);
  return true;
}

/* The most plausible move that is not found to lose; or else the one that loses most slowly. */
static bool guess(UpWorker *worker, const UpChessStudy *study, UpChessMove *move,
                  UpChessStrategy *strategy) {
  g_autoptr(GArray) moves = up_chess_plausible_moves(worker, study->chess);
  g_autoptr(UpOrdinal) longest = NULL;

  for (guint i = 0; i < moves->len && !up_worker_should_stop_now(worker); i++) {
    const UpChessMove tried = g_array_index(moves, UpChessMove, i);
    g_autoptr(UpChessVerdict) theirs =
        up_chess_appraise_move(worker, study, tried, up_opponent(up_chess_turn(study->chess)));

    if (theirs->value == NULL) {
      *move = tried;
      *strategy = theirs->basis == UP_CHESS_NO_VALUE ? UP_CHESS_MAINTAINS : UP_CHESS_GUESSES;
      return true;
    }
    if (longest == NULL || up_ordinal_compare(theirs->value, longest) > 0) {
      g_clear_pointer(&longest, up_ordinal_unref);
      longest = up_ordinal_ref(theirs->value);
      *move = tried;
    }
  }
  *strategy = UP_CHESS_DELAYS;
  return longest != NULL;
}

/* White is the side that must mate, and a side with no king has nothing to defend. A move of theirs
 * that cannot lose may still throw away a win that was not found. */
static bool plays_to_win(const UpChess *chess, const UpChessVerdict *own) {
  const UpSide mover = up_chess_turn(chess);
  UpCoord king;

  return own->basis != UP_CHESS_NO_VALUE &&
         (mover == UP_LEFT || !up_chess_king(chess, mover, &king));
}

bool up_chess_choose_move(UpWorker *worker, const UpChessStudy *study, UpChessMove *move,
                          UpChessStrategy *strategy) {
  const UpSide mover = up_chess_turn(study->chess);
  g_autoptr(UpChessVerdict) own = up_chess_appraise(worker, study, mover);

  *strategy = UP_CHESS_REDUCES;
  if (up_worker_error(worker) != NULL)
    return false;
  if (reduce(worker, study->chess, own, move))
    return true;

  g_autoptr(UpChessVerdict) theirs = up_chess_appraise(worker, study, up_opponent(mover));
  *strategy = theirs->value != NULL ? UP_CHESS_DELAYS : UP_CHESS_MAINTAINS;
  const bool has_move = (theirs->basis != UP_CHESS_UNKNOWN && first_move(theirs, move)) ||
                        guess(worker, study, move, strategy);

  if (*strategy == UP_CHESS_MAINTAINS && plays_to_win(study->chess, own))
    *strategy = UP_CHESS_GUESSES;
  return has_move;
}
