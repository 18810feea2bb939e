#include "engine/rules/heap-rule.h"

#include <glib/gi18n-lib.h>

enum {
  SUBTRACTS = UP_LEAVES_NONE | UP_LEAVES_ONE
};

/* Where `amount` is, or else where it belongs. */
static bool find_amount(const GArray *amounts, guint64 amount, guint *index) {
  for (*index = 0; *index < amounts->len; ++*index)
    if (g_array_index(amounts, guint32, *index) >= amount)
      return g_array_index(amounts, guint32, *index) == amount;
  return false;
}

GArray *up_amounts_read(const char *text, GError **error) {
  g_autofree char *bare = g_strstrip(g_strdup(text));
  g_auto(GStrv) items = g_strsplit(bare, ",", UP_LIMIT_AMOUNTS + 1);
  g_autoptr(GArray) amounts = g_array_new(FALSE, FALSE, sizeof(guint32));

  for (guint i = 0; items[i] != NULL; i++) {
    const char *digits = g_strstrip(items[i]);
    const guint64 amount = g_ascii_strtoull(digits, NULL, 10);
    guint index = 0;

    if (i == UP_LIMIT_AMOUNTS || (g_ascii_isdigit(*digits) && amount > UP_LIMIT_HEAP_TABLE)) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("the limit for each player is %d amounts, of at most %d counters"),
                  UP_LIMIT_AMOUNTS, UP_LIMIT_HEAP_TABLE);
      return NULL;
    }
    if (amount == 0 || digits[strspn(digits, "0123456789")] != '\0') {
      g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                          _("the amounts are whole numbers from 1, with commas between them"));
      return NULL;
    }
    if (!find_amount(amounts, amount, &index))
      g_array_insert_vals(amounts, index, &(guint32){(guint32)amount}, 1);
  }
  return g_steal_pointer(&amounts);
}

static GArray *read_set(const char *text, GError **error) {
  g_autoptr(GArray) amounts = up_amounts_read(text, error);
  GArray *takes = amounts != NULL ? g_array_new(FALSE, FALSE, sizeof(UpTake)) : NULL;

  for (guint i = 0; takes != NULL && i < amounts->len; i++)
    g_array_append_vals(takes, &(UpTake){g_array_index(amounts, guint32, i), SUBTRACTS}, 1);
  return takes;
}

/* What follows a point, whether it is low or raised; or NULL. */
static const char *skip_point(const char *text) {
  static const char *const points[] = {".", "·", "⋅", "∙", "•"};

  for (guint i = 0; i < G_N_ELEMENTS(points); i++)
    if (g_str_has_prefix(text, points[i]))
      return text + strlen(points[i]);
  return NULL;
}

static GArray *read_code(const char *text, GError **error) {
  g_autofree char *bare = g_strstrip(g_strdup(text));
  const char *point = bare + (*bare == '0' || *bare == '4');
  const char *digits = *point == '\0' ? point : skip_point(point);

  if (digits == NULL || digits[strspn(digits, "01234567")] != '\0') {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("an octal code is 0 or 4, a point, and digits from 0 to 7, as in 0.137"));
    return NULL;
  }
  if (strlen(digits) > UP_LIMIT_AMOUNTS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for an octal code is %d digits after its point"), UP_LIMIT_AMOUNTS);
    return NULL;
  }

  GArray *takes = g_array_new(FALSE, FALSE, sizeof(UpTake));
  if (*bare == '4')
    g_array_append_vals(takes, &(UpTake){0, UP_LEAVES_TWO}, 1);
  for (guint i = 0; digits[i] != '\0'; i++)
    if (digits[i] != '0')
      g_array_append_vals(takes, &(UpTake){i + 1, (guint)(digits[i] - '0')}, 1);
  return takes;
}

bool up_heap_rule_read(UpHeapRule *rule, UpHeapKind kind, const char *text, GError **error) {
  *rule = (UpHeapRule){.kind = kind,
                       .takes = (kind == UP_HEAPS_SET ? read_set : read_code)(text, error)};
  for (guint i = 0; rule->takes != NULL && i < rule->takes->len; i++)
    rule->splits |= (g_array_index(rule->takes, UpTake, i).digit & UP_LEAVES_TWO) != 0;
  return rule->takes != NULL;
}

char *up_heap_rule_text(const UpHeapRule *rule, const char *comma) {
  GString *text = g_string_new(rule->kind == UP_HEAPS_CODE ? "0.0" : "");

  for (guint i = 0; i < rule->takes->len; i++) {
    const UpTake take = g_array_index(rule->takes, UpTake, i);
    const gsize place = take.amount > 0 ? take.amount + 1 : 0;

    if (rule->kind == UP_HEAPS_SET) {
      g_string_append_printf(text, "%s%u", i > 0 ? comma : "", (guint)take.amount);
      continue;
    }
    while (text->len <= place)
      g_string_append_c(text, '0');
    text->str[place] = (char)('0' + take.digit);
  }
  return g_string_free(text, FALSE);
}

bool up_heap_rule_take(const UpHeapRule *rule, guint index, UpTake *take) {
  const guint64 number = (guint64)index + 1;

  if (rule->takes == NULL)
    *take = (UpTake){rule->kind == UP_HEAPS_SQUARES ? number * number : number, SUBTRACTS};
  else if (index < rule->takes->len)
    *take = g_array_index(rule->takes, UpTake, index);
  else
    return false;
  return true;
}

guint up_heap_rule_digit(const UpHeapRule *rule, mpz_srcptr amount) {
  if (rule->takes == NULL)
    return mpz_sgn(amount) > 0 && (rule->kind == UP_HEAPS_ANY || mpz_perfect_square_p(amount))
               ? SUBTRACTS
               : 0;
  for (guint i = 0; i < rule->takes->len; i++)
    if (mpz_cmp_ui(amount, (gulong)g_array_index(rule->takes, UpTake, i).amount) == 0)
      return g_array_index(rule->takes, UpTake, i).digit;
  return 0;
}
