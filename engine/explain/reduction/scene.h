/* A scene: one step of a simplification, with the part of the tree that shows it. It is independent
 * of the store, and any thread may read it. */
#pragma once

#include "engine/explain/reduction/rewrite.h"

typedef enum {
  UP_CAST_NONE,
  UP_CAST_HOST,
  UP_CAST_REMOVED,
  UP_CAST_WITNESS,
  UP_CAST_REPLACEMENT,
} UpCast;

typedef struct {
  guint parent; /* which comes earlier; node 0 is the top */
  UpSide side;
  UpCast cast;
  bool is_lost; /* it goes with an option above it */

  guint32 n_omitted; /* if not 0, it stands for so many options, and has no form */
  UpForm *form;      /* before the step */
  UpOrigin *origin;  /* optional */
  bool is_settled;
  bool is_open; /* its options are nodes */

  char *choices[UP_N_CHOSEN_REWRITES]; /* by kind: what makes it the next step, if it can be */
} UpSceneNode;

/* What a step does. The fields that its kind does not use are zero. */
typedef struct {
  UpRewriteKind kind;
  guint depth; /* of the host */
  UpForm *host;
  UpForm *result; /* the host afterwards */

  UpSide side;
  UpForm *option;
  UpForm *witness;
  UpOrigin *option_origin; /* these two are optional */
  UpOrigin *witness_origin;
  guint n_removed;
  guint n_repeated; /* replacements that the host had already */

  /* The reason: `better` is at least as good for `side` as `worse`. They are the witness and the
   * option, or the host and the reply, or the host and the result. */
  UpSum *better;
  UpSum *worse;
  bool are_equal;
} UpReason;

typedef struct {
  GArray *nodes;    /* of UpSceneNode */
  guint top_depth;  /* the levels above the top, which are left out */
  UpForm *after;    /* the top after the step */
  bool is_opening;  /* it shows the form as given, and has no reason */
  bool has_choices; /* some node has one */
  UpReason reason;
} UpStepScene;

typedef enum {
  UP_SCENE_WIDE = 1 << 0,    /* hundreds of nodes, and not what fits a screen */
  UP_SCENE_CHOICES = 1 << 1, /* fill in the nodes' choices */
} UpSceneFlags;

/* Applies the rewrite, and returns its scene; or with NULL, the opening scene. */
UpStepScene *up_scene_play(UpDraft *draft, const UpRewrite *rewrite, guint flags);
void up_scene_free(UpStepScene *scene);

static inline const UpSceneNode *up_scene_node(const UpStepScene *scene, guint index) {
  return &g_array_index(scene->nodes, UpSceneNode, index);
}
