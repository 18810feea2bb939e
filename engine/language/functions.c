#include "engine/language/functions.h"

#include "engine/base/worker.h"
#include "engine/games/registry.h"
#include "engine/language/token.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  LONGEST_LIST = 1 << 20,
  BYTES_PER_ITEM = 256, /* a result with its sum and position, or with a move's text */
};

UpResult *up_result_of_value(UpWorker *worker, UpValue value) {
  g_autoptr(UpForm) form = up_value_to_form(worker, value);

  return up_result_new_value(form);
}

UpForm *up_result_literal(const UpResult *game) {
  return game->sum->n_terms == 1 ? up_position_form(game->sum->terms[0]) : NULL;
}

static UpResult *result_of_integer(mpz_srcptr integer) {
  mpq_t number;

  mpq_init(number);
  mpq_set_z(number, integer);
  g_autoptr(UpForm) form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return up_result_new_value(form);
}

static UpResult *result_of_position(UpPosition *owned) {
  g_autoptr(UpPosition) position = owned;
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);

  return up_result_new_position(sum);
}

static UpResult *result_of_items(GPtrArray *items) {
  return up_result_new_list((UpResult *const *)items->pdata, items->len);
}

static GPtrArray *items_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)up_result_unref);
}

static UpResult *fail_long_list(GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the list would pass the limit of %d items"),
              LONGEST_LIST);
  return NULL;
}

static const UpSum *game_of(const UpCall *call) {
  return call->arguments[0]->sum;
}

static UpValue value_of(const UpCall *call, guint index) {
  return up_solve_value(call->worker, call->arguments[index]->sum);
}

static bool is_all_literal(const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (up_position_form(sum->terms[i]) == NULL)
      return false;
  return true;
}

UpSum *up_negate_game(UpWorker *worker, const UpSum *sum) {
  g_autoptr(GPtrArray) terms = g_ptr_array_new_with_free_func((GDestroyNotify)up_position_unref);

  for (guint i = 0; i < sum->n_terms && !up_worker_should_stop(worker); i++) {
    UpPosition *term = sum->terms[i];
    UpForm *form = up_position_form(term);

    if (up_worker_charge(worker, up_position_bytes(term) +
                                     (form != NULL ? up_form_negative_bytes(form) : 0)))
      g_ptr_array_add(terms, term->ruleset->negate(term));
  }
  return up_sum_new((UpPosition *const *)terms->pdata, terms->len);
}

static UpSum *difference_of(UpWorker *worker, const UpSum *g, const UpSum *h) {
  g_autoptr(UpSum) negative = up_negate_game(worker, h);

  return up_sum_add(g, negative);
}

/* Values are compared as they are, since their difference may be beyond a limit. */
static UpRelation compare_sums(UpWorker *worker, const UpSum *g, const UpSum *h) {
  if (is_all_literal(g) && is_all_literal(h))
    return up_value_compare(worker, up_solve_value(worker, g), up_solve_value(worker, h));

  g_autoptr(UpSum) difference = difference_of(worker, g, h);
  return (UpRelation)up_solve_outcome(worker, difference);
}

bool up_sums_are_related(UpWorker *worker, const UpSum *g, const UpSum *h, guint relations) {
  static const guint if_wins_first[] = {
      [UP_LEFT] = UP_IF_GREATER | UP_IF_CONFUSED, [UP_RIGHT] = UP_IF_LESS | UP_IF_CONFUSED};
  const guint every = UP_IF_EQUAL | UP_IF_GREATER | UP_IF_LESS | UP_IF_CONFUSED;

  /* ≤, ≥, ⧏ and ⧐ each ask who wins with one given player moving first. */
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    bool asks_for_win = relations == if_wins_first[side];

    if ((asks_for_win || relations == (every & ~if_wins_first[side])) &&
        !(is_all_literal(g) && is_all_literal(h))) {
      g_autoptr(UpSum) difference = difference_of(worker, g, h);

      return up_solve_wins_first(worker, difference, side) == asks_for_win;
    }
  }
  return (relations >> compare_sums(worker, g, h) & 1) != 0;
}

static UpResult *canonical_form(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_resolve(call->worker, call->arguments[0]);
}

static UpResult *outcome(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_outcome(up_solve_outcome(call->worker, game_of(call)));
}

