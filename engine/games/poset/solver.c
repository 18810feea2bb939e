/* The Grundy value of a poset. These facts are used before any search:
 *
 * - Components add, so two that are isomorphic cancel.
 * - A least element adds 1. Taking it leaves 0, and by induction each other option is 1 more than
 *   it would be without it. So forests need no search at all.
 * - With a maximum the first player wins, by strategy stealing, so the value is not 0. */
#include "engine/games/poset/order.h"
#include "engine/search/nimber-search.h"

#include <math.h>

/* As a guess: the value is wanted, whatever it is. */
#define ANY G_MAXUINT
/* As an answer: the value is not the guess. No sum of values reaches it. */
#define OTHER (1U << 30)

static guint ask_set(UpWorker *worker, const UpPosition *position, UpElements set, guint guess);

static guint search(UpWorker *worker, const UpPosition *position, const UpElements *set,
                    guint guess) {
  g_autoptr(UpPosition) part = up_order_with(position, set);
  guint answer = OTHER;
  mpz_t value;

  mpz_init_set_ui(value, guess);
  if (guess == ANY)
    up_search_grundy(worker, part, value);
  if (guess == ANY || up_search_grundy_equals(worker, part, value))
    answer = (guint)mpz_get_ui(value);
  mpz_clear(value);
  return answer;
}

/* Returns how many it took. */
static guint take_least_elements(const UpDiagram *diagram, UpElements *set) {
  guint count = 0;

  UP_EACH_ELEMENT (least, set) {
    if (!up_elements_within(set, &diagram->above[least]))
      break;
    up_elements_drop(set, least);
    count++;
  }
  return count;
}

static guint ask_component(UpWorker *worker, const UpPosition *position, UpElements set,
                           guint guess) {
  const UpDiagram *diagram = up_position_order(position)->diagram;

  if (guess != ANY && guess > up_elements_count(&set))
    return OTHER;

  const guint stem = take_least_elements(diagram, &set);
  if (guess < stem)
    return OTHER;
  if (stem > 0)
    return stem + ask_set(worker, position, set, guess == ANY ? ANY : guess - stem);
  if (guess == 0 && up_diagram_maximum(diagram, &set) != UP_NO_ELEMENT)
    return OTHER;
  return search(worker, position, &set, guess);
}

/* The set's value; or, if that is not the guess, perhaps OTHER or more. */
static guint ask_set(UpWorker *worker, const UpPosition *position, UpElements set, guint guess) {
  const UpDiagram *diagram = up_position_order(position)->diagram;
  g_autofree guint *twins = g_new(guint, diagram->size);
  UpElements largest = {0};
  guint value = 0;

  up_diagram_pair_off(diagram, &set, twins);
  while (!up_elements_are_none(&set) && !up_worker_should_stop(worker)) {
    UpElements component = up_diagram_component(diagram, &set);

    up_elements_remove(&set, &component);
    if (up_elements_count(&component) > up_elements_count(&largest)) {
      const UpElements smaller = largest;

      largest = component;
      component = smaller;
    }
    if (!up_elements_are_none(&component))
      value ^= ask_component(worker, position, component, ANY);
  }
  if (up_elements_are_none(&largest) || up_worker_should_stop(worker))
    return value;
  return value ^ ask_component(worker, position, largest, guess == ANY ? ANY : guess ^ value);
}

static guint ask(UpWorker *worker, const UpPosition *position, guint guess) {
  /* A large poset takes far longer than a tick stands for. */
  up_worker_poll(worker);
  return ask_set(worker, position, up_order_takeable(up_position_order(position)), guess);
}

static void grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  mpz_set_ui(value, ask(worker, position, ANY));
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  return mpz_cmp_ui(value, UP_LIMIT_POSET_ELEMENTS) <= 0 &&
         mpz_cmp_ui(value, ask(worker, position, (guint)mpz_get_ui(value))) == 0;
}

/* The positions are the antichains, and most of those lie about the widest rank. */
static double effort(const UpPosition *position) {
  const UpOrder *order = up_position_order(position);
  guint widths[UP_LIMIT_POSET_ELEMENTS] = {0};
  const double size = up_elements_count(&order->left);
  guint widest = 1;

  UP_EACH_ELEMENT (i, &order->left) {
    widths[order->diagram->rank[i]]++;
    widest = MAX(widest, widths[order->diagram->rank[i]]);
  }
  return size * pow(1 + size / widest, MIN(widest, 64) * 0.6);
}

const UpGrundySolver up_order_solver = {.grundy = grundy, .equals = equals, .effort = effort};

/* Strategy stealing works in misère play too, if the maximum is not the only move. And whoever
 * takes a least element moves last, so that element is a poison. */
static bool wins_alone(UpWorker *worker, const UpPosition *position, bool *wins) {
  const UpOrder *order = up_position_order(position);
  UpElements set = up_order_takeable(order);
  const guint first = up_elements_from(&set, 0);

  *wins = true;
  if (first == UP_NO_ELEMENT ||
      (up_elements_count(&set) > 1 && up_diagram_maximum(order->diagram, &set) != UP_NO_ELEMENT))
    return true;
  if (!up_elements_within(&set, &order->diagram->above[first]))
    return false;
  up_elements_drop(&set, first);
  *wins = ask_set(worker, position, set, 0) != 0;
  return true;
}

const UpMisereRules up_order_misere = {.split = up_order_split_for_misere,
                                       .wins_alone = wins_alone};
