#include "engine/games/descent/count-down.h"

#include "engine/games/games.h"
#include "engine/ordinals/arithmetic.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/editing.h"
#include "engine/rules/transfinite.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition position;
  UpOrdinal *count;
} CountDown;

UpPosition *up_count_down_new(const UpOrdinal *from) {
  CountDown *game = up_position_alloc(&up_count_down, sizeof *game);

  game->count = up_ordinal_ref(from);
  return &game->position;
}

const UpOrdinal *up_position_count(const UpPosition *position) {
  return position->ruleset == &up_count_down ? ((const CountDown *)position)->count : NULL;
}

UpMove up_count_down_move(const UpOrdinal *to) {
  return (UpMove){.side = UP_BLACK, .text = up_ordinal_to_text(to), .n_cells = 1};
}

static UpPosition *read_count(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error) {
  if (n_arguments != 1)
    return up_ruleset_refuse(ruleset, error);

  g_autoptr(UpOrdinal) from = up_argument_ordinal(&arguments[0], error);
  return from != NULL ? up_count_down_new(from) : NULL;
}

static void print_count(const UpPosition *position, GString *text) {
  up_print_ordinal_argument(up_position_count(position), text);
}

static void clear_count(UpPosition *position) {
  up_ordinal_unref(((CountDown *)position)->count);
}

static void list_announcements(const UpOrdinal *limit, UpMoveList *list) {
  for (gulong n = 0; n < UP_LISTED_ANNOUNCEMENTS && !list->truncated; n++) {
    g_autoptr(UpOrdinal) member = up_ordinal_fundamental_ui(limit, n);

    up_move_list_take(list, up_count_down_move(member));
  }
}

/* Down the finite tail, and then into the limit under it. */
static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  if (side == UP_WHITE) {
    up_move_list_take(list, up_assent());
    return;
  }

  g_autoptr(UpOrdinal) count = up_ordinal_ref(up_position_count(position));
  for (guint i = 0;
       i < UP_MOST_LISTED_DESCENTS && up_ordinal_is_successor(count) && !list->truncated; i++) {
    g_autoptr(UpOrdinal) above = count;

    count = up_ordinal_predecessor(above);
    up_move_list_take(list, up_count_down_move(count));
  }
  if (up_ordinal_is_limit(count))
    list_announcements(count, list);
  list->truncated |= !up_ordinal_is_zero(count);
}

/* Where a legal move of Black's leads. */
static UpOrdinal *read_target(const UpOrdinal *count, const char *text) {
  g_autoptr(UpOrdinal) n = up_ordinal_is_limit(count) ? up_announcement_read(text) : NULL;

  if (n != NULL) {
    mpz_t index;

    mpz_init(index);
    up_ordinal_finite_part(n, index);
    UpOrdinal *member = up_ordinal_fundamental(count, index);
    mpz_clear(index);
    return up_ordinal_checked(member, NULL);
  }

  g_autoptr(UpOrdinal) target = up_ordinal_read(text, NULL);
  return target != NULL && up_ordinal_compare(target, count) < 0 ? g_steal_pointer(&target) : NULL;
}

static bool read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  if (side == UP_WHITE) {
    if (up_text_is_assent(text))
      *move = up_assent();
    return up_text_is_assent(text);
  }

  g_autoptr(UpOrdinal) target = read_target(up_position_count(position), text);
  if (target != NULL)
    *move = up_count_down_move(target);
  return target != NULL;
}

static UpPosition *play(const UpPosition *position, UpSide side, const char *text) {
  if (side == UP_WHITE)
    return up_text_is_assent(text) ? up_position_ref(position) : NULL;

  g_autoptr(UpOrdinal) target = read_target(up_position_count(position), text);
  return target != NULL ? up_count_down_new(target) : NULL;
}

/* By induction: the moves lead to every smaller value, and to no other. */
static UpOrdinal *value(G_GNUC_UNUSED UpWorker *worker, const UpPosition *position,
                        G_GNUC_UNUSED char **basis) {
  return up_ordinal_ref(up_position_count(position));
}

static char *best_move(G_GNUC_UNUSED UpWorker *worker, const UpPosition *position, UpSide side) {
  const UpOrdinal *count = up_position_count(position);

  if (side == UP_WHITE)
    return up_assent().text;
  if (up_ordinal_is_zero(count))
    return NULL;

  g_autoptr(UpOrdinal) target = up_ordinal_is_limit(count)
                                    ? up_ordinal_fundamental_ui(count, UP_COMPUTER_ANNOUNCEMENT)
                                    : up_ordinal_predecessor(count);
  return up_ordinal_to_text(target);
}

static char *count_text(const UpPosition *position) {
  return up_ordinal_to_text(up_position_count(position));
}

static UpPosition *set_count(const UpPosition *position, const char *answer, GError **error) {
  return read_count(position->ruleset, &(UpArgument){.string = answer}, 1, error);
}

static const UpCommand commands[] = {
    {N_("Ordinal…"), N_("Set the ordinal to count down from"), N_("Count down from"), count_text,
     .apply = set_count},
    {0},
};

const UpRuleset up_count_down = {
    .name = "CountDown",
    .usage = "CountDown(w*2+3)",
    .title = N_("Counting Down"),
    .rules = N_("Black (Right) names a smaller ordinal at each turn, and White (Left) says “OK, "
                "fine”. White wins when the count is at 0."),
    .example = "w*2+3",
    .shape = UP_SHAPE_COUNT_DOWN,
    .editing = &(const UpEditing){.commands = commands},
    .read = read_count,
    .print = print_count,
    .clear = clear_count,
    .list_moves = list_moves,
    .read_move = read_move,
    .play = play,
    .open = &(const UpOpenRules){value, up_descent_winning_moves, best_move, up_descent_starter,
                                 up_descent_remark, NULL},
};
