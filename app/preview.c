#include "app/preview.h"

#include "engine/language/evaluate.h"

#define PATIENCE 0.1 /* seconds */
#define KEY "preview"

typedef struct {
  UpThumbnail *thumbnail; /* which owns this */
  UpResult *figure;
  UpTask *task;
  bool is_drawn;
} Preview;

static void free_preview(gpointer data) {
  Preview *preview = data;

  up_task_abandon(&preview->task);
  g_clear_pointer(&preview->figure, up_result_unref);
  g_free(preview);
}

static void computed(gpointer result, const GError *error G_GNUC_UNUSED, gpointer data) {
  g_autoptr(UpExhibit) exhibit = result;

  ((Preview *)data)->is_drawn = exhibit != NULL;
  up_thumbnail_set_exhibit(((Preview *)data)->thumbnail, exhibit);
}

static Preview *start(UpThumbnail *thumbnail, UpJobs *jobs, const UpJobSpec *spec) {
  Preview *preview = g_new0(Preview, 1);

  preview->thumbnail = thumbnail;
  g_object_set_data_full(G_OBJECT(thumbnail), KEY, preview, free_preview);
  up_jobs_start(jobs, &preview->task, spec, computed, preview);
  return preview;
}

void up_preview_figure(UpThumbnail *thumbnail, UpJobs *jobs, const UpResult *figure) {
  const Preview *old = g_object_get_data(G_OBJECT(thumbnail), KEY);

  if (figure == (old != NULL ? old->figure : NULL))
    return;
  up_thumbnail_set_exhibit(thumbnail, NULL);
  g_object_set_data(G_OBJECT(thumbnail), KEY, NULL);
  if (figure == NULL)
    return;

  g_autoptr(UpSettings) settings = up_settings_new();
  UpJobSpec spec = up_exhibit_job(figure, settings, NULL);
  spec.time_limit = PATIENCE;
  start(thumbnail, jobs, &spec)->figure = up_result_ref(figure);
}

void up_preview_adopt(UpThumbnail *thumbnail, const UpResult *figure, const UpExhibit *exhibit) {
  Preview *preview = g_object_get_data(G_OBJECT(thumbnail), KEY);

  if (preview == NULL || preview->figure != figure || preview->is_drawn)
    return;
  up_task_abandon(&preview->task);
  computed(up_exhibit_ref(exhibit), NULL, preview);
}

static gpointer read_and_compute(UpWorker *worker, gpointer data, GError **error) {
  const UpExample *example = data;
  g_autoptr(UpSettings) own = up_settings_new();
  g_autoptr(UpSettings) settings = up_settings_for_step(own, example->step);
  g_autoptr(UpEvaluation) evaluation =
      up_evaluate(worker, &(UpRequest){.text = example->expression, .length = -1}, error);

  if (evaluation == NULL)
    return NULL;
  return up_exhibit_compute(&(UpExhibitCall){worker, evaluation->result, settings, NULL}, error);
}

void up_preview_example(UpThumbnail *thumbnail, UpJobs *jobs, const UpExample *example) {
  start(thumbnail, jobs,
        &(UpJobSpec){.run = read_and_compute,
                     .data = g_memdup2(example, sizeof *example),
                     .free_data = g_free,
                     .free_result = (GDestroyNotify)up_exhibit_unref,
                     .priority = UP_PRIORITY_BACKGROUND});
}
