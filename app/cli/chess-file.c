#include "app/cli/chess-file.h"

#include "engine/chess/notation.h"
#include "engine/document/format.h"
#include "engine/games/chess/exchange.h"
#include "engine/games/pawns/pawns.h"

#include <glib/gi18n-lib.h>

static bool names_fen(const char *path) {
  return g_str_has_suffix(path, UP_FEN_SUFFIX);
}

bool up_output_is_chess(const char *path) {
  return names_fen(path) || g_str_has_suffix(path, UP_ICN_SUFFIX);
}

const char *up_chess_file_check(const UpPage *page, const char *path) {
  const UpSumBlock *block = up_page_find_sum(page, NULL);
  const UpPosition *board = block != NULL && block->sum->n_terms == 1 ? block->sum->terms[0] : NULL;

  if (board != NULL &&
      (up_position_chess(board) != NULL || (names_fen(path) && board->ruleset == &up_pawns)))
    return NULL;
  return names_fen(path) ? _("a .fen file holds one pawn board, or one position of infinite chess")
                         : _("an .icn file holds one position of infinite chess");
}

char *up_chess_file_line(const UpPage *page, const char *path, const UpBox *window, char **note,
                         GError **error) {
  const UpPosition *board = up_sum_block_shown(up_page_find_sum(page, NULL))->terms[0];

  if (up_position_chess(board) != NULL)
    return up_chess_position_export(board, names_fen(path) ? UP_FORMAT_FEN : UP_FORMAT_ICN, window,
                                    note, error);
  *note = up_setup_size_note(up_pawns_setup(board));
  return up_setup_to_fen(up_pawns_setup(board));
}
