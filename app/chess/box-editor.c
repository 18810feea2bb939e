#include "app/chess/box-editor.h"

#include "app/wording.h"
#include "engine/games/chess/position.h"
#include "widgets/figures/infinite/chess-board.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_MEN_AT_ONCE = 10000 /* that an edit may read on the main thread */
};

typedef struct Edit Edit;

/* Each kind of edit uses the fields that it needs. */
struct Edit {
  UpChess *(*apply)(const Edit *edit, GError **error);
  UpChess *chess;
  UpBox box;
  UpCarry carry;
  UpChess *source;
  UpMan man;
  UpMotif motif;
  UpStepSet steps;
  UpBox selection; /* afterwards */
};

struct _UpBoxEditor {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;
  UpPosition *position; /* that can be edited, or NULL */
  guint page;
  UpChessDraft draft;
  UpMan filler;
  UpStepSet steps;
  GError *steps_fault;
  UpTask *editing;
  UpBox next_selection; /* once `editing` has ended */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(UpBoxEditor, up_box_editor, G_TYPE_OBJECT)

static void changed(UpBoxEditor *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void refuse(UpBoxEditor *self, const GError *error) {
  g_autofree char *sentence = up_error_sentence(error);

  up_workbench_notice(self->workbench, sentence);
}

const UpChess *up_box_editor_board(const UpBoxEditor *self) {
  return self->position != NULL ? up_position_chess(self->position)->study.chess : NULL;
}

const UpChessDraft *up_box_editor_draft(const UpBoxEditor *self) {
  return &self->draft;
}

bool up_box_editor_has_selection(const UpBoxEditor *self) {
  return !up_box_is_empty(self->draft.selection);
}

UpMan up_box_editor_filler(const UpBoxEditor *self) {
  return self->filler;
}

/* The draft */

static void reset_draft(UpBoxEditor *self, UpBox selection) {
  g_clear_pointer(&self->draft.pasted.chess, up_chess_unref);
  g_clear_pointer(&self->draft.repeated, up_chess_unref);
  g_clear_error(&self->steps_fault);
  self->draft = (UpChessDraft){.selection = selection};
}

void up_box_editor_select(UpBoxEditor *self, UpBox box) {
  reset_draft(self, box);
  changed(self);
}

UpBox up_frame_on_view(const UpSumBlock *block) {
  const UpCamera camera = up_camera_or_frame(&block->camera, block->sum->terms[block->selected]);
  UpBox frame = up_chess_position_frame(up_sum_block_shown(block)->terms[block->selected]);

  frame.low.z = frame.high.z = up_camera_layer(&camera);
  return frame;
}

void up_box_editor_select_all(UpBoxEditor *self) {
  up_box_editor_select(self, up_frame_on_view(up_workbench_block(self->workbench)));
}

bool up_box_editor_cancel(UpBoxEditor *self) {
  const bool is_busy = self->draft.is_repeating || self->draft.pasted.chess != NULL;

  if (!is_busy && !up_box_editor_has_selection(self))
    return false;
  up_box_editor_select(self, is_busy ? self->draft.selection : UP_EMPTY_BOX);
  return true;
}

void up_box_editor_start_paste(UpBoxEditor *self, const UpChessClip *clip) {
  reset_draft(self, UP_EMPTY_BOX);
  self->draft.pasted = (UpChessClip){up_chess_ref(clip->chess), clip->box};
  changed(self);
}

void up_box_editor_lift(UpBoxEditor *self) {
  reset_draft(self, self->draft.selection);
  self->draft.pasted =
      (UpChessClip){up_chess_ref(up_box_editor_board(self)), self->draft.selection};
  self->draft.is_lifted = true;
  changed(self);
}

/* Making an edit */

static void edit_ended(gpointer result, const GError *error, gpointer data) {
  UpBoxEditor *self = data;
  g_autoptr(UpChess) chess = result;

  if (chess == NULL) {
    refuse(self, error);
    return;
  }
  if (chess == up_box_editor_board(self)) {
    up_box_editor_select(self, self->next_selection);
    return;
  }

  const UpSumBlock *block = up_workbench_block(self->workbench);
  g_autoptr(UpPosition) edited = up_chess_position_edited(self->position, chess);
  reset_draft(self, self->next_selection);
  up_workbench_edit(self->workbench, up_sum_block_replace_term(block, block->selected, edited),
                    UP_CHANGE_STEP);
}

/* An edit that changes nothing gives the very same board, and so makes no undo step. */
static gpointer run_edit(UpWorker *worker G_GNUC_UNUSED, gpointer data, GError **error) {
  const Edit *edit = data;
  g_autoptr(UpChess) edited = edit->apply(edit, error);

  return edited != NULL && up_chess_equal(edited, edit->chess) ? up_chess_ref(edit->chess)
                                                               : g_steal_pointer(&edited);
}

static void edit_free(gpointer data) {
  Edit *edit = data;

  up_chess_unref(edit->chess);
  g_clear_pointer(&edit->source, up_chess_unref);
  g_free(edit);
}

/* It borrows the source. */
static void make_edit(UpBoxEditor *self, Edit edit) {
  const UpChess *chess = up_box_editor_board(self);
  const bool is_small =
      up_chess_n_listed(chess) <= MOST_MEN_AT_ONCE && up_box_volume(edit.box) <= MOST_MEN_AT_ONCE;

  if (self->editing != NULL) {
    up_workbench_notice(self->workbench, _("The last edit is still being made."));
    return;
  }
  edit.chess = up_chess_ref(chess);
  edit.source = edit.source != NULL ? up_chess_ref(edit.source) : NULL;
  self->next_selection = edit.selection;

  const UpJobSpec spec = {.run = run_edit,
                          .data = g_memdup2(&edit, sizeof edit),
                          .free_data = edit_free,
                          .free_result = (GDestroyNotify)up_chess_unref,
                          .priority = UP_PRIORITY_URGENT};
  if (is_small) {
    g_autoptr(GError) error = NULL;
    UpChess *edited = run_edit(NULL, &edit, &error);

    edit_free(spec.data);
    edit_ended(edited, error, self);
  } else {
    up_jobs_start(self->jobs, &self->editing, &spec, edit_ended, self);
  }
}

static void edit_selection(UpBoxEditor *self, Edit edit) {
  edit.box = edit.selection = self->draft.selection;
  make_edit(self, edit);
}

/* The edits */

static UpChess *carry_box(const Edit *edit, GError **error) {
  return up_chess_carry_box(edit->chess, edit->box, &edit->carry, error);
}

static UpChess *paste_box(const Edit *edit, GError **error) {
  return up_chess_paste(edit->chess, edit->source, edit->box, edit->carry.to, error);
}

static bool leaves_out_king(const UpChess *chess, const UpChessClip *clip, UpBox target) {
  UpCoord king;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_chess_king(clip->chess, side, &king) && up_box_contains(&clip->box, king) &&
        !up_chess_takes_pasted(chess, target, (UpMan){UP_KING, side}))
      return true;
  return false;
}

void up_box_editor_drop(UpBoxEditor *self, UpCoord to) {
  const UpChessClip *clip = &self->draft.pasted;
  const bool pastes = clip->chess != NULL && !self->draft.is_lifted;
  const UpBox box = pastes ? clip->box : self->draft.selection;
  const UpBox target = up_box_carried(box, &(UpCarry){.to = to});
  g_autoptr(GError) error = NULL;

  if (!up_coord_check(target.low, &error) || !up_coord_check(target.high, &error)) {
    refuse(self, error);
    return;
  }
  if (pastes && leaves_out_king(up_box_editor_board(self), clip, target))
    up_workbench_notice(self->workbench,
                        _("A side has only one king, so no second one is pasted."));
  make_edit(self, (Edit){pastes ? paste_box : carry_box, .box = box, .carry = {.to = to},
                         .source = clip->chess, .selection = target});
}

void up_box_editor_turn_over(UpBoxEditor *self, const UpCarry *carry) {
  Edit edit = {carry_box, .carry = *carry};

  edit.carry.to = self->draft.selection.low;
  edit_selection(self, edit);
}

static UpChess *clear_box(const Edit *edit, GError **error) {
  return up_chess_clear_box(edit->chess, edit->box, error);
}

void up_box_editor_delete(UpBoxEditor *self) {
  make_edit(self, (Edit){clear_box, .box = self->draft.selection, .selection = UP_EMPTY_BOX});
}

static UpChess *fill_box(const Edit *edit, GError **error) {
  return up_chess_fill_box(edit->chess, edit->box, edit->man, error);
}

void up_box_editor_fill(UpBoxEditor *self) {
  edit_selection(self, (Edit){fill_box, .man = self->filler});
}

static UpChess *end_patterns(const Edit *edit, GError **error) {
  return up_chess_end_motifs_in(edit->chess, edit->box, error);
}

void up_box_editor_end_patterns(UpBoxEditor *self) {
  edit_selection(self, (Edit){.apply = end_patterns});
}

static UpChess *end_motif(const Edit *edit, GError **error) {
  return up_chess_end_motif(edit->chess, &edit->motif, error);
}

void up_box_editor_end_motif(UpBoxEditor *self, guint index) {
  g_autoptr(GArray) motifs = up_chess_motifs(up_box_editor_board(self));

  if (index < motifs->len) {
    const UpMotif *motif = &g_array_index(motifs, UpMotif, index);

    make_edit(self, (Edit){end_motif, .motif = *motif, .selection = motif->box});
  }
}

/* Repeating */

/* The rest of the board is left out, so that a preview never takes long. */
static UpChess *preview(const UpBoxEditor *self, GError **error) {
  const UpChess *chess = up_box_editor_board(self);
  const UpBox box = self->draft.selection;
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_PATTERN_MEN, error);
  g_autoptr(UpChess) alone = men != NULL ? up_chess_cut_off(chess, box, error) : NULL;

