#include "app/cli/window-option.h"

#include "engine/chess/infinite/notation/squares.h"
#include "engine/games/chess/position.h"

#include <glib/gi18n-lib.h>

static bool read_window(const char *text, const UpSumBlock *block, UpBox *window, GError **error) {
  if (block == NULL || !up_sum_has_camera(block->sum)) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("this is for one position of infinite chess"));
    return false;
  }

  const UpChess *chess = up_position_chess(block->sum->terms[0])->study.chess;
  if (!up_chess_read_box(text, up_chess_dimensions(chess), window, error))
    return false;
  if (window->low.z != window->high.z) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("both corners must be in one layer"));
    return false;
  }
  return true;
}

bool up_window_option_read(const char *text, const UpPage *page, UpBox *window, guint *index,
                           GError **error) {
  if (read_window(text, up_page_find_sum(page, index), window, error))
    return true;
  g_prefix_error(error, "--window: ");
  return false;
}
