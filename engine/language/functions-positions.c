/* The functions that need no canonical form: they make positions, play them, or search for a win.
 */
#include "engine/base/worker.h"
#include "engine/explain/difference.h"
#include "engine/explain/tree/play-length.h"
#include "engine/games/examples.h"
#include "engine/games/games.h"
#include "engine/games/registry.h"
#include "engine/language/functions.h"
#include "engine/language/token.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>
#include <string.h>

UpResult *up_result_of_position(UpPosition *owned) {
  if (owned == NULL)
    return NULL;

  g_autoptr(UpPosition) position = owned;
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);

  return up_result_new_position(sum);
}

static const UpSum *game_of(const UpCall *call) {
  return call->arguments[0]->sum;
}

bool up_sums_are_related(UpWorker *worker, const UpSum *g, const UpSum *h, guint relations) {
  static const guint if_wins_first[] = {
      [UP_LEFT] = UP_IF_GREATER | UP_IF_CONFUSED, [UP_RIGHT] = UP_IF_LESS | UP_IF_CONFUSED};
  const guint every = UP_IF_EQUAL | UP_IF_GREATER | UP_IF_LESS | UP_IF_CONFUSED;

  /* ≤, ≥, ⧏ and ⧐ each ask who wins with one given player moving first. */
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    bool asks_for_win = relations == if_wins_first[side];

    if (asks_for_win || relations == (every & ~if_wins_first[side]))
      return up_wins_difference(worker, g, h, side) == asks_for_win;
  }
  return (relations >> up_compare_games(worker, g, h) & 1) != 0;
}

static UpResult *outcome(const UpCall *call, G_GNUC_UNUSED GError **error) {
  char *basis = NULL;
  const UpOutcome found = up_solve_outcome_with_basis(call->worker, game_of(call), &basis);

  return up_result_resting_on(up_result_new_outcome(found), basis);
}

static UpResult *compare(const UpCall *call, GError **error) {
  const UpResult *a = call->arguments[0];
  const UpResult *b = call->arguments[1];
  UpRelation relation = UP_EQUAL;

  if (up_results_are_ordinals(a, b) || a->kind == UP_RESULT_STRING || b->kind == UP_RESULT_STRING)
    return up_compare_ordinal_results(call->worker, a, b, &relation, error)
               ? up_result_new_relation(relation)
               : NULL;

  g_autoptr(UpResult) g = up_result_as_number(a);
  g_autoptr(UpResult) h = up_result_as_number(b);
  if (!up_result_check_game(g, error) || !up_result_check_game(h, error))
    return NULL;
  return up_result_new_relation(up_compare_games(call->worker, g->sum, h->sum));
}

/* A partizan position that equals a nimber has that nimber's Grundy value. */
static UpResult *grundy(const UpCall *call, GError **error) {
  if (up_sum_is_impartial(game_of(call))) {
    char *basis = NULL;
    g_autoptr(UpOrdinal) found = up_solve_ordinal_grundy(call->worker, game_of(call), &basis);
    g_autoptr(UpResult) ordinal = up_result_new_ordinal(found);

    return up_result_resting_on(up_result_as_number(ordinal), basis);
  }

  UpValue number = UP_VALUE_ZERO;
  gint32 ups = 0;
  guint32 nimber = 0;
  if (!up_value_get_number_up_star(call->worker, up_call_value(call, 0), &number, &ups, &nimber) ||
      number != UP_VALUE_ZERO || ups != 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("Grundy needs an impartial game, and this one is not equal to a nimber"));
    return NULL;
  }
  return up_result_of_value(call->worker, up_value_integer(call->worker, nimber));
}

static UpResult *winning_moves(const UpCall *call, GError **error) {
  const UpSum *game = game_of(call);

  if (call->n_arguments == 1 && !up_sum_is_impartial(game)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("this game is not impartial, so say whose moves: WinningMoves(G, Left)"));
    return NULL;
  }

  UpSide side = call->n_arguments > 1 ? call->arguments[1]->player : UP_LEFT;
  g_autoptr(UpMoveList) list = up_solve_winning_moves(call->worker, game, side, UP_LONGEST_LIST);
  return up_result_of_moves(call->worker, game, list, error);
}

static UpResult *play_length(const UpCall *call, UpExtreme extreme) {
  const guint length =
      call->n_arguments > 1
          ? up_play_length(call->worker, game_of(call), call->arguments[1]->player, extreme)
          : up_play_length_of_either(call->worker, game_of(call), extreme);

  return up_result_of_value(call->worker, up_value_integer(call->worker, length));
}

static UpResult *shortest_play(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return play_length(call, UP_SHORTEST);
}

static UpResult *longest_play(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return play_length(call, UP_LONGEST);
}

