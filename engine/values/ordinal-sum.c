#include "engine/values/number.h"
#include "engine/values/operators.h"
#include "engine/values/store.h"

/* Sets y, which is positive, to x:y, where x has a Right option, at x + step. Each sign that y adds
 * to x's halves the step, so x:(k + f) = x + step·(1 - (2 - f)/2^(k+1)) for 0 ≤ f < 1. */
static void append_signs(mpq_srcptr x, mpq_ptr y) {
  mpz_t whole;
  mpq_t part;

  mpz_init(whole);
  mpq_init(part);
  mpz_fdiv_qr(whole, mpq_numref(y), mpq_numref(y), mpq_denref(y));
  mpq_canonicalize(y);
  mpq_set_si(part, 2, 1);
  mpq_sub(y, y, part);

  /* A result past the limit stays past it. */
  const gulong k =
      mpz_cmp_ui(whole, UP_LIMIT_NUMBER_BITS) < 0 ? mpz_get_ui(whole) : UP_LIMIT_NUMBER_BITS + 1;
  mpq_div_2exp(y, y, k + 1);
  mpq_set_si(part, 1, 1);
  mpq_add(y, y, part);
  mpq_div_2exp(y, y, up_dyadic_exponent(x));
  mpq_add(y, y, x);
  mpq_clear(part);
  mpz_clear(whole);
}

/* The sign expansion of x:y is that of x and then that of y. */
static UpValue of_numbers(UpWorker *worker, UpValue x, UpValue y) {
  if (up_number_compare(worker, y, UP_VALUE_ZERO) < 0)
    return up_number_negative(
        worker, of_numbers(worker, up_number_negative(worker, x), up_number_negative(worker, y)));
  if (y == UP_VALUE_ZERO || up_value_n_options(worker, x, UP_RIGHT) == 0)
    return up_number_add(worker, x, y);

  mpq_t base;
  mpq_t sum;
  mpq_inits(base, sum, NULL);
  up_value_get_number(worker, x, base);
  up_value_get_number(worker, y, sum);
  append_signs(base, sum);
  const UpValue value = up_value_number(worker, sum);
  mpq_clears(base, sum, NULL);
  return value;
}

/* x:(y + ε) is x:y + ε, since x's own options are dominated; and x∗m:∗n is x∗(m + n). */
static bool find_closed_form(UpWorker *worker, UpValue g, UpValue h, UpValue *sum) {
  if (up_node(worker, g)->kind == UP_NODE_LISTED || up_node(worker, h)->kind == UP_NODE_LISTED)
    return false;

  const UpValue x = up_store_number_part(worker, g);
  const UpValue y = up_store_number_part(worker, h);
  const UpUpStar a = up_store_up_star(worker, g);
  const UpUpStar b = up_store_up_star(worker, h);
  if (g != x && (a.ups != 0 || b.ups != 0 || y != UP_VALUE_ZERO))
    return false;
  *sum = up_value_number_up_star(worker, of_numbers(worker, x, y), b.ups,
                                 (guint64)a.nimber + b.nimber);
  return true;
}

/* The recursion visits every follower of h. */
static bool may_follow(UpWorker *worker, UpValue h) {
  if (up_node(worker, h)->kind == UP_NODE_LISTED)
    return true;

  mpq_t birthday;
  mpq_init(birthday);
  up_value_get_number(worker, up_value_birthday(worker, h), birthday);
  const guint64 depth =
      mpz_fits_ulong_p(mpq_numref(birthday)) ? mpz_get_ui(mpq_numref(birthday)) : G_MAXUINT64;
  mpq_clear(birthday);
  return up_store_may_write_out(worker, depth);
}

static UpValue by_options(UpWorker *worker, UpValue g, UpValue h) {
  const guint32 *n_own = up_node(worker, g)->n_options;
  const guint32 *n_above = up_node(worker, h)->n_options;
  guint32 *mark = worker->scratch_top;
  UpOptions form;

  if (!up_store_may_list_options(worker, g) || !may_follow(worker, h) ||
      !up_options_push(worker, &form, (gsize)n_own[UP_LEFT] + n_above[UP_LEFT],
                       (gsize)n_own[UP_RIGHT] + n_above[UP_RIGHT]))
    return UP_VALUE_ZERO;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < form.count[side] && !worker->halted; i++)
      form.options[side][i] =
          i < n_own[side]
              ? up_store_option(worker, g, side, i)
              : up_value_ordinal_sum(worker, g, up_store_option(worker, h, side, i - n_own[side]));

  const UpValue sum = up_options_value(worker, &form);
  worker->scratch_top = mark;
  return sum;
}

UpValue up_value_ordinal_sum(UpWorker *worker, UpValue g, UpValue h) {
  const UpQuestion question = {{UP_MEMO_ORDINAL_SUM, g, h}};
  UpValue sum = UP_VALUE_ZERO;

  if (g == UP_VALUE_ZERO || h == UP_VALUE_ZERO)
    return g | h;
  if (up_worker_tick(worker) || up_memo_find(worker, question, &sum))
    return sum;
  if (!find_closed_form(worker, g, h, &sum))
    sum = by_options(worker, g, h);
  return up_memo_add(worker, question, sum);
}