static UpResult *compare(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_relation(compare_sums(call->worker, game_of(call), call->arguments[1]->sum));
}

static UpResult *left_stop(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_stop(call->worker, value_of(call, 0), UP_LEFT));
}

static UpResult *right_stop(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_stop(call->worker, value_of(call, 0), UP_RIGHT));
}

static UpResult *mean(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_mean(call->worker, value_of(call, 0)));
}

static UpResult *temperature(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_temperature(call->worker, value_of(call, 0)));
}

static UpResult *birthday(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_birthday(call->worker, value_of(call, 0)));
}

static UpResult *walls(const UpCall *call, GError **error) {
  if (mpq_cmp_si(call->arguments[1]->form->number, -1, 1) < 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the temperature must be at least -1"));
    return NULL;
  }

  g_autoptr(GPtrArray) items = items_new();
  UpValue g = value_of(call, 0);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    UpValue wall = up_value_wall(call->worker, g, side, value_of(call, 1));

    g_ptr_array_add(items, up_result_of_value(call->worker, wall));
  }
  return result_of_items(items);
}

static UpResult *options(const UpCall *call, UpSide side, GError **error) {
  g_autoptr(UpResult) value = up_result_resolve(call->worker, call->arguments[0]);
  g_autoptr(GPtrArray) items = items_new();
  guint32 n_options = up_form_n_options(value->form, side);

  if (n_options > LONGEST_LIST)
    return fail_long_list(error);
  up_worker_charge(call->worker, (gsize)n_options * BYTES_PER_ITEM);
  for (guint32 i = 0; i < n_options && !up_worker_should_stop(call->worker); i++) {
    g_autoptr(UpForm) option = up_form_option(value->form, side, i);

    up_worker_charge(call->worker, up_form_bytes(option));
    g_ptr_array_add(items, up_result_new_value(option));
  }
  return result_of_items(items);
}

static UpResult *left_options(const UpCall *call, GError **error) {
  return options(call, UP_LEFT, error);
}

static UpResult *right_options(const UpCall *call, GError **error) {
  return options(call, UP_RIGHT, error);
}

static UpResult *size(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker,
                            up_value_integer(call->worker, call->arguments[0]->n_items));
}

/* A partizan position that equals a nimber has that nimber's Grundy value. */
static UpResult *grundy(const UpCall *call, GError **error) {
  if (up_sum_is_impartial(game_of(call))) {
    mpz_t integer;

    mpz_init(integer);
    up_solve_grundy(call->worker, game_of(call), integer);
    UpResult *result = result_of_integer(integer);
    mpz_clear(integer);
    return result;
  }

  UpValue number = UP_VALUE_ZERO;
  gint32 ups = 0;
  guint32 nimber = 0;
  if (!up_value_get_number_up_star(call->worker, value_of(call, 0), &number, &ups, &nimber) ||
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
  g_autoptr(UpMoveList) list = up_solve_winning_moves(call->worker, game, side, LONGEST_LIST);
  if (list->truncated)
    return fail_long_list(error);

  g_autoptr(GPtrArray) items = items_new();
  up_worker_charge(call->worker, (gsize)list->moves->len * BYTES_PER_ITEM);
  for (guint i = 0; i < list->moves->len && !up_worker_should_stop(call->worker); i++) {
    g_autofree char *text = up_sum_move_text(game, up_move_list_get(list, i));

    g_ptr_array_add(items, up_result_new_move(text));
  }
  return result_of_items(items);
}

/* A move's text says whose it is, except where it does the same for both players. */
static UpSum *play_move(const UpSum *sum, const char *text, GError **error) {
  g_autoptr(UpMove) move = up_sum_read_move(sum, UP_LEFT, text, NULL);

  if (move == NULL)
    move = up_sum_read_move(sum, UP_RIGHT, text, NULL);
  if (move != NULL)
    return up_sum_play(sum, move, error);

  g_autofree char *excerpt = up_source_excerpt(text, text + strlen(text));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("“%s” is not a legal move for either player"),
              excerpt);
  return NULL;
}

