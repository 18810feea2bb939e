#include "widgets/figures/mates/words.h"

#include "engine/language/sentence.h"
#include "widgets/figures/ordinals/ordinal-label.h"

#include <glib/gi18n-lib.h>

UpMaths *up_say_verdict(const UpChessVerdict *verdict) {
  if (verdict->value == NULL)
    return up_maths_new_word(verdict->basis == UP_CHESS_NO_VALUE ? _("no value") : _("unknown"));

  UpMaths *value = up_ordinal_to_maths(verdict->value, UP_LONGEST_BOARD_ORDINAL);
  return verdict->is_bound ? up_sentence(_("at most $1"), value, NULL) : value;
}

char *up_verdict_brief(const UpChessVerdict *verdict) {
  if (verdict->value == NULL)
    return g_strdup(verdict->basis == UP_CHESS_NO_VALUE ? _("none") : "?");

  g_autofree char *value = up_ordinal_words(verdict->value);
  return g_strconcat(verdict->is_bound ? "≤" : "", value, NULL);
}

UpMaths *up_say_mate(const UpOrdinal *value, bool is_bound) {
  if (up_ordinal_is_zero(value))
    return up_maths_new_word(_("checkmate"));
  if (up_ordinal_is_finite(value))
    return up_sentence(is_bound ? _("mate in at most $1") : _("mate in $1"), up_say_ordinal(value),
                       NULL);
  return is_bound ? up_sentence(_("at most $1"), up_say_ordinal(value), NULL)
                  : up_say_ordinal(value);
}

char *up_verdict_headline(const UpChessVerdict *verdict, UpSide winner) {
  const char *name = up_colour_name(winner);

  if (verdict->value == NULL)
    return g_strdup_printf(verdict->basis == UP_CHESS_NO_VALUE ? _("%s cannot force mate")
                                                               : _("No win for %s was found"),
                           name);
  if (up_ordinal_is_zero(verdict->value))
    return g_strdup_printf(_("%s has mated"), name);
  if (!up_ordinal_is_finite(verdict->value))
    return g_strdup_printf(_("%s wins, but %s says when"), name,
                           up_colour_name(up_opponent(winner)));

  g_autofree char *moves = up_ordinal_words(verdict->value);
  return g_strdup_printf(verdict->is_bound ? _("%s mates in at most %s") : _("%s mates in %s"),
                         name, moves);
}

/* What happens while one term of the value runs out. */
static char *term_clause(const UpOrdinalTerm *term, UpSide winner) {
  const char *defender = up_colour_name(up_opponent(winner));
  const gulong count = mpz_get_ui(term->coefficient);
  gulong degree = 4;

  up_ordinal_get_ui(term->exponent, 3, &degree);
  switch (degree) {
  case 0:
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s makes %lu move", "%s makes %lu moves", count),
        up_colour_name(winner), count);
  case 1:
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE,
                    "%s makes %lu small announcement, of how many moves he will last",
                    "%s makes %lu small announcements, each of how many moves he will last", count),
        defender, count);
  case 2:
    return g_strdup_printf(
        g_dngettext(
            GETTEXT_PACKAGE, "%s makes %lu large announcement, of how many small ones will follow",
            "%s makes %lu large announcements, each of how many small ones will follow", count),
        defender, count);
  default:
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE,
                    "%s makes %lu announcement, of how many large ones will follow",
                    "%s makes %lu announcements, each of how many large ones will follow", count),
        defender, count);
  }
}

static char *pure_power_meaning(const UpOrdinal *value, UpSide winner) {
  const char *defender = up_colour_name(up_opponent(winner));
  gulong degree = 0;

  if (value->n_terms > 1 || mpz_cmp_ui(value->terms[0].coefficient, 1) != 0 ||
      !up_ordinal_get_ui(value->terms[0].exponent, 3, &degree) || degree == 2)
    return NULL;
  return g_strdup_printf(
      degree == 1 ? _("%s can announce any number of moves, and last that long, but not for ever.")
                  : _("%s announces how many large announcements he will make. Each says how many "
                      "small ones follow, and each of those, how many moves."),
      defender);
}

