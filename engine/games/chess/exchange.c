#include "engine/games/chess/exchange.h"

#include "engine/chess/notation.h"
#include "engine/games/pawns/pawns.h"

#include <glib/gi18n-lib.h>

/* No pawn board takes more. */
enum {
  MOST_PAWN_BYTES = 1 << 16
};

static bool has_pieces(const UpChess *chess) {
  g_autoptr(GArray) men = up_chess_listed(chess);

  for (guint i = 0; i < men->len; i++) {
    const UpManKind kind = g_array_index(men, UpPlaced, i).man.kind;

    if (kind != UP_PAWN && kind != UP_KING)
      return true;
  }
  return false;
}

/* A faulty FEN of pawns and kings is left to the pawn board's reader, which names the fault. */
bool up_text_is_infinite_chess(const char *text, gsize length) {
  UpChessFormat format;

  if (!up_chess_text_format(text, length, &format))
    return false;
  if (format == UP_FORMAT_ICN)
    return true;

  const gsize glance = MIN(length, MOST_PAWN_BYTES);
  g_autoptr(UpPosition) pawns = up_pawns_read_text(text, glance, NULL);
  if (pawns != NULL || format == UP_FORMAT_LATEX)
    return pawns == NULL;

  g_autoptr(UpChessRecord) record = up_chess_record_read(text, glance, UP_LOSS_RULE, NULL);
  return record != NULL && has_pieces(record->chess);
}

UpPosition *up_chess_position_read(const char *text, gsize length, UpLoss tolerated,
                                   GError **error) {
  g_autoptr(UpChessRecord) record = up_chess_record_read(text, length, tolerated, error);

  if (record == NULL)
    return NULL;
  return up_chess_position_new(&(UpChessGame){
      .study = {.chess = record->chess, .reach = record->reach},
      .frame = record->frame,
      .layers = record->layers,
      .note = record->note,
  });
}

bool up_text_is_any_chess(const char *text, gsize length) {
  return up_setup_text_is_chess(text, length) || up_text_is_infinite_chess(text, length);
}

UpPosition *up_any_chess_read(const char *text, gsize length, UpLoss tolerated, GError **error) {
  return up_text_is_infinite_chess(text, length)
             ? up_chess_position_read(text, length, tolerated, error)
             : up_pawns_read_text(text, length, error);
}

char *up_chess_position_export(const UpPosition *position, UpChessFormat format,
                               const UpBox *cut_off, char **note, GError **error) {
  const UpChessGame *game = up_position_chess(position);
  char *text = up_chess_export(game->study.chess, format, cut_off, game->frame, note, error);

  if (text != NULL && game->study.plan != NULL) {
    g_autofree char *rest = *note;

    *note = rest != NULL ? g_strdup_printf(_("%s, and without its plan"), rest)
                         : g_strdup(_("without its plan"));
  }
  return text;
}