static UpSum *play_for(const UpSum *sum, UpSide side, const char *text, GError **error) {
  g_autoptr(UpMove) move = up_sum_read_move(sum, side, text, error);

  return move != NULL ? up_sum_play(sum, move, error) : NULL;
}

/* For two results of one move, whose terms that differ are all on boards. */
static bool are_alike(const UpSum *first, const UpSum *second) {
  g_autoptr(GString) a = g_string_new(NULL);
  g_autoptr(GString) b = g_string_new(NULL);

  for (guint i = 0; i < first->n_terms; i++)
    if (first->terms[i] != second->terms[i]) {
      first->terms[i]->ruleset->print(first->terms[i], a);
      second->terms[i]->ruleset->print(second->terms[i], b);
    }
  return g_string_equal(a, b);
}

/* Whose turn it is, where the position or a move's number has said. */
typedef struct {
  bool is_known;
  UpSide side;
} Turn;

/* A move that both could make goes to the player whose turn it is. */
static UpSum *play_for_either(const UpSum *sum, const char *text, Turn *turn, GError **error) {
  g_autoptr(UpSum) left = play_for(sum, UP_LEFT, text, NULL);
  g_autoptr(UpSum) right = play_for(sum, UP_RIGHT, text, NULL);

  if (left == NULL || right == NULL)
    turn->side = left != NULL ? UP_LEFT : UP_RIGHT;
  if (right != NULL && turn->side == UP_RIGHT && (left == NULL || turn->is_known))
    return g_steal_pointer(&right);
  if (left != NULL && (right == NULL || turn->is_known || are_alike(left, right)))
    return g_steal_pointer(&left);

  g_autofree char *excerpt = up_source_excerpt(text, text + strlen(text));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              left == NULL ? _("“%s” is not a legal move for either player")
                           : _("“%s” could be either player’s move, so say who starts: "
                               "Play(G, \"move move\", Left)"),
              excerpt);
  return NULL;
}

#define MOVE_SEPARATORS " ,\t\r\n"

/* Takes the next move from a text. Within round brackets nothing parts moves, and spaces go. */
static char *take_move(const char **rest) {
  GString *move = g_string_new(NULL);
  guint depth = 0;

  for (; **rest != '\0' && (depth > 0 || strchr(MOVE_SEPARATORS, **rest) == NULL); (*rest)++) {
    depth += **rest == '(';
    depth -= **rest == ')' && depth > 0;
    if (!g_ascii_isspace(**rest))
      g_string_append_c(move, **rest);
  }
  return g_string_free(move, FALSE);
}

/* Passes separators, and the 1. or 1... that numbers White's or Black's move in chess. */
static const char *skip_to_move(const char *text, Turn *turn) {
  text += strspn(text, MOVE_SEPARATORS);

  const char *dots = text + strspn(text, "0123456789");
  const char *end = dots + strspn(dots, ".");
  if (dots == text || end == dots || g_ascii_isdigit(*end))
    return text;
  *turn = (Turn){true, end - dots == 1 ? UP_LEFT : UP_RIGHT};
  return end + strspn(end, MOVE_SEPARATORS);
}

static UpResult *play_line(const UpCall *call, GError **error) {
  const UpPosition *position = game_of(call)->terms[0];
  const UpSide turn = position->ruleset->open->starter(position);

  if (call->n_arguments > 2 && call->arguments[2]->player != turn) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("it is %s’s turn"),
                up_sum_player(game_of(call), turn));
    return NULL;
  }
  return up_result_of_position(
      position->ruleset->play_line(call->worker, position, call->arguments[1]->text, error));
}

static UpResult *play(const UpCall *call, GError **error) {
  if (game_of(call)->n_terms == 1 && game_of(call)->terms[0]->ruleset->play_line != NULL)
    return play_line(call, error);

  g_autoptr(UpSum) sum = up_sum_ref(game_of(call));
  const char *rest = call->arguments[1]->text;
  UpSide mover = call->n_arguments > 2 ? call->arguments[2]->player : UP_LEFT;
  Turn turn = {0};

  turn.is_known = sum->n_terms == 1 && up_position_starter(sum->terms[0], &turn.side);
  for (guint number = 1; !up_worker_should_stop(call->worker); number++) {
    rest = skip_to_move(rest, &turn);
    if (*rest == '\0')
      break;

    g_autofree char *text = take_move(&rest);
    g_autoptr(UpSum) before = g_steal_pointer(&sum);
    sum = call->n_arguments > 2 ? play_for(before, mover, text, error)
                                : play_for_either(before, text, &turn, error);
    turn.side = up_opponent(turn.side);
    mover = up_opponent(mover);
    if (sum == NULL) {
      g_prefix_error(error, _("move %u: "), number);
      return NULL;
    }
    up_worker_poll(call->worker); /* A move copies its position, which can be huge. */
  }
  return up_result_new_position(sum);
}

