/* Figures 17 to 19 of Evans and Hamkins, as we complete them. */
#include "engine/chess/infinite/drive/drive.h"
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/trees/tiles.h"
#include "engine/games/chess/examples.h"
#include "engine/games/chess/position.h"
#include "tests/support/support.h"

static const UpBox near = {{-5, -5, -8}, {30, 30, 12}};

static UpPosition *example(const char *id) {
  g_autofree char *name = g_strconcat("evans-hamkins-", id, NULL);

  return up_example_position(up_example_find(name));
}

static const UpChess *board_of(const UpPosition *position) {
  return up_position_chess(position)->study.chess;
}

static void play(UpPosition **position, const char *text) {
  g_autoptr(UpPosition) before = *position;
  g_autoptr(GError) error = NULL;
  UpChessMove move;

  up_chess_position_read_move(before, text, &move, &error);
  g_assert_no_error(error);
  *position = up_chess_position_play(before, move, NULL);
}

static UpPosition *after(const char *id, const char *line) {
  g_auto(GStrv) moves = g_strsplit(line, " ", -1);
  UpPosition *position = example(id);

  for (char **move = moves; *move != NULL; move++)
    play(&position, *move);
  return position;
}

static GArray *slides_of(const UpChess *chess, bool *is_all) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, near, NULL);
  GArray *slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  *is_all = up_chess_add_slides(state, slides);
  return slides;
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* All of Black's answers to a check, sorted. */
static char *answers(const UpPosition *position) {
  bool is_all = false;
  g_autoptr(GArray) slides = slides_of(board_of(position), &is_all);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  g_assert_true(is_all);
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    g_assert_cmpuint(slide->first, ==, slide->last);
    g_ptr_array_add(names,
                    up_chess_name_move(board_of(position), up_position_chess(position)->layers,
                                       up_slide_move(slide, slide->first)));
  }
  g_ptr_array_sort(names, compare_texts);
  g_ptr_array_add(names, NULL);
  return g_strjoinv(" ", (char **)names->pdata);
}

/* Where the paper names a choice, or else the move of the line. */
static const char *named_answers(const char *check, const char *reply) {
  static const char *const choices[][2] = {{"γl13+", "Kγl15 Kγn15"}, {"γk14+", "Kγk16 xγk14"}};

  for (guint i = 0; i < G_N_ELEMENTS(choices); i++)
    if (g_str_equal(check, choices[i][0]))
      return choices[i][1];
  return reply;
}

static void assert_bishops_are_caged(const UpChess *chess) {
  bool is_all = false;
  g_autoptr(GArray) slides = slides_of(chess, &is_all);

  for (guint i = 0; i < slides->len; i++)
    g_assert_cmpint(g_array_index(slides, UpSlide, i).mover.kind, ==, UP_PAWN);
}

static void black_has_only_the_named_choices(gconstpointer id) {
  g_autofree char *name = g_strconcat("evans-hamkins-", id, NULL);

  for (const UpChessFigureLine *line = up_chess_figure_find(name)->lines; line->moves != NULL;
       line++) {
    g_auto(GStrv) moves = g_strsplit(line->moves, " ", -1);
    g_autoptr(UpPosition) position = example(id);

    for (guint i = 0; moves[i] != NULL; i++) {
      const char *check = i > 0 ? moves[i - 1] : "+";

      if (up_chess_turn(board_of(position)) == UP_LEFT) {
        assert_bishops_are_caged(board_of(position));
      } else if (strchr(check, '+') != NULL) {
        g_autofree char *legal = answers(position);

        g_assert_cmpstr(legal, ==, named_answers(check, moves[i]));
      }
      play(&position, moves[i]);
    }
  }
}

/* Any other move, of those near the figure, is mated in one; or in two, if the bishop captures. */
static void the_bishop_must_take_the_diagonal(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPosition) position = after("18-completed", "Kαe4 ωe3+ Kβe5 αe4+ Kγe6 γd4");
  bool is_all = false;
  g_autoptr(GArray) slides = slides_of(board_of(position), &is_all);
  guint n_endless = 0;
  guint n_captures = 0;

  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    if (slide->last == UP_ENDLESS) {
      g_assert_true(up_coord_equal(up_slide_move(slide, 1).to, (UpCoord){7, 8, 2}));
      n_endless++;
      continue;
    }
    for (guint64 steps = slide->first; steps <= slide->last; steps++) {
      g_autoptr(UpChess) next =
          up_chess_play(board_of(position), up_slide_move(slide, steps), NULL);
      g_autoptr(UpDrive) drive = up_chess_drive(worker, next, 2000);

      g_assert_nonnull(drive->value);
      g_assert_cmpuint(drive->line->len, <=, slide->mover.kind == UP_BISHOP ? 5 : 1);
      n_captures += slide->mover.kind == UP_BISHOP;
    }
  }
  g_assert_cmpuint(n_endless, ==, 1);
  g_assert_cmpuint(n_captures, >, 0);
}

