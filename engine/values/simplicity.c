#include "engine/values/simplicity.h"

#include "engine/values/number.h"
#include "engine/values/order.h"

/* Both routes scale the interval so that its ends are odd integers, excluded, and each number that
 * could be the answer is an even one. Between two integers, the simplest number is then the one
 * with the most trailing zero bits. */

static UpValue simplest_between_gains(UpWorker *worker, const gint32 gain[2]) {
  if (gain[UP_LEFT] < 0 && gain[UP_RIGHT] < 0)
    return UP_VALUE_ZERO;

  const UpSide side = gain[UP_LEFT] > 0 ? UP_LEFT : UP_RIGHT;
  const gint64 near = gain[side];
  const gint64 far = -(gint64)gain[up_opponent(side)] - 1;
  gint64 simplest = ((near >> UP_GAIN_BITS) + 1) << UP_GAIN_BITS;
  if (simplest > far) {
    const guint spare_bits = g_bit_storage((gulong)(near ^ far)) - 1;
    simplest = far >> spare_bits << spare_bits;
  }
  return up_number_fraction(worker, side == UP_LEFT ? simplest : -simplest, UP_GAIN_BITS);
}

/* The end of the interval that one side's options set. */
typedef struct {
  bool exists;
  bool excluded;
  mpq_t number; /* seen from that side */
} End;

static void find_end(UpWorker *worker, const UpOptions *options, UpSide side, End *end) {
  UpValue best = UP_VALUE_ZERO;

  *end = (End){0};
  for (guint32 i = 0; i < options->count[side]; i++) {
    const UpValue option = options->options[side][i];
    const UpValue stop = up_value_stop(worker, option, up_opponent(side));

    if (!end->exists || up_number_is_better(worker, side, stop, best)) {
      *end = (End){.exists = true};
      best = stop;
    }
    end->excluded |= stop == best && up_no_better(worker, side, stop, option);
  }
  mpq_init(end->number);
  up_value_get_number(worker, best, end->number);
  if (side == UP_RIGHT)
    mpq_neg(end->number, end->number);
}

/* As simplest_between_gains(), for gains of any size in units of 2^-bits. It overwrites them. */
static UpValue simplest_between_ends(UpWorker *worker, End ends[2], guint bits) {
  const UpSide side = mpq_sgn(ends[UP_LEFT].number) > 0 ? UP_LEFT : UP_RIGHT;
  mpz_ptr near = mpq_numref(ends[side].number);
  mpz_ptr far = mpq_numref(ends[up_opponent(side)].number);
  mpq_t answer;

  if (mpz_sgn(near) < 0)
    return UP_VALUE_ZERO;

  mpq_init(answer);
  mpz_ptr simplest = mpq_numref(answer);
  mpz_com(far, far);
  mpz_cdiv_q_2exp(simplest, near, bits);
  mpz_mul_2exp(simplest, simplest, bits);
  if (ends[up_opponent(side)].exists && mpz_cmp(simplest, far) > 0) {
    mpz_xor(near, near, far);
    const gsize spare_bits = mpz_sizeinbase(near, 2) - 1;
    mpz_fdiv_q_2exp(simplest, far, spare_bits);
    mpz_mul_2exp(simplest, simplest, spare_bits);
  }
  if (side == UP_RIGHT)
    mpz_neg(simplest, simplest);
  mpq_div_2exp(answer, answer, bits);

  const UpValue number = up_value_number(worker, answer);
  mpq_clear(answer);
  return number;
}

static bool make_number_exactly(UpWorker *worker, const UpOptions *options, UpValue *number) {
  End ends[2];
  mpz_t overlap;

  find_end(worker, options, UP_LEFT, &ends[UP_LEFT]);
  find_end(worker, options, UP_RIGHT, &ends[UP_RIGHT]);
  const guint bits =
      MAX(up_dyadic_exponent(ends[UP_LEFT].number), up_dyadic_exponent(ends[UP_RIGHT].number)) + 2;

  mpz_init(overlap);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    mpz_ptr gain = mpq_numref(ends[side].number);

    mpq_mul_2exp(ends[side].number, ends[side].number, bits);
    (ends[side].excluded ? mpz_add_ui : mpz_sub_ui)(gain, gain, 1);
    mpz_add(overlap, overlap, gain);
  }

  const bool is_number = !ends[UP_LEFT].exists || !ends[UP_RIGHT].exists || mpz_sgn(overlap) < 0;
  if (is_number)
    *number = simplest_between_ends(worker, ends, bits);
  mpz_clear(overlap);
  mpq_clears(ends[UP_LEFT].number, ends[UP_RIGHT].number, NULL);
  return is_number;
}

bool up_options_make_number(UpWorker *worker, const UpOptions *options, const gint32 gain[2],
                            UpValue *number) {
  const gint32 overlap = gain[UP_LEFT] + gain[UP_RIGHT];
  const bool exact[2] = {up_gain_is_exact(gain[UP_LEFT]), up_gain_is_exact(gain[UP_RIGHT])};

  if (overlap > 0 || (overlap == 0 && exact[UP_LEFT]))
    return false;
  if ((!exact[UP_LEFT] && options->count[UP_LEFT] > 0) ||
      (!exact[UP_RIGHT] && options->count[UP_RIGHT] > 0))
    return make_number_exactly(worker, options, number);

  /* A side with no option sets no end: this gain lies beyond any integer that could be next. */
  const gint32 endless = -UP_GAIN_MOST - (2 << UP_GAIN_BITS) - 1;
  const gint32 ends[2] = {exact[UP_LEFT] ? gain[UP_LEFT] : endless,
                          exact[UP_RIGHT] ? gain[UP_RIGHT] : endless};
  *number = simplest_between_gains(worker, ends);
  return true;
}
