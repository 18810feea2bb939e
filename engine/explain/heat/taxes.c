#include "engine/explain/heat/taxes.h"

#include "engine/search/solve.h"
#include "engine/values/number.h"
#include "engine/values/thermography.h"

enum {
  LEAST_TAXES = 24
};

static UpForm *number_form(mpq_srcptr number) {
  return up_form_new_number_up_star(number, 0, 0);
}

static mpq_srcptr number_at(const GPtrArray *forms, guint index) {
  return ((const UpForm *)g_ptr_array_index(forms, index))->number;
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer worker) {
  return up_number_compare(worker, *(const UpValue *)a, *(const UpValue *)b);
}

/* Of UpForm: 0 and the corners above -1, rising and distinct. */
static GPtrArray *list_corners(UpWorker *worker, const UpSum *game) {
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(UpValue));
  const UpValue g = up_solve_value(worker, game);
  UpValue last = up_value_integer(worker, -1);

  g_array_append_val(values, (UpValue){UP_VALUE_ZERO});
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpTrajectory wall = up_value_trajectory(worker, g, side);

    for (guint32 i = 0; i < wall.count; i++)
      g_array_append_val(values, wall.corners[i].t);
  }
  for (guint i = 0; i < game->n_terms && !up_worker_should_stop(worker); i++) {
    const UpValue t = up_value_temperature(worker, up_solve_position(worker, game->terms[i]));
    g_array_append_val(values, t);
  }
  g_array_sort_with_data(values, compare_numbers, worker);

  GPtrArray *corners = g_ptr_array_new_with_free_func((GDestroyNotify)up_form_unref);
  for (guint i = 0; i < values->len; i++) {
    if (g_array_index(values, UpValue, i) != last)
      g_ptr_array_add(corners, up_value_to_form(worker, g_array_index(values, UpValue, i)));
    last = g_array_index(values, UpValue, i);
  }
  return corners;
}

/* The greatest power of two that is at most a positive dyadic number, times 2^shift. */
static void set_power_below(mpq_ptr power, mpq_srcptr number, glong shift) {
  const glong exponent = (glong)mpz_sizeinbase(mpq_numref(number), 2) -
                         (glong)mpz_sizeinbase(mpq_denref(number), 2) + shift;

  mpq_set_ui(power, 1, 1);
  (exponent >= 0 ? mpq_mul_2exp : mpq_div_2exp)(power, power, labs(exponent));
}

static bool has_at_most(mpq_srcptr span, mpq_srcptr stride, guint count) {
  mpq_t strides;

  mpq_init(strides);
  mpq_div(strides, span, stride);
  const bool fits = mpq_cmp_ui(strides, count, 1) < 0;
  mpq_clear(strides);
  return fits;
}

/* The corners' greatest common divisor, or 1 if they are all 0. */
static void set_divisor(mpq_ptr divisor, const GPtrArray *corners) {
  mpq_set_ui(divisor, 0, 1);
  for (guint i = 0; i < corners->len; i++) {
    mpz_gcd(mpq_numref(divisor), mpq_numref(divisor), mpq_numref(number_at(corners, i)));
    mpz_lcm(mpq_denref(divisor), mpq_denref(divisor), mpq_denref(number_at(corners, i)));
  }
  if (mpq_sgn(divisor) == 0)
    mpq_set_ui(divisor, 1, 1);
}

/* A power of two gives the roundest taxes, so the divisor's odd part stays only if it must. */
static void choose_stride(mpq_ptr stride, const GPtrArray *corners, mpq_srcptr span) {
  mpq_t power;

  mpq_init(power);
  set_divisor(stride, corners);
  mpq_set(power, stride);
  mpz_set_ui(mpq_numref(power), 1);
  mpq_mul_2exp(power, power, mpz_scan1(mpq_numref(stride), 0));
  if (has_at_most(span, power, UP_MOST_TAXES))
    mpq_set(stride, power);
  else if (!has_at_most(span, stride, UP_MOST_TAXES))
    set_power_below(stride, span, -9);
  mpq_clear(power);

  if (has_at_most(span, stride, UP_MOST_TAXES / 2))
    mpq_div_2exp(stride, stride, 1);
  while (has_at_most(span, stride, LEAST_TAXES))
    mpq_div_2exp(stride, stride, 1);
}

/* The least multiple of the stride that is at least the number, moved on by `more` strides. */
static UpForm *round_up(mpq_srcptr number, mpq_srcptr stride, gulong more) {
  mpq_t multiple;

  mpq_init(multiple);
  mpq_div(multiple, number, stride);
  mpz_cdiv_q(mpq_numref(multiple), mpq_numref(multiple), mpq_denref(multiple));
  mpz_add_ui(mpq_numref(multiple), mpq_numref(multiple), more);
  mpz_set_ui(mpq_denref(multiple), 1);
  mpq_mul(multiple, multiple, stride);
  UpForm *form = number_form(multiple);
  mpq_clear(multiple);
  return form;
}

static void choose_slider(UpTaxes *taxes, const GPtrArray *corners) {
  mpq_srcptr hottest = number_at(corners, corners->len - 1);
  mpq_t top;
  mpq_t bottom;
  mpq_t span;
  mpq_t stride;

  mpq_inits(top, bottom, span, stride, NULL);
  mpq_set_si(bottom, -1, 1);
  mpq_sub(top, hottest, bottom);
  set_power_below(top, top, -1);
  mpq_add(top, top, hottest);
  mpq_sub(span, top, bottom);
  choose_stride(stride, corners, span);

  taxes->stride = number_form(stride);
  taxes->most = round_up(top, stride, 0);
  taxes->least = round_up(bottom, stride, 0);
  if (mpq_equal(taxes->least->number, bottom)) {
    up_form_unref(taxes->least);
    taxes->least = round_up(bottom, stride, 1);
  }
  mpq_clears(top, bottom, span, stride, NULL);
}

UpTaxes *up_taxes_new(UpWorker *worker, const UpSum *game) {
  g_autoptr(GPtrArray) corners = list_corners(worker, game);
  if (up_worker_should_stop(worker))
    return NULL;

  UpTaxes *taxes = g_new(UpTaxes, 1);
  mpq_t middle;
  mpq_init(middle);
  choose_slider(taxes, corners);
  taxes->tour = g_ptr_array_new_with_free_func((GDestroyNotify)up_form_unref);
  for (guint i = 0; i < corners->len; i++) {
    if (mpq_sgn(number_at(corners, i)) > 0) {
      mpq_add(middle, number_at(corners, i - 1), number_at(corners, i));
      mpq_div_2exp(middle, middle, 1);
      g_ptr_array_add(taxes->tour, number_form(middle));
    }
    if (mpq_sgn(number_at(corners, i)) >= 0)
      g_ptr_array_add(taxes->tour, up_form_ref(g_ptr_array_index(corners, i)));
  }
  g_ptr_array_add(taxes->tour, up_form_ref(taxes->most));
  mpq_clear(middle);
  return taxes;
}

/* The corners are at the even places. */
guint up_taxes_find(const UpTaxes *taxes, mpq_srcptr tax) {
  guint corner = 0;

  while (corner + 2 < taxes->tour->len && mpq_cmp(number_at(taxes->tour, corner + 2), tax) <= 0)
    corner += 2;
  return corner + (mpq_cmp(tax, number_at(taxes->tour, corner)) > 0);
}

void up_taxes_free(UpTaxes *taxes) {
  g_ptr_array_unref(taxes->tour);
  up_form_unref(taxes->least);
  up_form_unref(taxes->most);
  up_form_unref(taxes->stride);
  g_free(taxes);
}
