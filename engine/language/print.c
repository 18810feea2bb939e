#include "engine/language/print.h"

#include "engine/language/layout.h"
#include "engine/language/notation.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Where a subject's text stands in the output. */
typedef struct {
  gsize start;
  gsize length;
} Passage;

/* A subject is laid out once, and copied wherever it recurs. So the work is that of the shared
 * graph, and a text that would be astronomically long reaches the limit in milliseconds.
 * Returns false at the limit. */
static bool write_step(UpWriter *writer, UpLayout *layout, GHashTable *passages,
                       const UpStep *step) {
  GString *text = writer->text;
  Passage *passage = NULL;

  switch (step->kind) {
  case UP_STEP_TOKEN:
    up_writer_put(writer, &step->token);
    break;
  case UP_STEP_SPACE:
    if (writer->notation == UP_NOTATION_ASCII)
      g_string_append_c(text, ' ');
    break;
  case UP_STEP_ENTER:
    passage = g_hash_table_lookup(passages, step->subject);
    if (passage != NULL && text->len + passage->length > UP_LIMIT_TEXT_BYTES)
      return false;
    if (passage != NULL) {
      g_string_append_len(text, text->str + passage->start, (gssize)passage->length);
      up_layout_skip(layout);
    } else {
      passage = g_new0(Passage, 1);
      passage->start = text->len;
      g_hash_table_insert(passages, (gpointer)step->subject, passage);
    }
    break;
  case UP_STEP_LEAVE:
    passage = g_hash_table_lookup(passages, step->subject);
    passage->length = text->len - passage->start;
    break;
  }
  return text->len <= UP_LIMIT_TEXT_BYTES;
}

/* Frees the layout. */
static char *write_text(UpLayout *owned, UpNotation notation, GError **error) {
  g_autoptr(UpLayout) layout = owned;
  g_autoptr(GHashTable) passages = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  UpWriter writer = {.notation = notation, .text = text};
  UpStep step;

  while (up_layout_next(layout, &step)) {
    if (!write_step(&writer, layout, passages, &step)) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("the printed result would pass the limit of %d MB"), UP_LIMIT_TEXT_BYTES >> 20);
      return NULL;
    }
    if (up_layout_is_too_deep(layout)) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("the result is nested beyond the limit of %d levels"), UP_LIMIT_NESTING);
      return NULL;
    }
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}

static void add_start_of_text(UpMathsBuilder *builder, UpMathsKind kind, const char *text,
                              glong room) {
  g_autofree char *start = g_utf8_substring(text, 0, MIN(room, g_utf8_strlen(text, -1)));

  up_maths_add_token(builder, &(UpMathsToken){.kind = kind, .text = start});
}

/* A fraction keeps its stroke, since the start of its numerator would pass for an integer. */
static void add_start_of_fraction(UpMathsBuilder *builder, const UpMathsToken *token, glong room) {
  const glong length = (glong)strlen(token->text);
  const glong share = MIN(length, room / 2 - 1);

  if (share <= 0)
    return;
  add_start_of_text(builder, UP_MATHS_DIGITS, token->text, share);
  if (share < length)
    up_maths_add_symbol(builder, UP_SYMBOL_ELLIPSIS);
  up_maths_add_word(builder, "/");
  add_start_of_text(builder, UP_MATHS_DIGITS, token->denominator, room - share - 2);
}

/* Adds as much of a long word or number as fits. */
static void add_start_of(UpMathsBuilder *builder, const UpMathsToken *token, glong room) {
  if (token->kind == UP_MATHS_FRACTION)
    add_start_of_fraction(builder, token, room);
  else if (token->text != NULL && room > 0)
    add_start_of_text(builder, token->kind, token->text, room);
}

