/* Positions as text: what is written reads back, and what cannot be read is named. */
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/export.h"
#include "engine/games/chess/exchange.h"
#include "tests/chess-rules/random-chess.h"

#include <string.h>

static UpChessRecord *read_text(const char *text, UpLoss tolerated) {
  g_autoptr(GError) error = NULL;
  UpChessRecord *record = up_chess_record_read(text, strlen(text), tolerated, &error);

  g_assert_no_error(error);
  return record;
}

static char *printed(const UpChessRecord *record) {
  GString *text = g_string_new(NULL);

  up_chess_record_print(record, text);
  return g_string_free(text, FALSE);
}

static void assert_reads_back(const UpChessRecord *record) {
  g_autofree char *text = printed(record);
  g_autoptr(UpChessRecord) read = read_text(text, UP_LOSS_NONE);
  g_autofree char *again = printed(read);

  g_assert_true(up_chess_equal(read->chess, record->chess));
  g_assert_cmpuint(read->reach, ==, record->reach);
  g_assert_cmpuint(up_box_volume(read->frame), ==, up_box_volume(record->frame));
  g_assert_cmpstr(again, ==, text);
}

static void test_own_form(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(1);

  for (guint round = 0; round < 600; round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, 2 + round % 2, round % 3);
    g_autoptr(UpChess) chess = draft_build(draft, g_rand_boolean(chance) ? UP_LEFT : UP_RIGHT);
    const char *names = "α=0|top=7|ω=-1";
    g_autoptr(UpLayerNames) layers = round % 4 == 1 ? up_layer_names_scan(&names, NULL) : NULL;

    assert_reads_back(&(UpChessRecord){
        .chess = chess,
        .frame = round % 5 < 2 ? draft_box(draft, round % 7) : UP_EMPTY_BOX,
        .reach = round % 11,
        .layers = layers,
    });
  }
}

/* A FEN's lowest corner is always a1, and a diagram's is unless the box lies near a1. */
static void assert_exports(const UpChess *chess, UpChessFormat format, UpBox box) {
  g_autofree char *note = NULL;
  g_autofree char *text = up_chess_export(chess, format, &box, UP_EMPTY_BOX, &note, NULL);
  g_autoptr(UpChessRecord) read = read_text(text, UP_LOSS_DETAIL);
  const UpCoord corner =
      format == UP_FORMAT_ICN ? (UpCoord){box.low.x, box.low.y, 0} : read->frame.low;
  const bool is_renamed = corner.x != box.low.x || corner.y != box.low.y;
  UpChessFormat found = UP_FORMAT_ICN;
  guint n_men = 0;

  for (guint64 i = 0; i < up_box_volume(box); i++) {
    const UpCoord square = box_square(box, i);
    const UpMan man = up_chess_at(chess, square);

    n_men += man.kind != UP_NO_MAN;
    g_assert_true(up_man_equal(
        man, up_chess_at(read->chess, up_coord_add(corner, up_coord_subtract(square, box.low)))));
  }
  g_assert_cmpuint(up_chess_n_listed(read->chess), ==, n_men);
  g_assert_cmpint(up_chess_turn(read->chess), ==, up_chess_turn(chess));
  g_assert_true(n_men == 0 ||
                (up_chess_text_format(text, strlen(text), &found) && found == format));
  g_assert_cmpint(note != NULL && strstr(note, "as a1") != NULL, ==, is_renamed);
  g_assert_true(up_chess_patterns(chess)->len == 0 || g_str_has_prefix(note, "cut off"));
}

static void test_exports(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(2);

  for (guint round = 0; round < 200; round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, 2 + round % 2, round % 3);
    g_autoptr(UpChess) far = draft_build(draft, round % 5 < 2 ? UP_LEFT : UP_RIGHT);
    const UpCoord to = round % 4 == 0 ? (UpCoord){4, 5, 0} : draft->origin;
    const UpCarry carry = {.to = up_coord_subtract(to, draft->origin)};
    g_autoptr(UpChess) chess = up_chess_carry_all(far, &carry, NULL);

    draft->origin = to;

    UpBox box = draft_box(draft, round % 3);
    box.low.z = box.high.z = to.z;
    for (UpChessFormat format = UP_FORMAT_ICN; format <= UP_FORMAT_LATEX; format++)
      assert_exports(chess, format, box);
  }
}

