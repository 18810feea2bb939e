/* The functions of infinite chess that edit a position, or ask the rules. */
#include "engine/base/worker.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/infinite/perft.h"
#include "engine/chess/infinite/play.h"
#include "engine/games/chess/position.h"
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
  for (guint i = 0; cleared != NULL && i < boxes->len && !up_worker_should_stop(call->worker); i++) {
    g_autoptr(UpChess) before = cleared;

    cleared = up_chess_clear_box(before, g_array_index(boxes, UpBox, i), error);
    up_worker_poll(call->worker);
  }
  return result_of_edit(call, cleared);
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

static bool read_depth(const UpResult *argument, guint *depth, GError **error) {
  mpq_srcptr number = argument->form->number;

  if (mpz_cmp_ui(mpq_denref(number), 1) != 0 || mpq_sgn(number) < 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a depth is a whole number from 0 up"));
  else if (mpz_cmp_ui(mpq_numref(number), LIMIT_DEPTH) > 0)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for a depth is %d"), LIMIT_DEPTH);
  else
    return *depth = (guint)mpz_get_ui(mpq_numref(number)), true;
  return false;
}

static UpResult *perft(const UpCall *call, GError **error) {
  const UpChess *chess = board_of(call, error);
  guint depth = 0;
  UpBox box;

  if (chess == NULL || !read_depth(call->arguments[1], &depth, error) ||
      !up_chess_read_box(call->arguments[2]->text, up_chess_dimensions(chess), &box, error))
    return NULL;

  mpz_t count;
  mpz_init(count);
  UpResult *result = up_chess_perft(call->worker, chess, depth, box, count, error)
                         ? up_result_of_integer(count)
                         : NULL;
  mpz_clear(count);
  return result;
}

const UpFunction *up_chess_functions(void) {
  static const UpFunction functions[] = {
      {"Put", "Put(P, \"K22,7\")", N_("A chess position with pieces put on it; a king is moved"),
       "gs", put},
      {"Clear", "Clear(P, \"22,5\")", N_("A chess position with some squares or boxes emptied"),
       "gs", clear},
      {"Status", "Status(P)", N_("For the side to move: checkmate, check, stalemate or playing"),
       "g", status},
      {"Perft", "Perft(P, depth, \"1,1:9,11\")",
       N_("The count of sequences of chess moves that all start and end in a box"), "gns", perft},
      {0},
  };

  return functions;
}
