#include "engine/games/poset/diagram.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_NAMED_IN_CYCLE = 24
};

/* Drafts */

UpDiagramDraft *up_diagram_draft_new(void) {
  UpDiagramDraft *draft = g_new0(UpDiagramDraft, 1);

  draft->poison = UP_NO_ELEMENT;
  return draft;
}

guint up_diagram_draft_add(UpDiagramDraft *draft, const char *name, UpGraphPoint at,
                           GError **error) {
  if (draft->size == UP_LIMIT_POSET_ELEMENTS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the poset is beyond the limit of %d elements"),
                UP_LIMIT_POSET_ELEMENTS);
    return UP_NO_ELEMENT;
  }

  UpElement *element = &draft->elements[draft->size];
  g_strlcpy(element->name, name, sizeof element->name);
  element->at = at;
  return draft->size++;
}

static guint find_name(const UpElement *elements, guint size, const char *name) {
  for (guint i = 0; i < size; i++)
    if (g_str_equal(elements[i].name, name))
      return i;
  return UP_NO_ELEMENT;
}

guint up_diagram_draft_find(const UpDiagramDraft *draft, const char *name) {
  return find_name(draft->elements, draft->size, name);
}

gsize up_element_name_length(const char *text) {
  gsize length = 0;

  while (g_ascii_isalnum(text[length]) ||
         (length > 0 && (text[length] == '_' || text[length] == '\'')))
    length++;
  return length;
}

bool up_element_check_name(const char *name, GError **error) {
  const gsize length = up_element_name_length(name);

  if (length > UP_LIMIT_POSET_NAME)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a name is beyond the limit of %d characters"),
                UP_LIMIT_POSET_NAME);
  else if (length == 0 || name[length] != '\0')
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("a name is made of letters and digits, and may go on with _ and '"));
  else
    return true;
  return false;
}

/* The order that a draft implies */

typedef struct {
  const UpDiagramDraft *draft;
  UpElements above[UP_LIMIT_POSET_ELEMENTS];
  UpElements done;
  UpElements on_path;
  guint path[UP_LIMIT_POSET_ELEMENTS];
  guint n_path;
  guint rising[UP_LIMIT_POSET_ELEMENTS]; /* filled from its end */
  guint n_waiting;
  guint rank[UP_LIMIT_POSET_ELEMENTS];
} Closure;

static void name_cycle(const Closure *closure, guint again, GError **error) {
  const UpElement *elements = closure->draft->elements;
  g_autoptr(GString) names = g_string_new(NULL);
  guint start = 0;

  while (closure->path[start] != again)
    start++;
  for (guint i = start; i < MIN(closure->n_path, start + MOST_NAMED_IN_CYCLE); i++)
    g_string_append_printf(names, "%s < ", elements[closure->path[i]].name);
  if (closure->n_path > start + MOST_NAMED_IN_CYCLE)
    g_string_append(names, "… < ");
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("a poset cannot have the cycle %s%s"), names->str,
              elements[again].name);
}

static bool close_element(Closure *closure, guint element, GError **error) {
  if (up_elements_has(&closure->done, element))
    return true;
  if (up_elements_has(&closure->on_path, element)) {
    name_cycle(closure, element, error);
    return false;
  }

  up_elements_put(&closure->on_path, element);
  closure->path[closure->n_path++] = element;
  UP_EACH_ELEMENT (upper, &closure->draft->uppers[element]) {
    if (!close_element(closure, upper, error))
      return false;
    up_elements_add(&closure->above[element], &closure->above[upper]);
  }
  closure->n_path--;
  up_elements_put(&closure->above[element], element);
  up_elements_put(&closure->done, element);
  closure->rising[--closure->n_waiting] = element;
  return true;
}

static bool put_poison_below_all(Closure *closure, GError **error) {
  const UpDiagramDraft *draft = closure->draft;

  for (guint i = 0; i < draft->size; i++) {
    if (up_elements_has(&draft->uppers[i], draft->poison)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("the poison %s is the least element, so %s cannot lie below it"),
                  draft->elements[draft->poison].name, draft->elements[i].name);
      return false;
    }
    up_elements_put(&closure->above[draft->poison], i);
    closure->rank[i] = i != draft->poison;
  }
  return true;
}

