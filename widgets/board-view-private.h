/* What the files of the board view share: board-view.c draws, board-input.c reads the pointer and
 * the keys, and an UpBoardShape says what those do to the terms of one shape. */
#pragma once

#include "widgets/board-view-graph.h"
#include "widgets/figures/screen.h"

/* What the pointer or the keyboard is on. */
typedef struct {
  UpPart part;
  UpPoint point; /* in the figure */
  bool shifted;  /* the Shift key is down */
} UpAim;

/* What the view does with the terms of one shape. The previews and the presses are required. */
typedef struct {
  /* For the screen reader, where the game's title is not enough. */
  char *(*name)(const UpPosition *term);
  /* The part under the pointer, where the parts' rectangles cannot tell. */
  UpPart (*pick)(const UpBoardView *self, UpAim aim);
  /* Sees each key first, while the focus is on such a term. False if it has no use for it. */
  bool (*key)(UpBoardView *self, guint key, GdkModifierType state);
  /* Sees each step of zoom first, where a factor of 0 resets it. False if it has no use for it. */
  bool (*zoom)(UpBoardView *self, const UpPart *part, double factor);

  /* Whether the arrow keys stop at a part, in place of the usual rule. */
  bool (*takes_focus)(const UpBoardView *self, const UpPart *part);
  /* Where the keys start in a term, in place of its first part. */
  UpPart (*home)(const UpBoardView *self, guint term);

  /* The size of the shape's own state in each view, which starts as zeros: up_board_state(). */
  gsize state_size;
  void (*clear_state)(UpBoardView *self);
  /* The sum on view or the mode has changed. Every shape hears of it. */
  void (*reset)(UpBoardView *self);
  /* Adds to the marks in either mode, wherever the pointer is. Every shape is asked, and the view
   * takes the reference to any gesture. */
  void (*add_marks)(UpBoardView *self, UpAim aim, UpSumMarks *marks);

  /* For a board that fills the view: the camera to draw with, and what follows each refresh. */
  UpCamera (*camera)(const UpBoardView *self);
  void (*refreshed)(UpBoardView *self);

  /* Marks what a press would do, or what the drag is doing. */
  void (*edit_preview)(UpBoardView *self, UpAim aim, UpSumMarks *marks);
  /* Marks the keyboard's place within the focused part. */
  void (*edit_focus)(UpBoardView *self, UpSumMarks *marks);
  void (*edit_press)(UpBoardView *self, UpAim aim);
  /* These three follow a press on such a term, wherever the pointer goes. */
  void (*edit_drag)(UpBoardView *self, UpPoint pixel, UpPoint offset);
  void (*edit_release)(UpBoardView *self);
  /* May change the placement, after each layout. */
  void (*edit_anchor)(UpBoardView *self);

  /* The move that a press would complete, or NULL. */
  UpMove *(*play_preview)(const UpBoardView *self, UpAim aim);
  void (*play_press)(UpBoardView *self, UpAim aim);
  /* These two follow a press on such a term, wherever the pointer goes. */
  void (*play_drag)(UpBoardView *self, UpPoint pixel, UpPoint offset);
  void (*play_release)(UpBoardView *self);
  /* A drag has ended on another part than it began on. */
  void (*play_drop)(UpBoardView *self, UpAim aim);

  bool needs_room; /* alone, it gives up little of its size to the slot for a new term */
} UpBoardShape;

/* A drag in Edit mode, which paints cells or moves an edge. */
typedef struct {
  UpPart start;         /* UP_PART_NONE while there is no drag */
  UpPosition *original; /* the term when the drag began */
  UpPosition *latest;   /* the term as the drag last left it */
  guint8 paint;
  UpPoint last;   /* the last point painted, in the figure */
  double scale;   /* when the drag began */
  UpRect pixels;  /* of the board, when the drag began */
  int growth;     /* in rows or columns */
  bool is_turned; /* the board is seen upside down, so each edge stands for its opposite */
} UpStroke;

/* A move of several clicks, part of the way through. */
typedef struct {
  UpMove chosen;          /* its first cells, and no text */
  UpMoveList *candidates; /* the moves from its first cell; NULL while nothing is chosen */
} UpPick;

