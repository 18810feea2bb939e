#include "engine/chess/infinite/notation/line.h"

#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SEPARATORS " \n|,;."
#define DIGITS "0123456789"

typedef struct {
  UpWrittenMove written;
  const char *text;
  gsize length;
} Entry;

struct UpChessLine {
  char *text;
  UpLayerNames *layers;
  GArray *entries;
};

static gsize result_length(const char *at) {
  static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "½-½", "*"};

  for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
    const gsize length = strlen(results[i]);

    if (strncmp(at, results[i], length) == 0 && strchr(" \n{", at[length]) != NULL)
      return length;
  }
  return 0;
}

/* Of the one thing here that is no move; or 0. */
static gsize filler_length(const char *at) {
  const gsize digits = strspn(at, DIGITS);
  const char *comment_end = *at == '{' ? strchr(at, '}') : NULL;

  if (comment_end != NULL)
    return (gsize)(comment_end + 1 - at);
  if (digits > 0 && at[digits] == '.')
    return digits;
  if (*at == '$')
    return 1 + strspn(at + 1, DIGITS);
  return strspn(at, SEPARATORS) + result_length(at);
}

/* A move may also start with a bracket, round the coordinates of a square. */
static bool is_at_variation(const char *at) {
  return *at == '(' && at[1 + strspn(at + 1, DIGITS "-, ")] != ')';
}

static bool add_entry(UpChessLine *line, const char **cursor, guint dimensions, GError **error) {
  Entry entry = {.text = *cursor};

  if (line->entries->len == UP_LIMIT_LINE_MOVES) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_LIMIT,
                        _("the line is longer than the limit of 100,000 moves"));
    return false;
  }
  if (**cursor == '{')
    return up_chess_refuse(error, _("the comment “%s” is not closed"), *cursor, strlen(*cursor));
  if (is_at_variation(*cursor))
    return up_chess_refuse(error, _("“%s” starts a variation, and only one line can be played"),
                           *cursor, strlen(*cursor));
  if (!up_chess_scan_move(cursor, dimensions, line->layers, &entry.written, error)) {
    g_prefix_error(error, _("move %u: "), line->entries->len + 1);
    return false;
  }
  entry.length = (gsize)(*cursor - entry.text);
  g_array_append_val(line->entries, entry);
  return true;
}

UpChessLine *up_chess_line_read(const char *text, guint dimensions, const UpLayerNames *layers,
                                GError **error) {
  g_autoptr(UpChessLine) line = g_new0(UpChessLine, 1);

  line->text = up_chess_text_clean(text, strlen(text));
  line->layers = up_layer_names_ref(layers);
  line->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  for (const char *at = line->text; *at != '\0';) {
    const gsize filler = filler_length(at);

    at += filler;
    if (filler == 0 && !add_entry(line, &at, dimensions, error))
      return NULL;
  }
  return g_steal_pointer(&line);
}

void up_chess_line_free(UpChessLine *line) {
  g_array_unref(line->entries);
  up_layer_names_unref(line->layers);
  g_free(line->text);
  g_free(line);
}

guint up_chess_line_length(const UpChessLine *line) {
  return line->entries->len;
}

bool up_chess_line_move(const UpChessLine *line, guint index, const UpChess *chess,
                        UpChessMove *move, GError **error) {
  const Entry *entry = &g_array_index(line->entries, Entry, index);

  if (up_chess_find_move(chess, line->layers, &entry->written, move, error))
    return true;

  g_autofree char *excerpt = up_chess_excerpt(entry->text, entry->length);
  g_prefix_error(error, _("move %u: “%s” cannot be played: "), index + 1, excerpt);
  return false;
}
