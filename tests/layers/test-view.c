/* The layer view on models of its own: the order of drawing, picking, and steering. */
#include "widgets/figures/canvas.h"
#include "widgets/figures/layers/steering.h"

#include <math.h>

enum {
  SIDE = 4,
  N_ANGLES = 60,
};

static const UpLayersOptions window = {.room = {800, 600}};

static UpLayers *random_model(GRand *random, UpItemKind kind, UpCoord corner) {
  UpLayers *layers = up_layers_new();

  for (guint i = 0; i < SIDE * SIDE * SIDE; i++) {
    const UpCoord square =
        up_coord_add(corner, (UpCoord){i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE});
    const UpLayerItem item = {kind, up_locus(square), .size = 1, .piece = UP_PIECE_WHITE_PAWN,
                              .id = i};

    if (g_rand_boolean(random))
      g_array_append_val(layers->items, item);
  }
  up_layers_add_plates(
      layers, (UpBox){corner, up_coord_add(corner, (UpCoord){SIDE - 1, SIDE - 1, SIDE - 1})});
  return layers;
}

static UpOrbit random_orbit(GRand *random) {
  const double tilt = g_rand_double_range(random, 5, 89);

  return (UpOrbit){.has_turn = true,
                   .has_tilt = true,
                   .turn = g_rand_double_range(random, -180, 180),
                   .tilt = g_rand_boolean(random) ? tilt : -tilt,
                   .spread = g_rand_double_range(random, 1, 3)};
}

static UpPoint locate(const UpFigure *figure, UpLocus locus) {
  UpPoint point;

  g_assert_true(up_layers_figure_locate(figure, locus, &point));
  return point;
}

/* Towards the eye, in squares. */
static void find_eye(const UpOrbit *orbit, double eye[3]) {
  const double turn = orbit->turn * G_PI / 180;
  const double tilt = orbit->tilt * G_PI / 180;

  eye[0] = -sin(turn) * cos(tilt);
  eye[1] = -cos(turn) * cos(tilt);
  eye[2] = sin(tilt);
}

/* By rays, and with no sorting: the cube that is nearest the eye on the line through a point. */
static const UpLayerItem *cast(const UpLayers *layers, const UpOrbit *orbit,
                               const double through[3]) {
  const UpLayerItem *best = NULL;
  double nearest = -INFINITY;
  double eye[3];

  find_eye(orbit, eye);
  for (guint i = 0; i < layers->items->len; i++) {
    const UpLayerItem *cube = &g_array_index(layers->items, UpLayerItem, i);
    const UpCoord at = cube->at.square;
    const double low[] = {(double)at.x - 0.5, (double)at.y - 0.5, (double)at.z * orbit->spread};
    double first = -INFINITY;
    double last = INFINITY;

    for (guint axis = 0; axis < 3; axis++) {
      const double a = (low[axis] - through[axis]) / eye[axis];
      const double b = (low[axis] + 1 - through[axis]) / eye[axis];

      first = MAX(first, MIN(a, b));
      last = MIN(last, MAX(a, b));
    }
    if (first < last && last > nearest) {
      nearest = last;
      best = cube;
    }
  }
  return best;
}

static void test_nearest_cube(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint n_hits = 0;

  for (guint i = 0; i < N_ANGLES; i++) {
    g_autoptr(UpLayers) layers = up_layers_finish(random_model(random, UP_ITEM_CUBE, (UpCoord){0}));
    const UpOrbit orbit = random_orbit(random);
    g_autoptr(UpFigure) figure = up_layers_figure_new(layers, &orbit, &window);

    for (guint j = 0; j < 40; j++) {
      const UpLocus locus = {.x = g_rand_double_range(random, -1, SIDE),
                             .y = g_rand_double_range(random, -1, SIDE),
                             .z = g_rand_double_range(random, 0, SIDE)};
      const UpLayerItem *hit =
          cast(layers, &orbit, (double[]){locus.x, locus.y, locus.z * orbit.spread});
      const UpPart part = up_figure_part_at(figure, locate(figure, locus));

      g_assert_true(up_layers_figure_thing_at(figure, locate(figure, locus)) == hit);
      g_assert_cmpint(part.kind, ==, hit != NULL ? UP_PART_ITEM : UP_PART_NONE);
      g_assert_cmpuint(part.index, ==, hit != NULL ? hit->id : 0);
      n_hits += hit != NULL;
    }
  }
  g_assert_cmpuint(n_hits, >, 1000);
}

typedef struct {
  UpRole role; /* none for a piece */
  UpRect rect; /* of a piece; or a path's first and last points, as its corner and its size */
  double opacity;
} Mark;

typedef struct {
  UpCanvas canvas;
  GArray *marks;
} Recorder;

