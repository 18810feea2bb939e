/* Sprouts, by John Conway and Michael Paterson. */
#include "engine/games/sprouts/land-moves.h"
#include "engine/games/sprouts/land.h"
#include "engine/games/sprouts/move-text.h"
#include "engine/games/sprouts/position-private.h"
#include "engine/games/sprouts/search.h"
#include "engine/rules/editing.h"
#include "engine/rules/impartial.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  const UpSproutsMap *map;
  UpSide side;
  UpMoveList *list;
} Listing;

static bool add_move(const UpSproutsMove *move, gpointer data) {
  const Listing *listing = data;

  up_move_list_take(listing->list, up_sprouts_plain_move(listing->map, listing->side, move));
  return !listing->list->truncated;
}

static void list_folded(const UpPosition *position, UpSide side, bool fold, UpMoveList *list) {
  const UpSproutsMap *map = up_sprouts_map(position);

  up_sprouts_map_foreach_move(map, fold, add_move, &(Listing){map, side, list});
}

static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  list_folded(position, side, false, list);
}

static void list_best_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  list_folded(position, side, true, list);
}

static bool read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  const char *layout = strstr(text, UP_MOVE_LAYOUT_MARK);
  g_autoptr(UpPosition) after = up_sprouts_play(position, side, text);
  UpSproutsMove read;

  if (after == NULL || !up_sprouts_read_move(position, text, &read))
    return false;
  *move = up_sprouts_plain_move(up_sprouts_map(position), side, &read);

  g_autofree char *name = move->text;
  move->text = g_strconcat(name, layout, NULL);
  return true;
}

/* Nimbers */

static void grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  mpz_set_ui(value, up_sprouts_nimber(worker, up_sprouts_map(position)));
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  return mpz_cmp_ui(value, UP_SPROUTS_MAX_SPOTS) < 0 &&
         up_sprouts_has_nimber(worker, up_sprouts_map(position), mpz_get_ui(value));
}

static void foreach_land(const UpPosition *position, UpLandFunc visit, gpointer data) {
  UpOutline outline;

  up_outline_of_map(up_sprouts_map(position), &outline);
  up_outline_foreach_land(&outline, visit, data);
}

static void add_effort(const guint32 *key, G_GNUC_UNUSED guint n_words, gpointer total) {
  *(double *)total += exp2(up_land_size(key).lives);
}

static double effort(const UpPosition *position) {
  double total = 0;

  foreach_land(position, add_effort, &total);
  return total;
}

/* Misère play. Lands keep the game tree. */

static const UpKernel land_kernel;

static void add_land(const guint32 *key, guint n_words, gpointer parts) {
  up_parts_add(parts, &land_kernel, 0, false, key, n_words);
}

static bool add_option(const UpOutline *outline, gpointer data) {
  UpParts *options = data;

  up_worker_poll(options->worker);
  if (!up_parts_begin_option(options))
    return false;
  up_outline_foreach_land(outline, add_land, options);
  return true;
}

static void expand(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  up_land_foreach_option(part->words, add_option, options);
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  return (UpAssessment){-UP_NO_BOUND, UP_NO_BOUND, .size = (gint32)up_land_size(part->words).lives};
}

static const UpKernel land_kernel = {.expand = expand, .assess = assess};

static void split(const UpPosition *position, UpParts *parts) {
  foreach_land(position, add_land, parts);
}

/* Editing */

static char *count_spots(const UpPosition *position) {
  return g_strdup_printf("%u", up_sprouts_map(position)->n_spots);
}

static UpPosition *start_afresh(const UpPosition *position, const char *answer, GError **error) {
  return up_sprouts_read(position->ruleset, &(UpArgument){.string = answer}, 1, error);
}

static bool is_blank(const UpPosition *position) {
  return up_sprouts_map(position)->n_spots == 0;
}

static bool is_tidy(const UpPosition *position) {
  const UpDrawing *drawing = up_sprouts_drawing(position);

  return drawing == NULL || drawing->n_lines == 0;
}

static UpPosition *tidy(const UpPosition *position) {
  if (is_tidy(position))
    return up_position_ref(position);

  g_autoptr(UpDrawing) drawing = up_drawing_tidy(up_sprouts_drawing(position));
  return up_sprouts_position_new(drawing);
}

static const UpEditing editing = {
    .commands =
        (const UpCommand[]){
            {N_("Spots…"), N_("Start Afresh With a Number of Spots"), N_("Number of spots"),
             count_spots, .apply = start_afresh},
            {0},
        },
    .tidy = tidy,
    .is_tidy = is_tidy,
    .is_blank = is_blank,
};

static const UpGrundySolver solver = {.grundy = grundy, .equals = equals, .effort = effort};
static const UpMisereRules misere = {.split = split};

const UpRuleset up_sprouts = {
    .name = "Sprouts",
    .usage = "Sprouts(spots), or in mid-play Sprouts(\"3: 1-2 3-3(1)\")",
    .title = N_("Sprouts"),
    .rules = N_("A move draws a curve between two spots, or from a spot to itself, and puts a new "
                "spot on it. Curves never cross, and no spot has more than three lines."),
    .example = "3",
    .shape = UP_SHAPE_SPROUTS,
    .editing = &editing,
    .read = up_sprouts_read,
    .print = up_sprouts_print,
    .clear = up_sprouts_clear,
    .list_moves = list_moves,
    .list_best_moves = list_best_moves,
    .read_move = read_move,
    .play = up_sprouts_play,
    .lay_out_move = up_sprouts_lay_out_move,
    .negate = up_position_ref,
    .solver = &solver,
    .misere = &misere,
};
