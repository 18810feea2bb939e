/* Diagrams for LaTeX's chessboard package. It reads a run of empty squares as one number, however
 * long, so it takes our FEN as it is. It learns the size only from maxfield. */
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define COMMAND "\\chessboard"

/* The package names a file by one letter. */
enum {
  LIMIT_FILES = 26
};

bool up_latex_check_files(guint64 files, GError **error) {
  if (files > LIMIT_FILES)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for LaTeX’s chessboard package is %d files"), LIMIT_FILES);
  return files <= LIMIT_FILES;
}

char *up_setup_to_latex(const UpSetup *setup, GError **error) {
  if (!up_latex_check_files((guint64)setup->files, error))
    return NULL;

  g_autofree char *corner = up_square_name((UpSquare){setup->files - 1, setup->ranks - 1});
  g_autofree char *fen = up_setup_to_fen(setup);
  GString *text = g_string_new(NULL);

  g_string_append_printf(text, COMMAND "[maxfield=%s, setfen=%s", corner, fen);
  g_string_append(text, setup->ranks > 9 ? ", " UP_LATEX_WIDE_LABELS "]" : "]");
  if (!up_setup_is_orthodox(setup))
    g_string_append_printf(text, " %% %d file%s, %d ranks", setup->files,
                           setup->files == 1 ? "" : "s", setup->ranks);
  return g_string_free(text, FALSE);
}

UpLikeness up_chessboard_likeness(const char *text) {
  return strncmp(text, COMMAND, strlen(COMMAND)) == 0 ? UP_LIKENESS_CERTAIN : UP_LIKENESS_NONE;
}

/* The value of a key, on one line and without its braces, or NULL. */
static char *find_value(const char *options, const char *key) {
  const char *at = strstr(options, key);

  if (at == NULL)
    return NULL;
  at = up_chess_skip_space(at + strlen(key));
  if (*at != '=')
    return NULL;
  at += 1 + strspn(at + 1, " \n{");
  return g_strdelimit(g_strndup(at, strcspn(at, ",]}%")), "\n", ' ');
}

UpSetup *up_chessboard_read(const char *text, GError **error) {
  g_autofree char *fen = find_value(text, "setfen");

  if (fen != NULL)
    return up_fen_read(fen, NULL, error);
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("the diagram has no “setfen” key"));
  return NULL;
}
