/* Edits of a poset. Each changes a draft of what is left, and makes a new diagram from it. */
#include "engine/games/poset/order.h"

#include <glib/gi18n-lib.h>

enum {
  N_LETTERS = 26,
  COPIES_APART = 3 * UP_GRAPH_UNIT / 2,
};

typedef struct {
  UpDiagramDraft *draft;
  guint drafted[UP_LIMIT_POSET_ELEMENTS]; /* by element of the set: its index in the draft */
} Edit;

static void edit_clear(Edit *edit) {
  g_free(edit->draft);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edit, edit_clear)

/* The draft has the order's covers within the set, and no other relations. */
static void begin_on(Edit *edit, const UpDiagram *diagram, const UpElements *set, bool is_placed) {
  const UpGraphPoint *places = is_placed ? up_diagram_places(diagram) : NULL;
  UpDiagramDraft *draft = edit->draft = up_diagram_draft_new();

  draft->is_placed = is_placed;
  UP_EACH_ELEMENT (i, set)
    edit->drafted[i] = up_diagram_draft_add(draft, diagram->elements[i].name,
                                            is_placed ? places[i] : (UpGraphPoint){0}, NULL);
  if (diagram->has_poison && up_elements_has(set, 0))
    draft->poison = 0;
  UP_EACH_ELEMENT (lower, set) {
    UpElements rest = up_elements_common(set, &diagram->above[lower]);

    up_elements_drop(&rest, lower);
    UP_EACH_ELEMENT (upper, &rest) {
      up_elements_put(&draft->uppers[edit->drafted[lower]], edit->drafted[upper]);
      up_elements_remove(&rest, &diagram->above[upper]);
    }
  }
}

/* Unless it `pins` the places, an automatic layout stays automatic. */
static void begin(Edit *edit, const UpPosition *position, bool pins) {
  const UpOrder *order = up_position_order(position);

  begin_on(edit, order->diagram, &order->left, pins || order->diagram->is_placed);
}

static UpPosition *finish(const Edit *edit, GError **error) {
  return up_order_new(&up_poset_game, edit->draft, error);
}

/* It is named a to z, and then a1 to z1, and so on. */
static guint add_fresh(UpDiagramDraft *draft, UpGraphPoint at, GError **error) {
  char name[UP_LIMIT_POSET_NAME + 1] = "a";

  for (guint i = 1; up_diagram_draft_find(draft, name) != UP_NO_ELEMENT; i++)
    g_snprintf(name, sizeof name, "%c%.0u", 'a' + i % N_LETTERS, i / N_LETTERS);
  return up_diagram_draft_add(draft, name, at, error);
}

/* It has the name that is wanted if that is free, and otherwise that name with primes. */
static guint add_like(UpDiagramDraft *draft, const char *wanted, UpGraphPoint at, GError **error) {
  char name[UP_LIMIT_POSET_NAME + 1];

  g_strlcpy(name, wanted, sizeof name);
  while (up_diagram_draft_find(draft, name) != UP_NO_ELEMENT)
    if (g_strlcat(name, "'", sizeof name) >= sizeof name)
      return add_fresh(draft, at, error);
  return up_diagram_draft_add(draft, name, at, error);
}

UpPosition *up_order_add(const UpPosition *position, UpGraphPoint at, GError **error) {
  g_auto(Edit) edit = {0};

  begin(&edit, position, true);
  return add_fresh(edit.draft, at, error) != UP_NO_ELEMENT ? finish(&edit, error) : NULL;
}

static guint draft_end(const Edit *edit, UpOrderEnd end, GError **error) {
  return end.element != UP_NO_ELEMENT ? edit->drafted[end.element]
                                      : add_fresh(edit->draft, end.at, error);
}

UpPosition *up_order_link(const UpPosition *position, UpOrderEnd lower, UpOrderEnd upper,
                          GError **error) {
  const UpDiagram *diagram = up_position_order(position)->diagram;
  g_auto(Edit) edit = {0};

  if (lower.element != UP_NO_ELEMENT && lower.element != upper.element &&
      up_elements_has(&diagram->above[lower.element], upper.element)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the diagram shows already that %s < %s"),
                diagram->elements[lower.element].name, diagram->elements[upper.element].name);
    return NULL;
  }
  begin(&edit, position, true);

  const guint from = draft_end(&edit, lower, error);
  const guint to = from != UP_NO_ELEMENT ? draft_end(&edit, upper, error) : from;
  if (to == UP_NO_ELEMENT)
    return NULL;
  up_elements_put(&edit.draft->uppers[from], to);
  return finish(&edit, error);
}

UpPosition *up_order_unlink(const UpPosition *position, UpCover cover, GError **error) {
  g_auto(Edit) edit = {0};

  if (up_diagram_is_poison(up_position_order(position)->diagram, cover.lower)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the poison lies below every other element"));
    return NULL;
  }
  begin(&edit, position, true);
  up_elements_drop(&edit.draft->uppers[edit.drafted[cover.lower]], edit.drafted[cover.upper]);
  return finish(&edit, error);
}