static void record(UpCanvas *canvas, UpRole role, UpRect rect) {
  const Mark mark = {role, rect, canvas->opacity};

  g_array_append_val(((Recorder *)canvas)->marks, mark);
}

static void record_path(UpCanvas *canvas, const UpPathStep *steps, guint n_steps,
                        const UpStyle *style) {
  const UpPoint from = steps[0].points[0];
  const UpPoint to = steps[n_steps - 1].points[0];

  for (guint i = 0; i < n_steps; i++)
    g_assert_cmpfloat(hypot(steps[i].points[0].x, steps[i].points[0].y), <, 1e5);
  record(canvas, style->fill != UP_ROLE_NONE ? style->fill : style->stroke,
         (UpRect){from.x, from.y, to.x - from.x, to.y - from.y});
}

static void skip_label(UpCanvas *canvas G_GNUC_UNUSED, const UpLabel *label G_GNUC_UNUSED,
                       UpFrame frame G_GNUC_UNUSED, double held G_GNUC_UNUSED,
                       UpRole role G_GNUC_UNUSED) {
}

static void record_piece(UpCanvas *canvas, UpPiece piece G_GNUC_UNUSED, UpRect square) {
  record(canvas, UP_ROLE_NONE, square);
}

static GArray *marks_of(const UpFigure *figure) {
  static const UpBackEnd back_end = {record_path, skip_label, .piece = record_piece};
  Recorder recorder = {.marks = g_array_new(false, false, sizeof(Mark))};

  up_canvas_render(&recorder.canvas, &back_end, figure, (UpFrame){.scale = 1},
                   (UpRect){0, 0, figure->size.width, figure->size.height});
  return recorder.marks;
}

static const UpLayerItem *piece_in(const UpFigure *figure, UpRect square) {
  const GArray *items = up_layers_figure_model(figure)->items;

  for (guint i = 0; i < items->len; i++) {
    const UpLayerItem *item = &g_array_index(items, UpLayerItem, i);
    UpRect rect;

    if (up_figure_part_rect(figure, &(UpPart){UP_PART_ITEM, .index = item->id}, &rect) &&
        rect.x == square.x && rect.y == square.y)
      return item;
  }
  g_assert_not_reached();
}

/* Each piece, and each stretch of an upright line, comes after just the plates that are behind it.
 */
static void check_order(const UpFigure *figure, const UpOrbit *orbit) {
  const UpPoint foot = locate(figure, (UpLocus){0});
  const double storey = locate(figure, (UpLocus){.z = 1}).y - foot.y;
  g_autoptr(GArray) marks = marks_of(figure);
  gint64 n_plates = 0;
  guint n_stretches = 0;
  guint n_pieces = 0;
  double nearest = -INFINITY;
  double eye[3];

  find_eye(orbit, eye);
  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index(marks, Mark, i);
    const gint64 z = orbit->tilt > 0 ? n_plates - 1 : SIDE - 1 - n_plates;

    if (mark->role == UP_ROLE_DARK_CELL) {
      n_plates++;
      nearest = -INFINITY;
    } else if (mark->role == UP_ROLE_GOLD) {
      g_assert_cmpfloat_with_epsilon((mark->rect.y - foot.y) / storey, (double)z, 1e-6);
      g_assert_cmpfloat_with_epsilon(mark->rect.height, storey, 1e-6);
      n_stretches++;
    } else if (mark->role == UP_ROLE_NONE) {
      const UpCoord square = piece_in(figure, mark->rect)->at.square;
      const double nearness = eye[0] * (double)square.x + eye[1] * (double)square.y;

      g_assert_cmpint(square.z, ==, z);
      g_assert_cmpfloat(nearness, >=, nearest);
      g_assert_cmpfloat(mark->rect.width, ==, up_layers_figure_pitch(figure));
      nearest = nearness;
      n_pieces++;
    }
  }
  g_assert_cmpint(n_plates, ==, SIDE);
  g_assert_cmpuint(n_stretches, ==, SIDE - 1);
  g_assert_cmpuint(n_pieces, ==, up_layers_figure_model(figure)->items->len);
}

static void test_order(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(GArray) line = up_layer_items_new();

  up_layer_items_add_path(line, &(UpLayerItem){UP_ITEM_LINE, .role = UP_ROLE_GOLD},
                          (UpCoord[]){{0}, {.z = SIDE - 1}}, 2);
  for (guint i = 0; i < N_ANGLES; i++) {
    g_autoptr(UpLayers) layers =
        up_layers_finish(random_model(random, UP_ITEM_PIECE, (UpCoord){0}));
    const UpOrbit orbit = random_orbit(random);
    g_autoptr(UpFigure) figure =
        up_layers_figure_new(layers, &orbit, &(UpLayersOptions){window.room, .marks = line});

    check_order(figure, &orbit);
  }
}

