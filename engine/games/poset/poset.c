/* Chomp on any finite poset. */
#include "engine/games/poset/order.h"

#include <glib/gi18n-lib.h>

static UpPosition *read_poset(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error) {
  if (n_arguments != 1 || arguments[0].string == NULL)
    return up_ruleset_refuse(ruleset, error);
  return up_order_read(arguments[0].string, error);
}

static bool has_poison(const UpPosition *position) {
  return up_position_order(position)->diagram->has_poison;
}

static bool lacks_poison(const UpPosition *position) {
  return !has_poison(position);
}

static UpPosition *toggle_poison(const UpPosition *position, G_GNUC_UNUSED const char *answer,
                                 GError **error) {
  return up_order_set_poison(position, !has_poison(position), error);
}

static UpPosition *make_copy(const UpPosition *position, G_GNUC_UNUSED const char *answer,
                             GError **error) {
  return up_order_double(position, NULL, NULL, error);
}

static char *list_names(const UpPosition *position) {
  const UpOrder *order = up_position_order(position);
  GString *names = g_string_new(NULL);

  UP_EACH_ELEMENT (i, &order->left)
    g_string_append_printf(names, names->len > 0 ? " %s" : "%s", order->diagram->elements[i].name);
  return g_string_free(names, FALSE);
}

static UpPosition *tidy(const UpPosition *position) {
  return up_order_restrict(position, &up_position_order(position)->left, false, NULL);
}

static bool is_tidy(const UpPosition *position) {
  const UpOrder *order = up_position_order(position);

  return !order->diagram->is_placed && up_elements_count(&order->left) == order->diagram->size;
}

static bool is_blank(const UpPosition *position) {
  return up_elements_are_none(&up_position_order(position)->left);
}

static const UpEditing editing = {
    .commands =
        (const UpCommand[]){
            {N_("Poison"), N_("Poison the Least Element, Adding One if Need Be"),
             .applies = lacks_poison, .apply = toggle_poison},
            {N_("Cure"), N_("Let the Least Element Be Taken"), .applies = has_poison,
             .apply = toggle_poison},
            {N_("Double"), N_("Put a Second Copy Beside the Poset"), .apply = make_copy},
            {N_("Names…"), N_("Rename the Elements"), N_("Names, from the bottom up"), list_names,
             .apply = up_order_rename},
            {0},
        },
    .tidy = tidy,
    .is_tidy = is_tidy,
    .is_blank = is_blank,
};

const UpRuleset up_poset_game = {
    .name = "Poset",
    .usage = "Poset(\"a<b<d a<c<d\"), or with a poison Poset(\"[a]<b<d a<c<d\")",
    .title = N_("Poset Chomp"),
    .rules = N_("A move takes an element and everything above it. A poisoned least element cannot "
                "be taken. Whoever has no move loses."),
    .example = "[0]<a<d<g a<e<g 0<b<e<h b<f<h 0<c<f",
    .editing = &editing,
    .read = read_poset,
    .print = up_order_print,
    .solver = &up_order_solver,
    .misere = &up_order_misere,
    UP_ORDER_RULESET,
};
