#include "engine/chess/infinite/drive/replies.h"

#include "engine/chess/infinite/drive/pushes.h"

/* Of UpCoord: the squares that White's threat rests on; or NULL. */
static GArray *find_threat(UpChessState *state, const UpArsenal *arsenal) {
  g_autoptr(GArray) evidence = g_array_new(FALSE, FALSE, sizeof(UpStretch));
  UpPushes checks;

  up_chess_state_pass(state);

  bool is_threat = up_pushes_find_checks(state, arsenal->dimensions, &checks);
  if (is_threat) {
    up_chess_state_make(state, checks.moves[0]);
    up_evidence_of_move(state, arsenal, checks.moves[0], evidence);
    is_threat = up_evidence_of_check(state, arsenal, evidence);
    up_chess_state_unmake(state);
  }
  up_chess_state_pass(state);
  return is_threat ? up_evidence_squares(evidence) : NULL;
}

static bool is_among(const GArray *squares, UpCoord square) {
  for (guint i = 0; i < squares->len; i++)
    if (up_coord_equal(g_array_index(squares, UpCoord, i), square))
      return true;
  return false;
}

static void add_moves_from_outside(const UpChessState *state, const GArray *squares, UpCoord to,
                                   GArray *slides) {
  UpCoord movers[UP_N_DIRECTIONS];
  const guint count = up_chess_movers_to(state, to, movers);

  for (guint i = 0; i < count; i++) {
    UpSlide slide = {.from = movers[i],
                     .mover = up_chess_state_at(state, movers[i]),
                     .captured = up_chess_state_at(state, to)};

    slide.direction = up_direction_between(movers[i], to, &slide.first);
    slide.last = slide.first;
    if (!is_among(squares, movers[i]))
      g_array_append_val(slides, slide);
  }
}

GArray *up_replies_to_threat(UpChessState *state, const UpArsenal *arsenal, GArray *evidence) {
  g_autoptr(GArray) squares = find_threat(state, arsenal);

  if (squares == NULL)
    return NULL;

  GArray *slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  up_chess_add_slides_from(state, (const UpCoord *)squares->data, squares->len, slides);
  for (guint i = 0; i < squares->len; i++)
    add_moves_from_outside(state, squares, g_array_index(squares, UpCoord, i), slides);
  up_evidence_of_moves_at(state, arsenal, squares, evidence);
  return slides;
}
