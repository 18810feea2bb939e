/* The keys of LaTeX's chessboard package, alone or in a \chessboard[…]. Keys that only give a style
 * are passed over. */
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/readers.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define COMMAND "\\chessboard"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Where the keys start, or NULL. A command may be in mathematics or in an environment. */
static const char *find_keys(const char *text) {
  const char *command = *text == '$' || *text == '\\' ? strstr(text, COMMAND) : NULL;
  const char *at = command != NULL ? up_chess_skip_space(command + strlen(COMMAND)) : text;

  at = up_chess_skip_space(at + (*at == '['));
  if (command != NULL)
    return at;

  const gsize length = strspn(at, SMALL_LETTERS);
  const char *fen = strstr(at, "setfen");
  return length > 0 && strchr("=,", *up_chess_skip_space(at + length)) != NULL && fen != NULL &&
                 *up_chess_skip_space(fen + strlen("setfen")) == '=' &&
                 memchr(at, '"', (gsize)(fen - at)) == NULL && strchr(fen, '/') != NULL
             ? at
             : NULL;
}

bool up_diagram_is_at(const char *text) {
  return find_keys(text) != NULL;
}

/* Passes a key with its value, and gives them on one line, without braces or comments. */
static char *take_option(const char **cursor) {
  GString *option = g_string_new(NULL);
  gsize depth = 0;
  const char *at = *cursor;

  for (; *at != '\0' && (depth > 0 || (*at != ',' && *at != ']')); at++) {
    depth += *at == '{';
    depth -= *at == '}' && depth > 0;
    if (*at == '%') {
      at += strcspn(at, "\n");
      at += strspn(at, " \n") - 1;
    } else if (*at != '{' && *at != '}') {
      g_string_append_c(option, *at == '\n' ? ' ' : *at);
    }
  }
  *cursor = at + (*at == ',');
  return g_string_free(option, FALSE);
}

static bool starts_with_any(const char *key, const char *const *starts) {
  while (*starts != NULL && !g_str_has_prefix(key, *starts))
    starts++;
  return *starts != NULL;
}

static bool changes_men(const char *key) {
  return starts_with_any(key, (const char *[]){"add", "setpieces", "setwhite", "setblack", "clear",
                                               "hide", "restore", "load", "fill", "fenarea",
                                               "stopfen", "startfill", "stopfill", NULL}) &&
         !starts_with_any(key, (const char *[]){"addfontcolor", "addpgf", NULL});
}

static bool draws_marks(const char *key) {
  return starts_with_any(key, (const char *[]){"mark", "back", "emph", NULL});
}

typedef struct {
  GHashTable *values;
  GString *changes; /* the keys that would alter the men */
  GString *marks;
} Keys;

static void clear_keys(Keys *keys) {
  g_hash_table_unref(keys->values);
  g_string_free(keys->changes, TRUE);
  g_string_free(keys->marks, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Keys, clear_keys)

static void add_option(Keys *keys, char *option) {
  char *value = option + strcspn(option, "=");

  if (*value == '=')
    *value++ = '\0';

  const char *key = g_strstrip(option);
  const bool has_fen = g_hash_table_contains(keys->values, "setfen");
  if (changes_men(key) && (has_fen || !g_str_equal(key, "clearboard")))
    up_list_word(keys->changes, key, strlen(key));
  else if (draws_marks(key))
    up_list_word(keys->marks, key, strlen(key));
  else if (g_strv_contains((const char *[]){"setfen", "maxfield", "startfen", "printarea", "mover",
                                            "zero", NULL},
                           key))
    g_hash_table_insert(keys->values, g_strdup(key), g_strdup(g_strstrip(value)));
}

static const char *value_of(const Keys *keys, const char *key) {
  return g_hash_table_lookup(keys->values, key);
}

/* The rank 0 is there under the key “zero”. */
static bool scan_field(const char **cursor, UpCoord *square) {
  const gsize letters = strspn(*cursor, SMALL_LETTERS);
  const int file = up_chess_file_of_name(*cursor, letters);

  *cursor += letters;
  if (file < 0 || !g_ascii_isdigit(**cursor))
    return false;
  *square = (UpCoord){file + 1, 0, 0};
  return up_chess_scan_integer(cursor, &square->y, NULL);
}

/* These two leave their result as it is where the key is absent. */
static bool read_field(const char *value, UpCoord *square, GError **error) {
  const char *at = value;

  return value == NULL || (scan_field(&at, square) && *at == '\0') ||
         up_chess_refuse(error, _("“%s” is not a field, such as i11"), value, strlen(value));
}

static bool read_area(const char *value, UpBox *box, GError **error) {
  const char *at = value;
  UpCoord corners[2];

  if (value == NULL)
    return true;
  if (!scan_field(&at, &corners[0]) || *at++ != '-' || !scan_field(&at, &corners[1]) || *at != '\0')
    return up_chess_refuse(error, _("“%s” is not an area, such as d4-h10"), value, strlen(value));
  *box = up_box_between(corners[0], corners[1]);
  return true;
}

static bool set_mover(const char *mover, bool has_turn, UpChessRecord *record, GError **error) {
  if (mover == NULL)
    return true;
  if (!g_str_equal(mover, "w") && !g_str_equal(mover, "b"))
    return up_chess_refuse(error, _("the side to move must be “w” or “b”, not “%s”"), mover,
                           strlen(mover));

  const UpSide turn = *mover == 'w' ? UP_LEFT : UP_RIGHT;
  if (has_turn && turn != up_chess_turn(record->chess)) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("the keys “mover” and “setfen” name different sides to move"));
    return false;
  }

  g_autoptr(UpChess) before = record->chess;
  record->chess = up_chess_with_turn(before, turn);
  return true;
}

static bool read_board(const Keys *keys, UpChessRecord *record, UpLosses *losses, GError **error) {
  const char *zero = value_of(keys, "zero");
  const gint64 first = zero != NULL && !g_str_equal(zero, "false") ? 0 : 1;
  UpCoord last = {UP_ORTHODOX_SIDE, UP_ORTHODOX_SIDE, 0};
  bool has_turn = false;

  if (value_of(keys, "setfen") == NULL) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("the diagram has no “setfen” key"));
    return false;
  }
  if (!read_field(value_of(keys, "maxfield"), &last, error))
    return false;

  UpCoord corner = {first, last.y, 0};
  record->frame = up_box_between((UpCoord){first, first, 0}, last);
  return read_field(value_of(keys, "startfen"), &corner, error) &&
         read_area(value_of(keys, "printarea"), &record->frame, error) &&
         up_fen_read_from(value_of(keys, "setfen"), &corner, record, &has_turn, losses, error) &&
         set_mover(value_of(keys, "mover"), has_turn, record, error);
}

bool up_diagram_read(const char *text, UpChessRecord *record, UpLosses *losses, GError **error) {
  g_auto(Keys) keys = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_string_new(NULL), g_string_new(NULL)};
  const char *at = find_keys(text);

  while (*at != '\0' && *at != ']') {
    g_autofree char *option = take_option(&at);

    add_option(&keys, option);
  }
  if (keys.marks->len > 0)
    up_losses_add(losses, UP_LOSS_DETAIL, _("the marks %s"), keys.marks->str);
  if (strstr(at, "setfen") != NULL)
    up_losses_add(losses, UP_LOSS_DETAIL, _("the diagrams after the first"));
  if (keys.changes->len == 0)
    return read_board(&keys, record, losses, error);
  up_losses_add(losses, UP_LOSS_BOARD, _("keys that place or remove pieces (%s)"),
                keys.changes->str);
  return true;
}