static void test_flight(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(UpLayers) layers = up_layers_finish(random_model(random, UP_ITEM_CUBE, (UpCoord){0}));
  g_autoptr(GArray) flight = up_layer_items_new();
  const UpLayerItem piece = {UP_ITEM_PIECE, {{1, 1, 1}, .z = 0.4}, .piece = UP_PIECE_WHITE_PAWN};

  g_array_append_val(flight, piece);
  for (guint i = 0; i < N_ANGLES; i++) {
    const UpOrbit orbit = up_orbit_with_active(random_orbit(random), 2);
    g_autoptr(UpFigure) figure =
        up_layers_figure_new(layers, &orbit, &(UpLayersOptions){window.room, .marks = flight});
    g_autoptr(GArray) marks = marks_of(figure);
    bool is_in_front = false;

    for (guint j = 0; j < marks->len; j++) {
      const UpRole role = g_array_index(marks, Mark, j).role;

      is_in_front = role == UP_ROLE_NONE || (is_in_front && role != UP_ROLE_DARK_CELL);
    }
    g_assert_true(is_in_front);
  }
}

/* In every arrangement, and as well at the limit as at the origin. */
static void test_squares(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint i = 0; i < N_ANGLES; i++) {
    const gint64 far = i % 2 == 0 ? 0 : UP_LIMIT_COORDINATE - SIDE;
    const UpCoord corner = {far, -far, far};
    g_autoptr(UpLayers) layers = up_layers_finish(random_model(random, UP_ITEM_PIECE, corner));
    UpOrbit orbit =
        up_orbit_with_active(random_orbit(random), far + g_rand_int_range(random, 0, SIDE));

    orbit.arrangement = i % UP_N_ARRANGEMENTS;
    g_autoptr(UpFigure) figure = up_layers_figure_new(layers, &orbit, &window);
    for (guint j = 0; j < SIDE * SIDE; j++) {
      const UpCoord square = {far + j % SIDE, j / SIDE - far, orbit.active};
      const UpLocus locus = {square, g_rand_double_range(random, -0.49, 0.49),
                             .y = g_rand_double_range(random, -0.49, 0.49)};
      const UpPoint point = locate(figure, locus);
      UpCoord found;

      g_assert_true(up_rect_contains((UpRect){0, 0, 800, 600}, point));
      g_assert_true(up_layers_figure_square_at(figure, point, &found));
      g_assert_true(up_coord_equal(found, square));
    }
  }
}

static void test_active_and_range(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(UpLayers) layers = up_layers_finish(random_model(random, UP_ITEM_PIECE, (UpCoord){0}));
  UpOrbit orbit = {0};
  guint counts[SIDE] = {0};

  g_assert_true(up_orbit_parse(&orbit, "turn=7 tilt=80 spread=1 layer=1 layers=1..2", NULL));
  g_autoptr(UpFigure) figure = up_layers_figure_new(layers, &orbit, &window);
  g_autoptr(GArray) marks = marks_of(figure);
  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index(marks, Mark, i);
    const UpLayerItem *piece = mark->role == UP_ROLE_NONE ? piece_in(figure, mark->rect) : NULL;

    if (piece == NULL)
      continue;
    counts[piece->at.square.z]++;
    g_assert_cmpint(mark->opacity == 1, ==, piece->at.square.z == 1);
    if (piece->at.square.z == 1)
      g_assert_true(up_layers_figure_thing_at(figure, up_rect_centre(mark->rect)) == piece);
  }
  g_assert_true(counts[0] == 0 && counts[1] > 0 && counts[2] > 0 && counts[3] == 0);
}

static void test_steering(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(UpLayers) layers = up_layers_finish(random_model(random, UP_ITEM_PIECE, (UpCoord){0}));

  for (guint i = 0; i < N_ANGLES; i++) {
    const UpLocus locus = up_locus((UpCoord){1, 2, 1});
    UpOrbit orbit = up_orbit_with_active(random_orbit(random), 1);

    orbit.arrangement = i % UP_N_ARRANGEMENTS;
    g_autoptr(UpFigure) fitted = up_layers_figure_new(layers, &orbit, &window);
    const UpPoint start = locate(fitted, locus);
    orbit = up_layers_zoomed(fitted, 1.5, start);
    g_autoptr(UpFigure) zoomed = up_layers_figure_new(layers, &orbit, &window);
    orbit = up_layers_panned(zoomed, (UpPoint){30, -70});
    g_autoptr(UpFigure) panned = up_layers_figure_new(layers, &orbit, &window);

    g_assert_cmpfloat_with_epsilon(up_layers_figure_pitch(panned),
                                   1.5 * up_layers_figure_pitch(fitted), 1e-6);
    g_assert_cmpfloat_with_epsilon(locate(panned, locus).x, start.x + 30, 1e-6);
    g_assert_cmpfloat_with_epsilon(locate(panned, locus).y, start.y - 70, 1e-6);

    g_autofree char *text = up_orbit_to_text(&orbit);
    UpOrbit read = {0};
    g_assert_true(up_orbit_parse(&read, text, NULL));
    g_autoptr(UpFigure) reopened = up_layers_figure_new(layers, &read, &window);
    g_assert_cmpfloat_with_epsilon(locate(reopened, locus).y, start.y - 70, 0.1);
  }
}

