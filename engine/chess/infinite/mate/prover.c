/* The searches return a length of at most `depth` for a mate, and otherwise a greater number that
 * no mate in the style is shorter than. */
#include "engine/chess/infinite/mate/prover-private.h"

UpProver *up_prover_new(const UpMateField *field, const UpStyle *style, bool goes_far) {
  UpProver *prover = g_new(UpProver, 1);

  *prover = (UpProver){.style = *style,
                       .goes_far = goes_far,
                       .memo = up_memo_new(field),
                       .wins = g_array_new(FALSE, FALSE, sizeof(UpAttack)),
                       .candidates = g_array_new(FALSE, FALSE, sizeof(UpCandidate)),
                       .killers = g_array_new(FALSE, TRUE, sizeof(UpChessMove)),
                       .least = up_chess_turn(field->chess) == UP_LEFT,
                       .length = UP_NO_MATE};
  up_chooser_init(&prover->chooser, field);
  return prover;
}

void up_prover_free(UpWorker *worker, UpProver *prover) {
  up_chooser_clear(&prover->chooser);
  up_memo_free(worker, prover->memo);
  g_array_unref(prover->wins);
  g_array_unref(prover->candidates);
  g_array_unref(prover->killers);
  g_free(prover);
}

UpStanding up_prover_standing(const UpProver *prover) {
  return (UpStanding){prover->least, prover->length, prover->has_waived, prover->chooser.spent};
}

static bool visit_move(UpProver *prover, UpChessMove move, UpReplyFunc visit, gpointer data) {
  up_chooser_make(&prover->chooser, move);
  prover->ply++;

  const bool goes_on = visit(prover, move, data);
  prover->ply--;
  up_chooser_unmake(&prover->chooser, move);
  return goes_on;
}

/* All but a capture. */
static bool visit_slide(UpProver *prover, UpSlide slide, UpCover *cover, UpReplyFunc visit,
                        gpointer data) {
  GArray *steps = prover->chooser.steps;
  const guint start = steps->len;
  const UpCover found = up_chooser_push_steps(&prover->chooser, &slide, prover->goes_far);
  const guint end = steps->len - (slide.captured.kind != UP_NO_MAN);
  bool goes_on = found != UP_COVERS_TOO_LITTLE;

  *cover = MAX(*cover, found);
  for (guint i = start; i < end && goes_on; i++)
    goes_on =
        visit_move(prover, up_slide_move(&slide, g_array_index(steps, guint64, i)), visit, data);
  g_array_set_size(steps, start);
  return goes_on;
}

UpCover up_prover_visit_replies(UpProver *prover, UpReplyFunc visit, gpointer data) {
  UpChooser *chooser = &prover->chooser;
  GArray *slides = chooser->slides;
  const guint start = slides->len;
  UpCover cover = up_chooser_push_slides(chooser, false);
  const guint end = slides->len;
  const bool can_wait = up_chooser_black_can_wait(chooser);
  bool goes_on = cover != UP_COVERS_TOO_LITTLE;

  for (guint i = start; i < end && goes_on; i++) {
    const UpSlide slide = g_array_index(slides, UpSlide, i);

    if (slide.captured.kind != UP_NO_MAN)
      goes_on = visit_move(prover, up_slide_move(&slide, slide.last), visit, data);
  }
  for (guint i = start; i < end && goes_on; i++)
    goes_on = visit_slide(prover, g_array_index(slides, UpSlide, i), &cover, visit, data);
  if (can_wait && goes_on)
    visit_move(prover, UP_WAITING_MOVE, visit, data);
  g_array_set_size(slides, start);
  prover->has_waived |= can_wait || cover == UP_COVERS_TOO_LITTLE;
  if (start == end && !can_wait && !up_chess_is_in_check(chooser->state, UP_RIGHT))
    return UP_COVERS_TOO_LITTLE;
  return cover;
}

static guint attack(UpProver *prover, const UpLeeway *leeway, guint depth);

typedef struct {
  const UpLeeway *leeway;
  guint depth;
  guint longest;
  UpChessMove last;
} Defence;

static bool try_reply(UpProver *prover, UpChessMove reply, gpointer data) {
  Defence *defence = data;
  const guint length = attack(prover, defence->leeway, defence->depth);

  defence->longest = MAX(defence->longest, length);
  defence->last = reply;
  return length <= defence->depth;
}

static bool killer_refutes(UpProver *prover, Defence *defence) {
  const UpChessMove move = *up_prover_killer(prover);

  return defence->depth > 0 && !up_move_is_waiting(move) &&
         up_chess_is_legal(prover->chooser.state, move) &&
         !visit_move(prover, move, try_reply, defence);
}

static guint defend(UpProver *prover, const UpLeeway *leeway, guint depth) {
  Defence defence = {.leeway = leeway, .depth = depth};

  if (killer_refutes(prover, &defence))
    return defence.longest;
  if (up_prover_visit_replies(prover, try_reply, &defence) == UP_COVERS_TOO_LITTLE)
    return UP_NO_MATE;
  if (defence.longest > depth)
    *up_prover_killer(prover) = defence.last;
  return defence.longest;
}

static guint try_attack(UpProver *prover, const UpCandidate *candidate, guint depth) {
  if (candidate->rank == 0)
    return 1;
  up_chooser_make(&prover->chooser, candidate->attack.move);
  prover->ply++;

  const guint length = defend(prover, &candidate->attack.leeway, depth - 1);
  prover->ply--;
  up_chooser_unmake(&prover->chooser, candidate->attack.move);
  return MIN(length + 1, UP_NO_MATE);
}

