#include "tests/chess-rules/random-chess.h"

Draft *draft_new(guint dimensions) {
  Draft *draft = g_new0(Draft, 1);

  draft->dimensions = dimensions;
  draft->listed = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  draft->patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
  return draft;
}

void draft_free(Draft *draft) {
  g_array_unref(draft->listed);
  g_ptr_array_unref(draft->patterns);
  g_free(draft);
}

UpBox draft_box(const Draft *draft, guint margin) {
  const UpBox box = {
      draft->origin,
      up_coord_along(draft->origin, (UpCoord){1, 1, draft->dimensions == 3}, DRAFT_SIDE - 1)};

  return up_box_grown(box, margin, draft->dimensions);
}

UpCoord box_square(UpBox box, guint64 index) {
  const guint64 files = box.high.x - box.low.x + 1;
  const guint64 ranks = box.high.y - box.low.y + 1;

  return up_coord_add(box.low,
                      (UpCoord){index % files, index / files % ranks, index / files / ranks});
}

UpCoord random_square_in(GRand *chance, UpBox box) {
  return box_square(box, g_rand_int_range(chance, 0, (gint32)up_box_volume(box)));
}

static UpPlaced random_man(GRand *chance, const Draft *draft) {
  static const char letters[] = "PPPpppBbRrQqNn";
  const int index = g_rand_int_range(chance, 0, draft->dimensions == 3 ? 12 : 14);

  return (UpPlaced){random_square_in(chance, draft_box(draft, 0)),
                    up_man_of_letter(letters[index])};
}

static void add_random_pattern(GRand *chance, Draft *draft) {
  const UpBox steps = up_box_grown((UpBox){{0}, {0}}, 3, draft->dimensions);
  UpPattern *pattern = NULL;

  while (pattern == NULL) {
    const UpPlaced men[] = {random_man(chance, draft), random_man(chance, draft)};
    const UpCoord vectors[] = {random_square_in(chance, steps), random_square_in(chance, steps)};
    const guint n_men = g_rand_int_range(chance, 1, 3);

    pattern = up_pattern_new(men, n_men, vectors, g_rand_int_range(chance, 1, 3), NULL);
  }
  g_ptr_array_add(draft->patterns, pattern);
}

Draft *draft_new_random(GRand *chance, guint dimensions, guint n_patterns) {
  static const gint64 places[] = {-3, 1000000000000, UP_LIMIT_COORDINATE - 1000,
                                  -UP_LIMIT_COORDINATE + 1000};
  Draft *draft = draft_new(dimensions);

  draft->origin.x = places[g_rand_int_range(chance, 0, 4)];
  draft->origin.y = places[g_rand_int_range(chance, 0, 4)];
  draft->origin.z = dimensions == 3 ? places[g_rand_int_range(chance, 0, 4)] : 0;
  for (guint i = 0; i < n_patterns; i++)
    add_random_pattern(chance, draft);
  for (int i = 0, count = g_rand_int_range(chance, 2, 36); i < count; i++) {
    UpPlaced placed = random_man(chance, draft);
    bool is_new = true;

    if (i < 2)
      placed.man = (UpMan){UP_KING, i};
    else if (i % 5 == 0)
      placed.man = (UpMan){0};
    for (guint j = 0; j < draft->listed->len; j++)
      is_new &= !up_coord_equal(g_array_index(draft->listed, UpPlaced, j).square, placed.square);
    if (is_new)
      g_array_append_val(draft->listed, placed);
  }
  return draft;
}

UpPlaced placed_at(char letter, gint64 x, gint64 y) {
  return (UpPlaced){{x, y, 0}, up_man_of_letter(letter)};
}

void draft_list(Draft *draft, char letter, gint64 x, gint64 y) {
  const UpPlaced placed = placed_at(letter, x, y);

  g_array_append_val(draft->listed, placed);
}

void draft_repeat(Draft *draft, UpPlaced man, UpCoord first, UpCoord second) {
  UpPattern *pattern = up_pattern_new(&man, 1, (UpCoord[]){first, second},
                                      up_coord_equal(second, (UpCoord){0}) ? 1 : 2, NULL);

  g_assert_nonnull(pattern);
  g_ptr_array_add(draft->patterns, pattern);
}

UpChess *draft_build(const Draft *draft, UpSide turn) {
  g_autoptr(GError) error = NULL;
  UpChess *chess =
      up_chess_new(&(UpChessParts){draft->dimensions, turn, (const UpPlaced *)draft->listed->data,
                                   draft->listed->len, (UpPattern *const *)draft->patterns->pdata,
                                   draft->patterns->len},
                   &error);

  g_assert_no_error(error);
  return chess;
}
