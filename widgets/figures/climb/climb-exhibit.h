/* What the files of ChessClimb share. */
#pragma once

#include "widgets/figures/climb/scene.h"

typedef struct {
  UpClimbScene scene;
  guint width;
  bool is_verified; /* the verifier has run */
  UpOrdinal *value; /* if the position passed */
  bool is_sampled;
  char *fault; /* if it did not */
} UpClimbExhibit;

static inline const UpEmbedding *up_climb_embedding(const UpClimbExhibit *self) {
  return self->scene.moment.ascent->embedding;
}

/* climb-words.c: sets the sentence, the facts and the notes. */
void up_climb_exhibit_say(UpClimbExhibit *self);
