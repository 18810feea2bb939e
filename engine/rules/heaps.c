#include "engine/rules/heaps.h"

#include <glib/gi18n-lib.h>

#define FROM_THE_FRONT UP_MOVE_LAYOUT_MARK "front"

typedef struct {
  UpPosition head;
  GArray *amounts[2]; /* shared, and never changed */
  UpHeapRule rule;    /* where there are no amounts */
  bool shows_rule;    /* in its text form */
  guint count;
  mpz_t sizes[];
} HeapsPosition;

static const HeapsPosition *heaps_of(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_HEAPS);
  return (const HeapsPosition *)position;
}

/* Its heaps are empty. */
static HeapsPosition *new_heaps(const UpRuleset *ruleset, guint count) {
  HeapsPosition *position = up_position_alloc(ruleset, sizeof *position + count * sizeof(mpz_t));

  position->count = count;
  for (guint heap = 0; heap < count; heap++)
    mpz_init(position->sizes[heap]);
  return position;
}

/* With the same rules. From `heap` on, `n_removed` heaps give way to `n_added` empty ones. */
static HeapsPosition *splice(const HeapsPosition *old, guint heap, guint n_removed, guint n_added) {
  HeapsPosition *copy = new_heaps(old->head.ruleset, old->count - n_removed + n_added);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT && old->amounts[side] != NULL; side++)
    copy->amounts[side] = g_array_ref(old->amounts[side]);
  copy->rule = old->rule;
  copy->shows_rule = old->shows_rule;
  if (copy->rule.takes != NULL)
    g_array_ref(copy->rule.takes);
  for (guint i = 0; i < heap; i++)
    mpz_set(copy->sizes[i], old->sizes[i]);
  for (guint i = heap + n_added; i < copy->count; i++)
    mpz_set(copy->sizes[i], old->sizes[i - n_added + n_removed]);
  return copy;
}

void up_heaps_clear(UpPosition *position) {
  HeapsPosition *heaps = (HeapsPosition *)position;

  for (guint heap = 0; heap < heaps->count; heap++)
    mpz_clear(heaps->sizes[heap]);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    g_clear_pointer(&heaps->amounts[side], g_array_unref);
  g_clear_pointer(&heaps->rule.takes, g_array_unref);
}

guint up_heaps_count(const UpPosition *position) {
  return heaps_of(position)->count;
}

mpz_srcptr up_heaps_size(const UpPosition *position, guint heap) {
  g_assert(heap < up_heaps_count(position));
  return heaps_of(position)->sizes[heap];
}

UpPosition *up_heaps_set(const UpPosition *position, guint heap, mpz_srcptr size) {
  const HeapsPosition *old = heaps_of(position);

  g_assert(heap <= old->count && mpz_sgn(size) >= 0);
  HeapsPosition *edited = splice(old, heap, heap < old->count, 1);
  mpz_set(edited->sizes[heap], size);
  return &edited->head;
}

UpPosition *up_heaps_remove(const UpPosition *position, guint heap) {
  const HeapsPosition *old = heaps_of(position);

  g_assert(heap < old->count);
  return &splice(old, heap, 1, 0)->head;
}

UpPosition *up_heaps_lone(const UpPosition *position, mpz_srcptr size) {
  HeapsPosition *lone = splice(heaps_of(position), 0, up_heaps_count(position), 1);

  mpz_set(lone->sizes[0], size);
  return &lone->head;
}

const UpHeapRule *up_heaps_rule(const UpPosition *position) {
  if (position->ruleset->shape != UP_SHAPE_HEAPS || up_heaps_amounts(position, UP_LEFT) != NULL)
    return NULL;
  return &heaps_of(position)->rule;
}

bool up_heaps_shows_rule(const UpPosition *position) {
  return heaps_of(position)->shows_rule;
}

UpPosition *up_heaps_set_rule(const UpPosition *position, const char *text, GError **error) {
  UpHeapRule rule;

  if (!up_heap_rule_read(&rule, heaps_of(position)->rule.kind, text, error))
    return NULL;

  HeapsPosition *edited = splice(heaps_of(position), 0, 0, 0);
  g_array_unref(edited->rule.takes);
  edited->rule = rule;
  return &edited->head;
}

const GArray *up_heaps_amounts(const UpPosition *position, UpSide side) {
  return heaps_of(position)->amounts[side];
}

char *up_heaps_amounts_text(const UpPosition *position, UpSide side, const char *comma) {
  const GArray *amounts = up_heaps_amounts(position, side);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < amounts->len; i++)
    g_string_append_printf(text, "%s%u", i > 0 ? comma : "", g_array_index(amounts, guint32, i));
  return g_string_free(text, FALSE);
}

UpPosition *up_heaps_set_amounts(const UpPosition *position, UpSide side, const char *text,
                                 GError **error) {
  GArray *amounts = up_amounts_read(text, error);

  if (amounts == NULL)
    return NULL;

  HeapsPosition *edited = splice(heaps_of(position), 0, 0, 0);
  g_array_unref(edited->amounts[side]);
  edited->amounts[side] = amounts;
  return &edited->head;
}

