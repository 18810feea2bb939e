#include "tests/support/plain.h"

typedef struct {
  GArray *options[2]; /* of guint, rising */
  PlainThermograph *thermograph;
} Game;

struct Plain {
  GPtrArray *games;
  GHashTable *memo; /* a question in words → its answer */
};

static void free_game(gpointer data) {
  Game *game = data;

  g_array_unref(game->options[UP_LEFT]);
  g_array_unref(game->options[UP_RIGHT]);
  g_free(game->thermograph);
  g_free(game);
}

Plain *plain_new(void) {
  Plain *plain = g_new(Plain, 1);

  plain->games = g_ptr_array_new_with_free_func(free_game);
  plain->memo = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return plain;
}

void plain_free(Plain *plain) {
  g_ptr_array_unref(plain->games);
  g_hash_table_unref(plain->memo);
  g_free(plain);
}

static bool recall(const Plain *plain, const char *question, guint *answer) {
  gpointer found = NULL;
  const bool is_known = g_hash_table_lookup_extended(plain->memo, question, NULL, &found);

  *answer = GPOINTER_TO_UINT(found);
  return is_known;
}

static guint remember(const Plain *plain, const char *question, guint answer) {
  g_hash_table_insert(plain->memo, g_strdup(question), GUINT_TO_POINTER(answer));
  return answer;
}

static guint count(const Plain *plain, guint g, UpSide side) {
  return ((const Game *)plain->games->pdata[g])->options[side]->len;
}

static guint option(const Plain *plain, guint g, UpSide side, guint index) {
  return g_array_index(((const Game *)plain->games->pdata[g])->options[side], guint, index);
}

static Game *new_game(void) {
  Game *game = g_new0(Game, 1);

  game->options[UP_LEFT] = g_array_new(FALSE, FALSE, sizeof(guint));
  game->options[UP_RIGHT] = g_array_new(FALSE, FALSE, sizeof(guint));
  return game;
}

static void add_option(Game *game, UpSide side, guint g) {
  GArray *options = game->options[side];
  guint i = 0;

  while (i < options->len && g_array_index(options, guint, i) < g)
    i++;
  if (i == options->len || g_array_index(options, guint, i) != g)
    g_array_insert_val(options, i, g);
}

/* Takes the game. */
static guint intern(Plain *plain, Game *game) {
  g_autoptr(GString) question = g_string_new("form");
  guint g = 0;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    for (guint i = 0; i < game->options[side]->len; i++)
      g_string_append_printf(question, " %u", g_array_index(game->options[side], guint, i));
    g_string_append_c(question, '|');
  }
  if (recall(plain, question->str, &g)) {
    free_game(game);
    return g;
  }
  g_ptr_array_add(plain->games, game);
  return remember(plain, question->str, plain->games->len - 1);
}

bool plain_at_most(Plain *plain, guint g, guint h) {
  g_autofree char *question = g_strdup_printf("%u <= %u", g, h);
  guint holds = true;

  if (recall(plain, question, &holds))
    return holds;

  holds = true;
  for (guint i = 0; holds && i < count(plain, g, UP_LEFT); i++)
    holds = !plain_at_most(plain, h, option(plain, g, UP_LEFT, i));
  for (guint i = 0; holds && i < count(plain, h, UP_RIGHT); i++)
    holds = !plain_at_most(plain, option(plain, h, UP_RIGHT, i), g);
  return remember(plain, question, holds);
}

static bool no_better(Plain *plain, UpSide side, guint g, guint h) {
  return side == UP_LEFT ? plain_at_most(plain, g, h) : plain_at_most(plain, h, g);
}

/* Adds a canonical option of `whole`, or what it reverses to. */
static void add_bypassed(Plain *plain, Game *game, UpSide side, guint g, guint whole) {
  for (guint i = 0; i < count(plain, g, up_opponent(side)); i++) {
    const guint reply = option(plain, g, up_opponent(side), i);

    if (no_better(plain, side, reply, whole)) {
      for (guint j = 0; j < count(plain, reply, side); j++)
        add_bypassed(plain, game, side, option(plain, reply, side, j), whole);
      return;
    }
  }
  add_option(game, side, g);
}

static bool is_dominated(Plain *plain, guint g, UpSide side, guint index) {
  for (guint i = 0; i < count(plain, g, side); i++)
    if (i != index &&
        no_better(plain, side, option(plain, g, side, index), option(plain, g, side, i)))
      return true;
  return false;
}

