/* A plate: one entry of the paper on view, with its computed value, at one move of one line. */
#pragma once

#include "widgets/figures/mates/paper.h"
#include "widgets/figures/sketch.h"

typedef struct {
  const UpPaperEntry *entry;
  guint number;            /* within a family */
  UpPosition *start;       /* NULL for a schematic, which has none of the rest */
  UpChessVerdict *verdict; /* White's; NULL if it was not asked for, and in space */
  GArray *lines;           /* of UpPaperLine; perhaps empty */
  guint line;
  guint ply;
  UpPosition *shown;
  char *score; /* the moves that lead to it */
} UpPlate;

/* The earlier plate is optional, and lends its verdict if that fits. It may halt. */
UpPlate *up_plate_new(UpWorker *worker, const UpPaperEntry *entry, guint number, bool is_valued,
                      const UpPlate *earlier);
void up_plate_free(UpPlate *plate);

/* Of UpChessMove: the line on view, or NULL if there is none. */
const GArray *up_plate_moves(const UpPlate *plate);

/* Call it once, after setting `line`. */
void up_plate_go_to(UpPlate *plate, guint ply);

/* plate-figure.c */

/* The entry's diagram or schematic, for a thumbnail. The position is NULL for a schematic. */
UpFigure *up_paper_picture_new(const UpPaperEntry *entry, const UpPosition *position);

/* Part i of term 1 is the ith line. */
void up_plate_draw(UpSketch *sketch, const UpPlate *plate);