UpPosition *up_heaps_swap_amounts(const UpPosition *position) {
  const HeapsPosition *old = heaps_of(position);
  HeapsPosition *swapped = splice(old, 0, 0, 0);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    swapped->amounts[side] = old->amounts[up_opponent(side)];
  return &swapped->head;
}

static void append_size(GString *text, mpz_srcptr size) {
  g_autofree char *digits = g_malloc(mpz_sizeinbase(size, 10) + 2);

  g_string_append(text, mpz_get_str(digits, 10, size));
}

void up_heaps_print(const UpPosition *position, GString *text) {
  const bool has_amounts = up_heaps_amounts(position, UP_LEFT) != NULL;

  for (UpSide side = UP_LEFT; has_amounts && side <= UP_RIGHT; side++) {
    g_autofree char *amounts = up_heaps_amounts_text(position, side, ",");

    g_string_append_printf(text, side == UP_LEFT ? "\"%s\"" : ",\"%s\"", amounts);
  }
  if (up_heaps_shows_rule(position)) {
    g_autofree char *rule = up_heap_rule_text(up_heaps_rule(position), ",");

    g_string_append_printf(text, "\"%s\"", rule);
  }
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    if (heap > 0 || has_amounts || up_heaps_shows_rule(position))
      g_string_append_c(text, ',');
    append_size(text, up_heaps_size(position, heap));
  }
}

UpMove up_heaps_move(UpSide side, guint heap, mpz_srcptr size) {
  mpz_t none;

  mpz_init(none);
  const UpMove move = up_heaps_row_move(side, heap, size, none);
  mpz_clear(none);
  return move;
}

UpMove up_heaps_row_move(UpSide side, guint heap, mpz_srcptr before, mpz_srcptr after) {
  GString *text = g_string_new(NULL);

  g_string_printf(text, "h%u=", heap + 1);
  append_size(text, mpz_sgn(before) > 0 ? before : after);
  if (mpz_sgn(after) > 0 && mpz_sgn(before) > 0)
    append_size(g_string_append_c(text, '+'), after);
  else if (mpz_sgn(after) > 0)
    g_string_append(text, FROM_THE_FRONT);
  return (UpMove){.side = side, .text = g_string_free(text, FALSE), .n_cells = 1, .cells = {heap}};
}

/* Digits alone, and no more than a number within the limit can have. */
static bool read_size(const char *digits, mpz_ptr size) {
  const gsize length = strspn(digits, "0123456789");

  return length > 0 && length <= UP_LIMIT_NUMBER_BITS / 3 && digits[length] == '\0' &&
         mpz_set_str(size, digits, 10) == 0;
}

bool up_heaps_parse_move(const char *move, guint *heap, mpz_ptr before, mpz_ptr after) {
  char *end = NULL;

  if (g_ascii_tolower(move[0]) != 'h' || !g_ascii_isdigit(move[1]))
    return false;

  const guint64 number = g_ascii_strtoull(move + 1, &end, 10);
  if (number < 1 || number > G_MAXUINT || *end != '=')
    return false;

  const gsize length = strspn(end + 1, "0123456789");
  const char *rest = end + 1 + length;
  const bool is_front = g_str_equal(rest, FROM_THE_FRONT);
  g_autofree char *first = g_strndup(end + 1, length);
  *heap = (guint)(number - 1);
  mpz_set_ui(is_front ? before : after, 0);
  return read_size(first, is_front ? after : before) &&
         (is_front || *rest == '\0' || (*rest == '+' && read_size(rest + 1, after)));
}

static bool has_amount(const GArray *amounts, mpz_srcptr amount) {
  for (guint i = 0; i < amounts->len; i++)
    if (mpz_cmp_ui(amount, g_array_index(amounts, guint32, i)) == 0)
      return true;
  return false;
}

bool up_heaps_allows(const UpPosition *position, UpSide side, guint heap, mpz_srcptr before,
                     mpz_srcptr after) {
  const UpHeapRule *rule = up_heaps_rule(position);
  const guint n_left = (guint)(mpz_sgn(before) + mpz_sgn(after));
  mpz_t taken;

  if (heap >= up_heaps_count(position) || mpz_sgn(before) < 0 || mpz_sgn(after) < 0 ||
      (mpz_sgn(after) > 0 && (rule == NULL || !rule->splits)))
    return false;
  mpz_init(taken);
  mpz_sub(taken, up_heaps_size(position, heap), before);
  mpz_sub(taken, taken, after);
  const bool is_legal = rule != NULL ? (up_heap_rule_digit(rule, taken) >> n_left & 1) != 0
                                     : has_amount(up_heaps_amounts(position, side), taken);
  mpz_clear(taken);
  return is_legal;
}

bool up_heaps_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  guint heap = 0;
  mpz_t before;
  mpz_t after;

  mpz_inits(before, after, NULL);
  const bool is_legal = up_heaps_parse_move(text, &heap, before, after) &&
                        up_heaps_allows(position, side, heap, before, after);
  if (is_legal)
    *move = up_heaps_row_move(side, heap, before, after);
  mpz_clears(before, after, NULL);
  return is_legal;
}

