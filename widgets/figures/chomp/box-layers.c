#include "widgets/figures/chomp/box-layers.h"

#include "engine/games/chomp/bites.h"
#include "widgets/figures/layers/subject.h"

#include <glib/gi18n-lib.h>

#define TURN (-28.0)
#define TILT 30.0

/* So far apart, every piece shows its top; but a tall box is kept from being a thread. */
#define SPREAD_TO_A_ROW 0.62
#define LEAST_SPREAD 1.25
#define MOST_HEIGHT 4.0 /* in breadths */

static char *name_line(guint axis G_GNUC_UNUSED, gint64 line) {
  return g_strdup_printf("%" G_GINT64_FORMAT, ABS(line));
}

static char *describe(const UpLayers *layers G_GNUC_UNUSED, const UpLayerItem *thing) {
  const UpPlace place = up_place_at(thing->id);

  return g_strdup_printf(_("Row %u, column %u, layer %u, %s"), place.row + 1, place.column + 1,
                         place.layer + 1,
                         up_place_is_poison(place)    ? _("the poison")
                         : thing->role == UP_ROLE_WIN ? _("a winning bite")
                                                      : _("chocolate"));
}

static bool follows(const UpLayers *layers G_GNUC_UNUSED, guint pointed, guint other) {
  const UpPlace bite = up_place_at(pointed);
  const UpPlace place = up_place_at(other);

  return !up_place_is_poison(bite) && place.row >= bite.row && place.column >= bite.column &&
         place.layer >= bite.layer;
}

static bool is_among(const GArray *places, UpPlace place) {
  for (guint i = 0; places != NULL && i < places->len; i++)
    if (up_place_index(g_array_index(places, UpPlace, i)) == up_place_index(place))
      return true;
  return false;
}

UpLayers *up_box_layers_new(const UpBar *bar, const UpBar *tray, const GArray *wins) {
  const UpPlace last = {tray->rows - 1, tray->columns - 1, tray->layers - 1};
  const double most = MOST_HEIGHT * MAX(tray->rows, tray->columns) / tray->layers;
  const double spread = MIN(LEAST_SPREAD + SPREAD_TO_A_ROW * tray->rows, most);
  UpLayers *layers = up_layers_new();
  UpPlace place = {0};

  layers->own = (UpOrbit){.has_turn = true,
                          .has_tilt = true,
                          .turn = TURN,
                          .tilt = TILT,
                          .spread = CLAMP(spread, LEAST_SPREAD, UP_MOST_SPREAD)};
  layers->headroom = 1;
  layers->name_line = name_line;
  layers->describe = describe;
  layers->follows = follows;
  do {
    const UpLayerItem cube = {UP_ITEM_CUBE, up_locus(up_place_square(place)),
                              .role = up_place_is_poison(place) ? UP_ROLE_COUNTER
                                      : is_among(wins, place)   ? UP_ROLE_WIN
                                                                : UP_ROLE_NONE,
                              .id = up_place_index(place)};

    g_array_append_val(layers->items, cube);
  } while (up_bar_next_piece(bar, &place));
  up_layers_add_plates(layers,
                       up_box_between(up_place_square((UpPlace){0}), up_place_square(last)));
  return up_layers_finish(layers);
}

static bool suits(const UpPosition *position) {
  return position->ruleset->shape == UP_SHAPE_BAR && up_position_bar(position)->layers > 1;
}

/* Row, column and layer, even once a single layer is left. */
static bool read_place(const char *word, UpPlace *place) {
  g_auto(GStrv) texts = g_strsplit(word, ",", 3);
  guint64 numbers[3] = {0};
  bool is_sound = g_strv_length(texts) == G_N_ELEMENTS(numbers);

  for (guint i = 0; is_sound && i < G_N_ELEMENTS(numbers); i++)
    is_sound = g_ascii_string_to_unsigned(texts[i], 10, 1, UP_LIMIT_BOX_PLACES, &numbers[i], NULL);
  *place = (UpPlace){(guint)numbers[0] - 1, (guint)numbers[1] - 1, (guint)numbers[2] - 1};
  return is_sound;
}

/* With no winning bite, the computer takes as little as it can. */
static UpPosition *play(UpWorker *worker, const UpPosition *position, const char *word) {
  const UpBar *bar = up_position_bar(position);
  UpPlace place = {0};

  if (!g_str_equal(word, UP_BEST_MOVE))
    return read_place(word, &place) ? up_bar_bite(position, place) : NULL;

  g_autoptr(GArray) wins = up_bar_bites_to(worker, position, UP_BAR_WINS, 0);
  for (UpPlace next = {0}; up_bar_next_piece(bar, &next);)
    place = next;
  return up_bar_bite(position, wins->len > 0 ? g_array_index(wins, UpPlace, 0) : place);
}

static char *word(const UpLayers *layers G_GNUC_UNUSED, guint id) {
  const UpPlace place = up_place_at(id);

  return up_place_is_poison(place)
             ? NULL
             : g_strdup_printf("%u,%u,%u", place.row + 1, place.column + 1, place.layer + 1);
}

/* Its data is the winning bites, if they were asked for. */
static UpLayers *model(UpWorker *worker, const UpPosition *start, const UpPosition *position,
                       bool shows_wins) {
  GArray *wins = shows_wins ? up_bar_bites_to(worker, position, UP_BAR_WINS, 0) : NULL;
  UpLayers *layers = up_box_layers_new(up_position_bar(position), up_position_bar(start), wins);

  layers->data = wins;
  layers->free_data = (GDestroyNotify)g_array_unref;
  return layers;
}

static UpMaths *say(const UpPosition *position, const UpLayers *layers, guint n_moves) {
  const GArray *wins = layers->data;
  const char *pattern =
      up_bar_n_pieces(up_position_bar(position)) == 1
          ? _("Only the poison is left, so $1 has lost.")
      : wins == NULL
          ? _("It is $1’s turn. A bite takes a piece and all beyond it. The poison is green.")
      : wins->len > 0 ? _("It is $1’s turn, and the golden bites win.")
                      : _("It is $1’s turn, and no bite wins.");

  return up_sentence(
      pattern, up_sentence(n_moves % 2 == 0 ? _("the first player") : _("the second player"), NULL),
      NULL);
}

const UpLayersSubject up_box_layers_subject = {
    .suits = suits, .play = play, .word = word, .has_solver = true, .model = model, .say = say};
