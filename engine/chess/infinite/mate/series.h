/* The values along an endless ray of Black's, sampled in each residue of the period. */
#pragma once

#include "engine/chess/infinite/mate/inquiry.h"
#include "engine/chess/infinite/value/supremum.h"

enum {
  UP_CLOSE_SAMPLES = UP_LEAST_SAMPLES - 1 /* in each residue, before the far one */
};

typedef struct {
  guint64 steps;
  UpFinding *finding; /* NULL once it is taken */
} UpSeriesSample;

typedef struct {
  UpSeriesSample samples[UP_LEAST_SAMPLES];
  guint32 styles;      /* that the samples were searched in */
  UpOrdinal *supremum; /* NULL if a sample has no value, or they follow no rule */
  bool gives_time;     /* the longer mates leave Black more moves out of check */
  bool has_bystander;  /* who may break the rule beyond the samples */
  UpCoord bystander;
} UpSeries;

/* One series for each residue, in the order of their first samples. These lie just past the
 * threshold, or further out to pass a bystander, or if the first that are tried follow no rule. */
GArray *up_sample_ray(UpInquiry *inquiry, const UpMateField *field, const UpSlide *ray,
                      guint64 threshold);

/* The one of a slide's residue, if there is a series for each. */
const UpSeries *up_series_at(const GArray *all, guint64 steps);

/* Whether its supremum is above every sample. */
bool up_series_grows(const UpSeries *series);
