#include "engine/rules/sum.h"

#include "engine/rules/open.h"
#include "engine/rules/sudden.h"
#include "engine/rules/transfinite.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_QUOTED_CHARACTERS = 60
};

static UpSum *alloc_sum(guint n_terms) {
  UpSum *sum = g_atomic_rc_box_alloc0(sizeof *sum + n_terms * sizeof(UpPosition *));

  sum->n_terms = n_terms;
  return sum;
}

/* The sum with `n_removed` terms from `index` on replaced by others. */
static UpSum *splice(const UpSum *sum, guint index, guint n_removed, const UpPosition *const *added,
                     guint n_added) {
  g_assert(index + n_removed <= sum->n_terms);
  UpSum *spliced = alloc_sum(sum->n_terms - n_removed + n_added);

  for (guint i = 0; i < spliced->n_terms; i++)
    spliced->terms[i] =
        up_position_ref(i < index             ? sum->terms[i]
                        : i < index + n_added ? added[i - index]
                                              : sum->terms[i - n_added + n_removed]);
  return spliced;
}

UpSum *up_sum_new(UpPosition *const *terms, guint n_terms) {
  UpSum *sum = alloc_sum(n_terms);

  for (guint i = 0; i < n_terms; i++)
    sum->terms[i] = up_position_ref(terms[i]);
  return sum;
}

UpSum *up_sum_ref(const UpSum *sum) {
  return g_atomic_rc_box_acquire((UpSum *)sum);
}

static void clear_sum(gpointer data) {
  const UpSum *sum = data;

  for (guint i = 0; i < sum->n_terms; i++)
    up_position_unref(sum->terms[i]);
}

void up_sum_unref(UpSum *sum) {
  g_atomic_rc_box_release_full(sum, clear_sum);
}

UpSum *up_sum_insert(const UpSum *sum, guint index, const UpPosition *term) {
  return splice(sum, index, 0, &term, 1);
}

UpSum *up_sum_replace(const UpSum *sum, guint index, const UpPosition *term) {
  return splice(sum, index, 1, &term, 1);
}

UpSum *up_sum_remove(const UpSum *sum, guint index) {
  return splice(sum, index, 1, NULL, 0);
}

UpSum *up_sum_add(const UpSum *first, const UpSum *second) {
  return splice(first, first->n_terms, 0, (const UpPosition *const *)second->terms,
                second->n_terms);
}

bool up_sum_is_impartial(const UpSum *sum) {
  bool is_impartial = true;
  mpz_t grundy;

  mpz_init(grundy);
  for (guint i = 0; is_impartial && i < sum->n_terms; i++) {
    const UpRuleset *ruleset = sum->terms[i]->ruleset;

    is_impartial = ruleset->solver != NULL || ruleset->transfinite != NULL ||
                   up_position_grundy(sum->terms[i], grundy) ||
                   (ruleset->is_impartial != NULL && ruleset->is_impartial(sum->terms[i]));
  }
  mpz_clear(grundy);
  return is_impartial;
}

bool up_sum_is_short(const UpSum *sum) {
  return !up_sum_is_transfinite(sum) && up_sum_open_rules(sum) == NULL;
}

const char *up_sum_note(const UpSum *sum) {
  const char *note = NULL;

  for (guint i = 0; i < sum->n_terms && note == NULL; i++)
    if (sum->terms[i]->ruleset->note != NULL)
      note = sum->terms[i]->ruleset->note(sum->terms[i]);
  return note;
}

UpMoveList *up_sum_list_moves(const UpSum *sum, UpSide side, guint limit) {
  UpMoveList *list = up_move_list_new(limit);
  const guint n_terms = up_sum_winners(sum) == 0 ? sum->n_terms : 0;

  for (guint term = 0; term < n_terms && !list->truncated; term++) {
    const guint first = list->moves->len;

    sum->terms[term]->ruleset->list_moves(sum->terms[term], side, list);
    for (guint i = first; i < list->moves->len; i++)
      g_array_index(list->moves, UpMove, i).term = term;
  }
  return list;
}

