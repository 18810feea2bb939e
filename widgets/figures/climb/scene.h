/* What the exhibits of a climbing king share: a game up a tree, one of its plies, and the drawing
 * of both, with the board on the left and the tree on the right. */
#pragma once

#include "engine/explain/chess/ascent.h"
#include "widgets/figures/climb/options.h"

/* The `term` of a part. */
enum {
  UP_CLIMB_CHIP,
  UP_CLIMB_CELL,
  UP_CLIMB_NODE,
};

#define UP_WHOLE_SWITCH                                                                            \
  { "whole", N_("Whole Board"), N_("Show all of the position, and not only the squares near the king") }

typedef struct {
  const char *caption; /* translated */
  UpMaths *value;
} UpClimbFact;

/* The head of such an exhibit. */
typedef struct {
  UpExhibit exhibit;
  UpAscent *ascent;
  guint ply;
  bool takes_moves; /* the user plays the climber, and his choices are ringed */
  GArray *chips;
  guint n_chip_rows; /* that have room, so that the drawing keeps its size */
  UpClimbFact facts[2];
  char *notes[2]; /* translated; the second is a caveat. Either may be NULL. */
  GArray *spots;  /* of UpPoint: in steps across and up: each node, and then each family's dots */
} UpClimbScene;

/* Takes the ascent, and sets the steps and the ply. */
void up_scene_start(UpClimbScene *scene, UpAscent *ascent, guint own_step);

/* The last moves, and then some translated words, as the exhibit's sentence. */
void up_scene_say(UpClimbScene *scene, const char *words);

static inline const UpStage *up_scene_stage(const UpClimbScene *scene) {
  return up_ascent_stage(scene->ascent, scene->ply);
}

/* The node that the king has reached or is heading for. */
static inline guint up_scene_node(const UpClimbScene *scene) {
  return up_embedding_cell(scene->ascent->embedding, up_scene_stage(scene)->cell)->node;
}

/* Of guint: the cells that a click can choose now, for the king or for Black's bishop. */
GArray *up_scene_choices(const UpClimbScene *scene);

/* For UpExhibitKind. */
UpFigure *up_scene_draw(const UpExhibit *exhibit, double aspect);
void up_scene_clear(UpExhibit *exhibit);

/* If the part is a chip, appends its offer and returns true. */
bool up_scene_offer_chip(const UpClimbScene *scene, const UpPart *part, GPtrArray *offers);

/* Each of these draws in a room, and lists its parts. */

/* flat-board.c */
void up_scene_draw_flat(UpSketch *sketch, const UpClimbScene *scene, UpRect room);

/* tree-picture.c */
GArray *up_tree_spots(const UpFiniteTree *tree);
void up_scene_draw_tree(UpSketch *sketch, const UpClimbScene *scene, UpRect room);
