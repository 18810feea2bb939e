/* A FEN of any size, whose men are set on the endless board. */
#include "engine/chess/infinite/notation/readers.h"
#include "engine/chess/infinite/notation/rows.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>

/* The rows were read from the rank 0 down. */
static void lift(GArray *men, gint64 ranks) {
  for (guint i = 0; i < men->len; i++)
    g_array_index(men, UpPlaced, i).square.y += ranks;
}

bool up_fen_read_from(const char *text, const UpCoord *corner, UpChessRecord *record,
                      bool *has_turn, UpLosses *losses, GError **error) {
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  UpRowsSize size;
  UpFenState state;

  if (!up_rows_scan(&text, corner != NULL ? *corner : (UpCoord){.x = 1}, men, &size, error) ||
      !up_fen_read_state(text, &state, error))
    return false;
  if (corner == NULL) {
    lift(men, size.ranks);
    record->frame = (UpBox){{1, 1, 0}, {MAX(size.files, 1), size.ranks, 0}};
    up_losses_add(losses, UP_LOSS_DETAIL,
                  size.is_ragged ? _("the board’s edges, between ranks of different lengths")
                                 : _("the board’s edges, with promotion and the double step"));
  }
  if (state.extras.castling[0] != '\0')
    up_losses_add(losses, UP_LOSS_DETAIL, _("castling rights (%s)"), state.extras.castling);
  if (state.has_passant) {
    g_autofree char *square = up_square_name(state.passant);

    up_losses_add(losses, UP_LOSS_DETAIL, _("en passant on %s"), square);
  }
  if (state.clock > 0 || state.move_number > 1)
    up_losses_add(losses, UP_LOSS_DETAIL, _("the move counters %u %u"), state.clock,
                  state.move_number);
  *has_turn = state.extras.has_turn;
  record->chess = up_chess_new(
      &(UpChessParts){2, state.turn, (const UpPlaced *)men->data, men->len, NULL, 0}, error);
  return record->chess != NULL;
}

bool up_endless_fen_read(const char *text, UpChessRecord *record, UpLosses *losses,
                         GError **error) {
  bool has_turn;

  return up_fen_read_from(text, NULL, record, &has_turn, losses, error);
}
