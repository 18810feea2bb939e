#include "engine/explain/reduction/origin.h"

#include "engine/rules/literal.h"

UpOrigin *up_origin_new(const UpSum *game) {
  UpOrigin *origin = g_atomic_rc_box_new0(UpOrigin);

  origin->game = up_sum_ref(game);
  return origin;
}

UpOrigin *up_origin_new_after(const UpSum *before, const UpMove *move) {
  UpOrigin *origin = g_atomic_rc_box_new(UpOrigin);
  const bool is_on_board = up_position_form(before->terms[move->term]) == NULL;

  *origin = (UpOrigin){up_sum_play(before, move, NULL), up_sum_ref(before), up_move_copy(move),
                       is_on_board ? up_sum_move_text(before, move) : NULL};
  return origin;
}

UpOrigin *up_origin_ref(const UpOrigin *origin) {
  return origin != NULL ? g_atomic_rc_box_acquire((UpOrigin *)origin) : NULL;
}

static void clear(gpointer data) {
  UpOrigin *origin = data;

  up_sum_unref(origin->game);
  g_clear_pointer(&origin->before, up_sum_unref);
  g_clear_pointer(&origin->move, up_move_free);
  g_free(origin->move_text);
}

void up_origin_unref(UpOrigin *origin) {
  g_atomic_rc_box_release_full(origin, clear);
}