guint plain_canonical(Plain *plain, guint g) {
  g_autofree char *question = g_strdup_printf("canonical %u", g);
  guint answer = 0;

  if (recall(plain, question, &answer))
    return answer;

  Game *game = new_game();
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < count(plain, g, side); i++)
      add_bypassed(plain, game, side, plain_canonical(plain, option(plain, g, side, i)), g);

  const guint bypassed = intern(plain, game);
  game = new_game();
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < count(plain, bypassed, side); i++)
      if (!is_dominated(plain, bypassed, side, i))
        add_option(game, side, option(plain, bypassed, side, i));
  return remember(plain, question, intern(plain, game));
}

guint plain_negative(Plain *plain, guint g) {
  g_autofree char *question = g_strdup_printf("-%u", g);
  guint answer = 0;

  if (recall(plain, question, &answer))
    return answer;

  Game *game = new_game();
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < count(plain, g, side); i++)
      add_option(game, up_opponent(side), plain_negative(plain, option(plain, g, side, i)));
  return remember(plain, question, intern(plain, game));
}

guint plain_add(Plain *plain, guint g, guint h) {
  g_autofree char *question = g_strdup_printf("%u + %u", g, h);
  guint answer = 0;

  if (recall(plain, question, &answer))
    return answer;

  Game *game = new_game();
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    for (guint i = 0; i < count(plain, g, side); i++)
      add_option(game, side, plain_add(plain, option(plain, g, side, i), h));
    for (guint i = 0; i < count(plain, h, side); i++)
      add_option(game, side, plain_add(plain, g, option(plain, h, side, i)));
  }
  return remember(plain, question, plain_canonical(plain, intern(plain, game)));
}

guint plain_birthday(Plain *plain, guint g) {
  g_autofree char *question = g_strdup_printf("birthday %u", g);
  guint latest = 0;

  if (recall(plain, question, &latest))
    return latest;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < count(plain, g, side); i++) {
      const guint day = plain_birthday(plain, option(plain, g, side, i)) + 1;
      latest = MAX(latest, day);
    }
  return remember(plain, question, latest);
}

guint plain_of_form(Plain *plain, const UpForm *form) {
  Game *game = new_game();

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < up_form_n_options(form, side); i++) {
      g_autoptr(UpForm) follower = up_form_option(form, side, i);
      add_option(game, side, plain_of_form(plain, follower));
    }
  return intern(plain, game);
}

guint plain_of_position(Plain *plain, const UpPosition *position) {
  g_autoptr(GString) question = g_string_new(position->ruleset->name);
  guint answer = 0;

  position->ruleset->print(position, question);
  if (recall(plain, question->str, &answer))
    return answer;

  Game *game = new_game();
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(UpMoveList) list = up_move_list_new(G_MAXUINT);

    position->ruleset->list_moves(position, side, list);
    for (guint i = 0; i < list->moves->len; i++) {
      g_autoptr(UpPosition) after =
          position->ruleset->play(position, side, up_move_list_get(list, i)->text);

      g_assert_nonnull(after);
      add_option(game, side, plain_of_position(plain, after));
    }
  }
  return remember(plain, question->str, plain_canonical(plain, intern(plain, game)));
}

/* The best that `side` can do by moving at the temperature with this index. */
static int scaffold(Plain *plain, guint g, UpSide side, int index) {
  const int sign = side == UP_LEFT ? 1 : -1;
  int best = G_MININT;

  for (guint i = 0; i < count(plain, g, side); i++) {
    const PlainThermograph *follower = plain_thermograph(plain, option(plain, g, side, i));
    best = MAX(best, sign * follower->wall[up_opponent(side)][index]);
  }
  return sign * (best - (index - PLAIN_STEPS));
}

const PlainThermograph *plain_thermograph(Plain *plain, guint g) {
  Game *game = plain->games->pdata[g];
  if (game->thermograph != NULL)
    return game->thermograph;

  PlainThermograph *thermograph = g_new0(PlainThermograph, 1);
  const bool is_integer = count(plain, g, UP_LEFT) == 0 || count(plain, g, UP_RIGHT) == 0;
  int mean = (int)plain_birthday(plain, g) * PLAIN_STEPS * (count(plain, g, UP_LEFT) > 0 ? 1 : -1);
  int index = 0;

  for (; !is_integer &&
         (mean = scaffold(plain, g, UP_LEFT, index)) != scaffold(plain, g, UP_RIGHT, index);
       index++) {
    g_assert_cmpint(index + 1, <, PLAIN_TEMPERATURES);
    thermograph->wall[UP_LEFT][index] = mean;
    thermograph->wall[UP_RIGHT][index] = scaffold(plain, g, UP_RIGHT, index);
  }
  thermograph->temperature = index - PLAIN_STEPS;
  for (; index < PLAIN_TEMPERATURES; index++)
    thermograph->wall[UP_LEFT][index] = thermograph->wall[UP_RIGHT][index] = mean;
  return game->thermograph = thermograph;
}
