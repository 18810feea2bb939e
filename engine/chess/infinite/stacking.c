#include "engine/chess/infinite/stacking.h"

#include <glib/gi18n-lib.h>

/* What one layer holds. */
typedef struct {
  GArray *men;         /* of UpPlaced: those that `patterns` do not give, and no king */
  GArray *gaps;        /* of UpPlaced: where `patterns` give a man who is not there */
  GPtrArray *patterns; /* that stay in the layer */
} Layer;

static void layer_clear(Layer *layer) {
  g_array_unref(layer->men);
  g_array_unref(layer->gaps);
  g_ptr_array_unref(layer->patterns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layer, layer_clear)

static bool refuse(GError **error, const char *why) {
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, why);
  return false;
}

static GArray *new_squares(void) {
  return g_array_new(FALSE, FALSE, sizeof(UpPlaced));
}

static GPtrArray *new_patterns(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
}

/* In space, with more patterns behind its own. */
static UpChess *with_patterns(const UpChess *chess, const GPtrArray *more, GError **error) {
  g_autoptr(GArray) listed = up_chess_listed(chess);
  g_autoptr(GPtrArray) all = g_ptr_array_new();

  g_ptr_array_extend(all, (GPtrArray *)up_chess_patterns(chess), NULL, NULL);
  g_ptr_array_extend(all, (GPtrArray *)more, NULL, NULL);
  return up_chess_new(&(UpChessParts){3, up_chess_turn(chess), (const UpPlaced *)listed->data,
                                      listed->len, (UpPattern *const *)all->pdata, all->len},
                      error);
}

UpChess *up_chess_lifted(const UpChess *chess, GError **error) {
  g_autoptr(GPtrArray) none = new_patterns();

  return with_patterns(chess, none, error);
}

/* Reading a layer */

static bool is_level(const UpPattern *pattern) {
  return pattern->vectors[0].z == 0 && (pattern->n_vectors == 1 || pattern->vectors[1].z == 0);
}

static void add_level_pattern(Layer *layer, const UpPattern *pattern, gint64 z) {
  g_autoptr(GArray) men = new_squares();

  for (guint i = 0; i < pattern->n_men; i++)
    if (pattern->men[i].square.z == z)
      g_array_append_val(men, pattern->men[i]);
  if (men->len > 0)
    g_ptr_array_add(layer->patterns, up_pattern_new((const UpPlaced *)men->data, men->len,
                                                    pattern->vectors, pattern->n_vectors, NULL));
}

static UpMan man_of_patterns(const GPtrArray *patterns, UpCoord square) {
  UpMan man = {0};

  for (guint i = 0; i < patterns->len && man.kind == UP_NO_MAN; i++)
    man = up_pattern_at(patterns->pdata[i], square);
  return man;
}

static void note_square(const UpPlaced *placed, gpointer squares) {
  g_array_append_vals(squares, placed, 1);
}

static void sort_square(Layer *layer, const UpChess *chess, UpCoord square) {
  const UpMan there = up_chess_at(chess, square);
  const UpPlaced copied = {square, there.kind == UP_KING ? (UpMan){0} : there};

  if (!up_man_equal(copied.man, man_of_patterns(layer->patterns, square)))
    g_array_append_val(copied.man.kind != UP_NO_MAN ? layer->men : layer->gaps, copied);
}

static bool read_layer(Layer *layer, const UpChess *chess, gint64 z, GError **error) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  g_autoptr(GArray) squares = new_squares();
  UpBox all = up_box_of_all(3);

  all.low.z = all.high.z = z;
  for (guint i = 0; i < patterns->len; i++)
    if (is_level(patterns->pdata[i]))
      add_level_pattern(layer, patterns->pdata[i], z);
    else if (!up_pattern_add_men(patterns->pdata[i], all, UP_LIMIT_LISTED, squares))
      return refuse(error, _("a pattern runs through the layers along two lines, so select a box "
                             "and repeat that instead"));
  up_chess_visit_listed(chess, all, note_square, squares);
  g_array_sort(squares, up_placed_compare);

  const UpPlaced *sorted = (const UpPlaced *)squares->data;
  for (guint i = 0; i < squares->len; i++)
    if (i == 0 || !up_coord_equal(sorted[i].square, sorted[i - 1].square))
      sort_square(layer, chess, sorted[i].square);
  return layer->men->len > 0 || layer->patterns->len > 0 ||
         refuse(error, _("this layer has no piece to copy, and kings are not copied"));
}

