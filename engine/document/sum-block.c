#include "engine/document/sum-block.h"

#include "engine/document/sum-section.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"

#include <glib/gi18n-lib.h>

static bool same_state(const UpSumBlock *a, const UpSumBlock *b) {
  return a->sum == b->sum && a->mode == b->mode && a->selected == b->selected &&
         a->view == b->view && a->span == b->span && a->inside == b->inside &&
         up_camera_equal(&a->camera, &b->camera) && a->first == b->first &&
         a->is_misere == b->is_misere && a->players[UP_LEFT] == b->players[UP_LEFT] &&
         a->players[UP_RIGHT] == b->players[UP_RIGHT] && a->play == b->play &&
         a->annotations == b->annotations;
}

UpBlock *up_sum_block_from_state(const UpSumBlock *state) {
  UpSumBlock *self = up_block_alloc(&up_sum_block_kind, sizeof *self);

  *self = *state;
  self->block.kind = &up_sum_block_kind;
  self->sum = up_sum_ref(state->sum);
  self->is_misere = state->is_misere && up_sum_can_be_misere(state->sum);
  self->camera = up_sum_has_camera(state->sum) ? state->camera : (UpCamera){0};
  self->play =
      state->play != NULL ? up_play_ref(state->play) : up_play_new(state->sum, state->first);
  self->annotations = state->play != NULL ? up_annotations_ref(state->annotations)
                                          : up_annotations_drop(state->annotations, 1, G_MAXUINT);
  return &self->block;
}

static UpBlock *edited(const UpSumBlock *block, const UpSumBlock *state) {
  return same_state(block, state) ? up_block_ref(&block->block) : up_sum_block_from_state(state);
}

/* A FEN can say who is to move. */
static bool find_starter(const UpSum *sum, UpSide *side) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (up_position_starter(sum->terms[i], side))
      return true;
  *side = UP_LEFT;
  return false;
}

/* In an open game the choices are Black's. */
static void seat_players(UpSumBlock *state) {
  const UpSide human = up_sum_open_rules(state->sum) != NULL ? UP_BLACK : UP_LEFT;

  state->players[human] = UP_PLAYER_HUMAN;
  state->players[up_opponent(human)] = UP_PLAYER_COMPUTER;
}

UpBlock *up_sum_block_new(const UpSum *sum) {
  g_autoptr(UpSum) start = sum != NULL ? up_sum_ref(sum) : up_sum_new(NULL, 0);
  UpSumBlock state = {
      .sum = start,
      .mode = UP_MODE_EDIT,
      .view = UP_VIEW_THERMOGRAPH | UP_VIEW_FACTS | UP_VIEW_NIM_SUM | UP_VIEW_KEY_MOVES |
              UP_VIEW_HEAP_SIZES | UP_VIEW_PAIRS,
  };

  find_starter(start, &state.first);
  seat_players(&state);
  return up_sum_block_from_state(&state);
}

const UpSumBlock *up_block_as_sum(const UpBlock *block) {
  return block->kind == &up_sum_block_kind ? (const UpSumBlock *)block : NULL;
}

const UpSum *up_sum_block_shown(const UpSumBlock *block) {
  return block->mode == UP_MODE_PLAY ? up_play_position(block->play) : block->sum;
}

guint up_sum_block_ply(const UpSumBlock *block) {
  return block->mode == UP_MODE_PLAY ? up_play_ply(block->play) : 0;
}

static bool same_terms(const UpSum *a, const UpSum *b) {
  return a->n_terms == b->n_terms &&
         memcmp(a->terms, b->terms, a->n_terms * sizeof(UpPosition *)) == 0;
}

/* The user's own choice stands until the position says something new. */
static UpSide first_after_edit(const UpSumBlock *block, const UpSum *sum) {
  UpSide before = UP_LEFT;
  UpSide after = UP_LEFT;
  const bool was_given = find_starter(block->sum, &before);

  return find_starter(sum, &after) != was_given || after != before || up_sum_is_contest(sum)
             ? after
             : block->first;
}

static UpBlock *with_sum(const UpSumBlock *block, UpSplice splice, guint selected) {
  const UpSum *sum = splice.after;
  g_autoptr(UpAnnotations) marks = NULL;
  UpSumBlock state = *block;

  if (!same_terms(sum, block->sum)) {
    marks = up_annotations_splice(block->annotations, &splice);
    state.annotations = marks;
    state.sum = (UpSum *)sum;
    state.play = NULL;
    state.inside = 0;
    if (up_sum_has_camera(block->sum))
      state.camera = up_camera_or_frame(&block->camera, block->sum->terms[0]);
    state.first = first_after_edit(block, sum);
    if ((up_sum_open_rules(sum) == NULL) != (up_sum_open_rules(block->sum) == NULL))
      seat_players(&state);
  }
  state.selected = MIN(selected, MAX(sum->n_terms, 1) - 1);
  return edited(block, &state);
}

UpBlock *up_sum_block_set_sum(const UpSumBlock *block, const UpSum *sum) {
  const UpSplice whole = {block->sum, sum, 0, block->sum->n_terms, sum->n_terms};
  g_autoptr(UpBlock) changed =
      with_sum(block, block->annotations != NULL ? up_splice_between(block->sum, sum) : whole,
               block->selected);

  return changed == &block->block
             ? g_steal_pointer(&changed)
             : up_sum_block_set_camera(up_block_as_sum(changed), &(UpCamera){0});
}

UpBlock *up_sum_block_insert_term(const UpSumBlock *block, guint index, const UpPosition *term) {
  g_autoptr(UpSum) sum = up_sum_insert(block->sum, index, term);
  return with_sum(block, (UpSplice){block->sum, sum, index, 0, 1}, index);
}

