#include "engine/explain/catalogue.h"

#include "engine/base/worker.h"

struct UpCatalogue {
  UpWorker *worker;
  GHashTable *values;   /* listed UpForm → UpValue */
  GHashTable *forms;    /* UpValue → canonical UpForm */
  GHashTable *finality; /* listed UpForm → bool */
};

UpCatalogue *up_catalogue_new(UpWorker *worker) {
  UpCatalogue *catalogue = g_new(UpCatalogue, 1);
  const GDestroyNotify unref = (GDestroyNotify)up_form_unref;

  *catalogue = (UpCatalogue){worker, g_hash_table_new_full(NULL, NULL, unref, NULL),
                             g_hash_table_new_full(NULL, NULL, NULL, unref),
                             g_hash_table_new_full(NULL, NULL, unref, NULL)};
  return catalogue;
}

void up_catalogue_free(UpCatalogue *catalogue) {
  g_hash_table_unref(catalogue->values);
  g_hash_table_unref(catalogue->forms);
  g_hash_table_unref(catalogue->finality);
  g_free(catalogue);
}

static GArray *option_values(UpCatalogue *catalogue, const UpForm *form, UpSide side) {
  GArray *values = g_array_new(FALSE, FALSE, sizeof(UpValue));

  for (guint32 i = 0; i < form->n_listed[side] && !up_worker_should_stop(catalogue->worker); i++) {
    const UpValue g = up_catalogue_value(catalogue, form->listed[side][i]);

    g_array_append_val(values, g);
  }
  return values;
}

UpValue up_catalogue_value(UpCatalogue *catalogue, UpForm *form) {
  gpointer known = NULL;

  if (form->kind == UP_FORM_NUMBER_UP_STAR)
    return up_form_value(catalogue->worker, form);
  if (g_hash_table_lookup_extended(catalogue->values, form, NULL, &known) ||
      up_worker_tick(catalogue->worker))
    return GPOINTER_TO_UINT(known);

  g_autoptr(GArray) left = option_values(catalogue, form, UP_LEFT);
  g_autoptr(GArray) right = option_values(catalogue, form, UP_RIGHT);
  const UpValue g = up_value_from_options(catalogue->worker, (const UpValue *)left->data, left->len,
                                          (const UpValue *)right->data, right->len);
  g_hash_table_insert(catalogue->values, up_form_ref(form), GUINT_TO_POINTER(g));
  return g;
}

UpForm *up_catalogue_form(UpCatalogue *catalogue, UpValue g) {
  UpForm *known = g_hash_table_lookup(catalogue->forms, GUINT_TO_POINTER(g));

  if (known != NULL)
    return known;

  UpForm *form = up_value_to_form(catalogue->worker, g);
  g_autoptr(GPtrArray) followers = up_form_followers(form);
  g_hash_table_insert(catalogue->forms, GUINT_TO_POINTER(g), form);
  for (guint i = 0; i < followers->len && !up_worker_should_stop(catalogue->worker); i++) {
    gpointer value = GUINT_TO_POINTER(up_catalogue_value(catalogue, followers->pdata[i]));

    if (!g_hash_table_contains(catalogue->forms, value))
      g_hash_table_insert(catalogue->forms, value, up_form_ref(followers->pdata[i]));
  }
  return form;
}

bool up_catalogue_has_options(UpCatalogue *catalogue, UpValue g, UpSide side,
                              const GArray *options) {
  if (options->len != up_value_n_options(catalogue->worker, g, side))
    return false;

  g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < options->len; i++)
    g_hash_table_add(given, GUINT_TO_POINTER(g_array_index(options, UpValue, i)));
  for (guint i = 0; i < options->len; i++)
    if (!g_hash_table_contains(given,
                               GUINT_TO_POINTER(up_value_option(catalogue->worker, g, side, i))))
      return false;
  return true;
}

static bool is_final_for(UpCatalogue *catalogue, const UpForm *form, UpValue g, UpSide side) {
  g_autoptr(GArray) options = option_values(catalogue, form, side);
  bool is_final = up_catalogue_has_options(catalogue, g, side, options);

  for (guint32 i = 0; is_final && i < form->n_listed[side]; i++)
    is_final = up_catalogue_is_final(catalogue, form->listed[side][i]);
  return is_final;
}

/* Braces and switches are the only kinds that can be typed with options of one's own. */
bool up_catalogue_is_final(UpCatalogue *catalogue, UpForm *form) {
  gpointer known = NULL;

  if ((form->kind != UP_FORM_BRACES && form->kind != UP_FORM_SWITCH) ||
      up_worker_should_stop(catalogue->worker))
    return true;
  if (g_hash_table_lookup_extended(catalogue->finality, form, NULL, &known))
    return known != NULL;

  const UpValue g = up_catalogue_value(catalogue, form);
  const bool is_final = up_catalogue_form(catalogue, g)->kind == form->kind &&
                        is_final_for(catalogue, form, g, UP_LEFT) &&
                        is_final_for(catalogue, form, g, UP_RIGHT);
  g_hash_table_insert(catalogue->finality, up_form_ref(form), GUINT_TO_POINTER(is_final));
  return is_final;
}