  return alone != NULL ? up_chess_repeat_along(alone, box, &self->steps, error) : NULL;
}

/* Takes the fault, which is NULL for steps that could be read. */
static void show_steps(UpBoxEditor *self, GError *fault) {
  reset_draft(self, self->draft.selection);
  self->draft.is_repeating = true;
  self->steps_fault = fault;
  if (fault == NULL)
    self->draft.repeated = preview(self, &self->steps_fault);
  changed(self);
}

void up_box_editor_start_repeat(UpBoxEditor *self) {
  self->steps = up_steps_toggle(&(UpStepSet){0}, (UpCoord){.y = 1}, self->draft.selection);
  show_steps(self, NULL);
}

const UpStepSet *up_box_editor_steps(const UpBoxEditor *self) {
  return &self->steps;
}

void up_box_editor_toggle_way(UpBoxEditor *self, UpCoord way) {
  self->steps = up_steps_toggle(&self->steps, way, self->draft.selection);
  show_steps(self, NULL);
}

void up_box_editor_type_steps(UpBoxEditor *self, const char *text) {
  GError *fault = NULL;

  up_steps_read(text, up_chess_dimensions(up_box_editor_board(self)), &self->steps, &fault);
  show_steps(self, fault);
}

const GError *up_box_editor_steps_fault(const UpBoxEditor *self) {
  return self->steps_fault;
}

