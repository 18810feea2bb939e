/* The functions of pawn endgames. */

#include "engine/chess/notation.h"
#include "engine/games/games.h"
#include "engine/language/functions.h"
#include "engine/language/pawn-bounds.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_COMPOSITIONS = 100
};

static const UpPosition *board_of(const UpCall *call, GError **error) {
  const UpSum *sum = call->arguments[0]->sum;

  if (sum->n_terms == 1 && sum->terms[0]->ruleset == &up_pawns)
    return sum->terms[0];
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s needs one pawn board"), call->name);
  return NULL;
}

static UpResult *result_of_fen(const UpPosition *board) {
  g_autofree char *fen = up_setup_to_fen(up_pawns_setup(board));

  return up_result_new_string(fen);
}

/* Only an endless board is cut off at a box. */
static bool is_endless(const UpCall *call) {
  const UpSum *sum = call->arguments[0]->sum;

  return call->n_arguments > 1 || (sum->n_terms == 1 && sum->terms[0]->ruleset == &up_chess);
}

static UpResult *fen(const UpCall *call, GError **error) {
  if (is_endless(call))
    return up_call_chess_export(call, UP_FORMAT_FEN, error);

  const UpPosition *board = board_of(call, error);
  if (board == NULL)
    return NULL;

  UpResult *result = result_of_fen(board);
  result->basis = up_setup_size_note(up_pawns_setup(board));
  return result;
}

static UpResult *latex(const UpCall *call, GError **error) {
  if (is_endless(call))
    return up_call_chess_export(call, UP_FORMAT_LATEX, error);

  const UpPosition *board = board_of(call, error);
  g_autofree char *line = board != NULL ? up_setup_to_latex(up_pawns_setup(board), error) : NULL;

  return line != NULL ? up_result_new_string(line) : NULL;
}

static UpResult *kingless(const UpCall *call, GError **error) {
  const UpPosition *board = board_of(call, error);
  if (board == NULL)
    return NULL;

  g_autoptr(UpPosition) position = up_pawns_without_kings(board);
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  return up_result_new_position(sum);
}

bool up_read_pawn_bounds(UpResult *const *numbers, guint count, UpPawnBounds *bounds,
                         GError **error) {
  gint64 given[] = {UP_USUAL_COMPOSED_FILES, UP_ORTHODOX_SIDE, G_MAXINT};

  if (count > G_N_ELEMENTS(given)) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("there are three bounds: files, ranks and pawns"));
    return false;
  }
  for (guint i = 0; i < count; i++) {
    mpq_srcptr number = numbers[i]->form->number;

    if (mpz_cmp_ui(mpq_denref(number), 1) != 0) {
      g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                          _("files, ranks and pawns are counted in whole numbers"));
      return false;
    }
    given[i] = mpz_fits_sint_p(mpq_numref(number)) ? mpz_get_si(mpq_numref(number))
                                                   : (gint64)mpq_sgn(number) * G_MAXINT;
  }
  return up_pawn_bounds_init(bounds, given[0], given[1], given[2], error);
}

static UpResult *compositions(const UpCall *call, GError **error) {
  UpPawnBounds bounds;
  if (!up_read_pawn_bounds(call->arguments + 1, call->n_arguments - 1, &bounds, error))
    return NULL;

  g_autoptr(GPtrArray) found =
      up_pawns_compose(call->worker, up_call_value(call, 0), bounds, MOST_COMPOSITIONS);
  g_autoptr(GPtrArray) items = up_items_new();
  for (guint i = 0; i < found->len; i++) {
    g_autoptr(GString) placement = g_string_new(NULL);

    up_setup_append_placement(up_pawns_setup(found->pdata[i]), placement);
    g_ptr_array_add(items, up_result_new_string(placement->str));
  }
  return up_result_of_items(items);
}

static UpResult *census(const UpCall *call, GError **error) {
  UpPawnBounds bounds;
  if (!up_read_pawn_bounds(call->arguments, call->n_arguments, &bounds, error))
    return NULL;

  const UpPawnCensus found = up_pawns_census(call->worker, bounds);
  const guint64 counts[] = {found.n_positions, found.n_valued, found.n_values};
  g_autoptr(GPtrArray) items = up_items_new();
  for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
    g_ptr_array_add(
        items, up_result_of_value(call->worker, up_value_integer(call->worker, (gint64)counts[i])));
  return up_result_of_items(items);
}

const UpFunction *up_pawn_functions(void) {
  static const UpFunction functions[] = {
      {"FEN", "FEN(P)", N_("A pawn board, or a box of infinite chess, as a FEN"), "gs?", fen},
      {"Chessboard", "Chessboard(P)",
       N_("A pawn board, or a box of infinite chess, for LaTeX’s chessboard package"), "gs?",
       latex},
      {"Kingless", "Kingless(P)", N_("A pawn board without its kings"), "g", kingless},
      {"Compositions", "Compositions(G, files, ranks, pawns)",
       N_("The 100 smallest pawn positions with the value G, within bounds"), "gn*", compositions},
      {"PawnCensus", "PawnCensus(files, ranks, pawns)",
       N_("The counts of pawn positions, of those with a value, and of their values"), "nn*",
       census},
      {0},
  };

  return functions;
}
