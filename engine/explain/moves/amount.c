#include "engine/explain/moves/amount.h"

#include "engine/search/solve.h"
#include "engine/values/order.h"

enum {
  MOST_MERGED_NIMBER = 64 /* with a value that has no closed form */
};

void up_amount_init_zero(UpAmount *amount) {
  amount->value = UP_VALUE_ZERO;
  mpz_init(amount->nimber);
}

void up_amount_init(UpAmount *amount, UpWorker *worker, const UpPosition *position) {
  up_amount_init_zero(amount);
  if (up_position_grundy(position, amount->nimber))
    return;
  mpz_set_ui(amount->nimber, 0);
  amount->value = up_solve_position(worker, position);
}

void up_amount_init_sum(UpAmount *sum, UpWorker *worker, const UpAmount *a, const UpAmount *b) {
  sum->value = up_value_add(worker, a->value, b->value);
  mpz_init(sum->nimber);
  mpz_xor(sum->nimber, a->nimber, b->nimber);
  up_worker_charge(worker, mpz_size(sum->nimber) * sizeof(mp_limb_t));
}

void up_amount_init_difference(UpAmount *difference, UpWorker *worker, const UpAmount *a,
                               const UpAmount *b) {
  /* It borrows the nimber's digits. */
  const UpAmount negative = {up_value_negative(worker, b->value), {*b->nimber}};

  up_amount_init_sum(difference, worker, a, &negative);
}

void up_amount_clear(UpAmount *amount) {
  mpz_clear(amount->nimber);
}

/* Every remote star compares alike with a game. */
bool up_amount_no_better(UpWorker *worker, UpSide side, const UpAmount *a, const UpAmount *b) {
  if (mpz_cmp(a->nimber, b->nimber) == 0)
    return up_no_better(worker, side, a->value, b->value);
  if (a->value == b->value)
    return false;

  const UpValue difference = up_value_subtract(worker, a->value, b->value);
  const gulong remote = (gulong)up_value_remote_star(worker, difference);
  mpz_t nimber;
  mpz_init(nimber);
  mpz_xor(nimber, a->nimber, b->nimber);
  const gulong size = mpz_cmp_ui(nimber, remote) < 0 ? mpz_get_ui(nimber) : remote;
  mpz_clear(nimber);
  return up_no_better(worker, side, difference,
                      up_value_number_up_star(worker, UP_VALUE_ZERO, 0, size));
}

GHashTable *up_amount_forms_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_form_unref);
}

static UpForm *shared_form(UpWorker *worker, UpValue g, GHashTable *forms) {
  UpForm *form = g_hash_table_lookup(forms, GUINT_TO_POINTER(g));

  if (form == NULL) {
    form = up_value_to_form(worker, g);
    g_hash_table_insert(forms, GUINT_TO_POINTER(g), form);
  }
  return up_form_ref(form);
}

UpWrittenAmount up_amount_write(UpWorker *worker, const UpAmount *amount, GHashTable *forms) {
  UpValue g = amount->value;
  UpValue number = UP_VALUE_ZERO;
  gint32 ups = 0;
  guint32 own = 0;
  const bool is_closed = up_value_get_number_up_star(worker, g, &number, &ups, &own);

  if (mpz_cmp_ui(amount->nimber, is_closed ? UP_LIMIT_MULTIPLE : MOST_MERGED_NIMBER) <= 0) {
    const UpValue star =
        up_value_number_up_star(worker, UP_VALUE_ZERO, 0, mpz_get_ui(amount->nimber));

    return (UpWrittenAmount){shared_form(worker, up_value_add(worker, g, star), forms), NULL};
  }

  mpz_t nimber;
  mpz_init_set_ui(nimber, own);
  mpz_xor(nimber, nimber, amount->nimber);
  const gsize bytes = mpz_sizeinbase(nimber, 10) + 2;
  char *digits = mpz_get_str(g_malloc(bytes), 10, nimber);
  mpz_clear(nimber);
  up_worker_charge(worker, bytes);
  if (is_closed)
    g = up_value_number_up_star(worker, number, ups, 0);
  return (UpWrittenAmount){g != UP_VALUE_ZERO ? shared_form(worker, g, forms) : NULL, digits};
}

void up_written_amount_clear(UpWrittenAmount *amount) {
  g_clear_pointer(&amount->form, up_form_unref);
  g_clear_pointer(&amount->nimber, g_free);
}