static UpChess *repeat_box(const Edit *edit, GError **error) {
  return up_chess_repeat_along(edit->chess, edit->box, &edit->steps, error);
}

void up_box_editor_finish_repeat(UpBoxEditor *self) {
  if (self->steps_fault != NULL)
    refuse(self, self->steps_fault);
  else
    make_edit(self, (Edit){repeat_box, .box = self->draft.selection, .steps = self->steps,
                           .selection = UP_EMPTY_BOX});
}

/* Following the workbench */

static const UpPosition *editable_position(const UpWorkbench *workbench) {
  const UpPosition *term = up_workbench_selection(workbench);

  return term != NULL && up_position_chess(term) != NULL &&
                 up_workbench_block(workbench)->mode == UP_MODE_EDIT
             ? term
             : NULL;
}

/* The selection outlasts an edit or an undo of the same board. */
static bool keeps_selection(const UpBoxEditor *self, const UpPosition *position, guint page) {
  return position != NULL && self->position != NULL && page == self->page &&
         up_chess_dimensions(up_position_chess(position)->study.chess) ==
             up_chess_dimensions(up_box_editor_board(self));
}

static void follow_workbench(UpBoxEditor *self) {
  const UpPosition *position = editable_position(self->workbench);
  const guint page = up_workbench_document(self->workbench)->current;
  const UpMan tool = position != NULL
                         ? up_chess_tool_man(up_workbench_tool(self->workbench, position->ruleset))
                         : (UpMan){0};

  if (tool.kind != UP_NO_MAN)
    self->filler = tool;
  if (position == self->position && page == self->page)
    return;
  reset_draft(self, keeps_selection(self, position, page) ? self->draft.selection : UP_EMPTY_BOX);
  up_task_abandon(&self->editing);
  g_clear_pointer(&self->position, up_position_unref);
  self->position = position != NULL ? up_position_ref(position) : NULL;
  self->page = page;
}

UpBoxEditor *up_box_editor_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpBoxEditor *self = g_object_new(UP_TYPE_BOX_EDITOR, NULL);

  self->jobs = jobs;
  self->workbench = workbench;
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  follow_workbench(self);
  return self;
}

static void up_box_editor_finalize(GObject *object) {
  UpBoxEditor *self = UP_BOX_EDITOR(object);

  up_task_abandon(&self->editing);
  reset_draft(self, UP_EMPTY_BOX);
  g_clear_pointer(&self->position, up_position_unref);
  G_OBJECT_CLASS(up_box_editor_parent_class)->finalize(object);
}

static void up_box_editor_class_init(UpBoxEditorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_box_editor_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_BOX_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void up_box_editor_init(UpBoxEditor *self) {
  self->draft.selection = UP_EMPTY_BOX;
  self->filler = (UpMan){UP_PAWN, UP_LEFT};
}
