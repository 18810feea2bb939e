#include "tests/chess-values/positions.h"

#include "engine/chess/infinite/notation/record.h"

#include <string.h>

UpChess *chess_of(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(UpChessRecord) record = up_chess_record_read(text, strlen(text), 0, &error);

  g_assert_no_error(error);
  return up_chess_ref(record->chess);
}

UpChess *ladder(guint n) {
  g_autofree char *text = g_strdup_printf("w R3,3|Q3,5|k5,4|K%u,4", 6 + n);

  return chess_of(text);
}

UpChess *scatter(GRand *chance, const char *letters, gint32 distance, UpSide turn) {
  const guint count = strlen(letters);
  g_autofree UpPlaced *men = g_new0(UpPlaced, count + 1);

  men[count].man = up_man_of_letter('k');
  for (;;) {
    for (guint i = 0; i < count; i++) {
      men[i].man = up_man_of_letter(letters[i]);
      men[i].square.x = g_rand_int_range(chance, -distance, distance + 1);
      men[i].square.y = g_rand_int_range(chance, -distance, distance + 1);
    }

    g_autoptr(UpChess) chess =
        up_chess_new(&(UpChessParts){2, turn, men, count + 1, NULL, 0}, NULL);
    if (chess != NULL && !up_chess_king_is_exposed(chess))
      return g_steal_pointer(&chess);
  }
}

UpChessMove move_of(gint64 from_x, gint64 from_y, gint64 to_x, gint64 to_y) {
  return (UpChessMove){{from_x, from_y, 0}, {to_x, to_y, 0}};
}

GArray *moves_up_to(const UpChessState *state, guint64 steps) {
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));

  g_assert_true(up_chess_add_slides(state, slides));
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    for (guint64 count = slide->first; count <= MIN(slide->last, steps); count++) {
      const UpChessMove move = up_slide_move(slide, count);

      g_array_append_val(moves, move);
    }
  }
  return moves;
}

UpChessStatus status_of(const UpChess *chess) {
  UpChessStatus status = UP_CHESS_PLAYING;

  g_assert_true(up_chess_status(chess, &status, NULL));
  return status;
}

guint length_of(const UpChessVerdict *verdict) {
  gulong length = 0;

  g_assert_nonnull(verdict->value);
  g_assert_true(up_ordinal_get_ui(verdict->value, G_MAXUINT, &length));
  return length;
}
