/* Carries values out of the store as forms, under their usual names, and forms back in. */

#include "engine/values/form.h"
#include "engine/values/number.h"
#include "engine/values/order.h"

enum {
  /* Checking a power of up costs the square of its nimber. Past this it is printed in braces. */
  MOST_NAMED_NIMBER = 63,
};

typedef struct {
  UpWorker *worker;
  GHashTable *forms;     /* node → UpForm */
  GHashTable *birthdays; /* UpForm → UpValue, for listed forms */
  GArray *power_sums;    /* of UpValue: ↑[0], ↑[1], … as far as needed */
} Exporter;

static UpForm *exported(const Exporter *exporter, UpValue g) {
  return g_hash_table_lookup(exporter->forms, up_node(exporter->worker, g));
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Numbers, then numbers plus nimbers, then the other closed forms, then the rest. */
static int rank(const UpForm *form) {
  if (form->kind != UP_FORM_NUMBER_UP_STAR)
    return 3;
  return form->ups != 0 ? 2 : form->nimber != 0;
}

/* Zero only for two listed forms with the same birthday, or for one form. */
static int compare_heads(const Exporter *exporter, const UpForm *a, const UpForm *b) {
  if (rank(a) != rank(b))
    return rank(a) - rank(b);
  if (a->kind != UP_FORM_NUMBER_UP_STAR)
    return up_number_compare(exporter->worker,
                             GPOINTER_TO_UINT(g_hash_table_lookup(exporter->birthdays, a)),
                             GPOINTER_TO_UINT(g_hash_table_lookup(exporter->birthdays, b)));
  if (!mpq_equal(a->number, b->number))
    return mpq_cmp(a->number, b->number);
  return a->ups != b->ups ? COMPARE(a->ups, b->ups) : COMPARE(a->nimber, b->nimber);
}

/* Moves both forms to their first options that differ, or compares their counts if one side's
 * options run out first. */
static int descend(const UpForm **a, const UpForm **b) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    for (guint32 i = 0; i < MIN((*a)->n_listed[side], (*b)->n_listed[side]); i++)
      if ((*a)->listed[side][i] != (*b)->listed[side][i]) {
        *a = (*a)->listed[side][i];
        *b = (*b)->listed[side][i];
        return 0;
      }
    if ((*a)->n_listed[side] != (*b)->n_listed[side])
      return COMPARE((*a)->n_listed[side], (*b)->n_listed[side]);
  }
  g_assert_not_reached();
}

/* A total order on exported forms, which have sorted options and one copy of each value. */
static int compare_options(gconstpointer first, gconstpointer second, gpointer exporter) {
  const UpForm *a = *(UpForm *const *)first;
  const UpForm *b = *(UpForm *const *)second;
  int order = 0;

  while (a != b && order == 0) {
    order = compare_heads(exporter, a, b);
    if (order == 0)
      order = descend(&a, &b);
  }
  return order;
}

static UpForm *export_value(Exporter *exporter, UpValue g);

static bool has_lone_options(const UpNode *node) {
  return node->kind == UP_NODE_LISTED && node->n_options[UP_LEFT] == 1 &&
         node->n_options[UP_RIGHT] == 1;
}

static UpValue signed_for(UpWorker *worker, UpSide side, UpValue g) {
  return side == UP_LEFT ? g : up_value_negative(worker, g);
}

/* x + Tiny(g) is {x || x | x - g}, where g's left stop is positive. */
static bool name_tiny(Exporter *exporter, UpValue g, UpSide side, UpForm *form) {
  UpWorker *worker = exporter->worker;
  const UpSide other = up_opponent(side);
  const UpValue x = up_store_option(worker, g, side, 0);
  const UpNode *threat = up_node(worker, up_store_option(worker, g, other, 0));

  if (!has_lone_options(up_node(worker, g)) || !up_value_is_number(worker, x) ||
      !has_lone_options(threat) || up_node_listed(threat, side)[0] != x)
    return false;

  const UpValue loss = up_node_listed(threat, other)[0];
  if (!up_number_is_better(worker, side, x, up_value_stop(worker, loss, other)))
    return false;

  UpForm *argument =
      export_value(exporter, signed_for(worker, side, up_value_subtract(worker, x, loss)));
  if (argument == NULL)
    return false;
  form->kind = side == UP_LEFT ? UP_FORM_TINY : UP_FORM_MINY;
  form->argument = up_form_ref(argument);
  up_value_get_number(worker, x, form->number);
  return true;
}