static void test_bad_words(void) {
  static const char *const texts[] = {"sideways", "tilt=91",  "turn=nan",   "spread=0",
                                      "layer=",   "layers=1", "centre=1,2", "turn=5 span=-1"};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    UpOrbit orbit = {0};

    g_assert_false(up_orbit_parse(&orbit, texts[i], &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
    g_assert_true(up_orbit_equal(&orbit, &(UpOrbit){0}));
  }
}

/* The patches hold each thing once, and the edges are the whole of their border. */
static void test_hugging(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  g_autoptr(UpLayers) layers = up_layers_new();
  guint covered[32][32] = {0};
  guint64 border = 0;

  for (guint i = 0; i < 90; i++) {
    const UpLayerItem item = {UP_ITEM_PIECE, .at.square = {g_rand_int_range(random, 1, 31),
                                                           .y = g_rand_int_range(random, 1, 31)}};

    g_array_append_val(layers->items, item);
  }
  up_layers_hug(layers, 0);

  const UpLayer *layer = up_layers_find(up_layers_finish(layers), 0);
  for (guint i = 0; i < layer->patches->len * 32 * 32; i++)
    covered[i % 32][i / 32 % 32] += up_box_contains(
        &g_array_index(layer->patches, UpBox, i / 32 / 32), (UpCoord){i % 32, i / 32 % 32, 0});
  for (guint i = 0; i < layers->items->len; i++) {
    const UpCoord square = g_array_index(layers->items, UpLayerItem, i).at.square;

    g_assert_cmpuint(covered[square.x][square.y], ==, 1);
  }
  for (guint x = 1; x < 32; x++)
    for (guint y = 1; y < 32; y++)
      border += (covered[x][y] != covered[x - 1][y]) + (covered[x][y] != covered[x][y - 1]);
  for (guint i = 0; i < layer->edges->len; i++)
    border -= up_coord_distance(g_array_index(layer->edges, UpPlateEdge, i).from,
                                g_array_index(layer->edges, UpPlateEdge, i).to);
  g_assert_cmpuint(border, ==, 0);
}

/* Every kind of item, from one end of space to the other, makes few marks and all near the room. */
static void test_extremes(void) {
  static const char *const views[] = {"",
                                      "tilt=0",
                                      "flat",
                                      "side-by-side",
                                      "span=2",
                                      "flat span=1e20",
                                      "side-by-side span=3 layers=7..8",
                                      "tilt=-90 span=9 layer=-5 layers=-9..3"};
  const UpBox all = up_box_of_all(3);
  g_autoptr(UpLayers) layers = up_layers_new();

  for (UpItemKind kind = UP_ITEM_PIECE; kind <= UP_ITEM_VEIL; kind++)
    for (guint i = 0; i < 2; i++) {
      const UpLayerItem item = {kind, up_locus(i == 0 ? all.low : (UpCoord){0}), up_locus(all.high),
                                .text = "a"};

      g_array_append_val(layers->items, item);
    }
  layers->ground = UP_GROUND_CHEQUERED;
  layers->is_unbounded = true;
  up_layers_hug(layers, 2);
  up_layers_finish(layers);
  for (guint i = 0; i < 2 * G_N_ELEMENTS(views); i++) {
    UpOrbit orbit = {0};

    g_assert_true(up_orbit_parse(&orbit, views[i / 2], NULL));
    g_autoptr(UpFigure) figure = up_layers_figure_new(layers, &orbit, i % 2 == 0 ? &window : NULL);
    g_autoptr(GArray) marks = marks_of(figure);
    g_assert_cmpuint(marks->len, <, 30000);
    g_assert_cmpfloat(MAX(figure->size.width, figure->size.height), <, 2000);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layers/nearest-cube", test_nearest_cube);
  g_test_add_func("/layers/order", test_order);
  g_test_add_func("/layers/flight", test_flight);
  g_test_add_func("/layers/squares", test_squares);
  g_test_add_func("/layers/active-and-range", test_active_and_range);
  g_test_add_func("/layers/steering", test_steering);
  g_test_add_func("/layers/bad-words", test_bad_words);
  g_test_add_func("/layers/hugging", test_hugging);
  g_test_add_func("/layers/extremes", test_extremes);
  return g_test_run();
}
