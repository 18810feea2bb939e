#include "engine/chess/infinite/drive/pushes.h"

enum {
  NEAR = 2,
  WEIGHT_OF_CAPTURE = 64,
};

static const UpMan white_pawn = {UP_PAWN, UP_LEFT};

static void add(UpPushes *pushes, UpChessMove move) {
  for (guint i = 0; i < pushes->count; i++)
    if (up_chess_move_equal(pushes->moves[i], move))
      return;
  if (pushes->count < UP_MOST_PUSHES)
    pushes->moves[pushes->count++] = move;
}

/* The squares from which a white pawn attacks the king. */
static guint find_posts(const UpChessState *state, guint dimensions, UpCoord posts[4]) {
  UpCoord king = {0};
  guint count = 0;

  up_chess_state_king(state, UP_RIGHT, &king);
  for (guint line = 0; line < up_n_lines(dimensions); line++)
    if (up_man_attacks(white_pawn, line, 1))
      posts[count++] = up_coord_step(king, line ^ 1, 1);
  return count;
}

static void add_pawn_move(const UpChessState *state, UpChessMove move, UpPushes *pushes) {
  if (up_man_equal(up_chess_state_at(state, move.from), white_pawn) &&
      up_chess_is_legal(state, move))
    add(pushes, move);
}

/* 0 for a mate. */
static guint weigh_check(UpChessState *state, UpChessMove move, GArray *slides) {
  guint weight = 0;

  up_chess_state_make(state, move);
  up_chess_add_slides(state, g_array_set_size(slides, 0));
  up_chess_state_unmake(state);
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    weight += up_coord_equal(up_slide_move(slide, slide->last).to, move.to) ? WEIGHT_OF_CAPTURE : 1;
  }
  return weight;
}

bool up_pushes_find_checks(UpChessState *state, guint dimensions, UpPushes *pushes) {
  const guint32 directions = up_man_directions(white_pawn, dimensions);
  UpCoord posts[4];
  const guint n_posts = find_posts(state, dimensions, posts);

  pushes->count = 0;
  for (guint i = 0; i < n_posts; i++)
    for (guint line = 0; line < UP_N_LINES; line++)
      if ((directions >> line & 1) != 0)
        add_pawn_move(state, (UpChessMove){up_coord_step(posts[i], line ^ 1, 1), posts[i]}, pushes);

  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  guint weights[UP_MOST_PUSHES];
  for (guint i = 0; i < pushes->count; i++) {
    const UpChessMove move = pushes->moves[i];
    const guint weight = weigh_check(state, move, slides);
    guint place = i;

    for (; place > 0 && weights[place - 1] > weight; place--) {
      weights[place] = weights[place - 1];
      pushes->moves[place] = pushes->moves[place - 1];
    }
    weights[place] = weight;
    pushes->moves[place] = move;
  }
  return pushes->count > 0 && weights[0] == 0;
}

static void add_captures_on(const UpChessState *state, UpCoord square, UpPushes *pushes) {
  const UpMan man = up_chess_state_at(state, square);
  UpCoord movers[UP_N_DIRECTIONS];

  if (man.side != UP_RIGHT || man.kind <= UP_PAWN || man.kind == UP_KING)
    return;

  const guint count = up_chess_movers_to(state, square, movers);
  for (guint i = 0; i < count; i++)
    add(pushes, (UpChessMove){movers[i], square});
}

static void add_pursuit(const UpChessState *state, guint dimensions, UpCoord king,
                        UpPushes *pushes) {
  UpCoord own;

  if (!up_chess_state_king(state, UP_LEFT, &own) || up_coord_distance(own, king) > NEAR + 1)
    return;
  for (guint line = 0; line < up_n_lines(dimensions); line++) {
    const UpChessMove move = {own, up_coord_step(own, line, 1)};

    if (move.to.y > own.y && move.to.y == king.y - NEAR &&
        up_coord_distance(move.to, king) == NEAR && up_chess_is_legal(state, move))
      add(pushes, move);
  }
}

static void add_captures(const UpChessState *state, guint dimensions, UpCoord king,
                         UpPushes *pushes) {
  const UpBox near = up_box_grown((UpBox){king, king}, NEAR, dimensions);

  for (gint64 z = near.low.z; z <= near.high.z; z++)
    for (gint64 y = near.low.y; y <= near.high.y; y++)
      for (gint64 x = near.low.x; x <= near.high.x; x++)
        add_captures_on(state, (UpCoord){x, y, z}, pushes);
}

static void add_threats(const UpChessState *state, guint dimensions, UpPushes *pushes) {
  UpCoord posts[4];
  const guint n_posts = find_posts(state, dimensions, posts);

  for (guint i = 0; i < n_posts; i++)
    add_pawn_move(state,
                  (UpChessMove){up_coord_add(posts[i], (UpCoord){0, -2, 0}),
                                up_coord_add(posts[i], (UpCoord){0, -1, 0})},
                  pushes);
}

void up_pushes_find(UpChessState *state, guint dimensions, bool is_bare, UpPushes *pushes) {
  UpCoord king = {0};
  UpPushes checks;

  pushes->count = 0;
  if (up_pushes_find_checks(state, dimensions, &checks)) {
    add(pushes, checks.moves[0]);
    return;
  }
  up_chess_state_king(state, UP_RIGHT, &king);
  if (!is_bare)
    add_captures(state, dimensions, king, pushes);
  for (guint i = 0; i < checks.count; i++)
    add(pushes, checks.moves[i]);
  if (is_bare)
    add_pursuit(state, dimensions, king, pushes);
  else
    add_threats(state, dimensions, pushes);
}
