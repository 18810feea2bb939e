#include "engine/chess/infinite/value/verdict.h"

static void clear_sample(gpointer sample) {
  up_ordinal_unref(((UpChessSample *)sample)->value);
}

GArray *up_chess_samples_new(void) {
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(UpChessSample));

  g_array_set_clear_func(samples, clear_sample);
  return samples;
}

static void clear_announcement(gpointer data) {
  UpChessAnnouncement *announcement = data;

  g_array_unref(announcement->samples);
  up_ordinal_unref(announcement->supremum);
}

UpChessVerdict *up_chess_verdict_new(UpChessBasis basis, UpOrdinal *value, char *words) {
  UpChessVerdict *verdict = g_atomic_rc_box_new0(UpChessVerdict);

  verdict->basis = basis;
  verdict->value = value;
  verdict->words = words;
  verdict->line = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  verdict->announcements = g_array_new(FALSE, FALSE, sizeof(UpChessAnnouncement));
  g_array_set_clear_func(verdict->announcements, clear_announcement);
  return verdict;
}

UpChessVerdict *up_chess_verdict_ref(const UpChessVerdict *verdict) {
  return g_atomic_rc_box_acquire((UpChessVerdict *)verdict);
}

static void clear_verdict(gpointer data) {
  UpChessVerdict *verdict = data;

  g_clear_pointer(&verdict->value, up_ordinal_unref);
  g_free(verdict->words);
  g_free(verdict->details);
  g_array_unref(verdict->line);
  g_array_unref(verdict->announcements);
  g_clear_pointer(&verdict->tree, up_mating_tree_unref);
}

void up_chess_verdict_unref(UpChessVerdict *verdict) {
  g_atomic_rc_box_release_full(verdict, clear_verdict);
}