/* Frees the layout. Length is measured in Unicode characters. */
static UpMaths *write_maths(UpLayout *owned, guint limit) {
  g_autoptr(UpLayout) layout = owned;
  g_autoptr(GString) text = g_string_new(NULL);
  UpWriter writer = {.notation = UP_NOTATION_UNICODE, .text = text};
  UpMathsBuilder *builder = up_maths_builder_new();
  glong room = limit;
  UpStep step;

  while (up_layout_next(layout, &step)) {
    if (step.kind != UP_STEP_TOKEN)
      continue;
    g_string_truncate(text, 0);
    up_writer_put(&writer, &step.token);

    glong length = g_utf8_strlen(text->str, -1);
    if (length > room) {
      add_start_of(builder, &step.token, room - 1);
      up_maths_cut(builder);
      break;
    }
    room -= length;
    up_maths_add_token(builder, &step.token);
  }
  return up_maths_builder_finish(builder);
}

UpMaths *up_form_to_maths(UpForm *form, guint limit) {
  return write_maths(up_layout_new_form(form), limit);
}

char *up_form_to_text(UpForm *form, UpNotation notation, GError **error) {
  return write_text(up_layout_new_form(form), notation, error);
}

char *up_form_to_short_text(UpForm *form, UpNotation notation, guint limit) {
  /* Unicode has spaces that ASCII lacks, so more is laid out than will be kept. */
  g_autoptr(UpMaths) maths = up_form_to_maths(form, MIN(limit, G_MAXINT / 4) * 3 + 8);
  g_autofree char *start = up_maths_to_text(maths, notation);
  GString *text = g_string_new(start);

  up_text_shorten(text, notation, limit);
  return g_string_free(text, FALSE);
}

UpMaths *up_ordinal_to_maths(const UpOrdinal *ordinal, guint limit) {
  return write_maths(up_layout_new_ordinal(ordinal, false), limit);
}

UpMaths *up_nimber_to_maths(const UpOrdinal *ordinal, guint limit) {
  return write_maths(up_layout_new_ordinal(ordinal, true), limit);
}

char *up_position_to_text(const UpPosition *position, GError **error) {
  UpPosition *term = (UpPosition *)position;

  return write_text(up_layout_new_sum(&term, 1), UP_NOTATION_ASCII, error);
}

char *up_sum_to_text(const UpSum *sum, GError **error) {
  return write_text(up_layout_new_sum(sum->terms, sum->n_terms), UP_NOTATION_ASCII, error);
}

UpMaths *up_result_to_maths(const UpResult *result, guint limit) {
  return write_maths(up_layout_new_result(result), limit);
}

char *up_result_to_text(const UpResult *result, UpNotation notation, GError **error) {
  return write_text(up_layout_new_result(result), notation, error);
}

const char *up_outcome_text(UpOutcome outcome) {
  static const char *const letters[] = {
      [UP_OUTCOME_P] = "P", [UP_OUTCOME_L] = "L", [UP_OUTCOME_R] = "R", [UP_OUTCOME_N] = "N"};

  return letters[outcome];
}

const char *up_relation_text(UpRelation relation, UpNotation notation) {
  return up_symbol_text(up_relation_symbol(relation), notation);
}

const char *up_outcome_verdict(UpOutcome outcome) {
  static const char *const verdicts[] = {
      [UP_OUTCOME_P] = N_("Second player wins"),
      [UP_OUTCOME_L] = N_("Left wins"),
      [UP_OUTCOME_R] = N_("Right wins"),
      [UP_OUTCOME_N] = N_("First player wins"),
  };

  return _(verdicts[outcome]);
}

const char *up_sum_verdict(const UpSum *sum, UpOutcome outcome) {
  static const char *const verdicts[] = {
      [UP_OUTCOME_P] = N_("Second player wins the pawn game"),
      [UP_OUTCOME_L] = N_("White wins the pawn game"),
      [UP_OUTCOME_R] = N_("Black wins the pawn game"),
      [UP_OUTCOME_N] = N_("First player wins the pawn game"),
  };

  if (up_sum_is_contest(sum))
    return outcome == UP_OUTCOME_L ? _("White can force mate") : _("Black can force mate");
  if (up_sum_is_open_game(sum) && outcome == UP_OUTCOME_L)
    return _("White wins, but Black decides how long it takes");
  return up_sum_sudden_rules(sum) != NULL ? _(verdicts[outcome]) : up_outcome_verdict(outcome);
}