static guint try_candidates(UpProver *prover, const UpLeeway *leeway, guint depth, UpAttack *win) {
  const guint start = prover->candidates->len;
  guint least = depth == 1 ? 2 : UP_NO_MATE;

  up_prover_push_candidates(prover, leeway, depth);
  for (guint i = start;
       i < prover->candidates->len && least > depth && !up_prover_must_stop(prover); i++) {
    const UpCandidate candidate = g_array_index(prover->candidates, UpCandidate, i);
    const guint length = try_attack(prover, &candidate, depth);

    least = MIN(least, length);
    *win = candidate.attack;
  }
  g_array_set_size(prover->candidates, start);
  return least;
}

/* A line that returns to an open position is taken to fail. If that position then does not fail,
 * what was concluded from it is in doubt, and so a new era forgets all failures. With any move
 * allowed nothing is left open, since those failures are lower bounds that the user is told. */
static guint search_entry(UpProver *prover, guint number, const UpLeeway *leeway, guint depth) {
  UpAttack win = {0};

  up_memo_entry(prover->memo, number)->open = leeway->liberties == UP_ANY_MOVES ? 0 : depth;

  const guint length = try_candidates(prover, leeway, depth, &win);
  const bool has_stopped = up_prover_must_stop(prover);
  UpMemoEntry *entry = up_memo_entry(prover->memo, number);
  prover->era += entry->was_met && (has_stopped || length <= depth);
  entry->open = 0;
  entry->was_met = false;
  if (has_stopped)
    return UP_NO_MATE;
  if (length > depth) {
    entry->least = length;
    entry->era = prover->era;
  } else if (length < entry->length) {
    entry->length = length;
    entry->win = prover->wins->len;
    g_array_append_val(prover->wins, win);
    *up_prover_killer(prover) = win.move;
  }
  return length;
}

static guint attack_with(UpProver *prover, const UpLeeway *leeway, guint depth) {
  const guint number = up_memo_find(prover->worker, prover->memo, prover->chooser.state, leeway,
                                    &prover->chooser.spent);
  UpMemoEntry *entry = up_memo_entry(prover->memo, number);

  if (entry->length <= depth)
    return entry->length;
  if (entry->least > depth && (entry->era == prover->era || leeway->liberties == UP_ANY_MOVES))
    return entry->least;
  if (entry->open == 0)
    return search_entry(prover, number, leeway, depth);
  entry->was_met = true;
  return entry->open + 1U;
}

/* Shorter mates are looked for first, since they are so much cheaper to find. */
static guint finish(UpProver *prover, guint depth) {
  guint length = 1;

  for (guint tried = 1; tried <= depth; tried = length) {
    length = attack_with(prover, &UP_FULL_LEEWAY, tried);
    if (length <= tried)
      break;
  }
  return length;
}

static guint attack(UpProver *prover, const UpLeeway *leeway, guint depth) {
  const guint last_moves = MIN(depth, prover->style.finish);

  if (depth == 0)
    return 1;
  if (up_prover_must_stop(prover))
    return UP_NO_MATE;
  if (leeway->liberties == UP_ANY_MOVES)
    return finish(prover, depth);
  if (last_moves > 0) {
    const guint length = finish(prover, last_moves);

    if (length <= last_moves)
      return length;
    if (last_moves == depth)
      return depth + 1;
  }
  return attack_with(prover, leeway, depth);
}

static guint deepest_of_use(const UpProver *prover, guint longest) {
  const guint most = MIN(longest, UP_LONGEST_MATE);

  return MIN(most, prover->length - 1);
}

bool up_prover_has_work(const UpProver *prover, guint longest) {
  return prover->least < prover->length && prover->least <= deepest_of_use(prover, longest);
}

/* It deepens by a third until it finds a mate. Then it tries in turn for one move less, which most
 * often fails and settles it, and for half the gap. */
static guint next_depth(const UpProver *prover, guint longest) {
  const guint deepest = deepest_of_use(prover, longest);

  if (prover->style.liberties == UP_ANY_MOVES)
    return prover->least;
  if (prover->length == UP_NO_MATE)
    return MIN(prover->least + (prover->least > 6 ? prover->least / 3 : 0), deepest);
  return prover->bisects ? (prover->least + deepest) / 2 : deepest;
}

void up_prover_work(UpWorker *worker, UpProver *prover, guint longest, UpEffort effort) {
  const UpLeeway leeway = up_first_leeway(prover);
  const bool is_whites_turn = up_chess_turn(prover->chooser.field->chess) == UP_LEFT;

  prover->worker = worker;
  prover->chooser.state = up_mate_field_state(worker, prover->chooser.field);
  prover->limit = prover->chooser.spent + effort;
  while (prover->chooser.state != NULL && up_prover_has_work(prover, longest)) {
    const guint depth = next_depth(prover, longest);
    const guint length =
        is_whites_turn ? attack(prover, &leeway, depth) : defend(prover, &leeway, depth);

    if (up_prover_must_stop(prover))
      return;
    prover->bisects = prover->length != UP_NO_MATE && !prover->bisects;
    if (length <= depth)
      prover->length = length;
    else
      prover->least = length;
  }
}
