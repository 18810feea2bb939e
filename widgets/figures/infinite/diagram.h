/* A still picture of any box of an unbounded board, for exhibits and panels. */
#pragma once

#include "engine/chess/infinite/notation/layers.h"
#include "engine/chess/infinite/state.h"
#include "widgets/figures/figure.h"

/* But for the box, zero means "none" for every field. The figure takes its own copies. */
typedef struct {
  UpBox box; /* one of several layers is drawn as a stack */
  const UpLayerNames *names;
  const UpCoord *emphasis;
  guint n_emphasised;
  const UpChessMove *arrows;
  guint n_arrows;
  bool is_flipped;
  bool is_bare; /* without coordinates or the side to move, as for a thumbnail */
} UpChessDiagram;

/* Its squares are UP_CELL_SIZE wide, or less if they are many. */
UpFigure *up_chess_diagram_new(const UpChess *chess, const UpChessDiagram *diagram);
