/* A position's key is its text form. The text of a form with listed options can be exponentially
 * long, so those forms are numbered instead, from the leaves up. */
#include "engine/explain/tree/position-keys.h"

#include "engine/rules/literal.h"

struct UpPositionKeys {
  UpSum *start;        /* keeps the forms alive */
  GHashTable *numbers; /* of each follower of its forms */
};

static void append_integer(GString *key, mpz_srcptr integer) {
  g_autofree char *digits = g_malloc(mpz_sizeinbase(integer, 16) + 2);

  g_string_append(key, mpz_get_str(digits, 16, integer));
}

/* All but the options. */
static void append_name(GString *key, const UpForm *form) {
  g_string_append_printf(key, "%d,%d,%u,", form->kind, form->ups, form->nimber);
  append_integer(key, mpq_numref(form->number));
  g_string_append_c(key, '/');
  append_integer(key, mpq_denref(form->number));
}

static void append_number(const UpPositionKeys *keys, const UpForm *form, GString *key) {
  g_string_append_printf(key, "#%u", GPOINTER_TO_UINT(g_hash_table_lookup(keys->numbers, form)));
}

static void number_form(UpWorker *worker, UpPositionKeys *keys, GHashTable *spellings,
                        UpForm *form) {
  g_autoptr(GString) spelling = g_string_new(NULL);

  append_name(spelling, form);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_string_append_c(spelling, '|');
    for (guint32 i = 0; i < form->n_listed[side]; i++)
      append_number(keys, form->listed[side][i], spelling);
  }

  gpointer number = g_hash_table_lookup(spellings, spelling->str);
  if (number == NULL) {
    number = GUINT_TO_POINTER(g_hash_table_size(spellings) + 1);
    g_hash_table_insert(spellings, g_strdup(spelling->str), number);
    up_worker_charge(worker, up_keyed_position_bytes(spelling->len));
  }
  g_hash_table_insert(keys->numbers, form, number);
}

UpPositionKeys *up_position_keys_new(UpWorker *worker, const UpSum *start) {
  UpPositionKeys *keys = g_atomic_rc_box_new(UpPositionKeys);
  g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  *keys = (UpPositionKeys){up_sum_ref(start), g_hash_table_new(NULL, NULL)};
  for (guint term = 0; term < start->n_terms && !up_worker_should_stop(worker); term++) {
    UpForm *form = up_position_form(start->terms[term]);
    if (form == NULL || g_hash_table_contains(keys->numbers, form))
      continue;

    g_autoptr(GPtrArray) followers = up_form_followers(form);
    for (guint i = 0; i < followers->len && !up_worker_should_stop(worker); i++)
      number_form(worker, keys, spellings, followers->pdata[i]);
  }
  return keys;
}

UpPositionKeys *up_position_keys_ref(const UpPositionKeys *keys) {
  return g_atomic_rc_box_acquire((UpPositionKeys *)keys);
}

static void clear_keys(gpointer data) {
  UpPositionKeys *keys = data;

  g_hash_table_unref(keys->numbers);
  up_sum_unref(keys->start);
}

void up_position_keys_unref(UpPositionKeys *keys) {
  g_atomic_rc_box_release_full(keys, clear_keys);
}

void up_position_keys_append(const UpPositionKeys *keys, const UpPosition *position, GString *key) {
  const UpForm *form = up_position_form(position);

  if (form == NULL) {
    g_string_append(key, position->ruleset->name);
    g_string_append_c(key, '(');
    position->ruleset->print(position, key);
  } else if (form->kind == UP_FORM_NUMBER_UP_STAR) {
    append_name(key, form);
  } else {
    append_number(keys, form, key);
  }
  g_string_append_c(key, '\n');
}
