/* The kernel of stalks. A key is the value on top, the length, and two bits for each edge.
 *
 * Write G:H for H standing on G. The closed forms rest on one lemma. If x is a blue-red stalk, and
 * G is empty or stands on a green edge, then x:G = x + G. For x is an option of both players, so it
 * dominates their moves in x; by induction the rest are x + G^L and x + G^R; and G is no number, so
 * the number translation theorem applies. */

#include "engine/games/graph/stalks.h"

#include "engine/search/value-search.h"

enum {
  HEAD_WORDS = 2,
  COLOUR_BITS = 2,
  EDGES_PER_WORD = 16,
  MOST_SMALL_EDGES = 24,
};

static const UpKernel kernel;

static guint n_words_for(guint n_edges) {
  return HEAD_WORDS + (n_edges + EDGES_PER_WORD - 1) / EDGES_PER_WORD;
}

void up_stalk_add_part(UpStalk stalk, UpParts *parts) {
  const guint n_words = n_words_for(stalk.n_edges);
  guint32 *words = g_newa0(guint32, n_words);

  words[0] = stalk.top;
  words[1] = stalk.n_edges;
  for (guint i = 0; i < stalk.n_edges; i++)
    words[HEAD_WORDS + i / EDGES_PER_WORD] |= (guint32)stalk.colours[i]
                                              << i % EDGES_PER_WORD * COLOUR_BITS;
  up_parts_add(parts, &kernel, 0, false, words, n_words);
}

static guint length_of(const UpPart *part) {
  return part->words[1];
}

static guint8 colour_at(const UpPart *part, guint i) {
  return part->words[HEAD_WORDS + i / EDGES_PER_WORD] >> i % EDGES_PER_WORD * COLOUR_BITS &
         ((1U << COLOUR_BITS) - 1);
}

static UpStalk unpack(const UpPart *part, guint8 *colours) {
  for (guint i = 0; i < length_of(part); i++)
    colours[i] = colour_at(part, i);
  return (UpStalk){colours, length_of(part), part->words[0]};
}

UpValue up_stalk_value(UpWorker *worker, UpStalk stalk) {
  guint32 *mark = worker->scratch_top;
  UpParts parts = {.worker = worker};
  UpValue g = UP_VALUE_ZERO;

  if (up_parts_begin_option(&parts)) {
    up_stalk_add_part(stalk, &parts);
    g = up_option_value(worker, parts.option);
  }
  worker->scratch_top = mark;
  return g;
}

/* The number x on top of blue and red edges. On one blue edge it becomes (x + n)/2^(n - 1), for the
 * least n ≥ 1 that makes x + n > 1: that is, its sign expansion gains a plus in front. */
static UpValue number_on_edges(UpWorker *worker, const guint8 *colours, guint n_edges, UpValue x) {
  mpq_t number;
  mpz_t step;

  mpq_init(number);
  mpz_init(step);
  up_value_get_number(worker, x, number);

  mpz_ptr numerator = mpq_numref(number);
  mp_bitcnt_t exponent = mpz_scan1(mpq_denref(number), 0);
  for (guint i = n_edges; i-- > 0;) {
    const glong sign = colours[i] == UP_BLUE ? 1 : -1;

    mpz_tdiv_q_2exp(step, numerator, exponent);
    const glong n = mpz_sgn(numerator) == sign ? 1 : 2 - sign * mpz_get_si(step);
    mpz_set_si(step, sign * n);
    mpz_mul_2exp(step, step, exponent);
    mpz_add(numerator, numerator, step);
    exponent += (mp_bitcnt_t)n - 1;
  }
  mpz_set_ui(mpq_denref(number), 1);
  mpq_div_2exp(number, number, exponent);

  const UpValue g = up_value_number(worker, number);
  mpq_clear(number);
  mpz_clear(step);
  return g;
}

/* The upper part of a stalk that is in closed form: blue and red edges from `low` to `high`, and
 * above them a number plus a nimber. A green edge under ∗n makes ∗(n + 1), and by the lemma a blue
 * or red edge under x + ∗n changes x alone. */
typedef struct {
  guint low;
  guint high;
  UpValue number;
  guint32 nimber;
} Crown;

