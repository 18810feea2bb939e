#include "engine/document/camera.h"

#include "engine/games/chess/position.h"

#include <glib/gi18n-lib.h>
#include <math.h>

bool up_camera_equal(const UpCamera *a, const UpCamera *b) {
  return up_coord_equal(a->square, b->square) && a->x == b->x && a->y == b->y &&
         a->files == b->files && a->ranks == b->ranks && up_orbit_equal(&a->orbit, &b->orbit);
}

UpCamera up_camera_on_box(UpBox box) {
  const guint64 across = up_gap(box.low.x, box.high.x);
  const guint64 along = up_gap(box.low.y, box.high.y);

  return (UpCamera){{box.low.x + (gint64)(across / 2), box.low.y + (gint64)(along / 2), box.low.z},
                    across % 2 == 0 ? 0 : 0.5,
                    along % 2 == 0 ? 0 : 0.5,
                    (double)across + 1,
                    .ranks = (double)along + 1};
}

typedef struct {
  gint64 z;
  guint count;
} Layer;

typedef struct {
  Layer latest;
  Layer fullest;
} Census;

/* The men come layer by layer. */
static void count_man(const UpPlaced *placed, gpointer data) {
  Census *census = data;

  if (placed->square.z != census->latest.z)
    census->latest = (Layer){placed->square.z, 0};
  census->latest.count += placed->man.kind != UP_NO_MAN;
  if (census->latest.count > census->fullest.count)
    census->fullest = census->latest;
}

static gint64 chief_layer(const UpChess *chess, UpBox frame) {
  Census census = {.fullest = {frame.low.z, 0}};
  UpCoord king;

  if ((up_chess_king(chess, UP_RIGHT, &king) && up_box_contains(&frame, king)) ||
      (up_chess_king(chess, UP_LEFT, &king) && up_box_contains(&frame, king)))
    return king.z;
  up_chess_visit_listed(chess, frame, count_man, &census);
  return census.fullest.z;
}

UpBox up_first_layer(const UpPosition *position) {
  UpBox frame = up_chess_position_frame(position);

  if (frame.low.z < frame.high.z)
    frame.low.z = frame.high.z = chief_layer(up_position_chess(position)->study.chess, frame);
  return frame;
}

UpCamera up_camera_or_frame(const UpCamera *camera, const UpPosition *position) {
  UpCamera own = up_camera_is_set(camera) ? *camera : up_camera_on_box(up_first_layer(position));

  own.orbit = camera->orbit;
  if (up_chess_dimensions(up_position_chess(position)->study.chess) == 2) {
    own.square.z = 0;
    own.orbit = (UpOrbit){0};
  }
  return own;
}

void up_move_along(gint64 *whole, double *fraction, double by) {
  const double offset = *fraction + CLAMP(by, -UP_MOST_CAMERA_SIDE, UP_MOST_CAMERA_SIDE);
  const double steps = floor(offset + 0.5);
  const UpWide moved = *whole + (UpWide)steps;

  *whole = (gint64)CLAMP(moved, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE);
  *fraction = moved == *whole ? CLAMP(offset - steps, -0.5, 0.5) : moved < 0 ? -0.5 : 0.5;
}

UpCamera up_camera_moved(UpCamera camera, double files, double ranks) {
  up_move_along(&camera.square.x, &camera.x, files);
  up_move_along(&camera.square.y, &camera.y, ranks);
  return camera;
}

static void write_pair(UpSection *section, const char *key, double first, double second) {
  char texts[2][G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *pair =
      g_strconcat(g_ascii_formatd(texts[0], sizeof texts[0], "%.6g", first), ",",
                  g_ascii_formatd(texts[1], sizeof texts[1], "%.6g", second), NULL);

  up_section_set_text(section, key, pair);
}

void up_camera_write(const UpCamera *camera, UpSection *section) {
  up_orbit_write(&camera->orbit, section);
  if (!up_camera_is_set(camera))
    return;

  g_autofree char *centre = up_coord_to_text(camera->square, camera->square.z != 0 ? 3 : 2);
  up_section_set_text(section, "Centre", centre);
  if (camera->x != 0 || camera->y != 0)
    write_pair(section, "Offset", camera->x, camera->y);
  write_pair(section, "Window", camera->files, camera->ranks);
}

static void read_pair(UpSection *section, const char *key, double least, double most,
                      double *pair[2]) {
  g_autofree char *text = up_section_get_text(section, key);
  const char *start = g_strstrip(text);

  for (guint i = 0; i < 2; i++) {
    char *end = NULL;

    *pair[i] = g_ascii_strtod(start, &end);
    if (end == start || *end != (i == 0 ? ',' : '\0') || !(*pair[i] >= least && *pair[i] <= most)) {
      g_autofree char *excerpt = up_excerpt(text);

      up_section_fail(section, key, _("“%s” is not two numbers from %g to %g"), excerpt, least,
                      most);
      return;
    }
    start = end + 1;
  }
}

static UpCoord read_centre(UpSection *section) {
  g_autofree char *text = up_section_get_text(section, "Centre");
  g_auto(GStrv) words = g_strsplit(g_strstrip(text), ",", 3);
  gint64 numbers[3] = {0};
  bool is_sound = g_strv_length(words) >= 2;

  for (guint i = 0; is_sound && words[i] != NULL; i++)
    is_sound = g_ascii_string_to_signed(words[i], 10, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE,
                                        &numbers[i], NULL);
  if (!is_sound) {
    g_autofree char *excerpt = up_excerpt(text);

    up_section_fail(section, "Centre", _("“%s” is not a square within the limit, such as 5,-3"),
                    excerpt);
  }
  return (UpCoord){numbers[0], numbers[1], numbers[2]};
}

UpCamera up_camera_read(UpSection *section) {
  UpCamera camera = {.orbit = up_orbit_read(section)};

  if (!up_section_has(section, "Centre"))
    return camera;
  camera.square = read_centre(section);
  if (up_section_has(section, "Offset"))
    read_pair(section, "Offset", -0.5, 0.5, (double *[]){&camera.x, &camera.y});
  read_pair(section, "Window", UP_LEAST_CAMERA_SIDE, UP_MOST_CAMERA_SIDE,
            (double *[]){&camera.files, &camera.ranks});
  return up_section_failed(section) ? (UpCamera){0} : camera;
}
