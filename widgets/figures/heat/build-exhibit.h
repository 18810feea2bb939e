/* BuildThermograph(G): what its sentences and its drawing share. */
#pragma once

#include "engine/explain/heat/construction.h"
#include "widgets/figures/heat/kit.h"

/* The stages that come in pairs are in the order of UpSide. */
typedef enum {
  UP_BUILD_OPTIONS,
  UP_BUILD_WALLS,
  UP_BUILD_SHEAR_LEFT,
  UP_BUILD_SHEAR_RIGHT,
  UP_BUILD_SCAFFOLD_LEFT,
  UP_BUILD_SCAFFOLD_RIGHT,
  UP_BUILD_MEETING,
  UP_BUILD_MAST, /* an integer starts here */
  UP_BUILD_READINGS,
  UP_BUILD_N_STAGES,
} UpBuildStage;

typedef struct {
  UpExhibit exhibit;
  UpConstruction *built;
  UpBuildStage stage;
} UpBuildExhibit;

/* Right's letters follow Left's. */
static inline guint up_build_letter(const UpConstruction *built, UpSide side, guint index) {
  return (side == UP_RIGHT ? built->scaffold[UP_LEFT].n_shown : 0) + index;
}

/* The corner at which the stretch that starts at `corner` gets another leader, or the count. */
guint up_build_stretch_end(const UpScaffold *scaffold, guint corner);

/* The parts are the options: each has a `side`, and an `index` among those shown. */
UpMaths *up_build_describe(const UpExhibit *exhibit, const UpPart *part);
UpFigure *up_build_draw(const UpExhibit *exhibit, double aspect);