static int by_rank_and_name(gconstpointer first, gconstpointer second, gpointer data) {
  const Closure *closure = data;
  const guint a = *(const guint *)first;
  const guint b = *(const guint *)second;
  const char *a_name = closure->draft->elements[a].name;
  const char *b_name = closure->draft->elements[b].name;

  if (closure->draft->is_sorted)
    return (int)a - (int)b;
  if (closure->rank[a] != closure->rank[b])
    return (int)closure->rank[a] - (int)closure->rank[b];
  return strlen(a_name) != strlen(b_name) ? (int)strlen(a_name) - (int)strlen(b_name)
                                          : strcmp(a_name, b_name);
}

static bool close_draft(Closure *closure, GError **error) {
  const UpDiagramDraft *draft = closure->draft;

  closure->n_waiting = draft->size;
  for (guint i = 0; i < draft->size; i++)
    if (!close_element(closure, i, error))
      return false;
  if (draft->poison != UP_NO_ELEMENT && !put_poison_below_all(closure, error))
    return false;
  for (guint i = 0; i < draft->size; i++) {
    const guint lower = closure->rising[i];

    UP_EACH_ELEMENT (upper, &draft->uppers[lower])
      closure->rank[upper] = MAX(closure->rank[upper], closure->rank[lower] + 1);
  }
  g_qsort_with_data(closure->rising, (gint)draft->size, sizeof(guint), by_rank_and_name, closure);
  return true;
}

/* Diagrams */

static void number_elements(UpDiagram *diagram, const Closure *closure) {
  g_autofree guint *numbers = g_new(guint, diagram->size);

  for (guint i = 0; i < diagram->size; i++)
    numbers[closure->rising[i]] = i;
  for (guint i = 0; i < diagram->size; i++) {
    const guint drafted = closure->rising[i];

    diagram->elements[i] = closure->draft->elements[drafted];
    diagram->rank[i] = closure->rank[drafted];
    UP_EACH_ELEMENT (upper, &closure->above[drafted])
      up_elements_put(&diagram->above[i], numbers[upper]);
  }
}

static bool find_covers(UpDiagram *diagram, GError **error) {
  for (guint lower = 0; lower < diagram->size; lower++) {
    UpElements rest = diagram->above[lower];

    up_elements_drop(&rest, lower);
    UP_EACH_ELEMENT (upper, &rest) {
      g_array_append_vals(diagram->covers, &(UpCover){lower, upper}, 1);
      up_elements_remove(&rest, &diagram->above[upper]);
    }
    if (diagram->covers->len > UP_LIMIT_POSET_COVERS) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("the poset's diagram is beyond the limit of %d lines"), UP_LIMIT_POSET_COVERS);
      return false;
    }
  }
  return true;
}

static bool is_crowded(const UpDiagram *diagram, guint element) {
  const UpGraphPoint at = diagram->elements[element].at;

  for (guint i = 0; i < diagram->size; i++) {
    const UpGraphPoint other = diagram->elements[i].at;

    if (i != element && ABS(other.x - at.x) < UP_GRAPH_UNIT &&
        ABS(other.y - at.y) < UP_GRAPH_UNIT / 2)
      return true;
  }
  return false;
}

static void lower_poison(UpDiagram *diagram) {
  gint32 lowest = G_MAXINT32;

  for (guint i = 1; i < diagram->size; i++)
    lowest = MIN(lowest, diagram->elements[i].at.y);
  if (lowest <= diagram->elements[0].at.y)
    diagram->elements[0].at.y = lowest - UP_GRAPH_UNIT;
}

