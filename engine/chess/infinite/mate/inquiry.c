/* Black is first confined: his long slides stop near the men. If he is not mated even then, there
 * is nothing to find. If that mate never had to leave a move of his out, it is proved. Otherwise it
 * must be found again with his far moves allowed; or else it shows White's way to a position from
 * which the mates grow with the distance. */
#include "engine/chess/infinite/mate/inquiry.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/mate/defence.h"
#include "engine/chess/infinite/play.h"
#include "engine/ordinals/arithmetic.h"

enum {
  MOST_NESTING = 64,
  FAR_PER_CONFINED = 6, /* the effort of finding a mate again, for each of finding it */
  FAR_FRACTION = 64,    /* and so much of the whole besides */
};

static UpFinding *hunt(UpInquiry *inquiry, const UpMateField *field, UpManner manner,
                       bool goes_far) {
  const UpHunt order = {manner.styles, goes_far, inquiry->is_alone,
                        MIN(manner.effort, inquiry->left), manner.polish};
  UpEffort spent = 0;
  UpFinding *finding = up_hunt_mate(inquiry->worker, field, &order, &spent);

  inquiry->left -= spent;
  return finding;
}

/* White's first move of the confined mate, and then whatever Black can do about it. */
static UpFinding *follow(UpInquiry *inquiry, const UpMateField *field, const UpFinding *confined) {
  if (confined->verdict->line->len == 0)
    return up_finding_new();

  const UpChessMove move = g_array_index(confined->verdict->line, UpChessMove, 0);
  UpFinding *finding = up_inquire_after(inquiry, field->chess, move, UP_PLAIN_MANNER);
  UpChessVerdict *verdict = finding->verdict;
  if (verdict->value == NULL)
    return finding;

  g_autoptr(UpOrdinal) after = g_steal_pointer(&verdict->value);
  verdict->value = up_ordinal_successor(after);
  /* No value lies between the finite ones and ω + 1 when it is White's turn. */
  verdict->is_bound |= !up_ordinal_is_limit(after);
  verdict->basis = MAX(verdict->basis, UP_CHESS_IN_WINDOW);
  g_clear_pointer(&verdict->tree, up_mating_tree_unref);
  g_array_prepend_val(verdict->line, move);
  g_array_set_size(verdict->announcements, 0);
  return finding;
}

/* What Black cannot hold off when he is confined, he cannot lose faster when he is free. */
static void add_lower_bound(UpFinding *finding, const UpFinding *confined) {
  gulong length = 0;

  finding->window = confined->window;
  finding->window_is_all = confined->window_is_all;
  finding->least = MAX(finding->least, confined->least);
  if (up_finding_has_value(finding) && confined->window_is_all &&
      up_ordinal_get_ui(finding->verdict->value, confined->least, &length))
    finding->verdict->is_bound = false;
}

static UpFinding *set_black_free(UpInquiry *inquiry, const UpMateField *field, UpManner manner,
                                 const UpFinding *confined) {
  UpFinding *finding = hunt(inquiry, field, manner, true);

  if (!up_finding_has_value(finding)) {
    up_finding_free(finding);
    finding = up_chess_turn(field->chess) == UP_LEFT ? follow(inquiry, field, confined)
                                                     : up_value_defences(inquiry, field);
    finding->least = 0;
    finding->style = confined->style;
  }
  if (!up_finding_has_value(finding)) {
    up_finding_free(finding);
    finding = up_finding_new();
    finding->snag = UP_SNAG_ESCAPE;
    finding->deepest = confined->deepest;
  }
  add_lower_bound(finding, confined);
  return finding;
}

static UpFinding *inquire_in_field(UpInquiry *inquiry, const UpMateField *field, UpManner manner) {
  const UpEffort before = inquiry->left;

  if (up_can_announce(inquiry, field))
    return up_value_defences(inquiry, field);

  g_autoptr(UpFinding) confined = hunt(inquiry, field, manner, false);
  if (confined->verdict->basis != UP_CHESS_IN_WINDOW)
    return g_steal_pointer(&confined);

  const UpEffort again = FAR_PER_CONFINED * confined->effort + inquiry->whole / FAR_FRACTION;
  manner.effort = MIN(again, inquiry->left / 2);
  manner.polish = MIN(manner.polish, before - inquiry->left);
  return set_black_free(inquiry, field, manner, confined);
}

static UpFinding *inquire_within_means(UpInquiry *inquiry, const UpChess *chess, UpManner manner) {
  UpMateField *field = up_mate_field_new(inquiry->worker, chess, inquiry->reach);

  if (field == NULL) {
    UpFinding *finding = up_finding_new();

    finding->snag = UP_SNAG_CROWD;
    return finding;
  }
  /* Even the largest position gets a look. */
  inquiry->left -= inquiry->nesting > 1 ? field->cost : MIN(field->cost, inquiry->left / 2);

  UpFinding *finding = inquire_in_field(inquiry, field, manner);
  up_mate_field_free(inquiry->worker, field);
  return finding;
}

UpFinding *up_inquire(UpInquiry *inquiry, const UpChess *chess, UpManner manner) {
  UpInquiry part = *inquiry;

  if (inquiry->left <= 0 || inquiry->nesting == MOST_NESTING ||
      up_worker_should_stop(inquiry->worker))
    return up_finding_new();
  part.left = MIN(inquiry->left, manner.effort);
  part.nesting++;
  inquiry->left -= part.left;

  UpFinding *finding = inquire_within_means(&part, chess, manner);
  inquiry->left += part.left;
  return finding;
}

UpFinding *up_inquire_after(UpInquiry *inquiry, const UpChess *chess, UpChessMove move,
                            UpManner manner) {
  g_autoptr(UpChess) after = up_chess_play(chess, move, NULL);

  if (after != NULL)
    return up_inquire(inquiry, after, manner);

  UpFinding *finding = up_finding_new();
  finding->snag = UP_SNAG_LIMIT;
  return finding;
}
