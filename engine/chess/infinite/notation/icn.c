/* ICN, the notation of infinitechess.org, with sections of our own for what it cannot say. */
#include "engine/chess/infinite/notation/readers.h"
#include "engine/chess/infinite/notation/rows.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const char *at;
  UpChessRecord *record;
  guint dimensions; /* 0 until a square decides */
  UpSide turn;
  GArray *listed;
  GPtrArray *patterns;
} Reader;

static bool pass(Reader *reader, const char *word) {
  const bool is_there = strncmp(reader->at, word, strlen(word)) == 0;

  reader->at += is_there ? strlen(word) : 0;
  return is_there;
}

static bool is_section_end(const char *at) {
  return *at == '\0' || *at == ' ' || *at == '\n';
}

static bool read_man(Reader *reader, GArray *men, GError **error) {
  const char *start = reader->at;
  UpPlaced placed = {0};

  if (!up_chess_scan_man(&reader->at, &placed.man) || !up_chess_is_at_coord(reader->at))
    return up_chess_refuse_word(error, _("“%s” is not a piece on a square, such as K5,6"), start);
  if (!up_chess_scan_coord(&reader->at, &reader->dimensions, &placed.square, error))
    return false;
  g_array_append_val(men, placed);
  return up_chess_check_listed(men->len, error);
}

static bool read_men(Reader *reader, GArray *men, GError **error) {
  do {
    if (!read_man(reader, men, error))
      return false;
  } while (pass(reader, "|"));
  return true;
}

static bool read_pattern(Reader *reader, GError **error) {
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  UpCoord vectors[UP_MOST_VECTORS];
  guint n_vectors = 0;

  if (!read_men(reader, men, error))
    return false;
  while (n_vectors < UP_MOST_VECTORS && pass(reader, ">"))
    if (!up_chess_scan_coord(&reader->at, &reader->dimensions, &vectors[n_vectors++], error))
      return false;

  UpPattern *pattern =
      up_pattern_new((const UpPlaced *)men->data, men->len, vectors, n_vectors, error);
  if (pattern != NULL)
    g_ptr_array_add(reader->patterns, pattern);
  return pattern != NULL;
}

static bool read_rows(Reader *reader, GError **error) {
  UpCoord corner;
  UpRowsSize size;

  return up_chess_scan_coord(&reader->at, &reader->dimensions, &corner, error) &&
         pass(reader, ":") && up_rows_scan(&reader->at, corner, reader->listed, &size, error);
}

static bool read_section(Reader *reader, GError **error) {
  gint64 reach = 0;

  if (strchr("wb", *reader->at) != NULL && is_section_end(reader->at + 1))
    reader->turn = *reader->at++ == 'w' ? UP_LEFT : UP_RIGHT;
  else if (pass(reader, "3D"))
    reader->dimensions = 3;
  else if (pass(reader, "Repeat:"))
    return read_pattern(reader, error);
  else if (pass(reader, "Rows:"))
    return read_rows(reader, error);
  else if (pass(reader, "Frame:"))
    return up_chess_scan_box(&reader->at, &reader->dimensions, &reader->record->frame, error);
  else if (reader->record->layers == NULL && pass(reader, "Layers:"))
    return (reader->record->layers = up_layer_names_scan(&reader->at, error)) != NULL;
  else if (!pass(reader, "Reach:"))
    return read_men(reader, reader->listed, error);
  else if (up_chess_scan_integer(&reader->at, &reach, error))
    reader->record->reach = (guint)CLAMP(reach, 0, UP_LIMIT_REACH);
  else
    return false;
  return true;
}

bool up_icn_read(const char *text, UpChessRecord *record, GError **error) {
  g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
  Reader reader = {.at = text, .record = record, .listed = listed, .patterns = patterns};

  while (*(reader.at = up_chess_skip_space(reader.at)) != '\0')
    if (!read_section(&reader, error))
      return false;
  record->chess = up_chess_new(
      &(UpChessParts){MAX(reader.dimensions, 2), reader.turn, (const UpPlaced *)listed->data,
                      listed->len, (UpPattern *const *)patterns->pdata, patterns->len},
      error);
  return record->chess != NULL;
}