/* A lifted element steps aside from any that is in its way, for a few steps. */
static bool settle_places(UpDiagram *diagram, GError **error) {
  const gint32 reach = UP_LIMIT_GRAPH_REACH * UP_GRAPH_UNIT;
  UpElements lifted = {0};

  if (diagram->has_poison)
    lower_poison(diagram);
  for (guint i = 0; i < diagram->covers->len; i++) {
    const UpCover cover = up_diagram_cover(diagram, i);
    const gint32 floor = diagram->elements[cover.lower].at.y;

    if (diagram->elements[cover.upper].at.y <= floor) {
      diagram->elements[cover.upper].at.y = floor + UP_GRAPH_UNIT;
      up_elements_put(&lifted, cover.upper);
    }
  }
  for (guint i = 0; i < diagram->size; i++) {
    UpGraphPoint *at = &diagram->elements[i].at;

    for (guint step = 0; step < 32 && up_elements_has(&lifted, i) && is_crowded(diagram, i); step++)
      at->x += UP_GRAPH_UNIT / 2;
    if (ABS(at->x) > reach || ABS(at->y) > reach) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a coordinate is beyond the limit of %d"),
                  UP_LIMIT_GRAPH_REACH);
      return false;
    }
  }
  return true;
}

UpDiagram *up_diagram_new(const UpDiagramDraft *draft, GError **error) {
  g_autofree Closure *closure = g_new0(Closure, 1);

  closure->draft = draft;
  if (!close_draft(closure, error))
    return NULL;

  g_autoptr(UpDiagram) diagram = g_atomic_rc_box_new0(UpDiagram);
  diagram->size = draft->size;
  diagram->elements = g_new(UpElement, draft->size);
  diagram->above = g_new0(UpElements, draft->size);
  diagram->rank = g_new(guint, draft->size);
  diagram->covers = g_array_new(FALSE, FALSE, sizeof(UpCover));
  diagram->has_poison = draft->poison != UP_NO_ELEMENT;
  diagram->is_placed = draft->is_placed && draft->size > 0;
  diagram->factors = draft->factors;
  number_elements(diagram, closure);
  if (!find_covers(diagram, error) || (diagram->is_placed && !settle_places(diagram, error)))
    return NULL;
  return g_steal_pointer(&diagram);
}

UpDiagram *up_diagram_ref(const UpDiagram *diagram) {
  return g_atomic_rc_box_acquire((UpDiagram *)diagram);
}

static void clear(gpointer data) {
  UpDiagram *diagram = data;

  g_free(diagram->elements);
  g_free(diagram->above);
  g_free(diagram->rank);
  g_array_unref(diagram->covers);
  g_free(diagram->places);
}

void up_diagram_unref(UpDiagram *diagram) {
  g_atomic_rc_box_release_full(diagram, clear);
}

guint up_diagram_find(const UpDiagram *diagram, const char *name) {
  return find_name(diagram->elements, diagram->size, name);
}

/* The set is the union of the cones above its minimal members, so a component is a union of cones
 * that overlap. */
UpElements up_diagram_component(const UpDiagram *diagram, const UpElements *set) {
  UpElements component = up_elements_common(set, &diagram->above[up_elements_from(set, 0)]);

  for (bool grew = true; grew;) {
    UpElements rest = *set;

    grew = false;
    up_elements_remove(&rest, &component);
    UP_EACH_ELEMENT (least, &rest) {
      const UpElements cone = up_elements_common(set, &diagram->above[least]);
      const UpElements shared = up_elements_common(&cone, &component);

      up_elements_remove(&rest, &cone);
      if (!up_elements_are_none(&shared)) {
        up_elements_add(&component, &cone);
        grew = true;
      }
    }
  }
  return component;
}

guint up_diagram_maximum(const UpDiagram *diagram, const UpElements *set) {
  UpElements bounds = *set;

  UP_EACH_ELEMENT (element, set)
    bounds = up_elements_common(&bounds, &diagram->above[element]);
  return up_elements_from(&bounds, 0);
}

void up_diagram_exponents(const UpDiagram *diagram, guint element, guint *exponents) {
  const UpFactors *factors = &diagram->factors;
  guint64 number = g_ascii_strtoull(diagram->elements[element].name, NULL, 10);

  for (guint i = 0; i < factors->n_primes; i++)
    for (exponents[i] = 0; number % factors->primes[i] == 0; number /= factors->primes[i])
      exponents[i]++;
}