static void assert_bytes_read_as(const char *bytes, gsize length, const char *expected) {
  g_autoptr(UpChessRecord) record = up_chess_record_read(bytes, length, UP_LOSS_DETAIL, NULL);
  g_autofree char *text = printed(record);

  g_assert_true(up_text_is_infinite_chess(bytes, length));
  g_assert_cmpstr(text, ==, expected);
}

static void test_encodings(void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  const char *text = "\ufeff[Event \"Café\"]\r\n\r\nb\u00a0♔1,1|\r\n\tk5,−5\r\n\r\n5,-5>5,-4\r\n";
  const char *latin = "[Event \"Caf\xe9\"]\nK1,1|k5,-4";

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, encodings[i], "UTF-8", NULL, &length, NULL);

    assert_bytes_read_as(bytes, length, "w k5,-4|K1,1");
  }
  assert_bytes_read_as(latin, strlen(latin), "w k5,-4|K1,1");
}

/* Each is refused below its own tolerance, and is named either way. */
static void test_losses(void) {
  static const struct {
    UpLoss loss;
    const char *text;
    const char *name;
  } cases[] = {
      {UP_LOSS_DETAIL, "[Site \"a ] b\"] [Round \"1\"] K1,1", "tags (Site, Round)"},
      {UP_LOSS_DETAIL, "w 3/100 K1,1", "the move rule 3/100"},
      {UP_LOSS_DETAIL, "w 25 K1,1", "the move number 25"},
      {UP_LOSS_DETAIL, "w (8|1) K1,1", "promotion (8|1)"},
      {UP_LOSS_DETAIL, "w Squares:1,1|2,2 K1,1", "Squares:1,1|2,2"},
      {UP_LOSS_DETAIL, "w Rays:1,1>0,1 K1,1", "Rays:1,1>0,1"},
      {UP_LOSS_DETAIL, "w K1,1+", "castling rights"},
      {UP_LOSS_DETAIL, "w K1,1|k5,5 K1,1>1,2|5,5>5,6", "the moves that led to this position (2)"},
      {UP_LOSS_DETAIL, "k2/3/2Q w - - 0 1", "the board’s edges"},
      {UP_LOSS_DETAIL, "k2/3/2Q w - - 4 9", "the move counters 4 9"},
      {UP_LOSS_DETAIL, "markfields={a1,b2},setfen=k/1Q", "the marks markfields"},
      {UP_LOSS_RULE, "b 4,3 P4,4|p5,4", "en passant on 4,3"},
      {UP_LOSS_RULE, "w (8;Q,R|1;q,r) P1,2", "promotion (8;Q,R|1;q,r)"},
      {UP_LOSS_RULE, "w P1,2+", "double step"},
      {UP_LOSS_RULE, "w K5,1+|R8,1+", "castling rights"},
      {UP_LOSS_RULE, "w {\"slideLimit\": 50, \"cannotPassTurn\": true} R1,1", "(slideLimit)"},
      {UP_LOSS_BOARD, "w K1,1|AM2,2|hu3,3|AM4,4", "fairy pieces (AM, hu)"},
      {UP_LOSS_BOARD, "w 1,8,_,8 K1,1", "the border 1,8,_,8"},
      {UP_LOSS_BOARD, "w royalcapture K1,1", "royalcapture"},
      {UP_LOSS_BOARD, "w:w:b K1,1", "the order of turns w:w:b"},
      {UP_LOSS_BOARD, "[Variant \"Classical\"] 4,2>4,3", "no pieces listed"},
      {UP_LOSS_BOARD, "w P1,2+ 1,2>1,4", "move 1: “1,2>1,4” cannot be played"},
      {UP_LOSS_BOARD, "w (8|1) P1,7 1. P1,7 > 1,8 =Q +", "there is no promotion"},
      {UP_LOSS_BOARD, "setfen=k/1Q,addwhite={Ka5}", "(addwhite)"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_test_message("%s", cases[i].text);
    g_assert_null(
        up_chess_record_read(cases[i].text, strlen(cases[i].text), cases[i].loss - 1, &error));
    g_assert_nonnull(strstr(error->message, cases[i].name));
    if (cases[i].loss < UP_LOSS_BOARD) {
      g_autoptr(UpChessRecord) record = read_text(cases[i].text, cases[i].loss);

      g_assert_nonnull(strstr(record->note, cases[i].name));
    }
  }
}

static char *repeated(const char *start, const char *word, guint count) {
  GString *text = g_string_new(start);

  for (guint i = 0; i < count; i++)
    g_string_append(text, word);
  return g_string_free(text, FALSE);
}

static void test_limits(void) {
  static const struct {
    const char *start;
    const char *word;
    guint count;
    const char *limit;
  } cases[] = {
      {"K1,", "9", 100000, "±2^62"},
      {"Rows:4611686018427387904,1:", "P", 2, "±2^62"},
      {"Rows:1,1:", "P", UP_LIMIT_LISTED + 1, "1,000,000 pieces"},
      {"K1,1|k5,5 ", "1,1>1,2|", 100001, "100,000 moves"},
      {"w", " Repeat:P1,1>0,1", UP_LIMIT_PATTERN_MEN + 1, "4096 pieces"},
      {"Repeat:P1,1>0,4097", "", 0, "4096 squares"},
      {"Layers:", "α", UP_LIMIT_LAYER_NAME + 1, "24 characters"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *start = repeated(cases[i].start, cases[i].word, cases[i].count);
    g_autofree char *text = g_strconcat(start, *start == 'L' ? "=0" : "", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(up_chess_record_read(text, strlen(text), UP_LOSS_RULE, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
    g_assert_nonnull(strstr(error->message, cases[i].limit));
  }
}

static void damage(GRand *chance, GString *text) {
  static const char bytes[] = "019-,|>x:/=_ \n\"[]{}()%\\+#@KkPpe\xce\xff";
  const gssize at = g_rand_int_range(chance, 0, (gint32)text->len);

  if (g_rand_int_range(chance, 0, 10) == 0)
    g_string_truncate(text, at + 1);
  else if (g_rand_boolean(chance) && text->len > 1)
    g_string_erase(text, at, 1);
  else
    g_string_insert_c(text, at, bytes[g_rand_int_range(chance, 0, sizeof bytes)]);
}

static void test_damaged_texts(void) {
  static const char *const sound[] = {
      "[A \"b\"] w 4,3 0/9 1 (8|1) koth {\"a\": [1], \"b\": \"c\"} K1,1+|k5,5 1. K1,1 x 1,2 {c}",
      "b K1,1|k5,5|_2,3 Repeat:P2,2|p3,2>0,1>4,0 Rows:-5,3:R/2n Frame:1,1:9,9 Reach:4 1. Ke6 Ka2",
      "w K1,1,0|k5,5,1 Layers:α=0|β=1 1. Kαb2 K(5,6,1)@βe5",
      "r1k/3/2Q b Kq e3 1 2",
      "$\\chessboard[zero, maxfield=i9, % a\n startfen=c9, printarea=a1-c4, setfen={k/1Q b}]$",
  };
  g_autoptr(GRand) chance = g_rand_new_with_seed(3);
  guint n_read = 0;

  for (guint round = 0; round < 10000; round++) {
    g_autoptr(GString) text = g_string_new(sound[round % G_N_ELEMENTS(sound)]);
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i <= round % 3; i++)
      damage(chance, text);
    up_text_is_any_chess(text->str, text->len);

    g_autoptr(UpChessRecord) record =
        up_chess_record_read(text->str, text->len, UP_LOSS_RULE, &error);
    g_assert_true((record == NULL) == (error != NULL));
    if (record != NULL)
      assert_reads_back(record);
    else
      g_assert_true(g_utf8_validate(error->message, -1, NULL));
    n_read += record != NULL;
  }
  g_assert_cmpuint(n_read, >, 500);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/texts/own-form", test_own_form);
  g_test_add_func("/texts/exports", test_exports);
  g_test_add_func("/texts/encodings", test_encodings);
  g_test_add_func("/texts/losses", test_losses);
  g_test_add_func("/texts/limits", test_limits);
  g_test_add_func("/texts/damaged", test_damaged_texts);
  return g_test_run();
}