UpBlock *up_sum_block_replace_term(const UpSumBlock *block, guint index, const UpPosition *term) {
  g_autoptr(UpSum) sum = up_sum_replace(block->sum, index, term);
  return with_sum(block, (UpSplice){block->sum, sum, index, 1, 1}, index);
}

UpBlock *up_sum_block_remove_term(const UpSumBlock *block, guint index) {
  g_autoptr(UpSum) sum = up_sum_remove(block->sum, index);
  return with_sum(block, (UpSplice){block->sum, sum, index, 1, 0},
                  block->selected - (index < block->selected ? 1 : 0));
}

UpBlock *up_sum_block_select(const UpSumBlock *block, guint term) {
  return with_sum(block, (UpSplice){block->sum, block->sum, 0, 0, 0}, term);
}

UpBlock *up_sum_block_set_mode(const UpSumBlock *block, UpMode mode) {
  UpSumBlock state = *block;
  state.mode = mode;
  return edited(block, &state);
}

UpBlock *up_sum_block_set_view(const UpSumBlock *block, guint flags, bool on) {
  UpSumBlock state = *block;
  state.view = on ? block->view | flags : block->view & ~flags;
  return edited(block, &state);
}

UpBlock *up_sum_block_set_span(const UpSumBlock *block, guint span) {
  UpSumBlock state = *block;

  state.span = span == 0 ? 0 : CLAMP(span, UP_LEAST_SPAN, UP_MOST_SPAN);
  return edited(block, &state);
}

UpBlock *up_sum_block_set_inside(const UpSumBlock *block, guint inside) {
  UpSumBlock state = *block;

  state.inside = inside;
  return edited(block, &state);
}

UpBlock *up_sum_block_set_camera(const UpSumBlock *block, const UpCamera *camera) {
  UpSumBlock state = *block;

  if (up_sum_has_camera(block->sum))
    state.camera = *camera;
  return edited(block, &state);
}

UpBlock *up_sum_block_set_player(const UpSumBlock *block, UpSide side, UpPlayer player) {
  UpSumBlock state = *block;
  state.players[side] = player;
  return edited(block, &state);
}

UpBlock *up_sum_block_set_misere(const UpSumBlock *block, bool is_misere) {
  UpSumBlock state = *block;

  state.is_misere = is_misere && up_sum_can_be_misere(block->sum);
  return edited(block, &state);
}

guint up_sum_block_view(const UpSumBlock *block) {
  return block->is_misere ? block->view & UP_VIEWS_OF_ANY_ENDING : block->view;
}

UpBlock *up_sum_block_set_first(const UpSumBlock *block, UpSide first) {
  UpSumBlock state = *block;

  if (first != block->first && !up_sum_is_contest(block->sum)) {
    state.first = first;
    state.play = NULL;
  }
  return edited(block, &state);
}

static UpBlock *with_play(const UpSumBlock *block, UpPlay *play) {
  UpSumBlock state = *block;
  state.play = play;
  return edited(block, &state);
}

static bool follows_line(const UpPlay *play, const UpMove *move) {
  const UpMove *next = up_play_next_move(play);

  return next != NULL && next->term == move->term && g_str_equal(next->text, move->text);
}

UpBlock *up_sum_block_move(const UpSumBlock *block, const UpMove *move, GError **error) {
  g_autoptr(UpPlay) play = up_play_move(block->play, move, error);
  if (play == NULL)
    return NULL;

  g_autoptr(UpAnnotations) marks =
      follows_line(block->play, move)
          ? up_annotations_ref(block->annotations)
          : up_annotations_drop(block->annotations, up_play_ply(play), G_MAXUINT);
  UpSumBlock state = *block;
  state.play = play;
  state.annotations = marks;
  return edited(block, &state);
}

UpBlock *up_sum_block_go_to(const UpSumBlock *block, guint ply) {
  g_autoptr(UpPlay) play = up_play_go_to(block->play, ply);
  return with_play(block, play);
}

UpBlock *up_sum_block_restart(const UpSumBlock *block) {
  return with_play(block, up_play_is_empty(block->play) ? block->play : NULL);
}

static UpBlock *with_marks(const UpSumBlock *block, UpAnnotations *marks) {
  UpSumBlock state = *block;
  state.annotations = marks;
  return edited(block, &state);
}

UpBlock *up_sum_block_toggle_mark(const UpSumBlock *block, UpPen pen, UpSite from, UpSite to,
                                  GError **error) {
  const UpAnnotation mark = {up_sum_block_ply(block), pen, from, to};

  g_assert(from.kind != UP_SITE_NONE && from.term < block->sum->n_terms);
  g_assert(to.kind != UP_SITE_NONE && to.term < block->sum->n_terms);

  g_autoptr(UpAnnotations) marks = up_annotations_toggle(block->annotations, &mark);
  if (marks != block->annotations)
    return with_marks(block, marks);
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a sum can have at most %d marks"),
              UP_LIMIT_ANNOTATIONS);
  return NULL;
}

UpBlock *up_sum_block_clear_marks(const UpSumBlock *block) {
  const guint ply = up_sum_block_ply(block);
  g_autoptr(UpAnnotations) marks = up_annotations_drop(block->annotations, ply, ply);

  return with_marks(block, marks);
}

static void sum_block_clear(UpBlock *block) {
  UpSumBlock *self = (UpSumBlock *)block;

  up_sum_unref(self->sum);
  up_play_unref(self->play);
  up_annotations_unref(self->annotations);
}

const UpBlockKind up_sum_block_kind = {
    .name = "sum",
    .read = up_sum_section_read,
    .write = up_sum_section_write,
    .clear = sum_block_clear,
};
