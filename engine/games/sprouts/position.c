/* A position's text is a number of spots or a drawing, and then any moves that have no layout. So
 * neither playing nor printing ever routes a curve.
 *
 * A move's layout is a step from the position's own drawing. If the position has none, it is the
 * whole drawing, so that no text depends on what the router does. */

#include "engine/base/halt.h"
#include "engine/games/sprouts/move-text.h"
#include "engine/games/sprouts/position-private.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS " \t\r\n"

typedef struct Sprouts Sprouts;

struct Sprouts {
  UpPosition head;
  UpSproutsMap map;
  Sprouts *before; /* NULL if the drawing is the position's own */
  UpSproutsMove move;

  /* With `before`, any thread may set these once. */
  UpDrawing *drawing;
  int is_undrawable;
};

static Sprouts *sprouts_of(const UpPosition *position) {
  return (Sprouts *)position;
}

UpPosition *up_sprouts_position_new(const UpDrawing *drawing) {
  Sprouts *sprouts = up_position_alloc(&up_sprouts, sizeof *sprouts);

  sprouts->map = drawing->map;
  sprouts->drawing = up_drawing_ref(drawing);
  return &sprouts->head;
}

void up_sprouts_clear(UpPosition *position) {
  Sprouts *sprouts = sprouts_of(position);

  g_clear_pointer(&sprouts->drawing, up_drawing_unref);
  if (sprouts->before != NULL)
    up_position_unref(&sprouts->before->head);
}

const UpSproutsMap *up_sprouts_map(const UpPosition *position) {
  return &sprouts_of(position)->map;
}

/* `worker` is optional. NULL too if it halts. */
static const UpDrawing *draw(UpWorker *worker, Sprouts *sprouts) {
  const UpDrawing *known = g_atomic_pointer_get(&sprouts->drawing);

  if (known != NULL || g_atomic_int_get(&sprouts->is_undrawable))
    return known;

  const UpDrawing *before = draw(worker, sprouts->before);
  UpDrawing *routed = before != NULL ? up_drawing_route(worker, before, &sprouts->move) : NULL;
  if (routed == NULL && (worker == NULL || !up_worker_should_stop(worker)))
    g_atomic_int_set(&sprouts->is_undrawable, true);
  if (routed != NULL && !g_atomic_pointer_compare_and_exchange(&sprouts->drawing, NULL, routed))
    up_drawing_unref(routed);
  return g_atomic_pointer_get(&sprouts->drawing);
}

const UpDrawing *up_sprouts_drawing(const UpPosition *position) {
  return draw(NULL, sprouts_of(position));
}

/* Moves */

UpMove up_sprouts_plain_move(const UpSproutsMap *map, UpSide side, const UpSproutsMove *move) {
  GString *text = g_string_new(NULL);

  up_sprouts_move_print(map, move, text);
  return (UpMove){.side = side,
                  .text = g_string_free(text, FALSE),
                  .n_cells = 2,
                  .cells = {up_corner_spot(move->from), up_corner_spot(move->to)}};
}

bool up_sprouts_read_move(const UpPosition *position, const char *text, UpSproutsMove *move) {
  const char *rest = up_sprouts_move_read(up_sprouts_map(position), text, move, NULL);

  return rest != NULL && (*rest == '\0' || g_str_has_prefix(rest, UP_MOVE_LAYOUT_MARK));
}

static UpPosition *play_undrawn(const UpPosition *position, const UpSproutsMove *move) {
  Sprouts *after = up_position_alloc(&up_sprouts, sizeof *after);

  after->before = sprouts_of(up_position_ref(position));
  after->move = *move;
  after->map = after->before->map;
  up_sprouts_map_play(&after->map, move);
  return &after->head;
}

UpPosition *up_sprouts_play(const UpPosition *position, G_GNUC_UNUSED UpSide side,
                            const char *text) {
  const Sprouts *sprouts = sprouts_of(position);
  const char *layout = strstr(text, UP_MOVE_LAYOUT_MARK);
  UpSproutsMove move;

  if (!up_sprouts_read_move(position, text, &move))
    return NULL;
  if (layout == NULL)
    return play_undrawn(position, &move);

  layout += strlen(UP_MOVE_LAYOUT_MARK);
  g_autoptr(UpDrawing) drawing = sprouts->before == NULL
                                     ? up_drawing_read_step(sprouts->drawing, layout, NULL)
                                     : up_drawing_read(layout, NULL);
  UpSproutsMap map = sprouts->map;
  up_sprouts_map_play(&map, &move);
  return drawing != NULL && up_sprouts_map_equal(&drawing->map, &map)
             ? up_sprouts_position_new(drawing)
             : NULL;
}

