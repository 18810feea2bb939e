#include "widgets/figures/mates/subject.h"

#include <glib/gi18n-lib.h>

enum {
  NEAR = 24 /* squares */
};

const UpPosition *up_chess_subject(const UpExhibitCall *call, GError **error) {
  const UpPosition *position = up_sum_chess(call->figure->items[0]->sum);

  if (position == NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is for one position of infinite chess"),
                call->figure->text);
  return position;
}

bool up_verdict_require_value(const UpChessVerdict *verdict, GError **error) {
  if (verdict->value == NULL)
    g_set_error_literal(error, UP_ERROR,
                        verdict->basis == UP_CHESS_NO_VALUE ? UP_ERROR_NO_VALUE : UP_ERROR_REACH,
                        verdict->words);
  return verdict->value != NULL;
}

UpOffer *up_offer_position(const char *title, const UpPosition *position) {
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *const *)&position, 1);

  return up_offer_open(up_maths_new_word(title), up_result_new_position(sum));
}

UpBox up_chess_line_box(const UpPosition *position, const GArray *line) {
  const guint dimensions = up_chess_dimensions(up_position_men(position));
  UpBox box = up_chess_position_frame(position);
  const UpBox near = up_box_grown(box, NEAR, dimensions);

  for (guint i = 0; i < line->len; i++) {
    const UpCoord square = g_array_index(line, UpChessMove, i).to;

    if (up_box_contains(&near, square))
      box = up_box_including(box, square);
  }
  return box;
}

UpBox up_chess_box_near(UpCoord king) {
  return (UpBox){up_coord_add(king, (UpCoord){-4, -4, -1}), up_coord_add(king, (UpCoord){4, 4, 1})};
}