/* A ring or an arrow, part of the way through. */
typedef struct {
  UpSite from; /* UP_SITE_NONE while there is none */
  UpPen pen;
  bool is_dragged; /* or else it follows the focus */
  UpPoint pixel;   /* where the drag is */
} UpMarker;

struct _UpBoardView {
  UpViewport parent_instance;
  const UpBoardHost *host;
  gpointer host_data;

  UpBoardScene scene;
  UpSum *sum;  /* on view */
  UpMode mode; /* at the last refresh */
  UpFigure *figure;
  UpPlacement placement;
  double zoom;    /* times the scale that fits, and at least 1 */
  double notches; /* of the wheel, that have not yet changed a span */

  bool pointing;      /* the pointer is over the view */
  UpPoint pointer;    /* in pixels */
  UpPoint on_surface; /* the same, in the window */
  UpPart spent;       /* just clicked, so not previewed until the pointer leaves it */
  bool shifted;       /* the Shift key was down when it last moved */
  bool keyboard;      /* the keys were used more recently than the pointer */
  UpPart focus;
  UpMove *pointed; /* the move that a press would make */
  guint telling;   /* the source that will tell the host of it, or 0 */

  const UpBoardShape *dragging; /* of the term that was pressed, until the release */
  bool dragging_in_play;
  gpointer states[UP_N_SHAPES];
  UpStroke stroke;
  UpPick pick;
  UpMarker marker;
  UpSketcher sketcher;
  UpFaller faller;
};

static inline bool up_board_is_playing(const UpBoardView *self) {
  return self->scene.block->mode == UP_MODE_PLAY;
}

static inline UpSide up_board_mover(const UpBoardView *self) {
  return up_play_to_move(self->scene.block->play);
}

/* Whether the player to move may make this side's moves in a term. */
static inline bool up_board_may_use(const UpBoardView *self, guint term, UpSide side) {
  return side == up_board_mover(self) || self->sum->terms[term]->ruleset->partizan != NULL;
}

/* board-view.c */
/* Whether one board is all of the view. */
bool up_board_is_filled(const UpBoardView *self);
/* Makes the figure again, from the scene as it is. */
void up_board_lay_out(UpBoardView *self);
void up_board_update_marks(UpBoardView *self);
/* What is at the pixel stays there, as far as scrolling allows. */
void up_board_zoom(UpBoardView *self, double factor, UpPoint pixel);
void up_board_scroll_to(UpBoardView *self, const UpPart *part);
void up_board_scroll_to_rect(UpBoardView *self, UpRect rect);
UpAim up_board_aim_at_pixel(const UpBoardView *self, UpPoint pixel);
UpAim up_board_aim_at_focus(const UpBoardView *self);

/* board-view-shapes.c */
extern const UpBoardShape up_board_heaps_shape;
extern const UpBoardShape up_board_queen_shape;
extern const UpBoardShape up_board_bar_shape;
extern const UpBoardShape up_board_staircase_shape;
extern const UpBoardShape up_board_ordinal_heaps_shape;
extern const UpBoardShape up_board_poset_shape;
extern const UpBoardShape up_board_count_down_shape;
extern const UpBoardShape up_board_tree_shape;
extern const UpBoardShape up_board_sprouts_shape;
extern const UpBoardShape up_board_pawns_shape;
extern const UpBoardShape up_board_monoid_shape;
extern const UpBoardShape up_board_chess_shape;
char *up_board_name_rectangle(const UpPosition *term);
const UpBoardShape *up_board_shape_of(const UpPosition *term);
/* Any part will do, even one that is in no term. */
const UpBoardShape *up_board_shape_at(const UpBoardView *self, const UpPart *part);

gpointer up_board_state(const UpBoardView *self, UpShape shape);
void up_board_make_states(UpBoardView *self);
void up_board_clear_states(UpBoardView *self);
void up_board_tell_shapes(UpBoardView *self);

/* A term's own figure, borrowed. It takes a point of the sum's figure to that one's coordinates. */
const UpFigure *up_board_locate_in(const UpBoardView *self, guint term, UpPoint *point);

void up_board_add_shapes_marks(UpBoardView *self, UpAim aim, UpSumMarks *marks);

