#include "engine/chess/infinite/drive/lemmas.h"

#include "engine/base/halt.h"

typedef struct {
  UpZone *zone;
  GArray *changes; /* of UpPlaced: the squares of the zone that differ from the start */
  UpWin win;
  GArray *mates;
  GHashTable *uses; /* the lemmas whose zones are in this one */
} Lemma;

struct UpLemmas {
  UpWorker *worker;
  GPtrArray *open;
  GTree *by_king; /* from Black's king's square to a GPtrArray of Lemma */
};

void up_win_clear(UpWin *win) {
  g_clear_pointer(&win->value, up_ordinal_unref);
  g_clear_pointer(&win->line, g_array_unref);
}

static UpWin copy_win(const UpWin *win) {
  return (UpWin){up_ordinal_ref(win->value), g_array_copy(win->line)};
}

static void free_lemma(gpointer data) {
  Lemma *lemma = data;

  up_zone_free(lemma->zone);
  g_clear_pointer(&lemma->changes, g_array_unref);
  g_clear_pointer(&lemma->mates, g_array_unref);
  g_clear_pointer(&lemma->uses, g_hash_table_unref);
  up_win_clear(&lemma->win);
  g_free(lemma);
}

static int compare_kings(gconstpointer a, gconstpointer b, gpointer unused G_GNUC_UNUSED) {
  return up_squares_compare(a, b);
}

UpLemmas *up_lemmas_new(UpWorker *worker) {
  UpLemmas *lemmas = g_new(UpLemmas, 1);

  *lemmas =
      (UpLemmas){worker, g_ptr_array_new_with_free_func(free_lemma),
                 g_tree_new_full(compare_kings, NULL, g_free, (GDestroyNotify)g_ptr_array_unref)};
  return lemmas;
}

void up_lemmas_free(UpLemmas *lemmas) {
  g_ptr_array_unref(lemmas->open);
  g_tree_unref(lemmas->by_king);
  g_free(lemmas);
}

static GArray *changes_in(const UpZone *zone, const UpChessState *state) {
  GArray *inside = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  guint count = 0;
  const UpPlaced *changes = up_chess_state_changes(state, &count);

  for (guint i = 0; i < count; i++)
    if (up_zone_contains(zone, changes[i].square))
      g_array_append_vals(inside, &changes[i], 1);
  return inside;
}

static bool holds(const Lemma *lemma, const UpChessState *state) {
  g_autoptr(GArray) changes = changes_in(lemma->zone, state);

  if (changes->len != lemma->changes->len)
    return false;
  for (guint i = 0; i < changes->len; i++) {
    const UpPlaced *here = &g_array_index(changes, UpPlaced, i);
    const UpPlaced *there = &g_array_index(lemma->changes, UpPlaced, i);

    if (!up_coord_equal(here->square, there->square) || !up_man_equal(here->man, there->man))
      return false;
  }
  return true;
}

static Lemma *innermost(const UpLemmas *lemmas) {
  return lemmas->open->pdata[lemmas->open->len - 1];
}

static void use(UpLemmas *lemmas, Lemma *lemma) {
  if (up_lemmas_are_open(lemmas) && g_hash_table_add(innermost(lemmas)->uses, lemma))
    up_zone_add_zone(innermost(lemmas)->zone, lemma->zone);
}

static UpCoord king_of(const UpChessState *state) {
  UpCoord king = {0};

  up_chess_state_king(state, UP_RIGHT, &king);
  return king;
}

UpWin up_lemmas_recall(UpLemmas *lemmas, const UpChessState *state, GArray *mates) {
  const UpCoord king = king_of(state);
  const GPtrArray *known = g_tree_lookup(lemmas->by_king, &king);

  for (guint i = 0; known != NULL && i < known->len; i++) {
    Lemma *lemma = known->pdata[i];

    if (holds(lemma, state)) {
      use(lemmas, lemma);
      g_array_append_vals(mates, lemma->mates->data, lemma->mates->len);
      return copy_win(&lemma->win);
    }
  }
  return (UpWin){0};
}

void up_lemmas_open(UpLemmas *lemmas) {
  Lemma *lemma = g_new0(Lemma, 1);

  lemma->zone = up_zone_new();
  lemma->uses = g_hash_table_new(NULL, NULL);
  g_ptr_array_add(lemmas->open, lemma);
}

bool up_lemmas_are_open(const UpLemmas *lemmas) {
  return lemmas->open->len > 0;
}

void up_lemmas_rest_on(UpLemmas *lemmas, const GArray *evidence) {
  for (guint i = 0; i < evidence->len && up_lemmas_are_open(lemmas); i++)
    up_zone_add(innermost(lemmas)->zone, g_array_index(evidence, UpStretch, i));
}

static void keep(UpLemmas *lemmas, UpCoord king, Lemma *lemma) {
  GPtrArray *known = g_tree_lookup(lemmas->by_king, &king);

  if (known == NULL) {
    known = g_ptr_array_new_with_free_func(free_lemma);
    g_tree_insert(lemmas->by_king, g_memdup2(&king, sizeof king), known);
  }
  g_ptr_array_add(known, lemma);
  up_worker_charge(lemmas->worker,
                   up_zone_bytes(lemma->zone) + lemma->win.line->len * sizeof(UpChessMove) +
                       (lemma->changes->len + lemma->mates->len) * sizeof(UpPlaced));
}

void up_lemmas_close(UpLemmas *lemmas, const UpChessState *state, const UpWin *win,
                     const UpCoord *mates, guint n_mates) {
  Lemma *lemma = g_ptr_array_steal_index(lemmas->open, lemmas->open->len - 1);

  if (win->value == NULL) {
    free_lemma(lemma);
    return;
  }
  g_clear_pointer(&lemma->uses, g_hash_table_unref);
  lemma->changes = changes_in(lemma->zone, state);
  lemma->win = copy_win(win);
  lemma->mates = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(UpCoord)), mates, n_mates);
  up_sort_squares(lemma->mates);
  keep(lemmas, king_of(state), lemma);
  use(lemmas, lemma);
}
