/* A plate: the squares of an unbounded board that a lens shows, with their men, their names and the
 * rim around them. The board's figure and the still diagrams are both drawn from one. */
#pragma once

#include "engine/chess/infinite/notation/layers.h"
#include "widgets/figures/canvas.h"
#include "widgets/figures/infinite/chess-board.h"

enum {
  UP_N_SECTORS = 8,
  UP_N_POINTERS = UP_N_SECTORS + 2, /* and then each side's king */
};

/* On the edge of the squares, and which way it leads out. */
typedef struct {
  UpPoint at;
  UpPoint heading;
} UpExit;

typedef struct {
  bool is_shown;
  UpPlaced target;
  UpExit exit;
} UpPointerMark;

typedef struct {
  UpChess *chess;
  UpLens lens;
  double type;    /* the size of the lettering, which all else at the edge is in proportion to */
  bool is_simple; /* men are coloured blocks */
  bool is_cut;    /* squares run over the edge, and must be covered there */
  bool is_stack;  /* it stands in for many layers, and has only its rectangle and its type */
  double rims[4]; /* by UpEdge: the room for dots and pointers */
  GArray *dots;   /* of UpExit: where patterns go on */
  UpPointerMark pointers[UP_N_POINTERS];
  guint n_listed_on_view;
} UpPlate;

/* plate.c */
/* For paper: a box with room for all around it, from (0, 0). Returns the size of that. */
UpSize up_plate_init_on_box(UpPlate *plate, const UpChess *chess, UpBox box, bool is_flipped,
                            bool has_names);
/* For a window: it fills a rectangle, names and all. Sets the part that the camera is fitted in. */
void up_plate_init_on_camera(UpPlate *plate, const UpChess *chess, const UpCamera *camera,
                             bool is_flipped, UpRect room, UpRect *stage);
void up_plate_clear(UpPlate *plate);

/* Where a mark on a square goes: the square, or more if that is tiny. */
UpRect up_plate_mark_rect(const UpPlate *plate, UpCoord square);

/* These draw nothing for what is out of view. */
void up_plate_light(const UpPlate *plate, UpCanvas *canvas, UpCoord square, UpRole role,
                    double opacity);
void up_plate_draw_arrow(const UpPlate *plate, UpCanvas *canvas, UpChessMove move, UpRole role,
                         double opacity);

/* Paints over what lies outside its rectangle. */
void up_plate_cover_outside(const UpPlate *plate, UpCanvas *canvas, UpSize whole);

/* After all that lies on the squares. `whole` is the figure's size. */
void up_plate_draw_edge(const UpPlate *plate, UpCanvas *canvas, UpSize whole);

/* men.c */
void up_plate_draw_squares(const UpPlate *plate, UpCanvas *canvas);
/* The man on `lifted`, unless that is NULL, is faint. */
void up_plate_draw_men(const UpPlate *plate, UpCanvas *canvas, const UpCoord *lifted);
void up_plate_draw_ghost(const UpPlate *plate, UpCanvas *canvas, const UpChess *ghost,
                         UpCoord offset);

/* motifs.c */
/* Under the men, and over them. */
void up_plate_tint_patterns(const UpPlate *plate, UpCanvas *canvas);
void up_plate_draw_motifs(const UpPlate *plate, UpCanvas *canvas);

/* names.c */
/* The room that the ranks' names need on the left, and the files' below. */
UpSize up_plate_names_room(const UpPlate *plate);
void up_plate_draw_names(const UpPlate *plate, UpCanvas *canvas);

/* rim.c */
/* Finds the dots and the pointers, in one pass over the listed men. */
void up_plate_survey(UpPlate *plate);
/* The room that they need beside an edge. */
double up_plate_rim_needed(const UpPlate *plate, UpEdge edge);
UpRect up_plate_pointer_rect(const UpPlate *plate, const UpPointerMark *pointer);
void up_plate_draw_rim(const UpPlate *plate, UpCanvas *canvas);

/* footer.c */
/* On paper: makes a figure taller by a row for the side to move. */
UpRect up_plate_add_turn_row(const UpPlate *plate, UpSize *size);
/* Whose turn it is, how he stands, and any layer, from the left of a row. Returns where it ends. */
double up_plate_draw_turn(const UpPlate *plate, UpCanvas *canvas, UpChessStatus status,
                          const UpLayerNames *layers, UpRect row);