/* board-span.c */
/* Zooms a term's board by its span. False if the board is not endless. */
bool up_board_zoom_span(UpBoardView *self, guint term, double factor);

/* board-chess-camera.c */
void up_board_chess_add_controllers(UpBoardView *self);

/* board-input.c */
void up_board_add_controllers(UpBoardView *self);
void up_board_show_focus(UpBoardView *self);
UpPoint up_board_drag_point(GtkGestureDrag *gesture, double dx, double dy);
/* Zero unless it is an arrow key. */
UpPoint up_board_key_direction(guint key);

/* board-annotating.c */
void up_board_add_annotating(UpBoardView *self);
bool up_board_is_markable(const UpBoardView *self, UpPoint pixel);
/* False if it has no use for the key. */
bool up_board_annotate_key(UpBoardView *self, guint key, GdkModifierType state);
/* False if no mark was being drawn. */
bool up_board_annotate_cancel(UpBoardView *self);
void up_board_annotate_preview(const UpBoardView *self, UpSumMarks *marks);
/* Appends, for the screen reader, how the focused part is marked. */
void up_board_annotate_describe(const UpBoardView *self, GString *words);

/* board-view-graph.c */
extern const UpBoardShape up_board_graph_shape;

/* board-view-sketch.c */
/* From a point of the figure to the nearest on a graph's sheet, in its drawing space. */
UpPoint up_board_drawing_point(const UpBoardView *self, guint term, UpPoint point);
GHashTable *up_board_sheets(UpBoardView *self);
void up_board_sketch_preview(UpBoardView *self, UpAim aim, UpSumMarks *marks);
void up_board_sketch_focus(UpBoardView *self, UpSumMarks *marks);
void up_board_sketch_press(UpBoardView *self, UpAim aim);
void up_board_sketch_drag(UpBoardView *self, UpPoint pixel, UpPoint offset);
void up_board_sketch_anchor(UpBoardView *self);
void up_board_sketch_release(UpBoardView *self);
bool up_board_sketch_key(UpBoardView *self, guint key);
void up_board_sketch_clear(UpBoardView *self);

/* board-view-fall.c */
bool up_board_may_animate(UpBoardView *self);
/* Ends any fall, and lets fall what the sum on view has lost since `old`, which may be NULL. */
void up_board_start_fall(UpBoardView *self, const UpSum *old);
void up_board_stop_fall(UpBoardView *self);

/* board-editing.c */
void up_board_refuse(UpBoardView *self, const char *why);

/* The tool in use on a term that is a drawing. */
UpToolKind up_board_tool(const UpBoardView *self, guint term);

void up_board_replace_term(UpBoardView *self, guint term, const UpPosition *position);
void up_board_edit_press(UpBoardView *self, UpAim aim);
void up_board_edit_drag(UpBoardView *self, UpPoint pixel, UpPoint offset);
void up_board_edit_release(UpBoardView *self);
void up_board_edit_preview(UpBoardView *self, UpAim aim, UpSumMarks *marks);
/* While an edge is dragged, keeps the opposite edge still, for as long as the board fits. */
void up_board_edit_anchor(UpBoardView *self);

/* board-cake.c */
void up_board_cake_edit_preview(UpBoardView *self, UpAim aim, UpSumMarks *marks);
void up_board_cake_edit_press(UpBoardView *self, UpAim aim);
UpMove *up_board_cake_play_preview(const UpBoardView *self, UpAim aim);

/* board-playing.c */
/* A new copy of a move in a term, as the player to move makes it. It may be of either side if
 * up_board_may_use() allows. */
UpMove *up_board_own_move(const UpBoardView *self, const UpMove *move, guint term);

/* The press of a shape whose moves are each one click. */
void up_board_play_click(UpBoardView *self, UpAim aim);

void up_board_play_press(UpBoardView *self, UpAim aim);
void up_board_play_drop(UpBoardView *self, UpAim aim);
/* False if no move was being picked. */
bool up_board_play_cancel(UpBoardView *self);
/* The move that a press would complete, or NULL. */
UpMove *up_board_play_preview(const UpBoardView *self, UpAim aim);
/* Of UpPart: where the move being picked can go on. */
GArray *up_board_play_targets(const UpBoardView *self);
