/* Cooling, heating, overheating and the Norton product. All are one recursion: some values are
 * settled at once, and any other G becomes {f(GL) + gain | f(GR) - gain}. */

#include "engine/values/number.h"
#include "engine/values/operators.h"
#include "engine/values/store.h"

enum {
  /* So many ups, or so large a nimber, show whether more of them make any difference. */
  PROBE = 6
};

typedef struct Operator Operator;

struct Operator {
  UpWorker *worker;
  UpMemoKind kind;
  guint32 key; /* with the kind, it stands for the fields below */
  /* It settles either every number plus ups and a nimber that is not a number, or none. */
  bool (*settle)(const Operator *op, UpValue g, UpValue *image);
  UpValue argument; /* for `settle` */
  const UpValue *gains;
  guint n_gains;
};

static UpValue apply(const Operator *op, UpValue g);

static UpValue apply_to_options(const Operator *op, UpValue g) {
  UpWorker *worker = op->worker;
  const UpNode *node = up_node(worker, g);
  guint32 *mark = worker->scratch_top;
  UpOptions form;

  if (!up_options_push(worker, &form, (gsize)node->n_options[UP_LEFT] * op->n_gains,
                       (gsize)node->n_options[UP_RIGHT] * op->n_gains))
    return UP_VALUE_ZERO;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < form.count[side] && !worker->halted; i++) {
      const UpValue option = apply(op, up_store_option(worker, g, side, i / op->n_gains));
      const UpValue gain = op->gains[i % op->n_gains];

      form.options[side][i] = side == UP_LEFT ? up_value_add(worker, option, gain)
                                              : up_value_subtract(worker, option, gain);
    }

  const UpValue image = up_options_value(worker, &form);
  worker->scratch_top = mark;
  return image;
}

/* f(x∗m) depends only on the set of f(x∗k) for k < m, so once it repeats it is constant. And each
 * f(x + n·↑ + ∗m) depends only on that of its one option with n - 1 ups, so once it repeats after
 * two steps it does so for ever. */
static bool find_repeat(const Operator *op, UpValue x, UpUpStar rest, UpValue *image) {
  UpUpStar last = {0, PROBE};
  UpUpStar earlier = {0, PROBE - 1};

  if (rest.ups == 0 ? rest.nimber <= PROBE : ABS(rest.ups) <= PROBE + 1)
    return false;
  if (rest.ups != 0) {
    const gint32 sign = rest.ups > 0 ? 1 : -1;

    last = (UpUpStar){sign * PROBE + rest.ups % 2, rest.nimber};
    earlier = (UpUpStar){last.ups - 2 * sign, rest.nimber};
  }
  *image = apply(op, up_value_number_up_star(op->worker, x, last.ups, last.nimber));
  return *image == apply(op, up_value_number_up_star(op->worker, x, earlier.ups, earlier.nimber));
}

static UpValue apply_to_number_up_star(const Operator *op, UpValue g) {
  UpWorker *worker = op->worker;
  const UpValue x = up_store_number_part(worker, g);
  const UpUpStar rest = up_store_up_star(worker, g);
  UpValue image = apply(op, x);

  /* Every line of play in g ends at x, so with no gain only that number changes. */
  if (op->n_gains == 1 && op->gains[0] == UP_VALUE_ZERO && up_value_is_number(worker, image))
    return up_value_number_up_star(worker, image, rest.ups, rest.nimber);
  if (find_repeat(op, x, rest, &image))
    return image;
  return up_store_may_write_out(worker, up_up_star_birthday(rest)) ? apply_to_options(op, g)
                                                                   : UP_VALUE_ZERO;
}

static UpValue apply(const Operator *op, UpValue g) {
  UpWorker *worker = op->worker;
  const UpQuestion question = {{op->kind, g, op->key}};
  UpValue image = UP_VALUE_ZERO;

  if (up_worker_tick(worker) || up_memo_find(worker, question, &image))
    return image;
  if (!op->settle(op, g, &image))
    image = up_node(worker, g)->kind == UP_NODE_NUMBER_UP_STAR ? apply_to_number_up_star(op, g)
                                                               : apply_to_options(op, g);
  return up_memo_add(worker, question, image);
}

