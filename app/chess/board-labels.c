#include "app/chess/board-labels.h"

#include "engine/explain/chess/ranking.h"
#include "widgets/figures/infinite/chess-board.h"
#include "widgets/figures/mates/words.h"

/* Of UpChessMove. Each ray has two batches, which is about as far as a label can be read. */
static GArray *moves_from(const UpPosition *position, UpCoord square) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(up_position_men(position));
  g_autoptr(GArray) rays = g_array_new(FALSE, FALSE, sizeof(UpRay));
  UpSlide slides[UP_MOST_SLIDES];
  const guint n_slides = up_chess_slides_from(state, square, slides);

  for (guint i = 0; i < n_slides; i++) {
    UpRay ray = {.slide = slides[i]};

    up_ray_extend(&ray);
    up_ray_extend(&ray);
    g_array_append_val(rays, ray);
  }
  return up_rays_moves(rays);
}

/* Whether no move of any man is better, as the position's own value shows. */
static bool is_best(const UpChessVerdict *label, const UpChessFindings *found) {
  if (label->value == NULL || found->verdict->value == NULL)
    return false;

  const int order = up_ordinal_compare(label->value, found->verdict->value);
  return up_chess_turn(up_position_men(found->position)) == found->winner ? order < 0 : order >= 0;
}

/* "?" says nothing, and "none" is news only where a move throws a value away. */
static bool is_telling(const UpChessVerdict *label, const UpChessFindings *found) {
  return label != NULL && (label->value != NULL ||
                           (label->basis == UP_CHESS_NO_VALUE && found->verdict->value != NULL));
}

static void update(UpModels *models) {
  const UpChessFindings found = up_analyst_get(models->analyst);
  const UpCoord *square = up_pointer_man(models->pointer);

  if (found.position == NULL || square == NULL) {
    up_analyst_wish(models->analyst, UP_WISH_BOARD, NULL);
    return;
  }

  GArray *moves = moves_from(found.position, *square);
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(UpChessLabel));
  for (guint i = 0; i < moves->len; i++) {
    UpChessLabel label = {.move = g_array_index(moves, UpChessMove, i)};
    const UpChessVerdict *verdict = up_analyst_label(models->analyst, label.move);
    g_autofree char *text = is_telling(verdict, &found) ? up_verdict_brief(verdict) : NULL;

    if (text == NULL || g_strlcpy(label.text, text, sizeof label.text) >= sizeof label.text)
      continue;
    label.is_best = is_best(verdict, &found);
    g_array_append_val(labels, label);
  }
  up_analyst_wish(models->analyst, UP_WISH_BOARD, moves);
  up_pointer_set_labels(models->pointer, labels);
}

void up_board_labels_bind(UpModels *models) {
  g_signal_connect_swapped(models->pointer, "chosen", G_CALLBACK(update), models);
  g_signal_connect_swapped(models->analyst, "changed", G_CALLBACK(update), models);
  g_signal_connect_swapped(models->analyst, "labelled", G_CALLBACK(update), models);
}
