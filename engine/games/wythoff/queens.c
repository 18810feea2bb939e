/* Positions of queens: their text, and their edits. */
#include "engine/games/wythoff/queens.h"

#include "engine/games/wythoff/losing-squares.h"
#include "engine/rules/editing.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS " \t,;()"

typedef struct {
  UpPosition head;
  guint room;
  guint count;
  UpQueen *queens[];
} Queens;

static UpQueen *queen_new(mpz_srcptr x, mpz_srcptr y) {
  UpQueen *queen = g_atomic_rc_box_new(UpQueen);

  mpz_init_set(queen->x, x);
  mpz_init_set(queen->y, y);
  queen->is_losing = up_wythoff_is_losing(x, y, UP_WYTHOFF_NORMAL);
  return queen;
}

static void clear_queen(gpointer data) {
  UpQueen *queen = data;

  mpz_clears(queen->x, queen->y, NULL);
}

static const Queens *queens_of(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_QUEEN);
  return (const Queens *)position;
}

/* It has none yet. */
static Queens *queens_new(guint capacity) {
  return up_position_alloc(&up_wythoff, sizeof(Queens) + capacity * sizeof(UpQueen *));
}

void up_queens_clear(UpPosition *position) {
  const Queens *self = queens_of(position);

  for (guint i = 0; i < self->count; i++)
    g_atomic_rc_box_release_full(self->queens[i], clear_queen);
}

guint up_queens_count(const UpPosition *position) {
  return queens_of(position)->count;
}

const UpQueen *up_queens_get(const UpPosition *position, guint queen) {
  g_assert(queen < up_queens_count(position));
  return queens_of(position)->queens[queen];
}

bool up_queens_is_first_there(const UpPosition *position, guint queen) {
  const UpQueen *own = up_queens_get(position, queen);

  for (guint i = 0; i < queen; i++) {
    const UpQueen *other = up_queens_get(position, i);

    if (mpz_cmp(own->x, other->x) == 0 && mpz_cmp(own->y, other->y) == 0)
      return false;
  }
  return true;
}

guint up_queens_room(const UpPosition *position) {
  return queens_of(position)->room;
}

/* Takes `queen`, which replaces the one at `index`; or with NULL removes that one. */
static UpPosition *replace(const UpPosition *position, guint index, UpQueen *queen, guint room) {
  const Queens *old = queens_of(position);
  Queens *edited = queens_new(old->count + 1);

  g_assert(index <= old->count && index < UP_LIMIT_QUEENS);
  edited->room = room;
  for (guint i = 0; i < MAX(old->count, index + 1); i++)
    if (i != index)
      edited->queens[edited->count++] = g_atomic_rc_box_acquire(old->queens[i]);
    else if (queen != NULL)
      edited->queens[edited->count++] = queen;
  return &edited->head;
}

UpPosition *up_queens_put(const UpPosition *position, guint queen, mpz_srcptr x, mpz_srcptr y) {
  return replace(position, queen, queen_new(x, y), up_queens_room(position));
}

UpPosition *up_queens_place(const UpPosition *position, guint queen, UpSquare square, guint room) {
  mpz_t x;
  mpz_t y;

  mpz_init_set_ui(x, square.x);
  mpz_init_set_ui(y, square.y);
  UpPosition *edited = replace(position, queen, queen_new(x, y), room);
  mpz_clears(x, y, NULL);
  return edited;
}

UpPosition *up_queens_remove(const UpPosition *position, guint queen, guint room) {
  return replace(position, queen, NULL, room);
}

char *up_coordinate_text(mpz_srcptr coordinate) {
  return mpz_get_str(g_malloc(mpz_sizeinbase(coordinate, 10) + 2), 10, coordinate);
}

