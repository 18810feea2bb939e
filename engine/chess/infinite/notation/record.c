#include "engine/chess/infinite/notation/readers.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

UpChessRecord *up_chess_record_read(const char *text, gsize length, GError **error) {
  g_autofree char *clean = up_chess_text_clean(text, length);
  g_autoptr(UpChessRecord) record = g_new0(UpChessRecord, 1);

  record->frame = UP_EMPTY_BOX;
  return up_icn_read(clean, record, error) ? g_steal_pointer(&record) : NULL;
}

void up_chess_record_free(UpChessRecord *record) {
  g_clear_pointer(&record->chess, up_chess_unref);
  up_layer_names_unref(record->layers);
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
