#include "engine/chess/infinite/perft.h"

#include "engine/base/worker.h"
#include "engine/chess/infinite/moves.h"

__extension__ typedef unsigned __int128 Count;

typedef struct {
  UpWorker *worker;
  UpChessState *state;
  UpBox box;
  GArray *slides; /* of every ply on the way here */
  gsize charged;  /* how many of them the budget knows of */
} Perft;

/* How many steps stay between the bounds. A step is at most 2 on an axis. */
static guint64 room_on_axis(gint64 low, gint64 high, gint64 from, gint64 step) {
  const guint64 gap = step > 0 ? (guint64)high - (guint64)from : (guint64)from - (guint64)low;

  return step == 0 ? UP_ENDLESS : gap >> (ABS(step) - 1);
}

/* The last of a slide's steps that ends in the box, if it starts there; or else 0. */
static guint64 last_in_box(const UpSlide *slide, const UpBox *box) {
  const UpCoord step = up_chess_steps[slide->direction];
  const guint64 x = room_on_axis(box->low.x, box->high.x, slide->from.x, step.x);
  const guint64 y = room_on_axis(box->low.y, box->high.y, slide->from.y, step.y);
  const guint64 z = room_on_axis(box->low.z, box->high.z, slide->from.z, step.z);
  const guint64 flat = MIN(x, y);
  const guint64 room = MIN(flat, z);

  return up_box_contains(box, slide->from) ? MIN(slide->last, room) : 0;
}

/* The last ply is counted by the lengths of its slides. */
static Count count_sequences(Perft *perft, guint depth) {
  const guint start = perft->slides->len;
  Count count = 0;

  if (up_worker_tick(perft->worker))
    return 0;
  perft->worker->nodes++;
  up_chess_add_slides(perft->state, perft->slides);
  if (perft->slides->len > perft->charged) {
    up_worker_charge(perft->worker, 2 * (perft->slides->len - perft->charged) * sizeof(UpSlide));
    perft->charged = perft->slides->len;
  }
  for (guint i = start; i < perft->slides->len; i++) {
    const UpSlide slide = g_array_index(perft->slides, UpSlide, i);
    const guint64 last = last_in_box(&slide, &perft->box);

    if (depth == 1 && slide.first <= last)
      count += last - slide.first + 1;
    for (guint64 steps = slide.first; depth > 1 && steps <= last && !perft->worker->halted;
         steps++) {
      up_chess_state_make(perft->state, up_slide_move(&slide, steps));
      count += count_sequences(perft, depth - 1);
      up_chess_state_unmake(perft->state);
    }
  }
  g_array_set_size(perft->slides, start);
  return count;
}

bool up_chess_perft(UpWorker *worker, const UpChess *chess, guint depth, UpBox box, mpz_ptr count,
                    GError **error) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, box, error);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  if (state == NULL)
    return false;
  up_worker_charge(worker, up_chess_state_bytes(state));

  const Count total =
      depth > 0 ? count_sequences(&(Perft){worker, state, box, slides, 0}, depth) : 1;
  const guint64 words[] = {(guint64)total, (guint64)(total >> 64)};
  mpz_import(count, G_N_ELEMENTS(words), -1, sizeof words[0], 0, 0, words);
  return true;
}
