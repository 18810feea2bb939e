/* Telling the notations apart. */
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* How much of a text up_setup_text_is_chess() looks at, so that a paste is never kept waiting. */
enum {
  GLANCE_BYTES = 1 << 16
};

typedef struct {
  UpLikeness (*likeness)(const char *text);
  UpSetup *(*read)(const char *text, GError **error);
} Notation;

static UpSetup *read_fen(const char *text, GError **error) {
  return up_fen_read(text, NULL, error);
}

/* Among equal likenesses the first wins. */
static const Notation notations[] = {
    {up_chessboard_likeness, up_chessboard_read},
    {up_lichess_likeness, up_lichess_read},
    {up_man_list_likeness, up_man_list_read},
    {up_fen_likeness, read_fen},
    {up_pgn_likeness, up_pgn_read},
};

static const Notation *likeliest_notation(const char *text, UpLikeness *best) {
  const Notation *likeliest = NULL;

  *best = UP_LIKENESS_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS(notations) && *best != UP_LIKENESS_CERTAIN; i++) {
    const UpLikeness likeness = notations[i].likeness(text);

    if (likeness > *best) {
      *best = likeness;
      likeliest = &notations[i];
    }
  }
  return likeliest;
}

UpSetup *up_setup_read(const char *text, gsize length, GError **error) {
  g_autofree char *clean = up_chess_text_clean(text, length);
  const char *start = up_chess_skip_comment_lines(clean);
  UpLikeness likeness;
  const Notation *notation = likeliest_notation(start, &likeness);

  if (notation != NULL)
    return notation->read(start, error);
  if (*start == '\0')
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("there is no position in the text"));
  else
    up_chess_refuse(error, _("“%s” is not a FEN, a list of men or a PGN"), start,
                    strcspn(start, "\n"));
  return NULL;
}

bool up_setup_text_is_chess(const char *text, gsize length) {
  g_autofree char *clean = up_chess_text_clean(text, MIN(length, GLANCE_BYTES));
  UpLikeness likeness;

  likeliest_notation(up_chess_skip_comment_lines(clean), &likeness);
  return likeness == UP_LIKENESS_CERTAIN;
}
