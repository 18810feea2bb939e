/* The functions of infinite chess that make, edit and write positions, or ask the rules. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/infinite/perft.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/repeat.h"
#include "engine/games/chess/carry.h"
#include "engine/games/chess/exchange.h"
#include "engine/games/chess/roller.h"
#include "engine/language/functions.h"

#include <glib/gi18n-lib.h>

enum {
  LIMIT_DEPTH = 1000
};

const UpPosition *up_call_chess(const UpCall *call, GError **error) {
  const UpSum *sum = call->arguments[0]->sum;

  if (sum->n_terms == 1 && up_position_chess(sum->terms[0]) != NULL)
    return sum->terms[0];
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s needs one position of infinite chess"),
              call->name);
  return NULL;
}

static const UpChess *board_of(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);

  return position != NULL ? up_position_chess(position)->study.chess : NULL;
}

/* Takes the edited board, or NULL. */
static UpResult *result_of_edit(const UpCall *call, UpChess *owned) {
  g_autoptr(UpChess) chess = owned;

  if (chess == NULL)
    return NULL;
  up_worker_charge(call->worker, up_chess_bytes(chess));
  return up_result_of_position(up_chess_position_edited(call->arguments[0]->sum->terms[0], chess));
}

static bool read_box(const UpCall *call, guint index, const UpChess *chess, UpBox *box,
                     GError **error) {
  return up_chess_read_box(call->arguments[index]->text, up_chess_dimensions(chess), box, error);
}

static bool read_vector(const UpCall *call, guint index, const UpChess *chess, UpCoord *vector,
                        GError **error) {
  return up_chess_read_square(call->arguments[index]->text, up_chess_dimensions(chess), vector,
                              error);
}

static UpResult *put(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  if (chess == NULL)
    return NULL;

  g_autoptr(GArray) men =
      up_chess_read_men(call->arguments[1]->text, up_chess_dimensions(chess), error);
  if (men == NULL)
    return NULL;
  return result_of_edit(call, up_chess_put(chess, (const UpPlaced *)men->data, men->len, error));
}

static UpResult *clear(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  if (chess == NULL)
    return NULL;

  g_autoptr(GArray) boxes =
      up_chess_read_boxes(call->arguments[1]->text, up_chess_dimensions(chess), error);
  UpChess *cleared = boxes != NULL ? up_chess_ref(chess) : NULL;
  for (guint i = 0; cleared != NULL && i < boxes->len && !up_worker_should_stop_now(call->worker);
       i++) {
    g_autoptr(UpChess) before = cleared;

    cleared = up_chess_clear_box(before, g_array_index(boxes, UpBox, i), error);
  }
  return result_of_edit(call, cleared);
}

static UpResult *repeat(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  g_autoptr(GString) text = g_string_new(NULL);
  UpStepSet steps;
  UpBox box;

  for (guint i = 2; i < call->n_arguments; i++)
    g_string_append_printf(text, "%s ", call->arguments[i]->text);
  if (chess == NULL || !read_box(call, 1, chess, &box, error) ||
      !up_steps_read(text->str, up_chess_dimensions(chess), &steps, error))
    return NULL;
  return result_of_edit(call, up_chess_repeat_along(chess, box, &steps, error));
}

static UpResult *cut_off(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  UpBox box;

  if (chess == NULL || !read_box(call, 1, chess, &box, error))
    return NULL;
  return result_of_edit(call, up_chess_cut_off(chess, box, error));
}

static UpResult *to_move(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);

  return chess != NULL ? result_of_edit(call, up_chess_with_turn(chess, call->arguments[1]->player))
                       : NULL;
}

static UpResult *frame(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);
  if (position == NULL)
    return NULL;

  UpChessGame game = *up_position_chess(position);
  return read_box(call, 1, game.study.chess, &game.frame, error)
             ? up_result_of_position(up_chess_position_new(&game))
             : NULL;
}

/* Takes a position with a board of its own, or NULL. */
static UpResult *result_of_carried(const UpCall *call, UpPosition *owned) {
  if (owned != NULL)
    up_worker_charge(call->worker, up_chess_bytes(up_position_chess(owned)->study.chess));
  up_worker_should_stop_now(call->worker);
  return up_result_of_position(owned);
}

static UpResult *shift(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);
  UpCoord step;

  if (position == NULL ||
      !read_vector(call, 1, up_position_chess(position)->study.chess, &step, error))
    return NULL;
  return result_of_carried(call, up_chess_position_shifted(position, step, error));
}

static UpResult *mirror(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);

  return position != NULL ? result_of_carried(call, up_chess_position_mirrored(position, error))
                          : NULL;
}

static UpResult *swap_colours(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);

  return position != NULL ? result_of_carried(call, up_chess_position_swapped(position, error))
                          : NULL;
}