char *up_verdict_meaning(const UpChessVerdict *verdict, UpSide winner) {
  const UpOrdinal *value = verdict->value;

  if (value == NULL || up_ordinal_is_finite(value))
    return NULL;

  char *pure = pure_power_meaning(value, winner);
  if (pure != NULL)
    return pure;

  GString *text = g_string_new(NULL);
  bool says_small = false;
  bool says_large = false;
  for (guint i = value->n_terms; i-- > 0;) {
    g_autofree char *clause = term_clause(&value->terms[i], winner);
    gulong degree = 0;

    up_ordinal_get_ui(value->terms[i].exponent, 2, &degree);
    says_small |= degree == 1;
    says_large |= degree == 2;
    g_string_append_printf(text, text->len > 0 ? _(" Then %s.") : "%s.", clause);
  }
  if (!says_large && !up_ordinal_get_ui(value->terms[0].exponent, 2, &(gulong){0}))
    g_string_append(text, _(" A large one is a number of small ones."));
  if (!says_small)
    g_string_append(text, _(" A small one is a number of moves."));
  return g_string_free(text, FALSE);
}

char *up_verdict_basis(const UpChessVerdict *verdict) {
  return verdict->value != NULL ? up_basis_sentence(verdict->words)
                                : up_clause_sentence(verdict->words);
}

const char *up_verdict_assumption(const UpChessVerdict *verdict) {
  return verdict->basis == UP_CHESS_MAIN_LINE
             ? _("assuming that the sampled pattern holds at all distances, and that neither side "
                 "gains by leaving the main line")
             : NULL;
}

char *up_chess_status_text(UpChessStatus status, UpSide mover) {
  switch (status) {
  case UP_CHESS_CHECK:
    return g_strdup_printf(_("%s is in check."), up_colour_name(mover));
  case UP_CHESS_CHECKMATE:
    return g_strdup_printf(_("Checkmate. %s wins."), up_colour_name(up_opponent(mover)));
  case UP_CHESS_STALEMATE:
    return g_strdup_printf(_("Stalemate: %s has no move. It is a draw."), up_colour_name(mover));
  default:
    return NULL;
  }
}

char *up_chess_strategy_text(UpChessStrategy strategy, UpSide mover) {
  static const char *const texts[] = {
      [UP_CHESS_REDUCES] = N_("%s played the value-reducing strategy."),
      [UP_CHESS_DELAYS] = N_("%s played the longest defence."),
      [UP_CHESS_MAINTAINS] = N_("%s played the value-maintaining strategy."),
      [UP_CHESS_GUESSES] = N_("%s’s move was only a guess."),
  };

  return g_strdup_printf(_(texts[strategy]), up_colour_name(mover));
}

char *up_chess_move_number(guint ply, UpSide first) {
  const guint half = ply + (first == UP_RIGHT);

  return g_strdup_printf(half % 2 == 0 ? "%u." : "%u…", half / 2 + 1);
}

char *up_slide_text(const UpPosition *position, const UpSlide *slide) {
  g_autofree char *first = up_chess_move_text(position, up_slide_move(slide, slide->first));

  if (slide->last == slide->first)
    return g_steal_pointer(&first);

  const bool is_endless = slide->last == UP_ENDLESS;
  const UpChessMove other = up_slide_move(slide, is_endless ? slide->first + 1 : slide->last);
  if (!up_coord_check(other.to, NULL))
    return g_steal_pointer(&first);

  g_autofree char *second = up_chess_move_text(position, other);
  return g_strdup_printf(is_endless                        ? "%s, %s, …"
                         : slide->last == slide->first + 1 ? "%s, %s"
                                                           : "%s … %s",
                         first, second);
}

void up_score_append(GString *score, const char *move, guint ply, UpSide first, bool is_first) {
  const bool is_whites = (ply % 2 == 0) == (first == UP_LEFT);
  g_autofree char *number = is_whites || is_first ? up_chess_move_number(ply, first) : g_strdup("");

  g_string_append_printf(score, "%s%s%s", is_first ? "" : " ", number, move);
}
