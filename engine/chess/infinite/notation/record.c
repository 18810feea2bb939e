#include "engine/chess/infinite/notation/readers.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <string.h>

/* How much of a text is looked at for its format, so that a paste is never kept waiting. */
enum {
  GLANCE_BYTES = 1 << 16
};

static bool find_format(const char *text, UpChessFormat *format) {
  *format = up_diagram_is_at(text) ? UP_FORMAT_LATEX
            : up_icn_is_at(text)   ? UP_FORMAT_ICN
                                   : UP_FORMAT_FEN;
  return *format != UP_FORMAT_FEN || up_fen_likeness(text) == UP_LIKENESS_CERTAIN;
}

bool up_chess_text_format(const char *text, gsize length, UpChessFormat *format) {
  g_autofree char *clean = up_chess_text_clean(text, MIN(length, GLANCE_BYTES));

  return find_format(up_chess_skip_comment_lines(clean), format);
}

/* ICN too may start with a slash between two numbers. */
static bool starts_with_rows(const char *text) {
  const gsize length = strcspn(text, " \n");
  const char *slash = memchr(text, '/', length);

  if (slash == NULL)
    return length > 1 && strspn(text, "0123456789KQRBNPkqrbnp") == length &&
           strspn(text, "0123456789") < length;
  return memchr(text, ':', length) == NULL &&
         (strspn(text, "0123456789/") < length || slash != memrchr(text, '/', length));
}

UpChessRecord *up_chess_record_read(const char *text, gsize length, UpLoss tolerated,
                                    GError **error) {
  static const UpRecordReader readers[] = {
      [UP_FORMAT_ICN] = up_icn_read,
      [UP_FORMAT_FEN] = up_endless_fen_read,
      [UP_FORMAT_LATEX] = up_diagram_read,
  };
  g_autofree char *clean = up_chess_text_clean(text, length);
  const char *start = up_chess_skip_comment_lines(clean);
  g_autoptr(UpChessRecord) record = g_new0(UpChessRecord, 1);
  g_auto(UpLosses) losses = {0};
  UpChessFormat format;

  if (!find_format(start, &format) && !starts_with_rows(start))
    format = UP_FORMAT_ICN;
  record->frame = UP_EMPTY_BOX;
  return readers[format](start, record, &losses, error) &&
                 up_losses_settle(&losses, tolerated, &record->note, error)
             ? g_steal_pointer(&record)
             : NULL;
}

void up_chess_record_free(UpChessRecord *record) {
  g_clear_pointer(&record->chess, up_chess_unref);
  up_layer_names_unref(record->layers);
  g_free(record->note);
  g_free(record);
}

static void print_pattern(const UpPattern *pattern, guint dimensions, GString *text) {
  g_string_append(text, " Repeat:");
  up_placed_print(pattern->men, pattern->n_men, dimensions, text);
  for (guint i = 0; i < pattern->n_vectors; i++) {
    g_string_append_c(text, '>');
    up_coord_print(pattern->vectors[i], dimensions, text);
  }
}

void up_chess_record_print(const UpChessRecord *record, GString *text) {
  const guint dimensions = up_chess_dimensions(record->chess);
  const GPtrArray *patterns = up_chess_patterns(record->chess);
  g_autoptr(GArray) listed = up_chess_listed(record->chess);

  g_string_append_c(text, up_chess_turn(record->chess) == UP_LEFT ? 'w' : 'b');
  if (listed->len > 0)
    g_string_append_c(text, ' ');
  else if (dimensions == 3 && patterns->len == 0)
    g_string_append(text, " 3D");
  up_placed_print((const UpPlaced *)listed->data, listed->len, dimensions, text);
  for (guint i = 0; i < patterns->len; i++)
    print_pattern(patterns->pdata[i], dimensions, text);
  if (!up_box_is_empty(record->frame))
    up_box_print(record->frame, dimensions, g_string_append(text, " Frame:"));
  if (record->reach > 0)
    g_string_append_printf(text, " Reach:%u", record->reach);
  if (record->layers != NULL)
    up_layer_names_print(record->layers, g_string_append(text, " Layers:"));
}
