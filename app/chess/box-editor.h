/* The editor of an unbounded chess board: its selection, and the edits of whole boxes.
 *
 * Each edit is one undo step, and a refusal becomes a notice. An edit of many men is made in a job.
 * It emits "changed" when its draft changes, except where the workbench has just changed. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"
#include "engine/chess/infinite/repeat.h"
#include "widgets/chess-draft.h"

/* The frame of the block's selected board, which is unbounded, in the layer on view. */
UpBox up_frame_on_view(const UpSumBlock *block);

#define UP_TYPE_BOX_EDITOR (up_box_editor_get_type())
G_DECLARE_FINAL_TYPE(UpBoxEditor, up_box_editor, UP, BOX_EDITOR, GObject)

UpBoxEditor *up_box_editor_new(UpJobs *jobs, UpWorkbench *workbench);

/* The board that can be edited now, or NULL. All but the next two functions need one. */
const UpChess *up_box_editor_board(const UpBoxEditor *self);
const UpChessDraft *up_box_editor_draft(const UpBoxEditor *self);
bool up_box_editor_has_selection(const UpBoxEditor *self);

/* The box may be empty. It ends any pasting or repeating. */
void up_box_editor_select(UpBoxEditor *self, UpBox box);

/* Selects the frame, in the layer on view. */
void up_box_editor_select_all(UpBoxEditor *self);

/* Ends the pasting or the repeating, or else drops the selection. False if there was none. */
bool up_box_editor_cancel(UpBoxEditor *self);

void up_box_editor_start_paste(UpBoxEditor *self, const UpChessClip *clip);

/* Carries the selection as if it were pasted. Nothing changes until it is put down. */
void up_box_editor_lift(UpBoxEditor *self);

/* Puts down what is being pasted, or else moves the selection, with its lowest corner on `to`. */
void up_box_editor_drop(UpBoxEditor *self, UpCoord to);

/* These edit the selection. The first ignores the place in `carry`. */
void up_box_editor_turn_over(UpBoxEditor *self, const UpCarry *carry);
void up_box_editor_delete(UpBoxEditor *self);
void up_box_editor_end_patterns(UpBoxEditor *self);
void up_box_editor_fill(UpBoxEditor *self);

/* The man that was last chosen from the palette, who fills. */
UpMan up_box_editor_filler(const UpBoxEditor *self);

/* An index of up_chess_motifs(). */
void up_box_editor_end_motif(UpBoxEditor *self, guint index);

/* Repeating starts with the selection's height as its one step. */
void up_box_editor_start_repeat(UpBoxEditor *self);
const UpStepSet *up_box_editor_steps(const UpBoxEditor *self);
void up_box_editor_toggle_way(UpBoxEditor *self, UpCoord way);
void up_box_editor_type_steps(UpBoxEditor *self, const char *text);
/* Why the steps cannot be used, or NULL. */
const GError *up_box_editor_steps_fault(const UpBoxEditor *self);
void up_box_editor_finish_repeat(UpBoxEditor *self);