static UpResult *sum_of(const UpCall *call, G_GNUC_UNUSED GError **error) {
  g_autoptr(GPtrArray) terms = g_ptr_array_new();

  for (guint i = 0; i < call->n_arguments; i++) {
    const UpSum *sum = call->arguments[i]->sum;

    if (!up_worker_charge(call->worker, 2 * sizeof(gpointer) * sum->n_terms))
      break;
    for (guint term = 0; term < sum->n_terms; term++)
      g_ptr_array_add(terms, sum->terms[term]);
  }

  g_autoptr(UpSum) whole = up_sum_new((UpPosition *const *)terms->pdata, terms->len);
  return up_result_new_position(whole);
}

static UpResult *open_file(const UpCall *call, GError **error) {
  const UpRequest *request = call->request;

  if (request->open == NULL) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("Open cannot be used here"));
    return NULL;
  }

  g_autoptr(UpSum) sum =
      request->open(call->worker, call->arguments[0]->text, request->open_data, error);
  return sum != NULL ? up_result_new_position(sum) : NULL;
}

static UpResult *named_example(const UpNamedExample *named) {
  g_autoptr(UpResult) game = up_result_of_position(up_example_position(named));

  return named->ruleset->is_structure ? up_result_new_structure(game->sum) : g_steal_pointer(&game);
}

static UpResult *example(const UpCall *call, GError **error) {
  const char *name = call->arguments[0]->text;
  const UpRuleset *ruleset = up_ruleset_find(name);

  if (ruleset != NULL)
    return up_result_of_position(up_ruleset_example(ruleset));
  if (up_example_find(name) != NULL)
    return named_example(up_example_find(name));

  g_autofree char *excerpt = up_source_excerpt(name, name + strlen(name));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("there is no example “%s”; each ruleset has one, such as Example(\"%s\")"), excerpt,
              up_rulesets()[0]->name);
  return NULL;
}

static UpResult *game_on_structure(const UpRuleset *ruleset, const UpCall *call, GError **error) {
  if (ruleset == &up_chomp && call->n_arguments == 1 &&
      game_of(call)->terms[0]->ruleset == &up_monoid)
    return up_result_new_position(game_of(call));
  up_ruleset_refuse(ruleset, error);
  return NULL;
}

UpResult *up_ruleset_apply(const UpRuleset *ruleset, const UpCall *call, GError **error) {
  g_autofree UpArgument *arguments = g_new0(UpArgument, call->n_arguments + 1);

  for (guint i = 0; i < call->n_arguments; i++) {
    const UpResult *argument = call->arguments[i];

    if (argument->is_structure)
      return game_on_structure(ruleset, call, error);
    if (argument->kind == UP_RESULT_STRING && ruleset->transfinite_version != NULL &&
        up_text_has_omega(argument->text))
      ruleset = ruleset->transfinite_version;
    if (argument->kind == UP_RESULT_STRING)
      arguments[i].string = argument->text;
    else
      arguments[i].integer = mpq_numref(argument->form->number);
  }

  UpPosition *position = ruleset->read(ruleset, arguments, call->n_arguments, error);
  if (position == NULL)
    return NULL;
  up_worker_charge(call->worker, up_position_bytes(position));
  up_worker_poll(call->worker); /* Reading a graph lays it out, which is slow for a large one. */

  g_autoptr(UpResult) game = up_result_of_position(position);
  return ruleset->is_structure ? up_result_new_structure(game->sum) : g_steal_pointer(&game);
}

const UpFunction *up_position_functions(void) {
  static const UpFunction functions[] = {
      {"Outcome", "Outcome(G)", N_("Who wins: L, R, N (the mover wins) or P (the mover loses)"),
       "g", outcome},
      {"Compare", "Compare(G, H)", N_("How two games or two ordinals stand: <, >, = or ||"), "xx",
       compare},
      {"Grundy", "Grundy(G)", N_("The Grundy value of an impartial game"), "g", grundy},
      {"WinningMoves", "WinningMoves(G, Left)",
       N_("A player's winning moves; an impartial game needs no player"), "gp?", winning_moves},
      {"ShortestPlay", "ShortestPlay(G, Left)",
       N_("The fewest moves that a game can last; the starter may be left out"), "gp?",
       shortest_play},
      {"LongestPlay", "LongestPlay(G, Left)",
       N_("The most moves that a game can last; the starter may be left out"), "gp?", longest_play},
      {"Play", "Play(G, \"move move\")",
       N_("The position after some moves; if a player is named too, the two take turns from that "
          "one"),
       "gsp?", play},
      {"Sum", "Sum(G, H, ...)", N_("The sum of any number of games"), "g*", sum_of},
      {"Open", "Open(\"file\")",
       N_("The position on the current page of a document, or in a FEN, PGN or ICN file"), "s",
       open_file},
      {"Example", "Example(\"name\")", N_("A built-in position"), "s", example},
      {0},
  };

  return functions;
}
