#include "engine/chess/infinite/mate/words.h"

#include "engine/chess/infinite/mate/memo.h"
#include "engine/chess/infinite/value/reversal.h"

#include <glib/gi18n-lib.h>

/* A finding, with its parts as the user knows them. */
typedef struct {
  const UpFinding *finding;
  const char *winner;
  const char *defender;
  const char *window;
  const char *move;
  const char *bystander;
} Account;

static char *join_squares(UpCoord first, char joint, UpCoord second, guint dimensions) {
  GString *text = g_string_new(NULL);

  up_coord_print(first, dimensions, text);
  g_string_append_c(text, joint);
  up_coord_print(second, dimensions, text);
  return g_string_free(text, FALSE);
}

static bool is_least_possible(const UpChessVerdict *verdict) {
  gulong length = 0;

  return up_ordinal_get_ui(verdict->value, 1, &length);
}

static char *lower_bound_sentence(const Account *account) {
  const UpFinding *finding = account->finding;

  if (is_least_possible(finding->verdict))
    return g_strdup(_("No mate can be shorter."));
  if (!finding->verdict->is_bound)
    return g_strdup_printf(_("%s has no shorter mate by moves within the window %s."),
                           account->winner, account->window);
  if (finding->least < 2)
    return g_strdup(_("A shorter mate is not ruled out."));
  return g_strdup_printf(_("A shorter mate is not ruled out, but by moves within the window %s it "
                           "would take at least %u."),
                         account->window, finding->least);
}

static void word_proof(const Account *account) {
  UpChessVerdict *verdict = account->finding->verdict;
  g_autofree char *bound = lower_bound_sentence(account);

  verdict->words = verdict->is_bound || is_least_possible(verdict)
                       ? g_strdup(_("proved"))
                       : g_strdup_printf(_("proved; shortest in the window %s"), account->window);
  verdict->details = g_strdup_printf(_("The mating tree answers every legal move of %s’s. %s"),
                                     account->defender, bound);
}

static void word_window(const Account *account) {
  UpChessVerdict *verdict = account->finding->verdict;
  g_autofree char *bound = lower_bound_sentence(account);

  verdict->words = g_strdup_printf(_("in the window %s"), account->window);
  verdict->details = g_strdup_printf(
      _("%s has too many moves for a proof. %s mates after each one in the window, and after a "
        "sample of the rest: where they come into line with other pieces, and near and very far "
        "along each endless ray. %s"),
      account->defender, account->winner, bound);
}

static void word_main_line(const Account *account) {
  UpChessVerdict *verdict = account->finding->verdict;

  verdict->words = g_strdup(_("derived for the main line"));
  if (up_ordinal_is_finite(verdict->value)) {
    verdict->details = g_strdup_printf(
        _("The mate is too long to search. With %s’s far piece nearer by, a search found mates "
          "that grow in step with its distance. It is assumed that this pattern holds at all "
          "distances."),
        account->defender);
    return;
  }
  verdict->details = g_strdup_printf(
      _("A search found %s’s mate after each move of %s’s in the window %s, and after sampled "
        "moves along each endless ray. Along one ray the mates grow in step with the distance. It "
        "is assumed that this pattern holds at all distances, and that neither side gains by "
        "leaving the main line."),
      account->winner, account->defender, account->window);

  const guint shortcut = account->finding->shortcut;
  if (shortcut > 2 && shortcut != UP_NO_MATE) {
    g_autofree char *assumptions = verdict->details;

    verdict->details = g_strdup_printf(
        _("%s After a very long slide on that ray, %s has no mate in %u by moves in the window."),
        assumptions, account->winner, shortcut - 1);
  }
}

static char *how_far(const Account *account) {
  const UpFinding *finding = account->finding;
  GString *text = g_string_new(_("no mate was found"));

  if (finding->least == UP_NO_MATE) {
    g_string_append_printf(text, _("; %s has none by moves within the window %s"), account->winner,
                           account->window);
    return g_string_free(text, FALSE);
  }
  if (finding->least > 1)
    g_string_append_printf(text, _("; there is none in %u by moves within the window %s"),
                           finding->least - 1, account->window);
  if (finding->deepest != UP_NO_MATE && finding->deepest > MAX(finding->least, 2))
    g_string_append_printf(text, _("; forcing checks were followed for %u moves"),
                           finding->deepest - 1);
  return g_string_free(text, FALSE);
}

static char *reason_for(const Account *account) {
  switch (account->finding->snag) {
  case UP_SNAG_CROWD:
    return g_strdup(_("the window holds more pieces than the limit"));
  case UP_SNAG_LIMIT:
    return g_strdup(_("the search would pass the limit of the board"));
  case UP_SNAG_ESCAPE:
    return g_strdup_printf(_("%s mates if %s keeps to the window %s, but no mate was found against "
                             "all his far moves"),
                           account->winner, account->defender, account->window);
  case UP_SNAG_FAR_MOVES:
    return g_strdup_printf(
        _("the endless patterns give %s more kinds of far move than can be tried"),
        account->defender);
  case UP_SNAG_IRREGULAR:
    return g_strdup(_("and further along that ray, the mates’ lengths follow no simple rule"));
  case UP_SNAG_BYSTANDER:
    return g_strdup_printf(_("and further along that ray, the mates grow longer, but the square %s "
                             "may come into play at a greater distance than could be tried"),
                           account->bystander);
  case UP_SNAG_SPENT:
    return g_strdup_printf(_("the search stopped, having spent its effort on %s’s other moves"),
                           account->defender);
  case UP_SNAG_NO_MATE:
    break;
  }
  return how_far(account);
}

static void word_unknown(const Account *account) {
  g_autofree char *reason = reason_for(account);

  account->finding->verdict->words =
      account->finding->has_move
          ? g_strdup_printf(_("after %s’s %s, %s"), account->defender, account->move, reason)
          : g_steal_pointer(&reason);
}

static UpCoord as_shown(UpCoord square, UpSide winner) {
  return winner == UP_LEFT ? square : up_chess_move_reversed((UpChessMove){square, square}).to;
}

void up_finding_put_in_words(UpFinding *finding, guint dimensions, UpSide winner) {
  const UpBox box =
      up_box_between(as_shown(finding->window.low, winner), as_shown(finding->window.high, winner));
  g_autofree char *window = join_squares(box.low, ':', box.high, dimensions);
  g_autofree char *move = join_squares(as_shown(finding->move.from, winner), '>',
                                       as_shown(finding->move.to, winner), dimensions);
  g_autofree char *bystander = up_coord_to_text(as_shown(finding->bystander, winner), dimensions);
  const Account account = {
      finding,  up_colour_name(winner), up_colour_name(up_opponent(winner)), window, move,
      bystander};

  if (finding->verdict->basis == UP_CHESS_PROVED)
    word_proof(&account);
  else if (finding->verdict->basis == UP_CHESS_IN_WINDOW)
    word_window(&account);
  else if (finding->verdict->basis == UP_CHESS_MAIN_LINE)
    word_main_line(&account);
  else
    word_unknown(&account);
}