UpPosition *up_heaps_play(const UpPosition *position, UpSide side, const char *text) {
  HeapsPosition *played = NULL;
  guint heap = 0;
  mpz_t before;
  mpz_t after;

  mpz_inits(before, after, NULL);
  if (up_heaps_parse_move(text, &heap, before, after) &&
      up_heaps_allows(position, side, heap, before, after)) {
    const guint splits = mpz_sgn(before) > 0 && mpz_sgn(after) > 0;

    played = splice(heaps_of(position), heap, 1, 1 + splits);
    mpz_set(played->sizes[heap], before);
    mpz_add(played->sizes[heap + splits], played->sizes[heap + splits], after);
  }
  mpz_clears(before, after, NULL);
  return (UpPosition *)played;
}

static bool check_size(mpz_srcptr size, GError **error) {
  if (mpz_sgn(size) < 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a heap cannot be negative"));
  else if (mpz_sizeinbase(size, 2) > UP_LIMIT_NUMBER_BITS)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a heap is beyond the limit of %d bits"),
                UP_LIMIT_NUMBER_BITS);
  else
    return true;
  return false;
}

UpPosition *up_heaps_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                          GError **error) {
  const bool is_list = n_arguments == 1 && arguments[0].string != NULL;
  g_auto(GStrv) items = is_list ? g_strsplit(arguments[0].string, ",", -1) : NULL;
  HeapsPosition *heaps = new_heaps(ruleset, is_list ? g_strv_length(items) : n_arguments);
  g_autoptr(UpPosition) position = &heaps->head;

  for (guint heap = 0; heap < heaps->count; heap++) {
    if (!is_list && arguments[heap].integer != NULL) {
      mpz_set(heaps->sizes[heap], arguments[heap].integer);
    } else if (!is_list || !read_size(g_strstrip(items[heap]), heaps->sizes[heap])) {
      return up_ruleset_refuse(ruleset, error);
    }
    if (!check_size(heaps->sizes[heap], error))
      return NULL;
  }
  return g_steal_pointer(&position);
}

UpPosition *up_heaps_read_with_amounts(const UpRuleset *ruleset, const UpArgument *arguments,
                                       guint n_arguments, GError **error) {
  const char *lone = n_arguments == 1 ? arguments[0].string : NULL;
  g_auto(GStrv) fields = lone != NULL ? g_strsplit(*lone != '\0' ? lone : "||", "|", 3) : NULL;
  UpArgument parted[3] = {0};

  if (fields != NULL && g_strv_length(fields) == G_N_ELEMENTS(parted)) {
    for (n_arguments = 0; n_arguments < G_N_ELEMENTS(parted); n_arguments++)
      parted[n_arguments].string = fields[n_arguments];
    arguments = parted;
  }
  if (n_arguments < 2 || arguments[UP_LEFT].string == NULL || arguments[UP_RIGHT].string == NULL)
    return up_ruleset_refuse(ruleset, error);

  g_autoptr(UpPosition) position = up_heaps_read(ruleset, arguments + 2, n_arguments - 2, error);
  for (UpSide side = UP_LEFT; position != NULL && side <= UP_RIGHT; side++) {
    ((HeapsPosition *)position)->amounts[side] = up_amounts_read(arguments[side].string, error);
    if (up_heaps_amounts(position, side) == NULL)
      return NULL;
  }
  return g_steal_pointer(&position);
}

UpPosition *up_heaps_read_under(const UpRuleset *ruleset, UpHeapKind kind, const char *rule,
                                const UpArgument *arguments, guint n_arguments, GError **error) {
  g_autoptr(UpPosition) position = up_heaps_read(ruleset, arguments, n_arguments, error);

  if (position == NULL)
    return NULL;

  UpHeapRule *own = &((HeapsPosition *)position)->rule;
  own->kind = kind;
  if (rule != NULL && !up_heap_rule_read(own, kind, rule, error))
    return NULL;
  return g_steal_pointer(&position);
}

UpPosition *up_heaps_read_with_rule(const UpRuleset *ruleset, UpHeapKind kind,
                                    const UpArgument *arguments, guint n_arguments,
                                    GError **error) {
  if (n_arguments == 0 || arguments[0].string == NULL)
    return up_ruleset_refuse(ruleset, error);

  const char *bar = n_arguments == 1 ? strchr(arguments[0].string, '|') : NULL;
  g_autofree char *rule =
      bar != NULL ? g_strndup(arguments[0].string, (gsize)(bar - arguments[0].string)) : NULL;
  UpPosition *position =
      bar != NULL
          ? up_heaps_read_under(ruleset, kind, rule, &(UpArgument){.string = bar + 1}, 1, error)
          : up_heaps_read_under(ruleset, kind, arguments[0].string, arguments + 1, n_arguments - 1,
                                error);
  if (position != NULL)
    ((HeapsPosition *)position)->shows_rule = true;
  return position;
}
