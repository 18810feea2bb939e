/* Small pictures of figures, which must be computed before they can be drawn. */
#pragma once

#include "app/jobs.h"
#include "engine/language/result.h"
#include "widgets/thumbnail.h"

/* The thumbnail shows the figure once that is ready; or its sum, if the figure takes long or is
 * NULL. Nothing is done for the figure that it has already. */
void up_preview_figure(UpThumbnail *thumbnail, UpJobs *jobs, const UpResult *figure);

/* Fills in a figure that took too long, with an exhibit of it that was computed anyway. */
void up_preview_adopt(UpThumbnail *thumbnail, const UpResult *figure, const UpExhibit *exhibit);

typedef struct {
  const char *expression; /* a figure, in static text */
  guint step;             /* the one that makes the best picture */
} UpExample;

void up_preview_example(UpThumbnail *thumbnail, UpJobs *jobs, const UpExample *example);
