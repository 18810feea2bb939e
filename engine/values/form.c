#include "engine/values/form.h"

#include "engine/values/closed-form.h"

enum {
  OVERHEAD_BYTES = 128 /* of the allocator, GMP and an entry in a hash table */
};

static UpForm *new_form(UpFormKind kind, guint32 n_left, guint32 n_right) {
  UpForm *form = g_malloc0(sizeof *form + ((gsize)n_left + n_right) * sizeof(UpForm *));

  g_atomic_ref_count_init(&form->references);
  form->kind = kind;
  mpq_init(form->number);
  form->n_listed[UP_LEFT] = n_left;
  form->n_listed[UP_RIGHT] = n_right;
  form->listed[UP_LEFT] = (UpForm **)(form + 1);
  form->listed[UP_RIGHT] = form->listed[UP_LEFT] + n_left;
  return form;
}

/* The forms that this one holds: Left's options, Right's, and then any argument. */

static gsize count_children(const UpForm *form) {
  return (gsize)form->n_listed[UP_LEFT] + form->n_listed[UP_RIGHT] + (form->argument != NULL);
}

static UpForm *child(const UpForm *form, gsize index) {
  const gsize n_options = (gsize)form->n_listed[UP_LEFT] + form->n_listed[UP_RIGHT];

  return index < n_options ? form->listed[UP_LEFT][index] : form->argument;
}

static void set_option(UpForm *form, UpSide side, guint32 index, UpForm *option) {
  form->listed[side][index] = up_form_ref(option);
  form->depth = MAX(form->depth, option->depth + 1);
}

UpForm *up_form_new_number_up_star(mpq_srcptr number, gint32 ups, guint32 nimber) {
  UpForm *form = new_form(UP_FORM_NUMBER_UP_STAR, 0, 0);

  if (number != NULL)
    mpq_set(form->number, number);
  form->ups = ups;
  form->nimber = nimber;
  return form;
}

UpForm *up_form_new_braces(UpForm *const *left, guint32 n_left, UpForm *const *right,
                           guint32 n_right) {
  UpForm *form = new_form(UP_FORM_BRACES, n_left, n_right);

  for (guint32 i = 0; i < n_left; i++)
    set_option(form, UP_LEFT, i, left[i]);
  for (guint32 i = 0; i < n_right; i++)
    set_option(form, UP_RIGHT, i, right[i]);
  return form;
}

UpForm *up_form_new_switch(UpForm *const *left, guint32 n_left) {
  UpForm *form = new_form(UP_FORM_SWITCH, n_left, n_left);

  for (guint32 i = 0; i < n_left; i++) {
    g_autoptr(UpForm) negative = up_form_negative(left[i]);

    set_option(form, UP_LEFT, i, left[i]);
    set_option(form, UP_RIGHT, i, negative);
  }
  return form;
}

UpForm *up_form_ref(UpForm *form) {
  g_atomic_ref_count_inc(&form->references);
  return form;
}

void up_form_unref(UpForm *form) {
  GSList *dead = g_atomic_ref_count_dec(&form->references) ? g_slist_prepend(NULL, form) : NULL;

  while (dead != NULL) {
    UpForm *next = dead->data;

    dead = g_slist_delete_link(dead, dead);
    for (gsize i = 0; i < count_children(next); i++)
      if (g_atomic_ref_count_dec(&child(next, i)->references))
        dead = g_slist_prepend(dead, child(next, i));
    mpq_clear(next->number);
    g_free(next);
  }
}

typedef struct {
  UpForm *form;
  gsize next_child;
} Visit;

static GPtrArray *walk(UpForm *form, bool enter_switches) {
  GPtrArray *followers = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));

  g_array_append_vals(path, &(Visit){form, 0}, 1);
  while (path->len > 0) {
    Visit *visit = &g_array_index(path, Visit, path->len - 1);

    if (visit->next_child == count_children(visit->form) ||
        (!enter_switches && visit->form->kind == UP_FORM_SWITCH)) {
      g_ptr_array_add(followers, visit->form);
      g_array_set_size(path, path->len - 1);
      continue;
    }

    UpForm *next = child(visit->form, visit->next_child++);
    if (g_hash_table_add(seen, next))
      g_array_append_vals(path, &(Visit){next, 0}, 1);
  }
  return followers;
}

GPtrArray *up_form_followers(UpForm *form) {
  return walk(form, true);
}

/* `negatives` has those of its options. A switch is its own negative. */
static UpForm *negate_one(UpForm *form, GHashTable *negatives) {
  if (form->kind == UP_FORM_SWITCH)
    return up_form_ref(form);

  UpForm *negative = new_form(form->kind, form->n_listed[UP_RIGHT], form->n_listed[UP_LEFT]);
  mpq_neg(negative->number, form->number);
  negative->ups = -form->ups;
  negative->nimber = form->nimber;
  if (form->argument != NULL) {
    negative->kind = form->kind == UP_FORM_TINY ? UP_FORM_MINY : UP_FORM_TINY;
    negative->argument = up_form_ref(form->argument);
  }
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < form->n_listed[side]; i++)
      set_option(negative, up_opponent(side), i,
                 g_hash_table_lookup(negatives, form->listed[side][i]));
  return negative;
}

UpForm *up_form_negative(UpForm *form) {
  g_autoptr(GPtrArray) followers = walk(form, false);
  g_autoptr(GHashTable) negatives =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_form_unref);

  for (guint i = 0; i < followers->len; i++)
    g_hash_table_insert(negatives, followers->pdata[i], negate_one(followers->pdata[i], negatives));
  return up_form_ref(g_hash_table_lookup(negatives, form));
}

gsize up_form_bytes(const UpForm *form) {
  const gsize n_limbs = mpz_size(mpq_numref(form->number)) + mpz_size(mpq_denref(form->number));

  return sizeof *form + OVERHEAD_BYTES + count_children(form) * sizeof(UpForm *) +
         n_limbs * sizeof(mp_limb_t);
}

gsize up_form_negative_bytes(UpForm *form) {
  if (count_children(form) == 0)
    return up_form_bytes(form);

  g_autoptr(GPtrArray) followers = walk(form, false);
  gsize bytes = 0;
  for (guint i = 0; i < followers->len; i++)
    bytes += up_form_bytes(followers->pdata[i]);
  return bytes;
}

static UpUpStar up_star_of(const UpForm *form) {
  return (UpUpStar){form->ups, form->nimber};
}

bool up_form_is_number(const UpForm *form) {
  return form->kind == UP_FORM_NUMBER_UP_STAR && up_up_star_is_zero(up_star_of(form));
}

guint32 up_form_n_options(const UpForm *form, UpSide side) {
  if (form->kind != UP_FORM_NUMBER_UP_STAR)
    return form->n_listed[side];
  return up_form_is_number(form) ? up_dyadic_has_option(form->number, side)
                                 : up_up_star_n_options(up_star_of(form), side);
}

UpForm *up_form_option(const UpForm *form, UpSide side, guint32 index) {
  g_assert(index < up_form_n_options(form, side));
  if (form->kind != UP_FORM_NUMBER_UP_STAR)
    return up_form_ref(form->listed[side][index]);

  if (up_form_is_number(form)) {
    UpForm *option = up_form_new_number_up_star(NULL, 0, 0);
    up_dyadic_option(option->number, form->number, side);
    return option;
  }

  const UpUpStar option = up_up_star_option(up_star_of(form), side, index);
  return up_form_new_number_up_star(form->number, option.ups, option.nimber);
}
