#include "engine/rules/heaps.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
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

void up_heaps_clear(UpPosition *position) {
  HeapsPosition *heaps = (HeapsPosition *)position;

  for (guint heap = 0; heap < heaps->count; heap++)
    mpz_clear(heaps->sizes[heap]);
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
  HeapsPosition *edited = new_heaps(position->ruleset, MAX(old->count, heap + 1));

  g_assert(heap <= old->count && mpz_sgn(size) >= 0);
  for (guint i = 0; i < edited->count; i++)
    mpz_set(edited->sizes[i], i == heap ? size : old->sizes[i]);
  return &edited->head;
}

UpPosition *up_heaps_remove(const UpPosition *position, guint heap) {
  const HeapsPosition *old = heaps_of(position);

  g_assert(heap < old->count);
  HeapsPosition *edited = new_heaps(position->ruleset, old->count - 1);
  for (guint i = 0; i < edited->count; i++)
    mpz_set(edited->sizes[i], old->sizes[i < heap ? i : i + 1]);
  return &edited->head;
}

static void append_size(GString *text, mpz_srcptr size) {
  g_autofree char *digits = g_malloc(mpz_sizeinbase(size, 10) + 2);

  g_string_append(text, mpz_get_str(digits, 10, size));
}

void up_heaps_print(const UpPosition *position, GString *text) {
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    if (heap > 0)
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

bool up_heaps_read_move(const UpPosition *position, const char *move, guint *heap, mpz_ptr size) {
  char *end = NULL;

  if (g_ascii_tolower(move[0]) != 'h' || !g_ascii_isdigit(move[1]))
    return false;

  const guint64 number = g_ascii_strtoull(move + 1, &end, 10);
  *heap = (guint)(number - 1);
  return number >= 1 && number <= up_heaps_count(position) && *end == '=' &&
         read_size(end + 1, size);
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
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is written as %s"), ruleset->name,
                  ruleset->usage);
      return NULL;
    }
    if (!check_size(heaps->sizes[heap], error))
      return NULL;
  }
  return g_steal_pointer(&position);
}
