#include "engine/explain/chess/ranking.h"

/* How good a move is for the one who makes it. Lower classes are better. */
typedef struct {
  guint class;
  const UpOrdinal *value;
} Merit;

/* Beyond the first; or nearly UP_ENDLESS. */
static guint64 n_further(const UpRay *ray) {
  return ray->slide.last - ray->slide.first;
}

static bool lists_last(const UpRay *ray) {
  return ray->slide.last != UP_ENDLESS && n_further(ray) >= ray->n_near;
}

GArray *up_rays_new(const UpChessSurvey *survey) {
  GArray *rays = g_array_new(FALSE, FALSE, sizeof(UpRay));

  for (guint i = 0; i < survey->slides->len; i++) {
    UpRay ray = {.slide = g_array_index(survey->slides, UpSlide, i)};

    up_ray_extend(&ray);
    g_array_append_val(rays, ray);
  }
  return rays;
}

guint up_ray_n_listed(const UpRay *ray) {
  return ray->n_near + lists_last(ray);
}

UpChessMove up_ray_move(const UpRay *ray, guint index) {
  return up_slide_move(&ray->slide,
                       index < ray->n_near ? ray->slide.first + index : ray->slide.last);
}

bool up_ray_has_gap(const UpRay *ray) {
  return n_further(ray) >= up_ray_n_listed(ray) &&
         up_coord_check(up_slide_move(&ray->slide, ray->slide.first + ray->n_near).to, NULL);
}

void up_ray_extend(UpRay *ray) {
  const guint most = ray->n_near + UP_RAY_BATCH;

  while (ray->n_near < most && ray->n_near <= n_further(ray) &&
         (ray->n_near == 0 ||
          up_coord_check(up_slide_move(&ray->slide, ray->slide.first + ray->n_near).to, NULL)))
    ray->n_near++;
}

static bool is_won(const UpMoveLabels *labels) {
  return labels->verdict != NULL && labels->verdict->value != NULL;
}

/* An unknown move of the defender's may be an escape, unless the position has a value. */
static Merit merit_of(const UpChessVerdict *label, const UpMoveLabels *labels) {
  if (label == NULL)
    return (Merit){4, NULL};
  if (label->value != NULL)
    return (Merit){2, label->value};
  if (label->basis == UP_CHESS_NO_VALUE)
    return (Merit){labels->winner_moves ? 5 : 0, NULL};
  return (Merit){labels->winner_moves || is_won(labels) ? 3 : 1, NULL};
}

static int compare_merits(Merit a, Merit b, const UpMoveLabels *labels) {
  if (a.class != b.class || a.value == NULL)
    return (int)a.class - (int)b.class;
  return labels->winner_moves ? up_ordinal_compare(a.value, b.value)
                              : up_ordinal_compare(b.value, a.value);
}

static Merit merit_at(const UpRay *ray, guint index, const UpMoveLabels *labels) {
  return merit_of(labels->label(up_ray_move(ray, index), labels->data), labels);
}

guint up_ray_best(const UpRay *ray, const UpMoveLabels *labels) {
  guint best = 0;

  for (guint i = 1; i < up_ray_n_listed(ray); i++)
    if (compare_merits(merit_at(ray, i, labels), merit_at(ray, best, labels), labels) < 0)
      best = i;
  return best;
}

static Merit merit_of_ray(const UpRay *ray, const UpMoveLabels *labels) {
  const UpChessAnnouncement *announcement = up_chess_announcement_of(labels->verdict, &ray->slide);

  return announcement != NULL ? (Merit){2, announcement->supremum}
                              : merit_at(ray, up_ray_best(ray, labels), labels);
}

typedef struct {
  UpRay ray;
  Merit merit;
} Ranked;

static int compare_ranked(gconstpointer a, gconstpointer b, gpointer labels) {
  return compare_merits(((const Ranked *)a)->merit, ((const Ranked *)b)->merit, labels);
}

void up_rays_sort(GArray *rays, const UpMoveLabels *labels) {
  g_autoptr(GArray) ranked = g_array_sized_new(FALSE, FALSE, sizeof(Ranked), rays->len);

  for (guint i = 0; i < rays->len; i++) {
    const UpRay *ray = &g_array_index(rays, UpRay, i);

    g_array_append_vals(ranked, &(Ranked){*ray, merit_of_ray(ray, labels)}, 1);
  }
  g_array_sort_with_data(ranked, compare_ranked, (gpointer)labels);
  for (guint i = 0; i < rays->len; i++)
    g_array_index(rays, UpRay, i) = g_array_index(ranked, Ranked, i).ray;
}

static void add_moves(GArray *moves, const UpRay *ray, guint first, guint end) {
  for (guint i = first; i < MIN(end, up_ray_n_listed(ray)); i++) {
    const UpChessMove move = up_ray_move(ray, i);

    g_array_append_val(moves, move);
  }
}

/* The open rays come first. Then each of the others gets one move, before any gets a second. */
GArray *up_rays_moves(const GArray *rays) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));

  for (guint round = 0; round < 3; round++)
    for (guint i = 0; i < rays->len; i++) {
      const UpRay *ray = &g_array_index(rays, UpRay, i);

      if (ray->is_open == (round == 0))
        add_moves(moves, ray, round == 2, round == 1 ? 1 : G_MAXUINT);
    }
  return moves;
}