/* An integer's temperature is -1, which is below any tax. */
static bool settle_frozen(const Operator *op, UpValue g, UpValue *image) {
  *image = up_value_mean(op->worker, g);
  return up_number_compare(op->worker, up_value_temperature(op->worker, g), op->argument) < 0;
}

UpValue up_value_cool(UpWorker *worker, UpValue g, UpValue t) {
  const UpValue gain = up_number_negative(worker, t);
  const Operator cooling = {worker, UP_MEMO_COOLED, t, settle_frozen, t, &gain, 1};

  return t == UP_VALUE_ZERO ? g : apply(&cooling, g);
}

UpValue up_value_freeze(UpWorker *worker, UpValue g) {
  return up_value_is_number(worker, g) ? g
                                       : up_value_cool(worker, g, up_value_temperature(worker, g));
}

static bool settle_number(const Operator *op, UpValue g, UpValue *image) {
  *image = g;
  return up_value_is_number(op->worker, g);
}

UpValue up_value_heat(UpWorker *worker, UpValue g, UpValue t) {
  const Operator heating = {worker, UP_MEMO_HEATED, t, settle_number, UP_VALUE_ZERO, &t, 1};

  return apply(&heating, g);
}

static bool settle_integer(const Operator *op, UpValue g, UpValue *image) {
  if (!up_value_is_integer(op->worker, g))
    return false;

  mpq_t integer;
  mpq_init(integer);
  up_value_get_number(op->worker, g, integer);
  *image = up_value_multiple(op->worker, op->argument, mpq_numref(integer));
  mpq_clear(integer);
  return true;
}

/* One word for two values: the place of their record. */
static guint32 pair_key(UpWorker *worker, UpValue s, UpValue t) {
  const UpQuestion question = {{UP_MEMO_PAIR, s, t}};
  const UpKey key = up_question_key(&question);
  const guint32 no_answer = 0;

  return up_table_add(worker, &key, &no_answer, NULL);
}

UpValue up_value_overheat(UpWorker *worker, UpValue g, UpValue s, UpValue t) {
  const Operator overheating = {
      worker, UP_MEMO_OVERHEATED, pair_key(worker, s, t), settle_integer, s, &t, 1};

  return apply(&overheating, g);
}

/* A move gains the unit plus any one of its incentives. */
UpValue up_value_norton_product(UpWorker *worker, UpValue g, UpValue unit) {
  Operator product = {worker, UP_MEMO_NORTON_PRODUCT, unit, settle_integer, unit, NULL, 0};

  if (unit == UP_VALUE_ZERO)
    return UP_VALUE_ZERO;
  if (up_value_is_integer(worker, g))
    return apply(&product, g);
  if (!up_store_may_list_options(worker, unit))
    return UP_VALUE_ZERO;

  g_autoptr(GArray) gains = up_value_all_incentives(worker, unit);
  for (guint i = 0; i < gains->len; i++)
    g_array_index(gains, UpValue, i) = up_value_add(worker, unit, g_array_index(gains, UpValue, i));
  product.gains = (const UpValue *)(gconstpointer)gains->data;
  product.n_gains = gains->len;
  return apply(&product, g);
}

static bool settle_closed_form(const Operator *op, UpValue g, UpValue *image) {
  if (up_node(op->worker, g)->kind == UP_NODE_LISTED)
    return false;
  *image = up_store_number_part(op->worker, g);
  return true;
}

/* Heating by ∗ leaves no infinitesimals but stars on numbers, and the reduced form is what remains
 * without those (Calistrate's construction, proved by Grossman and Siegel). */
UpValue up_value_reduced(UpWorker *worker, UpValue g) {
  const UpValue star = up_value_nimber(worker, 1);
  const UpValue no_gain = UP_VALUE_ZERO;
  const Operator projection = {worker,        UP_MEMO_STARLESS, 0, settle_closed_form,
                               UP_VALUE_ZERO, &no_gain,         1};

  return apply(&projection, up_value_heat(worker, g, star));
}
