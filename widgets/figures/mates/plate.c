#include "widgets/figures/mates/plate.h"

#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_LINE = 1000, /* plies of computed play */
  SCORE_PLIES = 10,
};

/* The paper prints no whole line for a figure that needs a plan. A family's dial leaves no steps.
 */
static void add_best_play(UpPlate *plate) {
  const bool has_own = plate->lines->len > 0 && up_position_chess(plate->start)->study.plan == NULL;

  if (has_own || plate->entry->family != NULL || plate->verdict == NULL ||
      plate->verdict->line->len == 0)
    return;

  const UpPaperLine computed = {N_("Best play, as computed"), g_array_copy(plate->verdict->line)};
  g_array_set_size(computed.moves, MIN(computed.moves->len, LONGEST_LINE));
  g_array_append_val(plate->lines, computed);
}

UpPlate *up_plate_new(UpWorker *worker, const UpPaperEntry *entry, guint number, bool is_valued,
                      const UpPlate *earlier) {
  const bool is_same = earlier != NULL && earlier->entry == entry && earlier->number == number;
  UpPlate *plate = g_new(UpPlate, 1);

  *plate = (UpPlate){.entry = entry, .number = number};
  plate->start = entry->family != NULL ? entry->family->build(number) : up_paper_position(entry);
  plate->lines = up_paper_lines(entry, plate->start);
  if (plate->start == NULL)
    return plate;
  if (is_valued && up_chess_dimensions(up_position_men(plate->start)) == 2)
    plate->verdict =
        is_same && earlier->verdict != NULL
            ? up_chess_verdict_ref(earlier->verdict)
            : up_chess_appraise(worker, &up_position_chess(plate->start)->study, UP_LEFT);
  add_best_play(plate);
  return plate;
}

void up_plate_free(UpPlate *plate) {
  g_clear_pointer(&plate->start, up_position_unref);
  g_clear_pointer(&plate->verdict, up_chess_verdict_unref);
  g_clear_pointer(&plate->shown, up_position_unref);
  g_array_unref(plate->lines);
  g_free(plate->score);
  g_free(plate);
}

const GArray *up_plate_moves(const UpPlate *plate) {
  return plate->line < plate->lines->len
             ? g_array_index(plate->lines, UpPaperLine, plate->line).moves
             : NULL;
}

void up_plate_go_to(UpPlate *plate, guint ply) {
  const guint first = ply - MIN(ply, SCORE_PLIES);

  if (plate->start == NULL)
    return;

  GString *score = g_string_new(first > 0 ? "… " : "");
  const UpSide starter = up_chess_turn(up_position_men(plate->start));
  plate->shown = up_position_ref(plate->start);
  for (; plate->ply < ply; plate->ply++) {
    const UpChessMove move = g_array_index(up_plate_moves(plate), UpChessMove, plate->ply);
    g_autoptr(UpPosition) before = plate->shown;
    g_autofree char *text = plate->ply >= first ? up_chess_move_text(before, move) : NULL;

    if (text != NULL)
      up_score_append(score, text, plate->ply, starter, plate->ply == first);
    plate->shown = up_chess_position_play(before, move, NULL);
  }
  plate->score = g_string_free(score, FALSE);
}
