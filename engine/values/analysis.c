#include "engine/values/analysis.h"

#include "engine/values/thermography.h"

void up_wall_at(const UpWall *wall, mpq_srcptr temperature, mpq_ptr value) {
  guint above = 1;

  while (above < wall->n_points && mpq_cmp(wall->points[above].temperature, temperature) <= 0)
    above++;

  const UpWallPoint *corner = &wall->points[above - 1];
  const int slope = above < wall->n_points ? mpq_cmp(corner[1].value, corner->value) : 0;
  if (slope == 0)
    mpq_set_ui(value, 0, 1);
  else if (slope > 0)
    mpq_sub(value, temperature, corner->temperature);
  else
    mpq_sub(value, corner->temperature, temperature);
  mpq_add(value, value, corner->value);
}

static UpWall copy_wall(UpWorker *worker, UpValue g, UpSide side) {
  const UpTrajectory trajectory = up_value_trajectory(worker, g, side);
  const UpWall wall = {trajectory.count, g_new(UpWallPoint, trajectory.count)};

  for (guint i = 0; i < wall.n_points; i++) {
    mpq_inits(wall.points[i].temperature, wall.points[i].value, NULL);
    up_value_get_number(worker, trajectory.corners[i].t, wall.points[i].temperature);
    up_value_get_number(worker, trajectory.corners[i].x, wall.points[i].value);
  }
  return wall;
}

UpAnalysis *up_value_analyse(UpWorker *worker, UpValue g) {
  UpAnalysis *analysis = g_atomic_rc_box_new0(UpAnalysis);

  analysis->value = up_value_to_form(worker, g);
  analysis->outcome = up_value_outcome(worker, g);
  analysis->birthday = up_value_to_form(worker, up_value_birthday(worker, g));
  analysis->mean = up_value_to_form(worker, up_value_mean(worker, g));
  analysis->temperature = up_value_to_form(worker, up_value_temperature(worker, g));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    analysis->stop[side] = up_value_to_form(worker, up_value_stop(worker, g, side));
    analysis->thermograph.wall[side] = copy_wall(worker, g, side);
  }
  return analysis;
}

UpAnalysis *up_analysis_ref(UpAnalysis *analysis) {
  return g_atomic_rc_box_acquire(analysis);
}

static void clear_analysis(gpointer data) {
  UpAnalysis *analysis = data;

  up_form_unref(analysis->value);
  up_form_unref(analysis->birthday);
  up_form_unref(analysis->mean);
  up_form_unref(analysis->temperature);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpWall *wall = &analysis->thermograph.wall[side];

    up_form_unref(analysis->stop[side]);
    for (guint i = 0; i < wall->n_points; i++)
      mpq_clears(wall->points[i].temperature, wall->points[i].value, NULL);
    g_free(wall->points);
  }
}

void up_analysis_unref(UpAnalysis *analysis) {
  g_atomic_rc_box_release_full(analysis, clear_analysis);
}
