/* The text forms of cakes and of their moves. */

#include "engine/rules/cake.h"

#include <glib/gi18n-lib.h>

static const char directions[] = {[UP_LEFT] = 'v', [UP_RIGHT] = 'h'};

/* Passes some digits. A number beyond the limit on sides is read as just beyond it. */
static bool read_number(const char **text, guint *number) {
  char *end = NULL;

  if (!g_ascii_isdigit(**text))
    return false;

  const guint64 value = g_ascii_strtoull(*text, &end, 10);
  *number = MIN(value, UP_LIMIT_CAKE_SIDE + 1);
  *text = end;
  return true;
}

/* Passes a word, and any spaces around it. */
static bool pass(const char **text, const char *word) {
  const char *start = *text + strspn(*text, " ");

  if (!g_str_has_prefix(start, word))
    return false;
  start += strlen(word);
  *text = start + strspn(start, " ");
  return true;
}

static bool read_size(const char **text, UpSlice *slice) {
  *slice = (UpSlice){0};
  return read_number(text, &slice->length[UP_RIGHT]) &&
         (pass(text, "x") || pass(text, "X") || pass(text, "×")) &&
         read_number(text, &slice->length[UP_LEFT]) && pass(text, "");
}

/* `front` holds the runs of columns, from the left, that are filled to the same row. Each is a
 * slice whose top is that row. False if the slice does not fit at the first free cell. */
static bool lay_slice(GArray *front, guint rows, UpSlice *slice) {
  UpSlice *runs = (UpSlice *)front->data;
  guint first = 0;

  for (guint i = 1; i < front->len; i++)
    first = runs[i].start[UP_RIGHT] < runs[first].start[UP_RIGHT] ? i : first;
  while (first + 1 < front->len && runs[first + 1].start[UP_RIGHT] == runs[first].start[UP_RIGHT]) {
    runs[first].length[UP_LEFT] += runs[first + 1].length[UP_LEFT];
    g_array_remove_index(front, first + 1);
  }

  UpSlice *gap = &runs[first];
  memcpy(slice->start, gap->start, sizeof gap->start);
  if (slice->length[UP_LEFT] == 0 || slice->length[UP_LEFT] > gap->length[UP_LEFT] ||
      slice->length[UP_RIGHT] == 0 || up_slice_end(slice, UP_RIGHT) > rows)
    return false;

  UpSlice below = *slice;
  below.start[UP_RIGHT] = up_slice_end(slice, UP_RIGHT);
  gap->start[UP_LEFT] += slice->length[UP_LEFT];
  gap->length[UP_LEFT] -= slice->length[UP_LEFT];
  if (gap->length[UP_LEFT] == 0)
    *gap = below;
  else
    g_array_insert_val(front, first, below);
  return true;
}

static guint64 area_of(const UpSlice *slice) {
  return (guint64)slice->length[UP_LEFT] * slice->length[UP_RIGHT];
}

static UpPosition *read_slices(const UpRuleset *ruleset, UpSlice whole, const char *text,
                               GError **error) {
  g_autoptr(GArray) slices = g_array_new(FALSE, FALSE, sizeof(UpSlice));
  g_autoptr(GArray) front = g_array_new(FALSE, FALSE, sizeof(UpSlice));
  guint64 area = 0;

  g_array_append_val(front, whole);
  for (UpSlice slice; *text != '\0'; g_array_append_val(slices, slice)) {
    if (!read_size(&text, &slice))
      return up_ruleset_refuse(ruleset, error);
    if (slices->len == UP_LIMIT_CAKE_SLICES) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the cake is beyond the limit of %d pieces"),
                  UP_LIMIT_CAKE_SLICES);
      return NULL;
    }
    if (!lay_slice(front, whole.length[UP_RIGHT], &slice)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("piece %u does not fit at the cake’s first free cell"), slices->len + 1);
      return NULL;
    }
    area += area_of(&slice);
  }
  if (area == area_of(&whole))
    return up_cake_new(ruleset, whole, (const UpSlice *)slices->data, slices->len);
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("the pieces do not fill the cake"));
  return NULL;
}

static guint side_length(mpz_srcptr integer) {
  return mpz_fits_uint_p(integer) ? mpz_get_ui(integer) : G_MAXUINT;
}

UpPosition *up_cake_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                         GError **error) {
  const char *text = n_arguments == 1 ? arguments[0].string : NULL;
  UpSlice whole = {0};

  if (n_arguments == 2 && arguments[0].integer != NULL && arguments[1].integer != NULL) {
    if (mpz_sgn(arguments[0].integer) < 0 || mpz_sgn(arguments[1].integer) < 0) {
      g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a cake’s size cannot be negative"));
      return NULL;
    }
    whole.length[UP_RIGHT] = side_length(arguments[0].integer);
    whole.length[UP_LEFT] = side_length(arguments[1].integer);
    text = "";
  } else if (text == NULL || (pass(&text, "") && *text != '\0' && !read_size(&text, &whole))) {
    return up_ruleset_refuse(ruleset, error);
  }

  if (!up_cake_check_size(whole.length[UP_RIGHT], whole.length[UP_LEFT], error))
    return NULL;
  if (*text == '\0')
    return up_cake_new(ruleset, whole, &whole, 1);
  return pass(&text, ":") ? read_slices(ruleset, whole, text, error)
                          : up_ruleset_refuse(ruleset, error);
}

void up_cake_print(const UpPosition *position, GString *text) {
  const UpCake *cake = up_position_cake(position);

  g_string_append_printf(text, cake->n_slices > 1 ? "\"%ux%u:" : "%u,%u",
                         cake->whole.length[UP_RIGHT], cake->whole.length[UP_LEFT]);
  if (cake->n_slices <= 1)
    return;
  for (guint i = 0; i < cake->n_slices; i++)
    g_string_append_printf(text, " %ux%u", cake->slices[i].length[UP_RIGHT],
                           cake->slices[i].length[UP_LEFT]);
  g_string_append_c(text, '"');
}

UpMove up_cake_move(UpSide side, guint slice, guint count) {
  return (UpMove){.side = side,
                  .text = g_strdup_printf("p%u%c%u", slice + 1, directions[side], count),
                  .n_cells = 2,
                  .cells = {slice, count}};
}

bool up_cake_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  const UpCake *cake = up_position_cake(position);
  guint number = 0;
  guint count = 0;

  if (g_ascii_tolower(*text++) != 'p' || !read_number(&text, &number) ||
      g_ascii_tolower(*text++) != directions[side] || !read_number(&text, &count) ||
      *text != '\0' || number == 0 || number > cake->n_slices || count == 0 ||
      count >= cake->slices[number - 1].length[side])
    return false;
  *move = up_cake_move(side, number - 1, count);
  return true;
}
