/* A figure: something of a natural size that draws itself on a canvas and names its parts.
 *
 * A figure covers (0, 0) to its size. It keeps its own references to all that it shows, and is
 * cheap to make, so a change of position or value means a new figure. It belongs to the thread
 * that made it, which may be any. screen.h shows one, and export.h writes one. */
#pragma once

#include "engine/values/side.h"
#include "widgets/figures/geometry.h"

typedef struct UpCanvas UpCanvas; /* canvas.h */
typedef struct UpFigure UpFigure;

typedef enum {
  UP_PART_NONE,
  UP_PART_TERM,    /* a term of a sum with its value, where nothing below applies */
  UP_PART_CELL,    /* `index` is the cell */
  UP_PART_EDGE,    /* the strip outside a grid's side, for resizing: `index` is an UpEdge */
  UP_PART_HEAP,    /* `index` is the heap; one past the last is the place for a new heap */
  UP_PART_COUNTER, /* of heap `index`, with `counter` others before it; or the free place after */
  UP_PART_AMOUNTS, /* those that `side` may take from heaps */
  UP_PART_SLICE,   /* of a cake: `index` is the slice */
  UP_PART_CUT,     /* the line of `side` in slice `index`, after `counter` columns or rows */
  UP_PART_OPTION,  /* of a form: `index` among the options of `side` */
  UP_PART_SHEET,   /* what a graph is drawn on; or an unbounded board from afar */
  UP_PART_VERTEX,  /* `index` is a graph's vertex */
  UP_PART_LINK,    /* `index` is a graph's edge */
  UP_PART_SQUARE,  /* of a queen's board: column `index` and row `counter` of those on view */
  UP_PART_COORD,   /* a square of an unbounded board: see infinite/chess-board.h */
  UP_PART_PIECE,   /* of a Chomp bar: `index` is the piece */
  UP_PART_SIDE,    /* of an ordinal bar: `index` is an UpEdge, and `counter` an UpSideButton */
  UP_PART_ELEMENT, /* `index` is a poset's element */
  UP_PART_COVER,   /* `index` is a line of a Hasse diagram */
  UP_PART_SPOT,    /* `index` is a spot of Sprouts */
  UP_PART_CURVE,   /* `index` is a curve of Sprouts */
  UP_PART_NODE,    /* `index` is a node on view, or dots, of a well-founded tree */
  UP_PART_STICK,   /* `index` is a matchstick on view */
  UP_PART_POINT,   /* of a monoid: `index` is its address */
  UP_PART_BOX,     /* of a monoid's points: `index` is its address */
  UP_PART_NUMBER,  /* `index` is a number on a number line */
  UP_PART_BUTTON,  /* drawn on a board, which says what `index` means */
  UP_PART_MOVE,    /* drawn on a board: it asks for a move */
  UP_PART_TOOL,    /* a place in a board's own palette: `index` is the tool */
  UP_PART_ADD,     /* the slot after the last term */
  UP_PART_PLOT,    /* the inside of a thermograph's axes */
  UP_PART_ITEM,    /* of an exhibit, which says what the other fields mean */
} UpPartKind;

typedef enum {
  UP_EDGE_TOP,
  UP_EDGE_RIGHT,
  UP_EDGE_BOTTOM,
  UP_EDGE_LEFT,
} UpEdge;

/* Fields that the kind does not use are zero. */
typedef struct {
  UpPartKind kind;
  guint term;
  guint index;
  guint counter;
  UpSide side;
  guint layer;
} UpPart;

typedef void (*UpPartFunc)(const UpPart *part, UpRect rect, gpointer data);

/* What a kind of figure provides. All but `draw` are optional. */
typedef struct {
  /* It may skip what lies outside up_canvas_view(). */
  void (*draw)(const UpFigure *figure, UpCanvas *canvas);
  /* At least the parts that meet `area`, each after those that it lies on. */
  void (*list_parts)(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data);
  char *(*describe)(const UpFigure *figure, const UpPart *part);
  /* Frees what the state points to. */
  void (*clear)(UpFigure *figure);
} UpFigureKind;

/* The head of every figure. The kind's own state follows it. */
struct UpFigure {
  const UpFigureKind *kind;
  UpSize size;
};

/* For kinds: a zeroed figure of `bytes` bytes. */
gpointer up_figure_alloc(const UpFigureKind *kind, gsize bytes);
void up_figure_free(UpFigure *figure);

/* Visits the parts that meet `area`. */
void up_figure_list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data);

/* The same, for a figure that lies at `origin` in another. The area and the rectangles are the
 * other's. */
void up_figure_list_parts_at(const UpFigure *figure, UpPoint origin, UpRect area, UpPartFunc visit,
                             gpointer data);

/* The topmost part at a point, or UP_PART_NONE. */
UpPart up_figure_part_at(const UpFigure *figure, UpPoint point);

/* False if the figure has no such part. */
bool up_figure_part_rect(const UpFigure *figure, const UpPart *part, UpRect *rect);

/* A translated phrase for a screen reader, such as "b2, Left's stone"; or NULL. */
char *up_figure_describe(const UpFigure *figure, const UpPart *part);

bool up_part_equal(const UpPart *a, const UpPart *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpFigure, up_figure_free)
