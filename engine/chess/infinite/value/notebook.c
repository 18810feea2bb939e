#include "engine/chess/infinite/value/notebook.h"

#include "engine/base/table.h"
#include "engine/ordinals/expression.h"

#include <string.h>

enum {
  MOST_LISTED = 5000, /* since each note has the whole position as its key */
  NO_TEXT = G_MAXINT32,
};

static void put(GByteArray *bytes, gconstpointer data, gsize size) {
  g_byte_array_append(bytes, data, size);
}

static void put_number(GByteArray *bytes, guint32 number) {
  put(bytes, &number, sizeof number);
}

static void put_text(GByteArray *bytes, const char *text) {
  put_number(bytes, text != NULL ? strlen(text) : NO_TEXT);
  if (text != NULL)
    put(bytes, text, strlen(text));
}

static void put_men(GByteArray *bytes, const UpPlaced *men, guint count) {
  put_number(bytes, count);
  for (guint i = 0; i < count; i++) {
    put(bytes, &men[i].square, sizeof(UpCoord));
    put(bytes, &men[i].man, sizeof(UpMan));
  }
}

static void put_position(GByteArray *bytes, const UpChess *chess) {
  g_autoptr(GArray) listed = up_chess_listed(chess);
  const GPtrArray *patterns = up_chess_patterns(chess);

  put_number(bytes, up_chess_dimensions(chess));
  put_number(bytes, up_chess_turn(chess));
  put_men(bytes, (const UpPlaced *)listed->data, listed->len);
  put_number(bytes, patterns->len);
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    put_number(bytes, pattern->n_vectors);
    put(bytes, pattern->vectors, pattern->n_vectors * sizeof(UpCoord));
    put_men(bytes, pattern->men, pattern->n_men);
  }
}

/* In whole words, with every count before what it counts. */
static GByteArray *key_for(UpWorker *worker, const UpChess *chess, const char *topic) {
  static const char owner;
  GByteArray *bytes = g_byte_array_new();

  put_number(bytes, up_worker_tag(worker, &owner));
  put_text(bytes, topic);
  put_position(bytes, chess);
  put(bytes, &(guint32){0}, -bytes->len % sizeof(guint32));
  return bytes;
}

/* A record's header holds where its note lies. */
static UpKey table_key(const GByteArray *bytes) {
  return up_key(UP_TABLE_GAMES, sizeof(guint64), (const guint32 *)bytes->data,
                bytes->len / sizeof(guint32));
}

static void put_ordinal(GByteArray *bytes, const UpOrdinal *ordinal) {
  g_autofree char *text = ordinal != NULL ? up_ordinal_to_text(ordinal) : NULL;

  put_text(bytes, text);
}

static void put_announcement(GByteArray *bytes, const UpChessAnnouncement *announcement) {
  put(bytes, &announcement->ray, sizeof(UpSlide));
  put_ordinal(bytes, announcement->supremum);
  put_number(bytes, announcement->samples->len);
  for (guint i = 0; i < announcement->samples->len; i++) {
    const UpChessSample *sample = &g_array_index(announcement->samples, UpChessSample, i);

    put(bytes, &sample->steps, sizeof sample->steps);
    put_ordinal(bytes, sample->value);
  }
}

static void put_tree(GByteArray *bytes, const UpMatingTree *tree) {
  const guint n_nodes = tree != NULL ? up_mating_tree_size(tree) : 0;

  put_number(bytes, n_nodes);
  for (guint node = 0; node < n_nodes; node++) {
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);

    put_number(bytes, count);
    put(bytes, branches, count * sizeof *branches);
  }
}

static void put_verdict(GByteArray *bytes, const UpChessVerdict *verdict) {
  put_number(bytes, verdict->basis);
  put_ordinal(bytes, verdict->value);
  put_text(bytes, verdict->words);
  put_text(bytes, verdict->details);
  put_number(bytes, verdict->is_bound);
  put_number(bytes, verdict->reach);
  put_number(bytes, verdict->line->len);
  put(bytes, verdict->line->data, verdict->line->len * sizeof(UpChessMove));
  put_number(bytes, verdict->announcements->len);
  for (guint i = 0; i < verdict->announcements->len; i++)
    put_announcement(bytes, &g_array_index(verdict->announcements, UpChessAnnouncement, i));
  put_tree(bytes, verdict->tree);
}

