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
    UpSlide slide = g_array_index(perft->slides, UpSlide, i);

    if (!up_box_contains(&perft->box, slide.from) || !up_slide_clip(&slide, &perft->box))
      continue;
    if (depth == 1)
      count += slide.last - slide.first + 1;
    for (guint64 steps = slide.first; depth > 1 && steps <= slide.last && !perft->worker->halted;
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