static UpValue power_sum(Exporter *exporter, guint n) {
  UpWorker *worker = exporter->worker;
  GArray *sums = exporter->power_sums;
  const UpValue star = up_value_nimber(worker, 1);

  while (sums->len <= n) {
    const UpValue next =
        sums->len == 0 ? UP_VALUE_ZERO
                       : up_value_from_options(worker, &g_array_index(sums, UpValue, sums->len - 1),
                                               1, &star, 1);
    g_array_append_val(sums, next);
  }
  return g_array_index(sums, UpValue, n);
}

/* n if the form is a number plus a nimber plus ↑[n], as `side` sees it; else 0. */
static guint count_powers(const UpForm *form, UpSide side) {
  const gint32 ups = side == UP_LEFT ? form->ups : -form->ups;

  if (form->kind == UP_FORM_UP_POWER_SUM)
    return (guint)MAX(ups, 0);
  return form->kind == UP_FORM_NUMBER_UP_STAR && ups == 1;
}

/* In x + ∗m + ↑<n>, Right's only option is x + ∗(m xor 1) + ↓[n-1]. In x + ∗m + ↑[n] it is
 * x + ∗(m xor 1), and Left has one with ↑[n-1]. That gives a guess, which is then computed. */
static bool name_up_power(Exporter *exporter, UpValue g, UpSide side, UpForm *form) {
  UpWorker *worker = exporter->worker;
  const UpSide other = up_opponent(side);
  const UpForm *reply = form->listed[other][0];
  const bool is_sum = reply->kind == UP_FORM_NUMBER_UP_STAR && reply->ups == 0;
  guint earlier = count_powers(reply, other);

  for (guint32 i = 0; is_sum && i < form->n_listed[side]; i++)
    earlier = MAX(earlier, count_powers(form->listed[side][i], side));
  if (earlier == 0 || earlier >= UP_LIMIT_NESTING || form->n_listed[other] != 1 ||
      reply->nimber > MOST_NAMED_NIMBER)
    return false;

  const UpValue x = up_value_number(worker, reply->number);
  if (up_value_stop(worker, g, side) != x)
    return false;

  UpValue small = power_sum(exporter, earlier + 1);
  if (!is_sum) {
    const UpValue star = up_value_nimber(worker, 1);
    const UpValue zero = UP_VALUE_ZERO;
    const UpValue option = up_value_subtract(worker, star, power_sum(exporter, earlier));
    small = up_value_from_options(worker, &zero, 1, &option, 1);
  }
  const UpValue rest = up_value_number_up_star(worker, x, 0, reply->nimber ^ 1);
  if (up_value_add(worker, signed_for(worker, side, small), rest) != g)
    return false;

  form->kind = is_sum ? UP_FORM_UP_POWER_SUM : UP_FORM_UP_POWER;
  form->ups = (side == UP_LEFT ? 1 : -1) * (gint32)(earlier + 1);
  form->nimber = reply->nimber ^ 1;
  mpq_set(form->number, reply->number);
  return true;
}

static void name(Exporter *exporter, UpValue g, UpForm *form) {
  const UpNode *node = up_node(exporter->worker, g);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (name_tiny(exporter, g, side, form) || name_up_power(exporter, g, side, form))
      return;
  if (node->n_options[UP_LEFT] == node->n_options[UP_RIGHT] &&
      up_node_gain(node, UP_LEFT) == up_node_gain(node, UP_RIGHT) &&
      up_value_negative(exporter->worker, g) == g)
    form->kind = UP_FORM_SWITCH;
}