UpPosition *up_order_restrict(const UpPosition *position, const UpElements *set, bool keeps_places,
                              GError **error) {
  g_auto(Edit) edit = {0};

  begin_on(&edit, up_position_order(position)->diagram, set, keeps_places);
  return finish(&edit, error);
}

UpPosition *up_order_remove(const UpPosition *position, guint element, GError **error) {
  UpElements rest = up_position_order(position)->left;

  up_elements_drop(&rest, element);
  return up_order_restrict(position, &rest, true, error);
}

UpPosition *up_order_place(const UpPosition *position, guint element, UpGraphPoint at,
                           GError **error) {
  g_auto(Edit) edit = {0};

  begin(&edit, position, true);
  edit.draft->elements[edit.drafted[element]].at = at;
  return finish(&edit, error);
}

/* To the left of the line x = 0, with any poison on that line. */
static void move_aside(UpDiagramDraft *draft) {
  const guint first = draft->poison != UP_NO_ELEMENT;
  gint32 right = G_MININT32;

  for (guint i = first; i < draft->size; i++)
    right = MAX(right, draft->elements[i].at.x);
  for (guint i = 0; i < draft->size; i++)
    draft->elements[i].at.x = i < first ? 0 : draft->elements[i].at.x - right - COPIES_APART / 2;
}

UpPosition *up_order_double(const UpPosition *position, const char *const *names, guint *twins,
                            GError **error) {
  const UpElements takeable = up_order_takeable(up_position_order(position));
  const guint count = up_elements_count(&takeable);
  g_auto(Edit) edit = {0};

  begin(&edit, position, false);

  UpDiagramDraft *draft = edit.draft;
  move_aside(draft);
  UP_EACH_ELEMENT (i, &takeable) {
    const UpElement *original = &draft->elements[edit.drafted[i]];
    const guint copy = add_like(draft, names != NULL ? names[i] : original->name,
                                (UpGraphPoint){-original->at.x, original->at.y}, error);

    if (copy == UP_NO_ELEMENT)
      return NULL;
    UP_EACH_ELEMENT (upper, &draft->uppers[edit.drafted[i]])
      if (upper + count < UP_LIMIT_POSET_ELEMENTS) /* or else a later copy fails */
        up_elements_put(&draft->uppers[copy], upper + count);
  }

  UpPosition *doubled = finish(&edit, error);
  for (guint i = draft->size - count; doubled != NULL && twins != NULL && i < draft->size; i++) {
    const UpDiagram *diagram = up_position_order(doubled)->diagram;
    const guint original = up_diagram_find(diagram, draft->elements[i - count].name);
    const guint copy = up_diagram_find(diagram, draft->elements[i].name);

    twins[original] = copy;
    twins[copy] = original;
  }
  return doubled;
}

static UpGraphPoint point_below(const UpDiagramDraft *draft) {
  gint64 total = 0;
  gint32 lowest = draft->elements[0].at.y;

  for (guint i = 0; i < draft->size; i++) {
    total += draft->elements[i].at.x;
    lowest = MIN(lowest, draft->elements[i].at.y);
  }
  return (UpGraphPoint){(gint32)(total / MAX(draft->size, 1)), lowest - UP_GRAPH_UNIT};
}

UpPosition *up_order_set_poison(const UpPosition *position, bool poisoned, GError **error) {
  const UpOrder *order = up_position_order(position);
  const guint first = up_elements_from(&order->left, 0);
  const bool has_least =
      first != UP_NO_ELEMENT && up_elements_within(&order->left, &order->diagram->above[first]);
  g_auto(Edit) edit = {0};

  begin(&edit, position, false);
  edit.draft->poison = !poisoned   ? UP_NO_ELEMENT
                       : has_least ? edit.drafted[first]
                                   : add_like(edit.draft, "0", point_below(edit.draft), error);
  return !poisoned || edit.draft->poison != UP_NO_ELEMENT ? finish(&edit, error) : NULL;
}

UpPosition *up_order_rename(const UpPosition *position, const char *names, GError **error) {
  g_auto(GStrv) words = g_strsplit_set(names, " ,", -1);
  g_auto(Edit) edit = {0};

  begin(&edit, position, true);

  const guint size = edit.draft->size;
  guint count = 0;
  for (guint i = 0; i < size; i++)
    edit.draft->elements[i].name[0] = '\0';
  for (char **word = words; *word != NULL && count <= size; word++) {
    if (**word == '\0' || count++ == size)
      continue;
    if (!up_element_check_name(*word, error))
      return NULL;
    if (up_diagram_draft_find(edit.draft, *word) != UP_NO_ELEMENT) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the name %s is used twice"), *word);
      return NULL;
    }
    g_strlcpy(edit.draft->elements[count - 1].name, *word, UP_LIMIT_POSET_NAME + 1);
  }
  if (count != size) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                ngettext("the poset needs %u name", "the poset needs %u names", size), size);
    return NULL;
  }
  return finish(&edit, error);
}
