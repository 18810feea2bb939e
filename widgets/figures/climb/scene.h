/* What the exhibits of a climbing king share: a game up a tree, one of its plies, and the drawing
 * of both, with the board on the left and the tree on the right. */
#pragma once

#include "widgets/figures/climb/moment.h"
#include "widgets/figures/climb/options.h"

#define UP_WHOLE_SWITCH                                                                            \
  {                                                                                                \
    "whole", N_("Whole Board"),                                                                    \
        N_("Show all of the position, and not only the squares near the king")                     \
  }

typedef struct {
  const char *caption; /* translated */
  UpMaths *value;
} UpClimbFact;

/* The head of such an exhibit. */
typedef struct {
  UpExhibit exhibit;
  UpClimbMoment moment;
  bool shows_tubes; /* in space; or else the real men */
  UpOrbit orbit;
  GArray *chips;
  guint n_chip_rows; /* that have room, so that the drawing keeps its size */
  UpClimbFact facts[2];
  char *notes[2]; /* translated; the second is a caveat. Either may be NULL. */
  GArray *spots;  /* of the tree's picture */
} UpClimbScene;

/* Takes the ascent, and sets the steps and the moment, which has no choices. */
void up_scene_start(UpClimbScene *scene, UpAscent *ascent, guint own_step);

/* The last moves, and then some translated words, as the exhibit's sentence. */
void up_scene_say(UpClimbScene *scene, const char *words);

/* For UpExhibitKind. */
UpFigure *up_scene_draw(const UpExhibit *exhibit, double aspect);
void up_scene_clear(UpExhibit *exhibit);

/* If the part is a chip, appends its offer and returns true. */
bool up_scene_offer_chip(const UpClimbScene *scene, const UpPart *part, GPtrArray *offers);
