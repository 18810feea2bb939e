#include "engine/values/number.h"

#include "engine/values/store.h"

#include <glib/gi18n-lib.h>

/* A small number is a multiple of 2^-POINT_BITS, less than 2^WHOLE_BITS in size. Every number that
 * can be small is, so each has one key. */
enum {
  POINT_BITS = 30,
  WHOLE_BITS = 31,
};

#define ONE (G_GINT64_CONSTANT(1) << POINT_BITS)
#define FIXED_BOUND (G_GINT64_CONSTANT(1) << (POINT_BITS + WHOLE_BITS))

typedef struct {
  gint32 size; /* 0 for a small number; else how many words the numerator has, with its sign */
  guint32 exponent;
  guint32 words[2]; /* a small number times ONE, or the start of the numerator */
} NumberKey;

typedef struct {
  UpClosedNode closed;
  NumberKey key;
} NumberNode;

G_STATIC_ASSERT(offsetof(NumberNode, key) == sizeof(UpClosedNode));

static const NumberKey *key_of(const UpWorker *worker, UpValue x) {
  return &((const NumberNode *)up_node(worker, x))->key;
}

static bool get_fixed(const UpWorker *worker, UpValue x, gint64 *fixed) {
  memcpy(fixed, key_of(worker, x)->words, sizeof *fixed);
  return key_of(worker, x)->size == 0;
}

static void set_scaled(mpq_ptr number, gint64 numerator, guint exponent) {
  const guint64 size = numerator < 0 ? -(guint64)numerator : (guint64)numerator;

  mpq_set_ui(number, 0, 1);
  mpz_import(mpq_numref(number), 1, -1, sizeof size, 0, 0, &size);
  if (numerator < 0)
    mpq_neg(number, number);
  mpq_div_2exp(number, number, exponent);
}

void up_value_get_number(const UpWorker *worker, UpValue g, mpq_ptr number) {
  const NumberKey *key = key_of(worker, g);
  gint64 fixed = 0;

  if (get_fixed(worker, g, &fixed)) {
    set_scaled(number, fixed, POINT_BITS);
    return;
  }
  mpq_set_ui(number, 0, 1);
  mpz_import(mpq_numref(number), (size_t)ABS(key->size), -1, sizeof(guint32), 0, 0,
             (const char *)key + offsetof(NumberKey, words));
  if (key->size < 0)
    mpq_neg(number, number);
  mpq_div_2exp(number, number, key->exponent);
}

/* Exact gains are a multiple of four, give or take one. A number between two such multiples gets
 * the even gain between them. */
static void set_gains(UpNode *node, mpq_srcptr number) {
  const guint exponent = up_dyadic_exponent(number);
  mpz_t scaled;

  mpz_init(scaled);
  mpz_mul_2exp(scaled, mpq_numref(number), UP_GAIN_BITS - 2);
  mpz_fdiv_q_2exp(scaled, scaled, exponent);
  const bool in_range = mpz_cmpabs_ui(scaled, UP_GAIN_MOST / 4) < 0;
  const bool is_exact = in_range && exponent <= UP_GAIN_BITS - 2;
  const gint32 stop = in_range ? 4 * (gint32)mpz_get_si(scaled) + (is_exact ? 0 : 2)
                               : mpq_sgn(number) * UP_GAIN_MOST;
  mpz_clear(scaled);

  node->gain_plus_one[UP_LEFT] = stop + (is_exact ? 0 : 1);
  node->gain_plus_one[UP_RIGHT] = -stop + (is_exact ? 0 : 1);
}

static UpValue add_number(UpWorker *worker, const UpKey *key, mpq_srcptr number) {
  UpClosedNode header = {.node.kind = UP_NODE_NUMBER};

  set_gains(&header.node, number);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    header.node.n_options[side] = up_dyadic_has_option(number, side);
  return up_table_add(worker, key, &header, NULL);
}

static UpValue from_fixed(UpWorker *worker, gint64 fixed) {
  if (fixed == 0)
    return UP_VALUE_ZERO;

  guint32 words[sizeof(NumberKey) / sizeof(guint32)] = {0};
  memcpy((char *)words + offsetof(NumberKey, words), &fixed, sizeof fixed);
  const UpKey key = up_key(UP_TABLE_NUMBERS, sizeof(UpClosedNode), words, G_N_ELEMENTS(words));
  UpValue x = up_table_find(worker, &key);
  if (x == UP_VALUE_ZERO) {
    mpq_t number;
    mpq_init(number);
    set_scaled(number, fixed, POINT_BITS);
    x = add_number(worker, &key, number);
    mpq_clear(number);
  }
  return x;
}

static UpValue from_big(UpWorker *worker, mpq_srcptr number) {
  const gsize n_digits = (mpz_sizeinbase(mpq_numref(number), 2) + 31) / 32;
  const gsize n_words = 2 + MAX(n_digits, 2);
  guint32 *words = up_worker_push(worker, n_words);
  if (words == NULL)
    return UP_VALUE_ZERO;

  words[0] = (guint32)(mpq_sgn(number) * (gint32)n_digits);
  words[1] = up_dyadic_exponent(number);
  words[3] = 0;
  mpz_export(words + 2, NULL, -1, sizeof *words, 0, 0, mpq_numref(number));

  const UpKey key = up_key(UP_TABLE_NUMBERS, sizeof(UpClosedNode), words, n_words);
  UpValue x = up_table_find(worker, &key);
  if (x == UP_VALUE_ZERO)
    x = add_number(worker, &key, number);
  worker->scratch_top = words;
  return x;
}

