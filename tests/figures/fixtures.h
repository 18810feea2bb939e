/* What the tests of figures share. */
#pragma once

#include "widgets/figures/canvas.h"
#include "widgets/figures/sum-figure.h"

UpSum *fixture_sum(UpWorker *worker, const char *text);

/* With every need. */
UpSumFacts *fixture_facts(UpWorker *worker, const char *text);

/* A label as a back end receives it, with the LaTeX of its first line. */
typedef struct {
  char *latex;
  UpRect ink;
} SeenLabel;

typedef struct {
  UpCanvas canvas;
  GArray *labels; /* of SeenLabel */
  guint pieces[UP_N_PIECES];
  guint fills[UP_N_ROLES];
  guint strokes[UP_N_ROLES];
} Seen;

/* Records what the figure draws within `view`, or within all of it if that is NULL. */
Seen *seen_new(const UpFigure *figure, const UpRect *view);
void seen_free(Seen *seen);

/* The first label whose LaTeX holds `latex`, or NULL. */
const SeenLabel *seen_label(const Seen *seen, const char *latex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seen, seen_free)