bool up_sum_can_move(const UpSum *sum, UpSide side) {
  g_autoptr(UpMoveList) none = up_sum_list_moves(sum, side, 0);

  return none->truncated;
}

/* The length of the "2:" with which a move starts, or 0. */
static gsize prefix_length(const char *text) {
  const gsize n_digits = strspn(text, "0123456789");

  return n_digits > 0 && text[n_digits] == ':' ? n_digits + 1 : 0;
}

static void fail_as_illegal(const UpSum *sum, UpSide side, const char *text, GError **error) {
  const UpPosition *lone = sum->n_terms == 1 ? sum->terms[0] : NULL;

  if (lone != NULL && lone->ruleset->refuse_move != NULL) {
    lone->ruleset->refuse_move(lone, side, text + prefix_length(text), error);
    if (error == NULL || *error != NULL)
      return;
  }

  g_autofree char *start =
      g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_QUOTED_CHARACTERS));

  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("“%s” is not a legal move for %s"), start,
              up_sum_player(sum, side));
}

UpSum *up_sum_play(const UpSum *sum, const UpMove *move, GError **error) {
  const UpPosition *term =
      move->term < sum->n_terms && up_sum_winners(sum) == 0 ? sum->terms[move->term] : NULL;
  g_autoptr(UpPosition) after =
      term != NULL ? term->ruleset->play(term, move->side, move->text) : NULL;

  if (after == NULL) {
    g_autofree char *text = up_sum_move_text(sum, move);
    fail_as_illegal(sum, move->side, text, error);
    return NULL;
  }

  UpSum *next = alloc_sum(sum->n_terms);
  for (guint i = 0; i < sum->n_terms; i++)
    next->terms[i] = i == move->term ? up_position_ref(after) : up_position_lapse(sum->terms[i]);
  return next;
}

char *up_sum_move_text(const UpSum *sum, const UpMove *move) {
  return sum->n_terms > 1 ? g_strdup_printf("%u:%s", move->term + 1, move->text)
                          : g_strdup(move->text);
}

char *up_sum_move_name(const UpSum *sum, const UpMove *move) {
  char *text = up_sum_move_text(sum, move);

  text[strcspn(text, UP_MOVE_LAYOUT_MARK)] = '\0';
  return text;
}

UpMove *up_sum_read_move(const UpSum *sum, UpSide side, const char *text, GError **error) {
  const bool names_term = prefix_length(text) > 0;
  const guint64 number = names_term ? g_ascii_strtoull(text, NULL, 10) : 1;
  UpMove move = {0};

  if (!names_term && sum->n_terms > 1) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("a move in a sum starts with the number of its term, as in 2:a1-a2"));
    return NULL;
  }

  const UpPosition *term = number >= 1 && number <= sum->n_terms ? sum->terms[number - 1] : NULL;
  if (term == NULL || up_sum_winners(sum) != 0 ||
      !term->ruleset->read_move(term, side, text + prefix_length(text), &move)) {
    fail_as_illegal(sum, side, text, error);
    return NULL;
  }
  move.term = (guint)number - 1;
  return g_memdup2(&move, sizeof move);
}

UpMove *up_sum_read_bare_move(const UpSum *sum, UpSide side, const char *text, GError **error) {
  g_autoptr(UpMove) found = NULL;

  if (prefix_length(text) > 0)
    return up_sum_read_move(sum, side, text, error);
  for (guint term = 0; term < sum->n_terms; term++) {
    g_autofree char *numbered = g_strdup_printf("%u:%s", term + 1, text);
    g_autoptr(UpMove) move = up_sum_read_move(sum, side, numbered, NULL);

    if (move != NULL && found != NULL) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("that move is legal in several terms, so start it with a number, as in %s"),
                  numbered);
      return NULL;
    }
    if (move != NULL)
      found = g_steal_pointer(&move);
  }
  if (found == NULL)
    fail_as_illegal(sum, side, text, error);
  return g_steal_pointer(&found);
}
