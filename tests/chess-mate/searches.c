#include "tests/chess-mate/searches.h"

#include "engine/chess/infinite/edits.h"
#include "engine/games/examples.h"

#include <string.h>

UpChess *figure(const char *number) {
  g_autofree char *name = g_strconcat("evans-hamkins-", number, NULL);

  return chess_of(up_example_find(name)->text);
}

UpChess *edited(const UpChess *chess, const char *edits) {
  g_auto(GStrv) words = g_strsplit(edits, " ", -1);
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  for (char **word = words; *word != NULL; word++) {
    UpPlaced placed = {.man = **word == '.' ? (UpMan){0} : up_man_of_letter(**word)};
    char *comma = NULL;

    placed.square.x = g_ascii_strtoll(*word + 1, &comma, 10);
    placed.square.y = g_ascii_strtoll(comma + 1, NULL, 10);
    g_array_append_val(men, placed);
  }

  UpChess *result = up_chess_put(chess, (const UpPlaced *)men->data, men->len, NULL);
  g_assert_nonnull(result);
  return result;
}

void assert_tree_holds(UpWorker *worker, const UpChessVerdict *verdict, const UpChess *chess) {
  g_autoptr(GError) error = NULL;
  guint length = 0;

  g_assert_nonnull(verdict->tree);
  up_mating_tree_check(worker, verdict->tree, chess, &length, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(length, ==, length_of(verdict));
}

static UpChessVerdict *search(UpWorker *worker, const UpChess *chess, bool is_brief) {
  UpChessVerdict *verdict =
      up_chess_search(worker, chess, is_brief ? 0 : UP_USUAL_REACH / 2, is_brief, UP_LEFT);

  if (verdict->basis == UP_CHESS_PROVED)
    assert_tree_holds(worker, verdict, chess);
  return verdict;
}

UpChessVerdict *search_briefly(UpWorker *worker, const UpChess *chess) {
  return search(worker, chess, true);
}

UpChessVerdict *search_fully(UpWorker *worker, const UpChess *chess) {
  return search(worker, chess, false);
}

void assert_says(const UpChessVerdict *verdict, const char *words) {
  if (strstr(verdict->words, words) == NULL)
    g_error("“%s” lacks “%s”", verdict->words, words);
}
