/* The words that say which nodes of a game tree are expanded. They are saved in documents, so they
 * name positions by the texts of moves, and never by the order of a list. */
#include "engine/explain/tree/game-tree-private.h"

static const char *const prefixes[] = {
    [UP_WISH_OPEN] = "open:", [UP_WISH_SHUT] = "shut:", [UP_WISH_ALL] = "all:",
    [UP_WISH_MORE] = "more:", [UP_WISH_AT] = "at:",
};

static const char *const players[] = {[UP_LEFT] = "L.", [UP_RIGHT] = "R."};

static void free_move(gpointer move) {
  g_free(((UpFanMove *)move)->text);
  g_free(move);
}

static void free_choice(UpChoice *choice) {
  g_free(choice->word);
  g_ptr_array_unref(choice->line);
  up_sum_unref(choice->reached);
  g_free(choice);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChoice, free_choice)

static bool play_on(UpChoice *choice, const char *step) {
  const UpSide side = g_str_has_prefix(step, players[UP_LEFT]) ? UP_LEFT : UP_RIGHT;
  if (!g_str_has_prefix(step, players[side]))
    return false;

  g_autoptr(UpMove) move =
      up_sum_read_move(choice->reached, side, step + strlen(players[side]), NULL);
  if (move == NULL)
    return false;

  g_autoptr(UpSum) before = choice->reached;
  const UpFanMove played = {side, up_sum_move_text(before, move), NULL};
  choice->reached = up_sum_play(before, move, NULL);
  g_ptr_array_add(choice->line, g_memdup2(&played, sizeof played));
  return true;
}

static UpChoice *read_choice(UpWorker *worker, const UpSum *root, const char *word, UpWish wish) {
  g_auto(GStrv) steps = g_strsplit(word + strlen(prefixes[wish]), ",", -1);
  g_autoptr(UpChoice) choice = g_new(UpChoice, 1);

  *choice = (UpChoice){.word = g_strdup(word),
                       .wish = wish,
                       .line = g_ptr_array_new_with_free_func(free_move),
                       .reached = up_sum_ref(root)};
  for (guint i = 0; steps[i] != NULL; i++)
    if (!up_worker_charge(worker, up_keyed_position_bytes(0)) || up_worker_should_stop(worker) ||
        !play_on(choice, steps[i]))
      return NULL;
  return g_steal_pointer(&choice);
}

GPtrArray *up_choices_read(UpWorker *worker, const UpSum *root, const char *const *words) {
  GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)free_choice);

  for (; words != NULL && *words != NULL; words++) {
    for (UpWish wish = UP_WISH_OPEN; wish <= UP_WISH_AT; wish++) {
      UpChoice *choice =
          g_str_has_prefix(*words, prefixes[wish]) ? read_choice(worker, root, *words, wish) : NULL;

      if (choice != NULL) {
        g_ptr_array_add(choices, choice);
        choice->stamp = choices->len;
      }
    }
  }
  return choices;
}

static void add_word(GStrvBuilder *words, const UpGameTree *tree, guint node, UpWish wish) {
  const guint length = tree->nodes[node].level;
  g_autofree const UpFanMove **line = g_new(const UpFanMove *, length);
  g_autoptr(GString) word = g_string_new(prefixes[wish]);

  for (guint i = length; i-- > 0; node = tree->edges[tree->nodes[node].arrival].from)
    line[i] = tree->edges[tree->nodes[node].arrival].move;
  for (guint i = 0; i < length; i++)
    g_string_append_printf(word, "%s%s%s", i > 0 ? "," : "", players[line[i]->side], line[i]->text);
  g_strv_builder_add(words, word->str);
}

/* The live choices but `dropped`, then the wish, and last the spotlight. */
static GStrv choose(const UpGameTree *tree, guint node, const UpChoice *dropped, UpWish wish) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  const GPtrArray *choices = tree->memory->choices;

  for (guint i = 0; i < choices->len; i++) {
    const UpChoice *choice = choices->pdata[i];

    if (choice->is_live && choice != dropped)
      g_strv_builder_add(words, choice->word);
  }
  if (wish != UP_WISH_AT)
    add_word(words, tree, node, wish);
  add_word(words, tree, node, UP_WISH_AT);
  return g_strv_builder_end(words);
}

GStrv up_game_tree_toggle(const UpGameTree *tree, guint node) {
  const UpNodeState *state = up_node_state(tree, node);
  const bool is_due = tree->nodes[node].level < tree->memory->depth || state->sweep > 0;

  if (tree->nodes[node].fan != NULL)
    return choose(tree, node, state->own, is_due ? UP_WISH_SHUT : UP_WISH_AT);
  return choose(tree, node, state->own, UP_WISH_OPEN);
}

GStrv up_game_tree_expand_all(const UpGameTree *tree, guint node) {
  return choose(tree, node, up_node_state(tree, node)->own, UP_WISH_ALL);
}

GStrv up_game_tree_widen(const UpGameTree *tree, guint node) {
  return choose(tree, node, NULL, UP_WISH_MORE);
}
