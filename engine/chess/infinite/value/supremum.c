#include "engine/chess/infinite/value/supremum.h"

#include "engine/ordinals/arithmetic.h"

static bool are_all_equal(const UpChessSample *samples, guint n_samples) {
  for (guint i = 1; i < n_samples; i++)
    if (up_ordinal_compare(samples[i].value, samples[0].value) != 0)
      return false;
  return true;
}

static bool have_same_term(const UpOrdinal *a, const UpOrdinal *b, guint index) {
  return index < a->n_terms && index < b->n_terms &&
         up_ordinal_compare(a->terms[index].exponent, b->terms[index].exponent) == 0 &&
         mpz_cmp(a->terms[index].coefficient, b->terms[index].coefficient) == 0;
}

/* How many leading terms they all share. */
static guint head_length(const UpChessSample *samples, guint n_samples) {
  for (guint length = 0;; length++)
    for (guint i = 1; i < n_samples; i++)
      if (!have_same_term(samples[0].value, samples[i].value, length))
        return length;
}

/* The coefficient of ω^exponent just after the head. False if a higher power stands there. */
static bool read_coefficient(const UpOrdinal *value, guint head, const UpOrdinal *exponent,
                             mpz_ptr coefficient) {
  const int order =
      head < value->n_terms ? up_ordinal_compare(value->terms[head].exponent, exponent) : -1;

  if (order == 0)
    mpz_set(coefficient, value->terms[head].coefficient);
  else
    mpz_set_ui(coefficient, 0);
  return order <= 0;
}

static bool grows_linearly(const UpChessSample *samples, guint n_samples, guint head,
                           const UpOrdinal *exponent) {
  const UpChessSample *last = &samples[n_samples - 1];
  mpz_t first, rise, found, expected;

  mpz_inits(first, rise, found, expected, NULL);
  bool grows = read_coefficient(samples[0].value, head, exponent, first) &&
               read_coefficient(last->value, head, exponent, rise) && mpz_cmp(rise, first) > 0;
  mpz_sub(rise, rise, first);
  for (guint i = 1; grows && i + 1 < n_samples; i++) {
    grows = read_coefficient(samples[i].value, head, exponent, found);
    mpz_sub(found, found, first);
    mpz_mul_ui(found, found, last->steps - samples[0].steps);
    mpz_mul_ui(expected, rise, samples[i].steps - samples[0].steps);
    grows = grows && mpz_cmp(found, expected) == 0;
  }
  mpz_clears(first, rise, found, expected, NULL);
  return grows;
}

static UpOrdinal *head_and_next_power(const UpOrdinal *value, guint head) {
  g_autoptr(UpOrdinal) exponent = up_ordinal_successor(value->terms[head].exponent);
  UpOrdinalBuilder *builder = up_ordinal_builder_new();
  mpz_t one;

  mpz_init_set_ui(one, 1);
  up_ordinal_builder_add_terms(builder, value, 0, head);
  up_ordinal_builder_add_term(builder, exponent, one);
  mpz_clear(one);
  return up_ordinal_builder_finish(builder);
}

UpOrdinal *up_chess_supremum(const UpChessSample *samples, guint n_samples) {
  g_return_val_if_fail(n_samples >= UP_LEAST_SAMPLES, NULL);

  if (are_all_equal(samples, n_samples))
    return up_ordinal_ref(samples[0].value);

  const UpOrdinal *last = samples[n_samples - 1].value;
  const guint head = head_length(samples, n_samples);
  if (head == last->n_terms ||
      !grows_linearly(samples, n_samples, head, last->terms[head].exponent))
    return NULL;
  return head_and_next_power(last, head);
}

static bool have_same_powers(const UpOrdinal *a, const UpOrdinal *b) {
  bool are_same = a->n_terms == b->n_terms;

  for (guint i = 0; are_same && i < a->n_terms; i++)
    are_same = up_ordinal_compare(a->terms[i].exponent, b->terms[i].exponent) == 0;
  return are_same;
}

static bool extrapolate_term(const UpChessSample *samples, guint n_samples, guint term,
                             guint64 steps, mpz_ptr coefficient) {
  mpz_t rise;

  mpz_init(rise);
  mpz_set(coefficient, samples[0].value->terms[term].coefficient);
  mpz_sub(rise, samples[1].value->terms[term].coefficient, coefficient);

  bool is_linear = mpz_sgn(rise) >= 0;
  for (guint i = 1; is_linear && i < n_samples; i++) {
    mpz_add(coefficient, coefficient, rise);
    is_linear = mpz_cmp(coefficient, samples[i].value->terms[term].coefficient) == 0;
  }
  mpz_addmul_ui(coefficient, rise, steps - samples[n_samples - 1].steps);
  mpz_clear(rise);
  return is_linear;
}

UpOrdinal *up_chess_extrapolate(const UpChessSample *samples, guint n_samples, guint64 steps) {
  const UpOrdinal *first = samples[0].value;

  for (guint i = 1; i < n_samples; i++)
    if (!have_same_powers(first, samples[i].value))
      return NULL;

  UpOrdinalBuilder *builder = up_ordinal_builder_new();
  bool is_linear = true;
  mpz_t coefficient;
  mpz_init(coefficient);
  for (guint term = 0; is_linear && term < first->n_terms; term++) {
    is_linear = extrapolate_term(samples, n_samples, term, steps, coefficient);
    if (is_linear)
      up_ordinal_builder_add_term(builder, first->terms[term].exponent, coefficient);
  }
  mpz_clear(coefficient);

  g_autoptr(UpOrdinal) value = up_ordinal_builder_finish(builder);
  return is_linear ? g_steal_pointer(&value) : NULL;
}
