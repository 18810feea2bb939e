#include "engine/rules/heaps.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
  GArray *amounts[2]; /* shared, and never changed */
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

/* With the same rules, and `count` heaps: those of `old` but for the one at `skipped`, and then
 * empty ones. */
static HeapsPosition *copy_heaps(const HeapsPosition *old, guint count, guint skipped) {
  HeapsPosition *copy = new_heaps(old->head.ruleset, count);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT && old->amounts[side] != NULL; side++)
    copy->amounts[side] = g_array_ref(old->amounts[side]);
  for (guint i = 0; i < MIN(count, old->count); i++)
    mpz_set(copy->sizes[i], old->sizes[i < skipped ? i : i + 1]);
  return copy;
}

void up_heaps_clear(UpPosition *position) {
  HeapsPosition *heaps = (HeapsPosition *)position;

  for (guint heap = 0; heap < heaps->count; heap++)
    mpz_clear(heaps->sizes[heap]);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    g_clear_pointer(&heaps->amounts[side], g_array_unref);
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
  HeapsPosition *edited = copy_heaps(old, MAX(old->count, heap + 1), G_MAXUINT);
  mpz_set(edited->sizes[heap], size);
  return &edited->head;
}

UpPosition *up_heaps_remove(const UpPosition *position, guint heap) {
  const HeapsPosition *old = heaps_of(position);

  g_assert(heap < old->count);
  return &copy_heaps(old, old->count - 1, heap)->head;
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

/* Where `amount` is, or else where it belongs. */
static bool find_amount(const GArray *amounts, guint64 amount, guint *index) {
  for (*index = 0; *index < amounts->len; ++*index)
    if (g_array_index(amounts, guint32, *index) >= amount)
      return g_array_index(amounts, guint32, *index) == amount;
  return false;
}

static GArray *read_amounts(const char *text, GError **error) {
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

UpPosition *up_heaps_set_amounts(const UpPosition *position, UpSide side, const char *text,
                                 GError **error) {
  GArray *amounts = read_amounts(text, error);

  if (amounts == NULL)
    return NULL;

  HeapsPosition *edited = copy_heaps(heaps_of(position), up_heaps_count(position), G_MAXUINT);
  g_array_unref(edited->amounts[side]);
  edited->amounts[side] = amounts;
  return &edited->head;
}

UpPosition *up_heaps_swap_amounts(const UpPosition *position) {
  const HeapsPosition *old = heaps_of(position);
  HeapsPosition *swapped = copy_heaps(old, old->count, G_MAXUINT);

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
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    if (heap > 0 || has_amounts)
      g_string_append_c(text, ',');
    append_size(text, up_heaps_size(position, heap));
  }
}

UpMove up_heaps_move(UpSide side, guint heap, mpz_srcptr size) {
  GString *text = g_string_new(NULL);

  g_string_printf(text, "h%u=", heap + 1);
  append_size(text, size);
  return (UpMove){.side = side, .text = g_string_free(text, FALSE), .n_cells = 1, .cells = {heap}};
}

/* Digits alone, and no more than a number within the limit can have. */
static bool read_size(const char *digits, mpz_ptr size) {
  const gsize length = strspn(digits, "0123456789");

  return length > 0 && length <= UP_LIMIT_NUMBER_BITS / 3 && digits[length] == '\0' &&
         mpz_set_str(size, digits, 10) == 0;
}

bool up_heaps_parse_move(const UpPosition *position, const char *move, guint *heap, mpz_ptr size) {
  char *end = NULL;

  if (g_ascii_tolower(move[0]) != 'h' || !g_ascii_isdigit(move[1]))
    return false;

  const guint64 number = g_ascii_strtoull(move + 1, &end, 10);
  *heap = (guint)(number - 1);
  return number >= 1 && number <= up_heaps_count(position) && *end == '=' &&
         read_size(end + 1, size);
}

static bool read_legal(const UpPosition *position, UpSide side, const char *text, guint *heap,
                       mpz_ptr size) {
  const GArray *amounts = up_heaps_amounts(position, side);
  guint index = 0;
  mpz_t taken;

  if (!up_heaps_parse_move(position, text, heap, size))
    return false;
  mpz_init(taken);
  mpz_sub(taken, up_heaps_size(position, *heap), size);
  const bool is_legal =
      mpz_sgn(taken) > 0 && (amounts == NULL || (mpz_fits_uint_p(taken) &&
                                                 find_amount(amounts, mpz_get_ui(taken), &index)));
  mpz_clear(taken);
  return is_legal;
}

bool up_heaps_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  guint heap = 0;
  mpz_t size;

  mpz_init(size);
  const bool is_legal = read_legal(position, side, text, &heap, size);
  if (is_legal)
    *move = up_heaps_move(side, heap, size);
  mpz_clear(size);
  return is_legal;
}

UpPosition *up_heaps_play(const UpPosition *position, UpSide side, const char *text) {
  guint heap = 0;
  mpz_t size;

  mpz_init(size);
  UpPosition *after =
      read_legal(position, side, text, &heap, size) ? up_heaps_set(position, heap, size) : NULL;
  mpz_clear(size);
  return after;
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
    ((HeapsPosition *)position)->amounts[side] = read_amounts(arguments[side].string, error);
    if (up_heaps_amounts(position, side) == NULL)
      return NULL;
  }
  return g_steal_pointer(&position);
}
