#include "engine/games/chess/editing.h"

#include "engine/chess/infinite/notation/squares.h"
#include "engine/games/chess/carry.h"
#include "engine/games/chess/layer-edits.h"
#include "engine/games/chess/roller.h"
#include "engine/games/chess/towers.h"

#include <glib/gi18n-lib.h>

static guint dimensions_of(const UpPosition *position) {
  return up_chess_dimensions(up_position_chess(position)->study.chess);
}

static UpPosition *empty_board(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                               GError **error) {
  g_autoptr(UpChess) empty =
      up_chess_new(&(UpChessParts){.dimensions = dimensions_of(position), .turn = UP_LEFT}, error);
  const UpChessGame *game = up_position_chess(position);

  return up_chess_position_new(
      &(UpChessGame){.study.chess = empty, .frame = game->frame, .layers = game->layers});
}

/* The frame */

UpPosition *up_chess_position_framed(const UpPosition *position, UpBox frame) {
  UpChessGame game = *up_position_chess(position);

  game.frame = frame;
  return up_chess_position_new(&game);
}

static char *frame_text(const UpPosition *position) {
  GString *text = g_string_new(NULL);

  up_box_print(up_chess_position_frame(position), dimensions_of(position), text);
  return g_string_free(text, FALSE);
}

static UpPosition *set_frame(const UpPosition *position, const char *answer, GError **error) {
  UpBox frame = UP_EMPTY_BOX;

  return *answer == '\0' || up_chess_read_box(answer, dimensions_of(position), &frame, error)
             ? up_chess_position_framed(position, frame)
             : NULL;
}

/* The whole board, with its patterns and its plan */

static char *no_step(const UpPosition *position) {
  return up_coord_to_text((UpCoord){0}, dimensions_of(position));
}

static UpPosition *shift(const UpPosition *position, const char *answer, GError **error) {
  UpCoord step;

  return up_chess_read_square(answer, dimensions_of(position), &step, error)
             ? up_chess_position_shifted(position, step, error)
             : NULL;
}

static UpPosition *mirror(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                          GError **error) {
  return up_chess_position_mirrored(position, error);
}

static UpPosition *swap_sides(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                              GError **error) {
  return up_chess_position_swapped(position, error);
}

static bool is_flat(const UpPosition *position) {
  return dimensions_of(position) == 2;
}

static UpPosition *lift(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                        GError **error) {
  return up_chess_position_lifted(position, error);
}

static char *plan_text(const UpPosition *position) {
  const UpChessPlan *plan = up_position_chess(position)->study.plan;
  GString *text = g_string_new(NULL);

  if (plan != NULL)
    up_chess_plan_print(plan, text);
  return g_string_free(text, FALSE);
}

/* Generators */

static bool read_count(const char *answer, guint64 *count, GError **error) {
  if (g_ascii_string_to_unsigned(answer, 10, 1, G_MAXUINT64, count, NULL))
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("type a whole number from 1, with at most 19 digits"));
  return false;
}

static char *some_count(const UpPosition *position G_GNUC_UNUSED) {
  return g_strdup("5");
}

static UpPosition *make_roller(const UpPosition *position G_GNUC_UNUSED, const char *answer,
                               GError **error) {
  guint64 moves;

  return read_count(answer, &moves, error) ? up_chess_roller(moves, error) : NULL;
}

static UpPosition *make_towers(const UpPosition *position G_GNUC_UNUSED, const char *answer,
                               GError **error) {
  guint64 towers;

  return read_count(answer, &towers, error) ? up_chess_towers(towers, error) : NULL;
}

static const UpCommand commands[] = {
    {.title = N_("Empty the Board"),
     .hint = N_("Take off all the pieces and patterns"),
     .apply = empty_board},
    {.title = N_("Frame…"),
     .hint = N_("Set the squares that are shown first and exported"),
     .question = N_("Corners of the frame, or nothing to fit the pieces"),
     .answer = frame_text,
     .apply = set_frame},
    {.title = N_("Plan…"),
     .hint = N_("Write the main line that a value is derived from"),
     .question = N_("White’s plan, or nothing for none"),
     .answer = plan_text,
     .apply = up_chess_position_with_plan,
     .is_long = true},
    {.title = N_("Shift Everything…"),
     .hint = N_("Move all the pieces, with the patterns and the plan"),
     .question = N_("Files and ranks to shift by"),
     .answer = no_step,
     .apply = shift},
    {.title = N_("Mirror Everything"),
     .hint = N_("Reverse the files, with the patterns and the plan"),
     .apply = mirror},
    {.title = N_("Exchange White and Black"),
     .hint = N_("Reverse the ranks, the colours and the turn"),
     .apply = swap_sides},
    {.title = N_("Mate in n…"),
     .hint = N_("Replace the board by Figure 1 of Evans and Hamkins, for any n"),
     .question = N_("Moves to mate"),
     .answer = some_count,
     .apply = make_roller},
    {.title = N_("Value ω²·k…"),
     .hint = N_("Replace the board by a chain of k rook towers, with its plan"),
     .question = N_("Rook towers"),
     .answer = some_count,
     .apply = make_towers},
    {.title = N_("Lift Into Space"),
     .hint = N_("Make the board one layer of a board in three dimensions"),
     .applies = is_flat,
     .apply = lift},
    {0},
};

const UpEditing up_chess_editing = {.commands = commands};
