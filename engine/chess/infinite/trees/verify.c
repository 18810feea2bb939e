#include "engine/chess/infinite/trees/verify.h"

#include "engine/chess/infinite/drive/pushes.h"
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/line.h"

#include <glib/gi18n-lib.h>

static bool fail(GError **error, const char *fault) {
  g_set_error(error, UP_ERROR, UP_ERROR_REACH, _("the position fails its check: %s"), fault);
  return false;
}

static bool follows_tree(const UpEmbedding *embedding, const UpDrive *drive, GError **error) {
  if (drive->is_exhausted) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the main line passes the limit of %d moves"),
                UP_LIMIT_LINE_MOVES);
    return false;
  }
  if (drive->value == NULL)
    return fail(error, _("Black has a defence to White’s plan"));
  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    if (up_finite_tree_node(embedding->tree, node)->n_children == 0 &&
        !g_array_binary_search(drive->mates, &up_embedding_node_cell(embedding, node)->square,
                               up_squares_compare, NULL))
      return fail(error, _("a leaf cannot be reached"));

  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(UpCoord));
  for (guint cell = 0; cell < embedding->cells->len; cell++)
    g_array_append_vals(cells, &up_embedding_cell(embedding, cell)->square, 1);
  g_array_sort(cells, up_squares_compare);
  for (guint i = 0; i < drive->mates->len; i++) {
    const UpCoord *mate = &g_array_index(drive->mates, UpCoord, i);

    if (!g_array_binary_search(cells, mate, up_squares_compare, NULL) &&
        up_embedding_find(embedding, *mate) == UP_NO_CELL)
      return fail(error, _("the king can leave the channels"));
  }
  return true;
}

/* Seen from Black's side of the board, with the colours exchanged, it must be the same. */
static bool dual_follows_tree(UpWorker *worker, const UpEmbedding *embedding, GError **error) {
  const UpCarry turn_round = {embedding->centre, {true, true, false}, .swaps_colours = true};
  g_autoptr(UpChess) blacks_turn = up_chess_with_turn(embedding->chess, UP_RIGHT);
  g_autoptr(UpChess) dual = up_chess_carry_all(blacks_turn, &turn_round, error);

  if (dual == NULL)
    return false;

  g_autoptr(UpDrive) drive = up_chess_drive(worker, dual, UP_DRIVE_UNBOUNDED);
  return follows_tree(embedding, drive, error);
}

/* The room alone, with the colours exchanged and the attacker to move. */
static UpChess *reversed_room(const UpEmbedding *embedding, GError **error) {
  g_autoptr(UpChess) room = up_chess_cut_off(embedding->chess, embedding->room, error);
  g_autoptr(UpChess) blacks_turn = room != NULL ? up_chess_with_turn(room, UP_RIGHT) : NULL;

  return blacks_turn != NULL ? up_chess_reversed(blacks_turn) : NULL;
}

/* Whether a quiet move leaves the men in the room with no move, and threatens mate. */
static bool room_holds_mate(const UpEmbedding *embedding, GError **error) {
  g_autoptr(UpChess) room = reversed_room(embedding, error);
  g_autoptr(UpChessState) state =
      room != NULL ? up_chess_state_new(room, up_chess_hull(room), error) : NULL;
  g_autoptr(GArray) defences = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  UpPushes pushes;
  UpPushes checks;
  bool mates = false;

  if (state == NULL)
    return false;
  up_pushes_find(state, 3, false, &pushes);
  for (guint i = 0; i < pushes.count && !mates; i++) {
    up_chess_state_make(state, pushes.moves[i]);
    up_chess_add_slides(state, g_array_set_size(defences, 0));
    up_chess_state_pass(state);
    mates = defences->len == 0 && up_pushes_find_checks(state, 3, &checks);
    up_chess_state_pass(state);
    up_chess_state_unmake(state);
  }
  return mates || fail(error, _("Black has no mate in two"));
}

UpDrive *up_embedding_verify(UpWorker *worker, const UpEmbedding *embedding, GError **error) {
  g_autoptr(UpDrive) drive = up_chess_drive(worker, embedding->chess, UP_DRIVE_UNBOUNDED);

  if (!follows_tree(embedding, drive, error) ||
      (embedding->style == UP_BY_BOTH && !dual_follows_tree(worker, embedding, error)) ||
      (embedding->style == UP_BY_STAIRS && !room_holds_mate(embedding, error)))
    return NULL;
  return g_steal_pointer(&drive);
}
