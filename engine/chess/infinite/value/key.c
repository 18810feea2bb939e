#include "engine/chess/infinite/value/key.h"

enum {
  WORDS_PER_SQUARE = 4,
  ENTRY_BYTES = 112,
};

GBytes *up_chess_key_new(const UpChessState *state, guint tag) {
  guint count = 0;
  const UpPlaced *changes = up_chess_state_changes(state, &count);
  const gsize n_words = 1 + (gsize)count * WORDS_PER_SQUARE;
  gint64 *words = g_new(gint64, n_words);
  gint64 *next = words;

  *next++ = (gint64)tag * 2 + up_chess_state_turn(state);
  for (guint i = 0; i < count; i++) {
    *next++ = changes[i].square.x;
    *next++ = changes[i].square.y;
    *next++ = changes[i].square.z;
    *next++ = changes[i].man.kind * 2 + changes[i].man.side;
  }
  return g_bytes_new_take(words, n_words * sizeof *words);
}

static guint hash_key(gconstpointer key) {
  gsize size = 0;
  const guint64 *words = g_bytes_get_data((GBytes *)key, &size);
  guint64 hash = 0;

  for (gsize i = 0; i < size / sizeof *words; i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return hash >> 32;
}

GHashTable *up_chess_keys_new(void) {
  return g_hash_table_new_full(hash_key, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

gsize up_chess_key_bytes(GBytes *key) {
  return ENTRY_BYTES + g_bytes_get_size(key);
}
