/* What the files of the window share. */
#pragma once

#include "app/expression-line.h"
#include "app/gallery.h"
#include "app/inspector/inspector.h"
#include "app/pages-panel.h"
#include "app/stage.h"
#include "app/window.h"
#include "engine/chess/infinite/notation/record.h"

/* Something that replaces or closes the document, and waits until unsaved work is dealt with. */
typedef void (*UpSequelFunc)(UpWindow *self);

typedef struct UpChessExport UpChessExport; /* chess/clipboard.c defines it */

struct _UpWindow {
  AdwApplicationWindow parent_instance;
  UpModels models;

  AdwToastOverlay *toasts;
  GtkWidget *header;
  GtkWidget *modes;
  GtkLabel *title;
  GtkWidget *desk;
  GMenu *new_games;
  UpGallery *gallery;
  GtkWidget *pages_pane;
  UpPagesPanel *pages;
  UpStage *stage;
  UpInspector *inspector;
  UpExpressionLine *line;
  AdwToast *toast; /* on view, or NULL */
  UpScene scene;   /* as last shown */
  guint hold;      /* the source that holds back the next frame */
  gint64 hold_until;

  /* window-files.c */
  UpTask *loading;
  char *loading_path;
  UpDocument *loaded; /* with its path, while it waits to replace unsaved work */
  char *loaded_path;
  UpSequelFunc sequel;
  bool saving;

  /* window-clipboard.c */
  UpTask *pasting;

  /* chess/clipboard.c */
  UpChessExport *export; /* the latest, or NULL */
  UpTask *exporting;
  UpChessClip clip;                 /* the box that was copied last */
  GdkContentProvider *clip_content; /* the clipboard holds that box while it has this */

  /* window-present.c */
  guint fullscreen_check;
  int desk_width; /* 0 unless the window made itself as large as the screen */
  int desk_height;
};

/* Defines the handler of an action, with `self` for the window and `parameter` for its argument. */
#define UP_ACTION(name)                                                                            \
  static void name##_body(UpWindow *self, GVariant *parameter);                                    \
  static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, gpointer window) {    \
    name##_body(window, parameter);                                                                \
  }                                                                                                \
  static void name##_body(UpWindow *self, GVariant *parameter G_GNUC_UNUSED)

/* window.c */
void up_window_enable(UpWindow *self, const char *action, bool enabled);
void up_window_set_state(UpWindow *self, const char *action, GVariant *state);
/* Of the monitor that shows the window, or will. */
GdkRectangle up_window_screen(UpWindow *self);

/* Each of these files adds its actions, and keeps their states up to date. */

/* window-actions.c: undo, pages and solving; and all the shortcuts */
void up_window_add_actions(UpWindow *self);
void up_window_update_actions(UpWindow *self);

/* board-actions.c: the sum block's terms, view and game */
void up_window_add_board_actions(UpWindow *self);
void up_window_update_board_actions(UpWindow *self);

/* chess/actions.c */
void up_window_add_chess_actions(UpWindow *self);
void up_window_update_chess_actions(UpWindow *self);
/* Puts a position in place of the board that is being edited, and takes the reference. */
void up_window_replace_chess(UpWindow *self, UpPosition *position);

/* chess/layer-actions.c */
void up_window_add_layer_actions(UpWindow *self);
void up_window_update_layer_actions(UpWindow *self);
/* Puts a flat board's text in the active layer. False unless a board in space is being edited. */
bool up_window_paste_layer(UpWindow *self, const char *text);

/* chess/clipboard.c: an unbounded board, as it is on view. A pattern is asked a cut-off for. */
bool up_window_shows_chess(const UpWindow *self);
void up_window_copy_chess(UpWindow *self, UpChessFormat format);
void up_window_save_chess(UpWindow *self, UpChessFormat format);
/* The editor's selection. */
void up_window_copy_box(UpWindow *self, bool cuts);
/* Each is false if the clipboard is not for it. */
bool up_window_paste_box(UpWindow *self);
bool up_window_paste_chess(UpWindow *self, const char *text);
void up_window_clear_chess_clipboard(UpWindow *self);

/* pawn-actions.c */
void up_window_add_pawn_actions(UpWindow *self);
void up_window_update_pawn_actions(UpWindow *self);

/* window-clipboard.c */
/* Takes the text, which is NULL exactly when `error` is set. */
bool up_window_copy_text(UpWindow *self, char *text, const GError *error, const char *notice);
void up_window_add_clipboard_actions(UpWindow *self);
void up_window_update_clipboard_actions(UpWindow *self);

/* figure-actions.c: the figure block's steps and view */
void up_window_add_figure_actions(UpWindow *self);
void up_window_update_figure_actions(UpWindow *self);

/* window-files.c */
void up_window_add_file_actions(UpWindow *self);
void up_window_update_file_actions(UpWindow *self);
void up_window_load(UpWindow *self, const char *path);
/* Calls `sequel` once no unsaved work would be lost by it, unless the user cancels. */
void up_window_guard(UpWindow *self, UpSequelFunc sequel);

/* window-present.c */
void up_window_add_present_actions(UpWindow *self);
void up_window_update_present_actions(UpWindow *self);
void up_window_fill_screen(UpWindow *self, bool fill);
