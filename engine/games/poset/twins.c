/* Isomorphisms between parts of posets. Elements are coloured by what lies above and below them,
 * and a search then tries to match elements of one colour. */
#include "engine/games/poset/diagram.h"

enum {
  ROUNDS = 3,
  MOST_STEPS = 4000000,
};

typedef struct {
  const UpDiagram *diagram;
  UpElements set;
  guint size;
  guint *members;
  guint64 *colours; /* by index among the members; NULL until they are needed */
  guint64 print;    /* the sum of the colours */
} Copy;

typedef struct {
  const Copy *from;
  const Copy *to;
  guint *turns; /* indices in `from`, in the order in which they are matched */
  guint *mates; /* for each turn, the index in `to` */
  UpElements used;
  gint64 *steps_left;
} Matching;

/* 1 if the first is below the second, 2 if it is above, and otherwise 0. */
static guint relate(const Copy *copy, guint a, guint b) {
  const UpElements *above = copy->diagram->above;

  return a < b ? up_elements_has(&above[copy->members[a]], copy->members[b])
               : 2 * up_elements_has(&above[copy->members[b]], copy->members[a]);
}

static guint64 scramble(guint64 bits) {
  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT(0x9fb21c651e98df25);
  return bits ^ bits >> 29;
}

static void colour(Copy *copy) {
  if (copy->colours != NULL)
    return;

  guint count = 0;
  copy->members = g_new0(guint, copy->size);
  copy->colours = g_new0(guint64, copy->size);
  UP_EACH_ELEMENT (i, &copy->set)
    copy->members[count++] = i;
  for (guint round = 0; round < ROUNDS; round++) {
    g_autofree guint64 *old = g_steal_pointer(&copy->colours);

    copy->colours = g_new0(guint64, copy->size);
    for (guint a = 0; a < copy->size; a++) {
      copy->colours[a] += scramble(old[a] + 1);
      for (guint b = a + 1; b < copy->size; b++)
        if (relate(copy, a, b) != 0) {
          copy->colours[a] += scramble(old[b] + 2);
          copy->colours[b] += scramble(old[a] + 3);
        }
    }
  }
  for (guint a = 0; a < copy->size; a++)
    copy->print += scramble(copy->colours[a]);
}

static Copy copy_of(const UpDiagram *diagram, const UpElements *set) {
  return (Copy){diagram, *set, .size = up_elements_count(set)};
}

static void copy_clear(Copy *copy) {
  g_free(copy->members);
  g_free(copy->colours);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copy, copy_clear)

/* Each turn goes to the element that the earlier ones pin down most. */
static void choose_turns(const Copy *copy, guint *turns) {
  g_autofree int *ties = g_new0(int, copy->size);

  for (guint turn = 0; turn < copy->size; turn++) {
    guint best = 0;

    for (guint a = 1; a < copy->size; a++)
      best = ties[a] > ties[best] ? a : best;
    turns[turn] = best;
    for (guint a = 0; a < copy->size; a++)
      ties[a] += relate(copy, a, best) != 0;
    ties[best] = G_MININT;
  }
}

static bool fits(const Matching *matching, guint turn, guint mate) {
  const guint own = matching->turns[turn];

  --*matching->steps_left;
  if (up_elements_has(&matching->used, mate) ||
      matching->from->colours[own] != matching->to->colours[mate])
    return false;
  for (guint earlier = turn; earlier-- > 0; --*matching->steps_left)
    if (relate(matching->from, own, matching->turns[earlier]) !=
        relate(matching->to, mate, matching->mates[earlier]))
      return false;
  return true;
}

/* A copy mostly lists its elements in the same order, so the search starts at the same index. */
static bool extend(Matching *matching, guint turn) {
  const guint size = matching->from->size;

  for (guint i = 0; turn < size && i<size && * matching->steps_left> 0; i++) {
    const guint mate = (matching->turns[turn] + i) % size;

    if (!fits(matching, turn, mate))
      continue;
    matching->mates[turn] = mate;
    up_elements_put(&matching->used, mate);
    if (extend(matching, turn + 1))
      return true;
    up_elements_drop(&matching->used, mate);
  }
  return turn == size;
}

static bool match(Copy *from, Copy *to, guint *image, gint64 *steps_left) {
  if (from->size != to->size || *steps_left <= 0)
    return false;
  colour(from);
  colour(to);
  if (from->print != to->print)
    return false;

  g_autofree guint *turns = g_new0(guint, from->size);
  g_autofree guint *mates = g_new0(guint, from->size);
  choose_turns(from, turns);
  if (!extend(&(Matching){from, to, turns, mates, .steps_left = steps_left}, 0))
    return false;
  for (guint turn = 0; turn < from->size; turn++)
    image[from->members[turns[turn]]] = to->members[mates[turn]];
  return true;
}

bool up_diagram_match(const UpDiagram *diagram, const UpElements *set, const UpDiagram *other,
                      const UpElements *other_set, guint *image) {
  g_auto(Copy) from = copy_of(diagram, set);
  g_auto(Copy) to = copy_of(other, other_set);

  return match(&from, &to, image, &(gint64){MOST_STEPS});
}

UpElements up_diagram_pair_off(const UpDiagram *diagram, UpElements *set, guint *twin) {
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Copy));
  UpElements rest = *set;
  UpElements earlier = {0};
  gint64 steps_left = MOST_STEPS;

  g_array_set_clear_func(waiting, (GDestroyNotify)copy_clear);
  while (!up_elements_are_none(&rest)) {
    const UpElements component = up_diagram_component(diagram, &rest);
    Copy copy = copy_of(diagram, &component);
    guint i = 0;

    up_elements_remove(&rest, &component);
    while (i < waiting->len && !match(&copy, &g_array_index(waiting, Copy, i), twin, &steps_left))
      i++;
    if (i == waiting->len) {
      g_array_append_val(waiting, copy);
      continue;
    }
    UP_EACH_ELEMENT (element, &component) {
      twin[twin[element]] = element;
      up_elements_put(&earlier, twin[element]);
    }
    up_elements_remove(set, &component);
    g_array_remove_index(waiting, i);
    copy_clear(&copy);
  }
  up_elements_remove(set, &earlier);
  return earlier;
}
