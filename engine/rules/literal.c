#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
  UpForm *form;
} LiteralPosition;

UpPosition *up_literal_new(UpForm *form) {
  LiteralPosition *position = up_position_alloc(&up_literal_ruleset, sizeof *position);

  position->form = up_form_ref(form);
  return &position->head;
}

UpForm *up_position_form(const UpPosition *position) {
  return position->ruleset == &up_literal_ruleset ? ((const LiteralPosition *)position)->form
                                                  : NULL;
}

static void clear(UpPosition *position) {
  up_form_unref(up_position_form(position));
}

static char letter_of(UpSide side) {
  return side == UP_LEFT ? 'L' : 'R';
}

static UpMove move_to(UpSide side, guint32 index) {
  char *text = g_strdup_printf("%c%u", letter_of(side), index + 1);

  return (UpMove){.side = side, .text = text, .n_cells = 1, .cells = {index}};
}

static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const guint32 count = up_form_n_options(up_position_form(position), side);

  for (guint32 i = 0; i < count && !list->truncated; i++)
    up_move_list_take(list, move_to(side, i));
}

static bool read_index(const UpPosition *position, UpSide side, const char *text, guint32 *index) {
  const guint32 count = up_form_n_options(up_position_form(position), side);
  guint64 number = 0;

  if (count == 0 || g_ascii_toupper(text[0]) != letter_of(side) ||
      !g_ascii_string_to_unsigned(text + 1, 10, 1, count, &number, NULL))
    return false;
  *index = (guint32)number - 1;
  return true;
}

static bool read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  guint32 index = 0;

  if (!read_index(position, side, text, &index))
    return false;
  *move = move_to(side, index);
  return true;
}

static UpPosition *play(const UpPosition *position, UpSide side, const char *text) {
  guint32 index = 0;

  if (!read_index(position, side, text, &index))
    return NULL;

  g_autoptr(UpForm) option = up_form_option(up_position_form(position), side, index);
  return up_literal_new(option);
}

static UpPosition *negate(const UpPosition *position) {
  g_autoptr(UpForm) negative = up_form_negative(up_position_form(position));

  return up_literal_new(negative);
}

static bool is_nimber(const UpForm *form) {
  return form->kind == UP_FORM_NUMBER_UP_STAR && form->ups == 0 && mpq_sgn(form->number) == 0;
}

/* Trees of moves are numbered: a nimber's by its size, and the others from here. */
#define FIRST_TREE ((guint32)UP_LIMIT_MULTIPLE + 1)

static int compare_trees(gconstpointer first, gconstpointer second) {
  const guint32 a = *(const guint32 *)first;
  const guint32 b = *(const guint32 *)second;

  return (a > b) - (a < b);
}

/* The numbers of a side's options, rising and without repeats. */
static GBytes *trees_of_options(const UpForm *form, UpSide side, GHashTable *trees) {
  guint32 *options = g_new(guint32, form->n_listed[side] + 1);
  guint32 count = 0;

  for (guint32 i = 0; i < form->n_listed[side]; i++)
    options[i] = GPOINTER_TO_UINT(g_hash_table_lookup(trees, form->listed[side][i]));
  qsort(options, form->n_listed[side], sizeof *options, compare_trees);
  for (guint32 i = 0; i < form->n_listed[side]; i++)
    if (count == 0 || options[i] != options[count - 1])
      options[count++] = options[i];
  return g_bytes_new_take(options, count * sizeof *options);
}

static guint32 tree_with_options(GBytes *options, GHashTable *numbers) {
  const guint32 count = (guint32)(g_bytes_get_size(options) / sizeof(guint32));

  if (count == 0 || ((const guint32 *)g_bytes_get_data(options, NULL))[count - 1] == count - 1)
    return count;
  if (!g_hash_table_contains(numbers, options))
    g_hash_table_insert(numbers, g_bytes_ref(options),
                        GUINT_TO_POINTER(FIRST_TREE + g_hash_table_size(numbers)));
  return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, options));
}

/* One line of play shows most forms to be partizan, without a walk over all of their followers. */
static bool may_be_impartial(const UpForm *form, UpSide side) {
  for (; form->n_listed[side] > 0; form = form->listed[side][form->n_listed[side] - 1])
    if (form->n_listed[up_opponent(side)] == 0)
      return false;
  return form->kind == UP_FORM_NUMBER_UP_STAR ? is_nimber(form)
                                              : form->n_listed[up_opponent(side)] == 0;
}

/* Both sides' options must be the same trees, in any order and however they are spelt. */
static bool is_impartial(const UpPosition *position) {
  UpForm *form = up_position_form(position);

  if (!may_be_impartial(form, UP_LEFT) || !may_be_impartial(form, UP_RIGHT))
    return false;

  g_autoptr(GPtrArray) followers = up_form_followers(form);
  g_autoptr(GHashTable) trees = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) numbers =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (guint i = 0; i < followers->len; i++) {
    const UpForm *follower = followers->pdata[i];
    const bool is_closed = follower->kind == UP_FORM_NUMBER_UP_STAR;
    g_autoptr(GBytes) left = trees_of_options(follower, UP_LEFT, trees);
    g_autoptr(GBytes) right = trees_of_options(follower, UP_RIGHT, trees);

    if (is_closed ? !is_nimber(follower) : !g_bytes_equal(left, right))
      return false;
    g_hash_table_insert(
        trees, (gpointer)follower,
        GUINT_TO_POINTER(is_closed ? follower->nimber : tree_with_options(left, numbers)));
  }
  return true;
}

static bool grundy(const UpPosition *position, mpz_ptr value) {
  const UpForm *form = up_position_form(position);

  if (!is_nimber(form))
    return false;
  mpz_set_ui(value, form->nimber);
  return true;
}

static void moves_to_grundy(const UpPosition *position, UpSide side, mpz_srcptr target,
                            UpMoveList *list) {
  if (mpz_cmp_ui(target, up_position_form(position)->nimber) < 0)
    up_move_list_take(list, move_to(side, (guint32)mpz_get_ui(target)));
}

const UpRuleset up_literal_ruleset = {
    .name = "Form",
    .usage = "{2, 1* | -1/2}",
    .title = N_("Value"),
    .rules = N_("Left moves to an option on the left of the bar, and Right to one on its right."),
    .shape = UP_SHAPE_FORM,
    .clear = clear,
    .list_moves = list_moves,
    .read_move = read_move,
    .play = play,
    .negate = negate,
    .is_impartial = is_impartial,
    .grundy = grundy,
    .moves_to_grundy = moves_to_grundy,
};

UpSum *up_sum_of_form(UpForm *form) {
  g_autoptr(UpPosition) position = up_literal_new(form);

  return up_sum_new(&position, 1);
}

bool up_sum_is_literal(const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (up_position_form(sum->terms[i]) == NULL)
      return false;
  return true;
}

UpForm *up_sum_form(const UpSum *sum) {
  return sum->n_terms == 1 ? up_position_form(sum->terms[0]) : NULL;
}