static UpResult *play(const UpCall *call, GError **error) {
  static const char separators[] = " ,\t\r\n";
  g_autoptr(UpSum) sum = up_sum_ref(game_of(call));
  const char *rest = call->arguments[1]->text;

  for (guint number = 1; !up_worker_should_stop(call->worker); number++) {
    rest += strspn(rest, separators);
    if (*rest == '\0')
      break;

    g_autofree char *text = g_strndup(rest, strcspn(rest, separators));
    g_autoptr(UpSum) before = g_steal_pointer(&sum);
    sum = play_move(before, text, error);
    if (sum == NULL) {
      g_prefix_error(error, _("move %u: "), number);
      return NULL;
    }
    rest += strlen(text);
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

static UpResult *example(const UpCall *call, GError **error) {
  const char *name = call->arguments[0]->text;
  const UpRuleset *ruleset = up_ruleset_find(name);

  if (ruleset != NULL)
    return result_of_position(up_ruleset_example(ruleset));

  g_autofree char *excerpt = up_source_excerpt(name, name + strlen(name));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("there is no example “%s”; each ruleset has one, such as Example(\"%s\")"), excerpt,
              up_rulesets()[0]->name);
  return NULL;
}

UpResult *up_ruleset_apply(const UpRuleset *ruleset, const UpCall *call, GError **error) {
  g_autofree UpArgument *arguments = g_new0(UpArgument, call->n_arguments + 1);

  for (guint i = 0; i < call->n_arguments; i++) {
    const UpResult *argument = call->arguments[i];

    if (argument->kind == UP_RESULT_STRING)
      arguments[i].string = argument->text;
    else
      arguments[i].integer = mpq_numref(argument->form->number);
  }

  UpPosition *position = ruleset->read(ruleset, arguments, call->n_arguments, error);
  if (position == NULL)
    return NULL;
  up_worker_charge(call->worker, up_position_bytes(position));
  return result_of_position(position);
}

const UpFunction *up_functions(void) {
  static const UpFunction functions[] = {
      {"CanonicalForm", "CanonicalForm(G)", N_("The simplest game that equals G"), "g",
       canonical_form},
      {"Outcome", "Outcome(G)", N_("Who wins: L, R, N (the mover wins) or P (the mover loses)"),
       "g", outcome},
      {"Compare", "Compare(G, H)", N_("How G stands to H: <, >, = or ||"), "gg", compare},
      {"LeftStop", "LeftStop(G)", N_("The number reached when Left moves first"), "g", left_stop},
      {"RightStop", "RightStop(G)", N_("The number reached when Right moves first"), "g",
       right_stop},
      {"Mean", "Mean(G)", N_("What each of many copies of G is worth"), "g", mean},
      {"Temperature", "Temperature(G)", N_("How urgent it is to move in G"), "g", temperature},
      {"Birthday", "Birthday(G)", N_("The height of the canonical form's tree"), "g", birthday},
      {"Walls", "Walls(G, t)", N_("The thermograph's left and right walls at temperature t"), "gn",
       walls},
      {"LeftOptions", "LeftOptions(G)", N_("The Left options of the canonical form"), "g",
       left_options},
      {"RightOptions", "RightOptions(G)", N_("The Right options of the canonical form"), "g",
       right_options},
      {"Size", "Size(list)", N_("The number of items in a list"), "l", size},
      {"Grundy", "Grundy(G)", N_("The Grundy value of an impartial game"), "g", grundy},
      {"WinningMoves", "WinningMoves(G, Left)",
       N_("A player's winning moves; an impartial game needs no player"), "gp?", winning_moves},
      {"Play", "Play(G, \"move move\")", N_("The position after some moves"), "gs", play},
      {"Sum", "Sum(G, H, ...)", N_("The sum of any number of games"), "g*", sum_of},
      {"Open", "Open(\"file\")", N_("The position on the current page of a document"), "s",
       open_file},
      {"Example", "Example(\"name\")", N_("A built-in position"), "s", example},
      {0},
  };

  return functions;
}

static const UpFunction *find_in(const UpFunction *table, const char *name) {
  for (const UpFunction *function = table; function->name != NULL; function++)
    if (g_ascii_strcasecmp(function->name, name) == 0)
      return function;
  return NULL;
}

const UpFunction *up_function_find(const char *name) {
  const UpFunction *function = find_in(up_functions(), name);

  return function != NULL ? function : find_in(up_figure_functions(), name);
}