static void add_layout(const Sprouts *sprouts, const UpDrawing *after, UpMove *move) {
  GString *text = g_string_new(move->text);

  g_string_append(text, UP_MOVE_LAYOUT_MARK);
  if (sprouts->before == NULL)
    up_drawing_print_step(sprouts->drawing, after, text);
  else
    up_drawing_print(after, text);
  g_free(move->text);
  move->text = g_string_free(text, FALSE);
}

void up_sprouts_lay_out_move(UpWorker *worker, const UpPosition *position, UpMove *move) {
  UpSproutsMove read;

  if (strstr(move->text, UP_MOVE_LAYOUT_MARK) != NULL ||
      !up_sprouts_read_move(position, move->text, &read))
    return;

  const UpDrawing *before = draw(worker, sprouts_of(position));
  g_autoptr(UpDrawing) after = before != NULL ? up_drawing_route(worker, before, &read) : NULL;
  if (after != NULL)
    add_layout(sprouts_of(position), after, move);
}

UpMove *up_sprouts_drawn_move(const UpPosition *position, UpSide side, const UpDrawing *after) {
  const UpDrawing *before = up_sprouts_drawing(position);
  UpSproutsMove found;

  if (before == NULL || !up_drawing_find_move(before, after, &found))
    return NULL;

  UpMove move = up_sprouts_plain_move(&before->map, side, &found);
  add_layout(sprouts_of(position), after, &move);
  return g_memdup2(&move, sizeof move);
}

/* Text */

static UpPosition *new_start(guint64 n_spots, GError **error) {
  if (n_spots > UP_SPROUTS_MAX_START) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for Sprouts is %d spots"),
                UP_SPROUTS_MAX_START);
    return NULL;
  }

  g_autoptr(UpDrawing) drawing = up_drawing_new((guint)n_spots);
  return up_sprouts_position_new(drawing);
}

static UpPosition *read_start(const char *text, GError **error) {
  if (text[strspn(text, "0123456789")] == '\0')
    return new_start(g_ascii_strtoull(text, NULL, 10), error);

  g_autoptr(UpDrawing) drawing = up_drawing_read(text, error);
  return drawing != NULL ? up_sprouts_position_new(drawing) : NULL;
}

/* Plays the move at the start of a text, and steps past it. */
static UpPosition *read_step(const UpPosition *position, const char **text, GError **error) {
  UpSproutsMove move;
  const char *rest = up_sprouts_move_read(up_sprouts_map(position), *text, &move, error);

  if (rest == NULL)
    return NULL;
  if (*rest != '\0' && strchr(SEPARATORS, *rest) == NULL) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("only a space can follow a move"));
    return NULL;
  }
  *text = rest;
  return play_undrawn(position, &move);
}

static UpPosition *read_string(const char *text, GError **error) {
  text += strspn(text, SEPARATORS);

  g_autofree char *start = g_strndup(text, strcspn(text, ":" SEPARATORS));
  UpPosition *position = read_start(start, error);
  text += strlen(start);
  text += strspn(text, ":" SEPARATORS);
  for (guint count = 1; position != NULL && *text != '\0'; count++) {
    g_autoptr(UpPosition) before = position;

    position = read_step(before, &text, error);
    if (position == NULL)
      g_prefix_error(error, _("move %u: "), count);
    text += strspn(text, SEPARATORS);
  }
  return position;
}

UpPosition *up_sprouts_read(const UpRuleset *ruleset, const UpArgument *arguments,
                            guint n_arguments, GError **error) {
  if (n_arguments != 1)
    return up_ruleset_refuse(ruleset, error);
  if (arguments[0].string != NULL)
    return read_string(arguments[0].string, error);

  mpz_srcptr count = arguments[0].integer;
  if (mpz_sgn(count) < 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("the number of spots cannot be negative"));
    return NULL;
  }
  return new_start(mpz_fits_uint_p(count) ? mpz_get_ui(count) : G_MAXUINT, error);
}

static bool is_start(const UpDrawing *drawing) {
  g_autoptr(UpDrawing) start = drawing->n_lines == 0 ? up_drawing_new(drawing->n_spots) : NULL;

  return start != NULL && up_drawing_equal(drawing, start);
}

static void print_string(const Sprouts *sprouts, GString *text) {
  const Sprouts *before = sprouts->before;

  if (before != NULL) {
    print_string(before, text);
    g_string_append(text, before->before == NULL ? ": " : " ");
    up_sprouts_move_print(&before->map, &sprouts->move, text);
  } else if (is_start(sprouts->drawing)) {
    g_string_append_printf(text, "%u", sprouts->map.n_spots);
  } else {
    up_drawing_print(sprouts->drawing, text);
  }
}

void up_sprouts_print(const UpPosition *position, GString *text) {
  const Sprouts *sprouts = sprouts_of(position);
  const char *quote = sprouts->before == NULL && is_start(sprouts->drawing) ? "" : "\"";

  g_string_append(text, quote);
  print_string(sprouts, text);
  g_string_append(text, quote);
}