UpResult *up_call_chess_export(const UpCall *call, UpChessFormat format, GError **error) {
  const UpPosition *position = up_call_chess(call, error);
  const bool is_cut = call->n_arguments > 1;
  UpBox box;

  if (position == NULL ||
      (is_cut && !read_box(call, 1, up_position_chess(position)->study.chess, &box, error)))
    return NULL;

  char *note = NULL;
  g_autofree char *text =
      up_chess_position_export(position, format, is_cut ? &box : NULL, &note, error);
  if (text == NULL)
    return NULL;

  UpResult *result = up_result_new_string(text);
  result->basis = note;
  return result;
}

static UpResult *icn(const UpCall *call, GError **error) {
  return up_call_chess_export(call, UP_FORMAT_ICN, error);
}

static UpResult *status(const UpCall *call, GError **error) {
  static const char *const words[] = {
      [UP_CHESS_PLAYING] = "playing",
      [UP_CHESS_CHECK] = "check",
      [UP_CHESS_CHECKMATE] = "checkmate",
      [UP_CHESS_STALEMATE] = "stalemate",
  };
  const UpChess *chess = board_of(call, error);
  UpChessStatus found = UP_CHESS_PLAYING;

  return chess != NULL && up_chess_status(chess, &found, error) ? up_result_new_move(words[found])
                                                                : NULL;
}

bool up_read_count(const UpResult *argument, guint least, guint64 *count, GError **error) {
  mpq_srcptr number = argument->form->number;

  if (mpz_cmp_ui(mpq_denref(number), 1) != 0 || mpz_cmp_ui(mpq_numref(number), least) < 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("a whole number from %u up is needed"), least);
    return false;
  }
  *count = mpz_fits_ulong_p(mpq_numref(number)) ? mpz_get_ui(mpq_numref(number)) : G_MAXUINT64;
  return true;
}

static bool read_depth(const UpResult *argument, guint64 *depth, GError **error) {
  if (!up_read_count(argument, 0, depth, error))
    return false;
  if (*depth > LIMIT_DEPTH)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for a depth is %d"), LIMIT_DEPTH);
  return *depth <= LIMIT_DEPTH;
}

static UpResult *perft(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  guint64 depth = 0;
  UpBox box;

  if (chess == NULL || !read_depth(call->arguments[1], &depth, error) ||
      !read_box(call, 2, chess, &box, error))
    return NULL;

  mpz_t count;
  mpz_init(count);
  UpResult *result = up_chess_perft(call->worker, chess, (guint)depth, box, count, error)
                         ? up_result_of_integer(count)
                         : NULL;
  mpz_clear(count);
  return result;
}

static UpResult *roller(const UpCall *call, GError **error) {
  guint64 n = 0;

  return up_read_count(call->arguments[0], 1, &n, error)
             ? up_result_of_position(up_chess_roller(n, error))
             : NULL;
}

const UpFunction *up_chess_functions(void) {
  static const UpFunction functions[] = {
      {"Put", "Put(P, \"K22,7\")", N_("A chess position with pieces put on it; a king is moved"),
       "gs", put},
      {"Clear", "Clear(P, \"22,5\")", N_("A chess position with some squares or boxes emptied"),
       "gs", clear},
      {"Repeat", "Repeat(P, \"1,1:2,1\", \"0,1\")",
       N_("A chess position with a box repeated without end, along one line or two"), "gsss?",
       repeat},
      {"CutOff", "CutOff(P, \"1,1:9,11\")",
       N_("The pieces of a box alone, with no endless pattern"), "gs", cut_off},
      {"ToMove", "ToMove(P, Black)", N_("A chess position with this side to move"), "gp", to_move},
      {"Frame", "Frame(P, \"1,1:9,11\")",
       N_("A chess position with the box that is shown and exported"), "gs", frame},
      {"Shift", "Shift(P, \"10,-3\")", N_("A chess position moved along a vector"), "gs", shift},
      {"Mirror", "Mirror(P)", N_("A chess position with its files reversed"), "g", mirror},
      {"SwapColours", "SwapColours(P)",
       N_("A chess position with White and Black exchanged, and its ranks reversed"), "g",
       swap_colours},
      {"Roller", "Roller(n)",
       N_("Evans and Hamkins’s Figure 1, with the white king on the file 6 + n"), "n", roller},
      {"ICN", "ICN(P, \"1,1:9,11\")",
       N_("A chess position for infinitechess.org; the box is needed to cut off a pattern"), "gs?",
       icn},
      {"Status", "Status(P)", N_("For the side to move: checkmate, check, stalemate or playing"),
       "g", status},
      {"Perft", "Perft(P, depth, \"1,1:9,11\")",
       N_("The count of sequences of chess moves that all start and end in a box"), "gns", perft},
      {0},
  };

  return functions;
}