UpValue up_value_number(UpWorker *worker, mpq_srcptr number) {
  const gsize bits = mpz_sizeinbase(mpq_numref(number), 2);
  const guint exponent = up_dyadic_exponent(number);

  if (bits > UP_LIMIT_NUMBER_BITS || exponent >= UP_LIMIT_NUMBER_BITS) {
    up_worker_halt(worker, UP_ERROR_LIMIT, _("a number is beyond the limit of %d bits"),
                   UP_LIMIT_NUMBER_BITS);
    return UP_VALUE_ZERO;
  }
  if (exponent > POINT_BITS || bits > WHOLE_BITS + exponent)
    return from_big(worker, number);

  guint64 size = 0;
  mpz_export(&size, NULL, -1, sizeof size, 0, 0, mpq_numref(number));
  return from_fixed(worker, mpq_sgn(number) * (gint64)(size << (POINT_BITS - exponent)));
}

/* Interns the number and clears it. */
static UpValue take_number(UpWorker *worker, mpq_ptr number) {
  const UpValue x = up_value_number(worker, number);

  mpq_clear(number);
  return x;
}

static void init_number(mpq_ptr number, const UpWorker *worker, UpValue x) {
  mpq_init(number);
  up_value_get_number(worker, x, number);
}

UpValue up_number_fraction(UpWorker *worker, gint64 numerator, guint exponent) {
  if (exponent <= POINT_BITS) {
    const gint64 unit = ONE >> exponent;
    const gint64 bound = FIXED_BOUND >> (POINT_BITS - exponent);

    if (numerator > -bound && numerator < bound)
      return from_fixed(worker, numerator * unit);
  }

  mpq_t number;
  mpq_init(number);
  set_scaled(number, numerator, exponent);
  return take_number(worker, number);
}

UpValue up_value_integer(UpWorker *worker, gint64 integer) {
  return up_number_fraction(worker, integer, 0);
}

UpValue up_number_from_mpz(UpWorker *worker, mpz_srcptr integer) {
  mpq_t number;

  mpq_init(number);
  mpq_set_z(number, integer);
  return take_number(worker, number);
}

/* Sets the integers x·2^n and y·2^n, and returns n. It spares GMP products and common divisors. */
static guint init_scaled_pair(mpq_ptr first, mpq_ptr second, const UpWorker *worker, UpValue x,
                              UpValue y) {
  init_number(first, worker, x);
  init_number(second, worker, y);

  const guint exponent = MAX(up_dyadic_exponent(first), up_dyadic_exponent(second));
  mpq_mul_2exp(first, first, exponent);
  mpq_mul_2exp(second, second, exponent);
  return exponent;
}

static UpValue add_or_subtract(UpWorker *worker, UpValue x, UpValue y, bool subtract) {
  gint64 a = 0;
  gint64 b = 0;

  if (y == UP_VALUE_ZERO)
    return x;
  if (get_fixed(worker, x, &a) && get_fixed(worker, y, &b))
    return up_number_fraction(worker, subtract ? a - b : a + b, POINT_BITS);

  mpq_t first;
  mpq_t second;
  const guint exponent = init_scaled_pair(first, second, worker, x, y);
  (subtract ? mpz_sub : mpz_add)(mpq_numref(first), mpq_numref(first), mpq_numref(second));
  mpq_div_2exp(first, first, exponent);
  mpq_clear(second);
  return take_number(worker, first);
}

UpValue up_number_add(UpWorker *worker, UpValue x, UpValue y) {
  return x == UP_VALUE_ZERO ? y : add_or_subtract(worker, x, y, false);
}

UpValue up_number_subtract(UpWorker *worker, UpValue x, UpValue y) {
  return add_or_subtract(worker, x, y, true);
}

UpValue up_number_negative(UpWorker *worker, UpValue x) {
  return add_or_subtract(worker, UP_VALUE_ZERO, x, true);
}

UpValue up_number_half(UpWorker *worker, UpValue x) {
  gint64 fixed = 0;
  if (get_fixed(worker, x, &fixed) && fixed % 2 == 0)
    return from_fixed(worker, fixed / 2);

  mpq_t number;
  init_number(number, worker, x);
  mpq_div_2exp(number, number, 1);
  return take_number(worker, number);
}

int up_number_compare(const UpWorker *worker, UpValue x, UpValue y) {
  gint64 a = 0;
  gint64 b = 0;

  if (x == y)
    return 0;
  if (get_fixed(worker, x, &a) && get_fixed(worker, y, &b))
    return a < b ? -1 : 1;

  mpq_t first;
  mpq_t second;
  init_scaled_pair(first, second, worker, x, y);
  const int order = mpz_cmp(mpq_numref(first), mpq_numref(second));
  mpq_clears(first, second, NULL);
  return order;
}

bool up_number_is_integer(const UpWorker *worker, UpValue x) {
  gint64 fixed = 0;

  return get_fixed(worker, x, &fixed) ? fixed % ONE == 0 : key_of(worker, x)->exponent == 0;
}

UpValue up_number_option(UpWorker *worker, UpValue x, UpSide side) {
  mpq_t number;

  init_number(number, worker, x);
  up_dyadic_option(number, number, side);
  return take_number(worker, number);
}