static void the_diagonal_ends_in_mate(void) {
  g_autoptr(UpPosition) position =
      after("18-completed", up_chess_figure_find("evans-hamkins-18")->lines[0].moves);
  UpChessStatus status = UP_CHESS_PLAYING;

  g_assert_true(up_chess_status(board_of(position), &status, NULL));
  g_assert_cmpint(status, ==, UP_CHESS_CHECKMATE);
}

/* Whether Black mates in the room, if White passes before each of his moves. */
static bool mates_if_let(const UpChess *chess, guint n_moves) {
  g_autoptr(UpChess) blacks = up_chess_with_turn(chess, UP_RIGHT);
  UpCoord king = {0};
  bool is_all = false;
  g_autoptr(GArray) slides = slides_of(blacks, &is_all);
  UpChessStatus status = UP_CHESS_PLAYING;

  up_chess_king(chess, UP_LEFT, &king);
  for (guint i = 0; i < slides->len; i++) {
    const UpChessMove move = up_slide_move(&g_array_index(slides, UpSlide, i), 1);
    g_autoptr(UpChess) next =
        up_coord_distance(move.from, king) <= 3 ? up_chess_play(blacks, move, NULL) : NULL;

    if (next != NULL && up_chess_status(next, &status, NULL) &&
        (status == UP_CHESS_CHECKMATE ||
         (status == UP_CHESS_PLAYING && n_moves > 1 && mates_if_let(next, n_moves - 1))))
      return true;
  }
  return false;
}

static void black_threatens_mate_in_two(void) {
  for (const char *const *id = (const char *const[]){"17-completed", "19-completed", NULL};
       *id != NULL; id++) {
    g_autoptr(UpPosition) position = example(*id);

    g_assert_false(mates_if_let(board_of(position), 1));
    g_assert_true(mates_if_let(board_of(position), 2));
  }
}

/* Only the two pawns of the floor's gap are taken away. */
static void the_drawn_men_are_kept(void) {
  static const char *const cases[][3] = {
      {"17", "17-completed", ""},
      {"18", "18-completed", "12,13,1|12,14,1|"},
      {"19", "19-completed", ""},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpPosition) drawn = example(cases[i][0]);
    g_autoptr(UpPosition) completed = example(cases[i][1]);
    g_autoptr(GArray) men = up_chess_men_in(board_of(drawn), near, G_MAXINT, NULL);
    g_autoptr(GString) differing = g_string_new(NULL);

    for (guint j = 0; j < men->len; j++) {
      const UpPlaced *placed = &g_array_index(men, UpPlaced, j);

      if (up_man_equal(placed->man, up_chess_at(board_of(completed), placed->square)))
        continue;
      up_coord_print(placed->square, 3, differing);
      g_string_append_c(differing, '|');
    }
    g_assert_cmpstr(differing->str, ==, cases[i][2]);
  }
}

static void it_is_made_of_the_tiles(void) {
  static const struct {
    UpTile tile;
    UpCoord place;
  } laid[] = {{UP_TILE_ENTRY, {5, 6, 2}},   {UP_TILE_JUNCTION, {13, 14, 2}},
              {UP_TILE_FOOT, {10, 17, 2}},  {UP_TILE_MAIN, {1000, 1001, 2}},
              {UP_TILE_STAIR, {8, 30, 13}}, {UP_TILE_ROOM, {12, 1, -1}}};
  g_autoptr(UpPosition) position = example("18-completed");

  for (guint i = 0; i < G_N_ELEMENTS(laid); i++) {
    g_autoptr(GArray) men = up_tile_men(laid[i].tile);

    for (guint j = 0; j < men->len; j++) {
      const UpPlaced *placed = &g_array_index(men, UpPlaced, j);

      g_assert_true(
          up_man_equal(placed->man, up_chess_at(board_of(position),
                                                up_coord_add(laid[i].place, placed->square))));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/completed/choices/17", "17-completed", black_has_only_the_named_choices);
  g_test_add_data_func("/completed/choices/18", "18-completed", black_has_only_the_named_choices);
  g_test_add_data_func("/completed/choices/19", "19-completed", black_has_only_the_named_choices);
  test_add_job("/completed/bishop", the_bishop_must_take_the_diagonal);
  g_test_add_func("/completed/diagonal", the_diagonal_ends_in_mate);
  g_test_add_func("/completed/room", black_threatens_mate_in_two);
  g_test_add_func("/completed/drawn", the_drawn_men_are_kept);
  g_test_add_func("/completed/tiles", it_is_made_of_the_tiles);
  return g_test_run();
}
