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
  /* A drag has ended on another part than it began on. */
  void (*play_drop)(UpBoardView *self, UpAim aim);
} UpBoardShape;

/* A drag in Edit mode, which paints cells or moves an edge. */
typedef struct {
  UpPart start;         /* UP_PART_NONE while there is no drag */
  UpPosition *original; /* the term when the drag began */
  UpPosition *latest;   /* the term as the drag last left it */
  guint8 paint;
  UpPoint last;  /* the last point painted, in the figure */
  double scale;  /* when the drag began */
  UpRect pixels; /* of the board, when the drag began */
  int growth;    /* in rows or columns */
} UpStroke;

/* A move of several clicks, part of the way through. */
typedef struct {
  UpMove chosen;          /* its first cells, and no text */
  UpMoveList *candidates; /* the moves from its first cell; NULL while nothing is chosen */
} UpPick;

struct _UpBoardView {
  UpViewport parent_instance;
  const UpBoardHost *host;
  gpointer host_data;

  UpBoardScene scene;
  UpSum *sum; /* on view */
  UpFigure *figure;
  UpPlacement placement;
  double zoom; /* times the scale that fits, and at least 1 */

  bool pointing;      /* the pointer is over the view */
  UpPoint pointer;    /* in pixels */
  UpPoint on_surface; /* the same, in the window */
  UpPart spent;       /* just clicked, so not previewed until the pointer leaves it */
  bool shifted;       /* the Shift key was down when it last moved */
  bool keyboard;      /* the keys were used more recently than the pointer */
  UpPart focus;
  UpMove *pointed; /* the move that a press would make */
  guint telling;   /* the source that will tell the host of it, or 0 */

  const UpBoardShape *dragging; /* of the term that was pressed in Edit mode, until the release */
  UpStroke stroke;
  UpPick pick;
  UpSketcher sketcher;
  UpFaller faller;
};

static inline bool up_board_is_playing(const UpBoardView *self) {
  return self->scene.block->mode == UP_MODE_PLAY;
}

/* board-view.c */
void up_board_update_marks(UpBoardView *self);
/* What is at the pixel stays there, as far as scrolling allows. */
void up_board_zoom(UpBoardView *self, double factor, UpPoint pixel);
void up_board_scroll_to(UpBoardView *self, const UpPart *part);
void up_board_scroll_to_rect(UpBoardView *self, UpRect rect);
UpAim up_board_aim_at_pixel(const UpBoardView *self, UpPoint pixel);
UpAim up_board_aim_at_focus(const UpBoardView *self);

/* board-view-shapes.c */
const UpBoardShape *up_board_shape_of(const UpPosition *term);
/* Any part will do, even one that is in no term. */
const UpBoardShape *up_board_shape_at(const UpBoardView *self, const UpPart *part);

/* board-input.c */
void up_board_add_controllers(UpBoardView *self);
void up_board_show_focus(UpBoardView *self);
/* Zero unless it is an arrow key. */
UpPoint up_board_key_direction(guint key);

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
/* Ends any fall, and lets fall what the sum on view has lost since `old`, which may be NULL. */
void up_board_start_fall(UpBoardView *self, const UpSum *old);
void up_board_stop_fall(UpBoardView *self);

/* board-editing.c */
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
void up_board_cake_play_press(UpBoardView *self, UpAim aim);

/* board-playing.c */
void up_board_play_press(UpBoardView *self, UpAim aim);
void up_board_play_drop(UpBoardView *self, UpAim aim);
/* False if no move was being picked. */
bool up_board_play_cancel(UpBoardView *self);
/* The move that a press would complete, or NULL. */
UpMove *up_board_play_preview(const UpBoardView *self, UpAim aim);
/* Of UpPart: where the move being picked can go on. */
GArray *up_board_play_targets(const UpBoardView *self);
