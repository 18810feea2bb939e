#include "engine/explain/census/signs.h"
#include "engine/language/print.h"
#include "widgets/figures/census/number-tree.h"

static char *signs_of(UpNumberNode node) {
  const guint days = up_number_node_day(node);
  char *signs = g_malloc0(days + 1);

  for (guint day = days; day > 0; day--, node /= 2)
    signs[day - 1] = node % 2 == 1 ? '+' : '-';
  return signs;
}

UpNumberNode up_number_node_of_signs(const char *signs) {
  UpNumberNode node = UP_TREE_ROOT;

  for (; *signs != '\0' && up_number_node_day(node) < UP_PATH_LAST_DAY; signs++)
    node = 2 * node + (*signs == '+');
  return node;
}

UpNumberNode up_number_node_option(UpNumberNode node, UpSide side) {
  g_autofree char *signs = signs_of(node);
  const guint day = up_number_node_day(node);
  const gssize option_day = up_signs_option(signs, day, side);

  return option_day < 0 ? 0 : node >> (day - option_day);
}

UpForm *up_number_node_number(UpNumberNode node) {
  g_autofree char *signs = signs_of(node);
  mpq_t number;

  mpq_init(number);
  up_signs_number(number, signs, up_number_node_day(node));

  UpForm *form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return form;
}

UpForm *up_number_node_form(UpNumberNode node) {
  const UpNumberNode lower = up_number_node_option(node, UP_LEFT);
  const UpNumberNode upper = up_number_node_option(node, UP_RIGHT);
  g_autoptr(UpForm) left = lower != 0 ? up_number_node_number(lower) : NULL;
  g_autoptr(UpForm) right = upper != 0 ? up_number_node_number(upper) : NULL;

  return up_form_new_braces(&left, left != NULL, &right, right != NULL);
}

UpMaths *up_say_node(UpNumberNode node) {
  g_autoptr(UpForm) number = up_number_node_number(node);

  return up_maths_new_rational(number->number);
}

UpMaths *up_say_node_form(UpNumberNode node) {
  g_autoptr(UpForm) form = up_number_node_form(node);

  return up_form_to_maths(form, G_MAXUINT8);
}

/* They are one word, so that there is no room between them. */
UpMaths *up_say_node_signs(UpNumberNode node) {
  g_autoptr(GString) signs = g_string_new(NULL);
  g_autofree char *ascii = signs_of(node);

  for (const char *sign = ascii; *sign != '\0'; sign++)
    g_string_append(signs, *sign == '+' ? "+" : "−");
  return up_maths_new_word(signs->str);
}
