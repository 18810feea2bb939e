#include "widgets/figures/mates/paper.h"

#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/ordinals/arithmetic.h"
#include "engine/ordinals/expression.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

const UpPaperEntry *up_paper_entry_find(const char *id) {
  for (const UpPaperEntry *entry = up_paper_entries(); entry->id != NULL; entry++)
    if (g_str_equal(entry->id, id))
      return entry;
  return NULL;
}

const UpNamedExample *up_paper_example(const UpPaperEntry *entry) {
  g_autofree char *name = g_strconcat("evans-hamkins-", entry->id, NULL);

  return up_example_find(name);
}

static UpPosition *example_for_lines(const UpNamedExample *example) {
  const char *missing = up_chess_figure_find(example->name)->missing;
  g_autoptr(UpPosition) drawn = up_example_position(example);

  if (missing == NULL)
    return g_steal_pointer(&drawn);

  const UpChess *board = up_position_men(drawn);
  g_autoptr(GArray) men = up_chess_read_men(missing, up_chess_dimensions(board), NULL);
  g_autoptr(UpChess) chess = up_chess_put(board, (const UpPlaced *)men->data, men->len, NULL);
  return up_chess_position_edited(drawn, chess);
}

UpPosition *up_paper_position(const UpPaperEntry *entry) {
  if (entry->schematic != NULL)
    return NULL;
  return entry->family != NULL ? entry->family->build(entry->family->usual)
                               : example_for_lines(up_paper_example(entry));
}

/* Figures 10 and 11 differ in their frames alone. */
static bool is_example(const UpPaperEntry *entry, const UpChessGame *game) {
  g_autoptr(UpPosition) example = up_paper_position(entry);
  const UpChessGame *own = up_position_chess(example);

  return up_coord_equal(own->frame.low, game->frame.low) &&
         up_coord_equal(own->frame.high, game->frame.high) &&
         up_chess_equal(own->study.chess, game->study.chess);
}

const UpPaperEntry *up_paper_entry_of(const UpPosition *position) {
  const UpChessGame *game = up_position_chess(position);

  if (up_box_is_empty(game->frame) || up_chess_dimensions(game->study.chess) != 2)
    return NULL;
  for (const UpPaperEntry *entry = up_paper_entries(); entry->id != NULL; entry++)
    if (up_paper_example(entry) != NULL && is_example(entry, game))
      return entry;
  return NULL;
}

/* What is printed with an example. A family or a schematic has nothing. */
static const UpChessFigure *printed_with(const UpPaperEntry *entry) {
  static const UpChessFigure nothing;
  const UpNamedExample *example = up_paper_example(entry);

  return example != NULL ? up_chess_figure_find(example->name) : &nothing;
}

static void add_squares(GArray *squares, const char *text) {
  g_autoptr(GArray) boxes = text != NULL ? up_chess_read_boxes(text, 2, NULL) : NULL;

  for (guint i = 0; boxes != NULL && i < boxes->len; i++) {
    const UpBox box = g_array_index(boxes, UpBox, i);

    for (UpCoord square = box.low; square.y <= box.high.y; square.y++)
      for (square.x = box.low.x; square.x <= box.high.x; square.x++)
        g_array_append_val(squares, square);
  }
}

GArray *up_paper_emphasis(const UpPaperEntry *entry, bool with_areas) {
  GArray *squares = g_array_new(FALSE, FALSE, sizeof(UpCoord));

  add_squares(squares, printed_with(entry)->emphasised);
  if (with_areas)
    add_squares(squares, printed_with(entry)->areas);
  return squares;
}

bool up_paper_arrow(const UpPaperEntry *entry, UpChessMove *arrow) {
  g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(UpCoord));

  add_squares(ends, printed_with(entry)->arrow);
  if (ends->len == 2)
    *arrow = (UpChessMove){g_array_index(ends, UpCoord, 0), g_array_index(ends, UpCoord, 1)};
  return ends->len == 2;
}

static void add_line(GArray *lines, const UpChessFigureLine *line, const UpPosition *start) {
  g_auto(GStrv) texts = g_strsplit(line->moves, " ", -1);
  g_autoptr(UpPosition) position = up_position_ref(start);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  UpChessMove move;

  while (texts[moves->len] != NULL &&
         up_chess_position_read_move(position, texts[moves->len], &move, NULL)) {
    g_autoptr(UpPosition) before = position;

    position = up_chess_position_play(before, move, NULL);
    g_array_append_val(moves, move);
  }
  g_array_append_vals(lines, &(UpPaperLine){line->title, moves}, 1);
}

static void clear_line(gpointer line) {
  g_array_unref(((UpPaperLine *)line)->moves);
}

GArray *up_paper_lines(const UpPaperEntry *entry, const UpPosition *start) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(UpPaperLine));

  g_array_set_clear_func(lines, clear_line);
  for (const UpChessFigureLine *line = printed_with(entry)->lines; line->moves != NULL; line++)
    add_line(lines, line, start);
  if (entry->own_line.moves != NULL)
    add_line(lines, &entry->own_line, start);
  return lines;
}

/* NULL if the paper gives none. */
static UpOrdinal *claim_of(const UpPaperEntry *entry, guint number) {
  if (entry->family != NULL) {
    g_autofree char *text = g_strdup_printf("%s*%u", entry->claim, number);

    return number > 0 ? up_ordinal_read(text, NULL) : NULL;
  }

  const char *text = entry->schematic != NULL ? entry->claim : printed_with(entry)->claim;
  return text != NULL ? up_ordinal_read(text, NULL) : NULL;
}

bool up_paper_is_bare_claim(const UpPaperEntry *entry) {
  g_autoptr(UpOrdinal) claim = claim_of(entry, 0);

  return claim != NULL && entry->caveat != NULL;
}

UpMaths *up_paper_say_claim(const UpPaperEntry *entry, guint number) {
  g_autoptr(UpOrdinal) claim = claim_of(entry, number);

  return claim != NULL ? up_say_mate(claim, false) : up_maths_new_word(_(entry->gist));
}

/* An erratum accounts for a shorter mate, or for a finite term more, and for nothing else. */
static bool erratum_fits(const UpOrdinal *claim, const UpOrdinal *value) {
  if (up_ordinal_compare(value, claim) < 0)
    return up_ordinal_is_finite(claim);

  g_autoptr(UpOrdinal) excess = up_ordinal_subtract(value, claim);
  return !up_ordinal_is_finite(claim) && up_ordinal_is_finite(excess);
}

const char *up_paper_remark(const UpPaperEntry *entry, guint number,
                            const UpChessVerdict *verdict) {
  g_autoptr(UpOrdinal) claim = claim_of(entry, number);

  if (entry->caveat != NULL)
    return _(entry->caveat);
  if (claim == NULL || verdict == NULL || verdict->value == NULL)
    return NULL;

  const int order = up_ordinal_compare(verdict->value, claim);
  if (order == 0)
    return verdict->is_bound ? _("The computed bound agrees.") : _("The computed value agrees.");
  if (order > 0 && verdict->is_bound)
    return _("The computed bound allows the paper’s value.");
  return entry->erratum != NULL && erratum_fits(claim, verdict->value)
             ? _(entry->erratum)
             : _("The computed value differs.");
}