/* Copying it */

/* Appends a copy of some men that starts so many steps away, and repeats along the vectors. */
static bool add_copy(GPtrArray *copies, const UpPlaced *men, guint n_men, UpCoord offset,
                     const UpCoord *vectors, guint n_vectors, GError **error) {
  g_autofree UpPlaced *moved = g_new(UpPlaced, n_men);

  for (guint i = 0; i < n_men; i++)
    moved[i] = (UpPlaced){up_coord_add(men[i].square, offset), men[i].man};

  UpPattern *copy = up_pattern_new(moved, n_men, vectors, n_vectors, error);
  if (copy != NULL)
    g_ptr_array_add(copies, copy);
  return copy != NULL;
}

static UpChess *stack_without_end(const UpChess *chess, const Layer *layer, UpCoord step,
                                  GError **error) {
  g_autoptr(GPtrArray) copies = new_patterns();
  bool is_sound = layer->gaps->len == 0 ||
                  refuse(error, _("a gap in a pattern cannot be repeated without end"));

  if (is_sound && layer->men->len > 0)
    is_sound = add_copy(copies, (const UpPlaced *)layer->men->data, layer->men->len, step, &step, 1,
                        error);
  for (guint i = 0; is_sound && i < layer->patterns->len; i++) {
    const UpPattern *pattern = layer->patterns->pdata[i];

    is_sound = pattern->n_vectors < UP_MOST_VECTORS
                   ? add_copy(copies, pattern->men, pattern->n_men, step,
                              (UpCoord[]){pattern->vectors[0], step}, 2, error)
                   : refuse(error, _("a pattern repeats along one line or two, and one in this "
                                     "layer has two already"));
  }
  return is_sound ? with_patterns(chess, copies, error) : NULL;
}

static void add_where_empty(GArray *changes, const UpChess *chess, const GArray *squares,
                            UpCoord offset) {
  for (guint i = 0; i < squares->len; i++) {
    UpPlaced copy = g_array_index(squares, UpPlaced, i);

    copy.square = up_coord_add(copy.square, offset);
    if (!up_coord_check(copy.square, NULL) || up_chess_at(chess, copy.square).kind == UP_NO_MAN)
      g_array_append_val(changes, copy);
  }
}

static UpChess *stack_copies(const UpChess *chess, const Layer *layer, UpCoord step, guint count,
                             GError **error) {
  g_autoptr(GPtrArray) copies = new_patterns();
  g_autoptr(GArray) changes = new_squares();

  if (!up_chess_check_listed((gsize)count * (layer->men->len + layer->gaps->len), error))
    return NULL;
  for (guint n = 1; n <= count; n++) {
    const UpCoord offset = up_coord_along((UpCoord){0}, step, n);

    add_where_empty(changes, chess, layer->men, offset);
    add_where_empty(changes, chess, layer->gaps, offset);
    for (guint i = 0; i < layer->patterns->len; i++) {
      const UpPattern *pattern = layer->patterns->pdata[i];

      if (!up_chess_check_repeated((gsize)count * pattern->n_men, error) ||
          !add_copy(copies, pattern->men, pattern->n_men, offset, pattern->vectors,
                    pattern->n_vectors, error))
        return NULL;
    }
  }

  g_autoptr(UpChess) patterned = with_patterns(chess, copies, error);
  return patterned != NULL
             ? up_chess_put(patterned, (const UpPlaced *)changes->data, changes->len, error)
             : NULL;
}

static bool check_stack(UpCoord step, guint64 copies, GError **error) {
  if (step.z == 0)
    return refuse(error, _("the offset must change the layer, as 0,1,1 does"));
  if (up_coord_distance(step, (UpCoord){0}) <= UP_LIMIT_PERIOD &&
      (copies <= UP_LIMIT_STACK || copies == UP_ENDLESS))
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
              _("the limit for a stack is %d copies, at an offset of %d squares"), UP_LIMIT_STACK,
              UP_LIMIT_PERIOD);
  return false;
}

UpChess *up_chess_stack_layer(const UpChess *chess, gint64 z, UpCoord step, guint64 copies,
                              GError **error) {
  g_auto(Layer) layer = {new_squares(), new_squares(), new_patterns()};

  if (!check_stack(step, copies, error) || !read_layer(&layer, chess, z, error))
    return NULL;
  return copies == UP_ENDLESS ? stack_without_end(chess, &layer, step, error)
                              : stack_copies(chess, &layer, step, (guint)copies, error);
}