static UpForm *export_listed(Exporter *exporter, UpValue g) {
  const UpNode *node = up_node(exporter->worker, g);
  const guint32 n_left = node->n_options[UP_LEFT];
  const guint32 n_right = node->n_options[UP_RIGHT];
  const gsize count = (gsize)n_left + n_right;
  g_autofree UpForm **options = g_new(UpForm *, count);

  for (gsize i = 0; i < count; i++) {
    options[i] = export_value(exporter, up_node_listed(node, UP_LEFT)[i]);
    if (options[i] == NULL)
      return NULL;
  }
  g_qsort_with_data(options, (gint)n_left, sizeof *options, compare_options, exporter);
  g_qsort_with_data(options + n_left, (gint)n_right, sizeof *options, compare_options, exporter);

  UpForm *form = up_form_new_braces(options, n_left, options + n_left, n_right);
  g_hash_table_insert(exporter->birthdays, form,
                      GUINT_TO_POINTER(up_value_birthday(exporter->worker, g)));
  name(exporter, g, form);
  up_worker_charge(exporter->worker, up_form_bytes(form));
  return form;
}

static UpForm *export_closed(UpWorker *worker, UpValue g) {
  const UpUpStar rest = up_store_up_star(worker, g);
  UpForm *form = up_form_new_number_up_star(NULL, rest.ups, rest.nimber);

  up_value_get_number(worker, up_store_number_part(worker, g), form->number);
  up_worker_charge(worker, up_form_bytes(form));
  return form;
}

/* Borrowed from the exporter; NULL once the worker has halted. */
static UpForm *export_value(Exporter *exporter, UpValue g) {
  UpWorker *worker = exporter->worker;
  UpNode *node = up_node(worker, g);
  UpForm *form = exported(exporter, g);

  if (form != NULL || up_worker_tick(worker))
    return form;

  form = node->kind == UP_NODE_LISTED ? export_listed(exporter, g) : export_closed(worker, g);
  if (form != NULL)
    g_hash_table_insert(exporter->forms, node, form);
  return form;
}

static Exporter exporter_new(UpWorker *worker) {
  return (Exporter){
      .worker = worker,
      .forms = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_form_unref),
      .birthdays = g_hash_table_new(NULL, NULL),
      .power_sums = g_array_new(FALSE, FALSE, sizeof(UpValue)),
  };
}

static void exporter_clear(Exporter *exporter) {
  g_hash_table_unref(exporter->forms);
  g_hash_table_unref(exporter->birthdays);
  g_array_unref(exporter->power_sums);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exporter, exporter_clear)

UpForm *up_value_to_form(UpWorker *worker, UpValue g) {
  if (up_node(worker, g)->kind != UP_NODE_LISTED)
    return export_closed(worker, g);

  g_auto(Exporter) exporter = exporter_new(worker);
  UpForm *form = export_value(&exporter, g);
  return form != NULL ? up_form_ref(form) : export_closed(worker, UP_VALUE_ZERO);
}

static int compare_values(gconstpointer first, gconstpointer second, gpointer exporter) {
  const UpForm *a = exported(exporter, *(const UpValue *)first);
  const UpForm *b = exported(exporter, *(const UpValue *)second);

  return compare_options((gconstpointer)&a, (gconstpointer)&b, exporter);
}

void up_values_sort(UpWorker *worker, UpValue *values, gsize count) {
  g_auto(Exporter) exporter = exporter_new(worker);

  for (gsize i = 0; i < count; i++)
    if (export_value(&exporter, values[i]) == NULL)
      return;
  g_qsort_with_data(values, (gint)count, sizeof *values, compare_values, &exporter);
}

static UpValue import_form(UpWorker *worker, UpForm *form, GHashTable *values) {
  gpointer known = NULL;

  if (form->kind == UP_FORM_NUMBER_UP_STAR)
    return up_value_number_up_star(worker, up_value_number(worker, form->number), form->ups,
                                   form->nimber);
  if (g_hash_table_lookup_extended(values, form, NULL, &known) || up_worker_tick(worker))
    return GPOINTER_TO_UINT(known);

  guint32 *mark = worker->scratch_top;
  UpOptions options;
  if (!up_options_push(worker, &options, form->n_listed[UP_LEFT], form->n_listed[UP_RIGHT]))
    return UP_VALUE_ZERO;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < options.count[side] && !up_worker_tick(worker); i++)
      options.options[side][i] = import_form(worker, form->listed[side][i], values);

  const UpValue g = up_options_value(worker, &options);
  worker->scratch_top = mark;
  g_hash_table_insert(values, form, GUINT_TO_POINTER(g));
  return g;
}

UpValue up_form_value(UpWorker *worker, UpForm *form) {
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);

  return import_form(worker, form, values);
}
