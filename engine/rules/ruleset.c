#include "engine/rules/ruleset.h"

#include <glib/gi18n-lib.h>

UpPosition *up_ruleset_example(const UpRuleset *ruleset) {
  const UpArgument argument = {.string = ruleset->example};
  g_autoptr(GError) error = NULL;
  UpPosition *position = ruleset->read(ruleset, &argument, 1, &error);

  g_assert_no_error(error);
  return position;
}

UpPosition *up_ruleset_refuse(const UpRuleset *ruleset, GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is written as %s"), ruleset->name,
              ruleset->usage);
  return NULL;
}

gpointer up_position_alloc(const UpRuleset *ruleset, gsize size) {
  UpPosition *position = g_atomic_rc_box_alloc0(size);

  position->ruleset = ruleset;
  return position;
}

UpPosition *up_position_ref(const UpPosition *position) {
  return g_atomic_rc_box_acquire((UpPosition *)position);
}

static void clear_position(gpointer data) {
  UpPosition *position = data;

  if (position->ruleset->clear != NULL)
    position->ruleset->clear(position);
}

void up_position_unref(UpPosition *position) {
  g_atomic_rc_box_release_full(position, clear_position);
}

gsize up_position_bytes(const UpPosition *position) {
  return g_atomic_rc_box_get_size((UpPosition *)position);
}

static void clear_move(gpointer move) {
  g_free(((UpMove *)move)->text);
}

UpMoveList *up_move_list_new(guint limit) {
  UpMoveList *list = g_new0(UpMoveList, 1);

  list->moves = g_array_new(FALSE, FALSE, sizeof(UpMove));
  list->limit = limit;
  g_array_set_clear_func(list->moves, clear_move);
  return list;
}

void up_move_list_free(UpMoveList *list) {
  g_array_unref(list->moves);
  g_free(list);
}

void up_move_list_take(UpMoveList *list, UpMove move) {
  const bool belongs = list->filter == NULL || list->filter(list, &move);

  list->truncated |= belongs && list->moves->len >= list->limit;
  if (belongs && !list->truncated)
    g_array_append_val(list->moves, move);
  else
    clear_move(&move);
}

UpMove *up_move_copy(const UpMove *move) {
  UpMove *copy = g_memdup2(move, sizeof *move);

  copy->text = g_strdup(move->text);
  return copy;
}

void up_move_free(UpMove *move) {
  clear_move(move);
  g_free(move);
}
