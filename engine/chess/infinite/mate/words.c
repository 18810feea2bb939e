#include "engine/chess/infinite/mate/words.h"

#include "engine/chess/infinite/mate/prover.h"

#include <glib/gi18n-lib.h>

static char *join_squares(UpCoord first, char joint, UpCoord second, guint dimensions) {
  GString *text = g_string_new(NULL);

  up_coord_print(first, dimensions, text);
  g_string_append_c(text, joint);
  up_coord_print(second, dimensions, text);
  return g_string_free(text, FALSE);
}

static char *lower_bound_sentence(const UpFinding *finding, const char *window) {
  gulong length = 0;

  if (up_ordinal_get_ui(finding->verdict->value, 1, &length))
    return g_strdup(_("No mate can be shorter."));
  if (!finding->verdict->is_bound)
    return g_strdup_printf(_("White has no shorter mate by moves within the window %s."), window);
  if (finding->least < 2)
    return g_strdup(_("A shorter mate is not ruled out."));
  return g_strdup_printf(_("A shorter mate is not ruled out, but by moves within the window %s it "
                           "would take at least %u."),
                         window, finding->least);
}

static void word_proof(const UpFinding *finding, const char *window) {
  UpChessVerdict *verdict = finding->verdict;
  g_autofree char *bound = lower_bound_sentence(finding, window);
  gulong length = 0;

  verdict->words = verdict->is_bound || up_ordinal_get_ui(verdict->value, 1, &length)
                       ? g_strdup(_("proved"))
                       : g_strdup_printf(_("proved; shortest in the window %s"), window);
  verdict->details =
      g_strjoin(" ", _("The mating tree answers every legal move of Black’s."), bound, NULL);
}

static void word_window(const UpFinding *finding, const char *window) {
  g_autofree char *bound = lower_bound_sentence(finding, window);

  finding->verdict->words = g_strdup_printf(_("in the window %s"), window);
  finding->verdict->details =
      g_strjoin(" ",
                _("Black has too many moves for a proof. White mates after each one in the window, "
                  "and after a sample of the rest: where they come into line with other pieces, "
                  "and near and very far along each endless ray."),
                bound, NULL);
}

static void word_main_line(const UpFinding *finding, const char *window) {
  finding->verdict->words = g_strdup(_("derived for the main line"));
  finding->verdict->details = g_strdup_printf(
      _("A search found White’s mate after each move of Black’s in the window %s, and after sampled "
        "moves along each endless ray. Along one ray the mates grow in step with the distance. It "
        "is assumed that this pattern holds at all distances, and that neither side gains by "
        "leaving the main line."),
      window);
}

static char *how_far(const UpFinding *finding, const char *window) {
  GString *text = g_string_new(_("no mate was found"));

  if (finding->least == UP_NO_MATE) {
    g_string_append_printf(text, _("; White has none by moves within the window %s"), window);
    return g_string_free(text, FALSE);
  }
  if (finding->least > 1)
    g_string_append_printf(text, _("; there is none in %u by moves within the window %s"),
                           finding->least - 1, window);
  if (finding->deepest != UP_NO_MATE && finding->deepest > MAX(finding->least, 1))
    g_string_append_printf(text, _("; forcing checks were followed for %u moves"),
                           finding->deepest - 1);
  return g_string_free(text, FALSE);
}

static char *reason_for(const UpFinding *finding, const char *window) {
  switch (finding->snag) {
  case UP_SNAG_CROWD:
    return g_strdup(_("the window holds more pieces than the limit"));
  case UP_SNAG_LIMIT:
    return g_strdup(_("the search would pass the limit of the board"));
  case UP_SNAG_ESCAPE:
    return g_strdup_printf(_("White mates if Black keeps to the window %s, but no mate was found "
                             "against all his far moves"),
                           window);
  case UP_SNAG_FAR_MOVES:
    return g_strdup(_("the endless patterns give Black more kinds of far move than can be tried"));
  case UP_SNAG_IRREGULAR:
    return g_strdup(_("and further along that ray, the mates’ lengths follow no simple rule"));
  case UP_SNAG_NO_MATE:
    break;
  }
  return how_far(finding, window);
}

static void word_unknown(const UpFinding *finding, const char *window, guint dimensions) {
  g_autofree char *reason = reason_for(finding, window);
  g_autofree char *move = join_squares(finding->move.from, '>', finding->move.to, dimensions);

  finding->verdict->words = finding->has_move
                                ? g_strdup_printf(_("after Black’s %s, %s"), move, reason)
                                : g_steal_pointer(&reason);
}

void up_finding_put_in_words(UpFinding *finding, guint dimensions) {
  g_autofree char *window = join_squares(finding->window.low, ':', finding->window.high, dimensions);

  if (finding->verdict->basis == UP_CHESS_PROVED)
    word_proof(finding, window);
  else if (finding->verdict->basis == UP_CHESS_IN_WINDOW)
    word_window(finding, window);
  else if (finding->verdict->basis == UP_CHESS_MAIN_LINE)
    word_main_line(finding, window);
  else
    word_unknown(finding, window, dimensions);
}
