#include "widgets/figures/mates/paper.h"

#include "engine/language/sentence.h"
#include "engine/ordinals/expression.h"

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

UpPosition *up_paper_position(const UpPaperEntry *entry) {
  if (entry->schematic != NULL)
    return NULL;
  return entry->family != NULL ? entry->family->build(entry->family->usual)
                               : up_example_position(up_paper_example(entry));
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

  for (const UpPaperEntry *entry = up_paper_entries();
       entry->id != NULL && !up_box_is_empty(game->frame); entry++)
    if (up_paper_example(entry) != NULL && is_example(entry, game))
      return entry;
  return NULL;
}

/* The numbers of a text, two at a time. */
static GArray *read_squares(const char *text) {
  g_auto(GStrv) numbers = g_strsplit_set(text != NULL ? text : "", " ,>", -1);
  GArray *squares = g_array_new(FALSE, FALSE, sizeof(UpCoord));

  for (guint i = 0; numbers[i] != NULL; i += 2) {
    const UpCoord square = {g_ascii_strtoll(numbers[i], NULL, 10),
                            g_ascii_strtoll(numbers[i + 1], NULL, 10), 0};

    g_array_append_val(squares, square);
  }
  return squares;
}

GArray *up_paper_emphasis(const UpPaperEntry *entry) {
  return read_squares(entry->emphasis);
}

GArray *up_paper_arrows(const UpPaperEntry *entry) {
  g_autoptr(GArray) ends = read_squares(entry->arrows);
  GArray *arrows = g_array_new(FALSE, FALSE, sizeof(UpChessMove));

  for (guint i = 0; i < ends->len; i += 2) {
    const UpChessMove arrow = {g_array_index(ends, UpCoord, i), g_array_index(ends, UpCoord, i + 1)};

    g_array_append_val(arrows, arrow);
  }
  return arrows;
}

GArray *up_paper_line_read(const UpPaperLine *line, const UpPosition *start) {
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
  return moves;
}

UpMaths *up_paper_say_claim(const UpPaperEntry *entry) {
  if (entry->claim == NULL)
    return up_maths_new_word(_(entry->gist));

  g_autoptr(UpOrdinal) claim = up_ordinal_read(entry->claim, NULL);
  if (up_ordinal_is_zero(claim))
    return up_maths_new_word(_("checkmate"));
  return up_ordinal_is_finite(claim) ? up_sentence(_("mate in $1"), up_say_ordinal(claim), NULL)
                                     : up_say_ordinal(claim);
}

const char *up_paper_remark(const UpPaperEntry *entry, const UpChessVerdict *verdict) {
  if (entry->caveat != NULL)
    return _(entry->caveat);
  if (entry->claim == NULL || verdict == NULL || verdict->value == NULL)
    return NULL;

  g_autoptr(UpOrdinal) claim = up_ordinal_read(entry->claim, NULL);
  const int order = up_ordinal_compare(verdict->value, claim);
  if (order == 0)
    return verdict->is_bound ? _("The computed bound agrees.") : _("The computed value agrees.");
  return entry->erratum != NULL ? _(entry->erratum) : NULL;
}