bool up_coordinate_scan(const char **text, mpz_ptr coordinate) {
  const gsize length = strspn(*text, "0123456789");
  const gsize zeros = strspn(*text, "0");
  const gsize start = MIN(zeros, length - 1);

  if (length == 0)
    return false;

  g_autofree char *digits = g_strndup(*text + start, MIN(length - start, UP_LIMIT_NUMBER_BITS / 3));
  *text += length;
  return mpz_set_str(coordinate, digits, 10) == 0;
}

void up_queens_print(const UpPosition *position, GString *text) {
  for (guint i = 0; i < up_queens_count(position); i++) {
    g_autofree char *x = up_coordinate_text(up_queens_get(position, i)->x);
    g_autofree char *y = up_coordinate_text(up_queens_get(position, i)->y);

    g_string_append_printf(text, i > 0 ? ",%s,%s" : "%s,%s", x, y);
  }
}

static bool add_queen(Queens *self, mpz_srcptr x, mpz_srcptr y, GError **error) {
  if (self->count == UP_LIMIT_QUEENS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for one board is %d queens"),
                UP_LIMIT_QUEENS);
  } else if (mpz_sgn(x) < 0 || mpz_sgn(y) < 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a coordinate cannot be negative"));
  } else if (MAX(mpz_sizeinbase(x, 2), mpz_sizeinbase(y, 2)) > UP_LIMIT_NUMBER_BITS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a coordinate is beyond the limit of %d bits"),
                UP_LIMIT_NUMBER_BITS);
  } else {
    self->queens[self->count++] = queen_new(x, y);
    return true;
  }
  return false;
}

static bool scan_item(const char **text, mpz_ptr coordinate) {
  const bool found = up_coordinate_scan(text, coordinate);

  *text += strspn(*text, SEPARATORS);
  return found;
}

static bool add_queens_of_text(Queens *self, const char *text, GError **error) {
  bool sound = true;
  mpz_t x;
  mpz_t y;

  mpz_inits(x, y, NULL);
  for (text += strspn(text, SEPARATORS); sound && *text != '\0';) {
    sound = scan_item(&text, x) && scan_item(&text, y);
    if (sound)
      sound = add_queen(self, x, y, error);
    else
      g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                          _("each queen needs a column and a row, as whole numbers from 0"));
  }
  mpz_clears(x, y, NULL);
  return sound;
}

UpPosition *up_queens_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                           GError **error) {
  const bool is_text = n_arguments == 1 && arguments[0].string != NULL;
  Queens *self = queens_new(is_text ? UP_LIMIT_QUEENS : MIN(n_arguments / 2, UP_LIMIT_QUEENS));
  g_autoptr(UpPosition) position = &self->head;

  if (is_text)
    return add_queens_of_text(self, arguments[0].string, error) ? g_steal_pointer(&position) : NULL;
  for (guint i = 0; i < n_arguments; i += 2) {
    if (i + 1 == n_arguments || arguments[i].integer == NULL || arguments[i + 1].integer == NULL)
      return up_ruleset_refuse(ruleset, error);
    if (!add_queen(self, arguments[i].integer, arguments[i + 1].integer, error))
      return NULL;
  }
  return g_steal_pointer(&position);
}

static char *write_coordinates(const UpPosition *position) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < up_queens_count(position); i++) {
    g_autofree char *x = up_coordinate_text(up_queens_get(position, i)->x);
    g_autofree char *y = up_coordinate_text(up_queens_get(position, i)->y);

    g_string_append_printf(text, i > 0 ? " (%s, %s)" : "(%s, %s)", x, y);
  }
  return g_string_free(text, FALSE);
}

static UpPosition *read_coordinates(const UpPosition *position, const char *answer,
                                    GError **error) {
  return up_queens_read(position->ruleset, &(UpArgument){.string = answer}, 1, error);
}

const UpEditing up_queens_editing = {
    .commands = (const UpCommand[]){{.title = N_("Coordinates…"),
                                     .hint = N_("Type the Square of Each Queen"),
                                     .question = N_("Each queen’s column and row, counted from 0"),
                                     .answer = write_coordinates,
                                     .apply = read_coordinates},
                                    {0}},
};