static Crown find_crown(const UpWorker *worker, UpStalk stalk) {
  Crown crown = {stalk.n_edges, stalk.n_edges, UP_VALUE_ZERO, 0};
  gint32 ups = 0;

  if (!up_value_get_number_up_star(worker, stalk.top, &crown.number, &ups, &crown.nimber) ||
      ups != 0)
    return crown;
  while (crown.number == UP_VALUE_ZERO && crown.high > 0 &&
         stalk.colours[crown.high - 1] == UP_GREEN)
    crown.high--;
  crown.nimber += stalk.n_edges - crown.high;
  crown.low = crown.high;
  while (crown.low > 0 && stalk.colours[crown.low - 1] != UP_GREEN)
    crown.low--;
  return crown;
}

bool up_stalk_is_closed(const UpWorker *worker, UpStalk stalk) {
  return find_crown(worker, stalk).low == 0;
}

/* Takes off the crown, or else the blue and red edges below the first green one. */
static bool closed_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  const UpStalk stalk = unpack(part, g_newa(guint8, length_of(part)));
  const Crown crown = find_crown(worker, stalk);
  const guint8 *green = memchr(stalk.colours, UP_GREEN, stalk.n_edges);

  if (crown.low < stalk.n_edges) {
    const UpValue x =
        number_on_edges(worker, stalk.colours + crown.low, crown.high - crown.low, crown.number);
    const UpValue top = up_value_number_up_star(worker, x, 0, crown.nimber);

    *value =
        crown.low == 0 ? top : up_stalk_value(worker, (UpStalk){stalk.colours, crown.low, top});
    return true;
  }
  if (green == NULL || green == stalk.colours)
    return false;

  const guint n_below = (guint)(green - stalk.colours);
  const UpValue above =
      up_stalk_value(worker, (UpStalk){green, stalk.n_edges - n_below, stalk.top});
  *value =
      up_value_add(worker, number_on_edges(worker, stalk.colours, n_below, UP_VALUE_ZERO), above);
  return true;
}

/* The part's lowest edges, under another top. */
static void add_option(const UpPart *part, guint n_edges, UpValue top, UpParts *options) {
  const guint n_words = n_words_for(n_edges);
  guint32 *words = g_newa(guint32, n_words);

  if (!up_parts_begin_option(options) || n_edges == 0)
    return;
  memcpy(words, part->words, n_words * sizeof *words);
  words[0] = top;
  words[1] = n_edges;
  if (n_edges % EDGES_PER_WORD != 0)
    words[n_words - 1] &= (1U << n_edges % EDGES_PER_WORD * COLOUR_BITS) - 1;
  up_parts_add(options, &kernel, 0, false, words, n_words);
}

/* G:H > G if H stands on a blue edge. So a higher cut dominates Left's cut of a blue edge. */
static void expand(const UpPart *part, UpSide side, UpParts *options) {
  UpWorker *worker = options->worker;
  const UpStalk stalk = unpack(part, g_newa(guint8, length_of(part)));
  const guint32 n_on_top = up_value_n_options(worker, stalk.top, side);
  bool is_highest = true;

  for (guint32 i = 0; i < n_on_top && !worker->halted; i++)
    add_option(part, stalk.n_edges, up_value_option(worker, stalk.top, side, i), options);
  for (guint i = stalk.n_edges; i-- > 0 && !worker->halted;)
    if (stalk.colours[i] == UP_GREEN || (is_highest && stalk.colours[i] == (guint)side)) {
      add_option(part, i, UP_VALUE_ZERO, options);
      is_highest = false;
    }
}

/* On a green edge it is infinitesimal. On k blue edges it is more than k - 1, and less than k + 1
 * if another colour follows. */
static UpAssessment assess(UpWorker *worker, const UpPart *part) {
  const UpStalk stalk = unpack(part, g_newa(guint8, length_of(part)));
  const guint base = colour_at(part, 0);
  guint run = 0;

  while (base != UP_GREEN && run < stalk.n_edges && stalk.colours[run] == base)
    run++;

  const gint32 least = (gint32)run - 1;
  const gint32 most = run < stalk.n_edges ? (gint32)run + 1 : UP_NO_BOUND;
  return (UpAssessment){
      .lower = base == UP_RED ? -most : least,
      .upper = base == UP_RED ? -least : most,
      .merit = (base == UP_RED ? -UP_MERIT_OF_A_MOVE : UP_MERIT_OF_A_MOVE) * (gint32)run,
      .size = (gint32)stalk.n_edges,
      .is_small = stalk.n_edges <= MOST_SMALL_EDGES || up_stalk_is_closed(worker, stalk),
  };
}

static const UpKernel kernel = {
    .expand = expand,
    .assess = assess,
    .closed_value = closed_value,
    .favours_values = true,
};