void up_notebook_keep_verdict(UpWorker *worker, const UpChess *chess, const char *topic,
                              const UpChessVerdict *verdict) {
  if (worker->halted || up_chess_n_listed(chess) > MOST_LISTED)
    return;

  g_autoptr(GByteArray) bytes = key_for(worker, chess, topic);
  g_autoptr(GByteArray) note = g_byte_array_new();
  put_verdict(note, verdict);

  const UpKey key = table_key(bytes);
  const guint64 place = up_worker_alloc(worker, note->len);
  if (place == 0)
    return;
  memcpy(up_worker_at(worker, place), note->data, note->len);

  const UpRef record = up_table_add(worker, &key, &place, NULL);
  if (record != 0)
    memcpy(up_worker_at(worker, record), &place, sizeof place);
}

static void take(const char **next, gpointer data, gsize size) {
  if (size > 0)
    memcpy(data, *next, size);
  *next += size;
}

static guint32 take_number(const char **next) {
  guint32 number = 0;

  take(next, &number, sizeof number);
  return number;
}

static char *take_text(const char **next) {
  const guint32 length = take_number(next);

  if (length == NO_TEXT)
    return NULL;
  *next += length;
  return g_strndup(*next - length, length);
}

static UpOrdinal *take_ordinal(const char **next) {
  g_autofree char *text = take_text(next);

  return text != NULL ? up_ordinal_read(text, NULL) : NULL;
}

static void take_array(const char **next, GArray *array) {
  g_array_set_size(array, take_number(next));
  take(next, array->data, (gsize)array->len * g_array_get_element_size(array));
}

static void take_announcement(const char **next, GArray *announcements) {
  UpChessAnnouncement announcement = {.samples = up_chess_samples_new()};

  take(next, &announcement.ray, sizeof(UpSlide));
  announcement.supremum = take_ordinal(next);
  for (guint left = take_number(next); left > 0; left--) {
    UpChessSample sample = {0};

    take(next, &sample.steps, sizeof sample.steps);
    sample.value = take_ordinal(next);
    g_array_append_val(announcement.samples, sample);
  }
  g_array_append_val(announcements, announcement);
}

static UpMatingTree *take_tree(const char **next) {
  g_autoptr(GArray) branches = g_array_sized_new(FALSE, FALSE, sizeof(UpMatingBranch), 1);
  const guint n_nodes = take_number(next);
  UpMatingTree *tree = n_nodes > 0 ? up_mating_tree_new() : NULL;

  for (guint node = 0; node < n_nodes; node++) {
    take_array(next, branches);
    up_mating_tree_add(tree, (const UpMatingBranch *)branches->data, branches->len);
  }
  return tree;
}

static UpChessVerdict *take_verdict(const char **next) {
  UpChessVerdict *verdict = up_chess_verdict_new(take_number(next), NULL, NULL);

  verdict->value = take_ordinal(next);
  verdict->words = take_text(next);
  verdict->details = take_text(next);
  verdict->is_bound = take_number(next) != 0;
  verdict->reach = take_number(next);
  take_array(next, verdict->line);
  for (guint left = take_number(next); left > 0; left--)
    take_announcement(next, verdict->announcements);
  verdict->tree = take_tree(next);
  return verdict;
}

UpChessVerdict *up_notebook_find_verdict(UpWorker *worker, const UpChess *chess,
                                         const char *topic) {
  if (up_chess_n_listed(chess) > MOST_LISTED)
    return NULL;

  g_autoptr(GByteArray) bytes = key_for(worker, chess, topic);
  const UpKey key = table_key(bytes);
  const UpRef record = up_table_find(worker, &key);
  guint64 place = 0;
  if (record == 0)
    return NULL;
  memcpy(&place, up_worker_at(worker, record), sizeof place);

  const char *next = up_worker_at(worker, place);
  return take_verdict(&next);
}
