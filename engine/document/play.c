#include "engine/document/play.h"

#include <glib/gi18n-lib.h>

/* A move, with the moves that were tried after it and instead of it. */
typedef struct Node Node;
struct Node {
  int references;
  UpMove *move;
  UpSum *position; /* after the move */
  Node *next;      /* the latest reply */
  Node *other;     /* the move tried before this one, from the same position */
};

/* A zipper: the tree as seen from its current node. Only the newest link's `future` is up to date,
 * and it overrides `step->next`; stepping back folds it into the tree. So a move takes constant
 * time however deep it is played. */
struct UpPlay {
  int references;
  guint ply;
  UpSide to_move;
  UpSum *position;
  UpPlay *previous; /* this and `step` are NULL at the start */
  Node *step;
  Node *future;
};

static Node *node_ref(Node *node) {
  if (node != NULL)
    g_atomic_int_inc(&node->references);
  return node;
}

static void node_unref(Node *node) {
  GSList *pending = NULL;

  while (node != NULL || pending != NULL) {
    if (node == NULL) {
      node = pending->data;
      pending = g_slist_delete_link(pending, pending);
    }
    Node *next = NULL;
    if (g_atomic_int_dec_and_test(&node->references)) {
      next = node->next;
      if (node->other != NULL)
        pending = g_slist_prepend(pending, node->other);
      up_move_free(node->move);
      up_sum_unref(node->position);
      g_free(node);
    }
    node = next;
  }
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_unref)

static Node *node_new(const UpMove *move, const UpSum *position, Node *next, Node *other) {
  Node *node = g_new(Node, 1);
  *node = (Node){1, up_move_copy(move), up_sum_ref(position), node_ref(next), node_ref(other)};
  return node;
}

/* The list of alternatives from `latest`, with its member `chosen` moved to the front. */
static Node *promote(Node *latest, Node *chosen) {
  if (chosen == latest)
    return node_ref(chosen);

  Node *front = node_new(chosen->move, chosen->position, chosen->next, NULL);
  Node *last = front;
  for (Node *node = latest; node != chosen; node = node->other) {
    last->other = node_new(node->move, node->position, node->next, NULL);
    last = last->other;
  }
  last->other = node_ref(chosen->other);
  return front;
}

UpPlay *up_play_new(const UpSum *start, UpSide first) {
  UpPlay *play = g_new(UpPlay, 1);
  *play = (UpPlay){.references = 1, .to_move = first, .position = up_sum_ref(start)};
  return play;
}

UpPlay *up_play_ref(const UpPlay *play) {
  UpPlay *shared = (UpPlay *)play;
  g_atomic_int_inc(&shared->references);
  return shared;
}

void up_play_unref(UpPlay *play) {
  while (play != NULL && g_atomic_int_dec_and_test(&play->references)) {
    UpPlay *previous = play->previous;
    up_sum_unref(play->position);
    node_unref(play->step);
    node_unref(play->future);
    g_free(play);
    play = previous;
  }
}

bool up_play_is_empty(const UpPlay *play) {
  return play->step == NULL && play->future == NULL;
}

const UpSum *up_play_position(const UpPlay *play) {
  return play->position;
}

UpSide up_play_to_move(const UpPlay *play) {
  return play->to_move;
}

guint up_play_ply(const UpPlay *play) {
  return play->ply;
}

const UpMove *up_play_last_move(const UpPlay *play) {
  return play->step != NULL ? play->step->move : NULL;
}

const UpMove *up_play_next_move(const UpPlay *play) {
  return play->future != NULL ? play->future->move : NULL;
}

GPtrArray *up_play_line(const UpPlay *play) {
  GPtrArray *line = g_ptr_array_new();

  g_ptr_array_set_size(line, (int)play->ply);
  for (const UpPlay *link = play; link->step != NULL; link = link->previous)
    line->pdata[link->ply - 1] = link->step->move;
  for (const Node *node = play->future; node != NULL; node = node->next)
    g_ptr_array_add(line, node->move);
  return line;
}

GPtrArray *up_play_variations(const UpPlay *play) {
  GPtrArray *moves = g_ptr_array_new();

  for (const Node *node = play->future; node != NULL; node = node->other)
    g_ptr_array_add(moves, node->move);
  return moves;
}

/* `step` heads the list of all the moves from the current node. */
static UpPlay *step_forward(const UpPlay *play, Node *step) {
  UpPlay *after = up_play_new(step->position, up_opponent(play->to_move));

  after->ply = play->ply + 1;
  after->previous = up_play_ref(play);
  after->step = node_ref(step);
  after->future = node_ref(step->next);
  return after;
}

static UpPlay *step_back(const UpPlay *play) {
  const UpPlay *stale = play->previous;
  Node *step = play->step;
  g_assert(stale != NULL && step != NULL);

  g_autoptr(Node) future = step->next == play->future
                               ? node_ref(step)
                               : node_new(step->move, step->position, play->future, step->other);

  if (future == stale->future)
    return up_play_ref(stale);

  UpPlay *before = up_play_new(stale->position, stale->to_move);
  before->ply = stale->ply;
  before->previous = stale->previous != NULL ? up_play_ref(stale->previous) : NULL;
  before->step = node_ref(stale->step);
  before->future = node_ref(future);
  return before;
}

UpPlay *up_play_move(const UpPlay *play, const UpMove *move, GError **error) {
  if (move->side != play->to_move) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        play->to_move == UP_LEFT ? _("it is Left's turn")
                                                 : _("it is Right's turn"));
    return NULL;
  }

  for (Node *node = play->future; node != NULL; node = node->other) {
    if (node->move->term == move->term && g_str_equal(node->move->text, move->text)) {
      g_autoptr(Node) promoted = promote(play->future, node);
      return step_forward(play, promoted);
    }
  }

  g_autoptr(UpSum) position = up_sum_play(play->position, move, error);
  if (position == NULL)
    return NULL;
  g_autoptr(Node) step = node_new(move, position, NULL, play->future);
  return step_forward(play, step);
}

UpPlay *up_play_go_to(const UpPlay *play, guint ply) {
  UpPlay *here = up_play_ref(play);

  while (here->ply > ply || (here->ply < ply && here->future != NULL)) {
    UpPlay *there = here->ply > ply ? step_back(here) : step_forward(here, here->future);
    up_play_unref(here);
    here = there;
  }
  return here;
}

typedef struct {
  const Node *node;
  guint ply; /* before its move */
} Branch;

/* The oldest ends on top. */
static void push_branches(GArray *stack, const Node *latest, guint ply) {
  for (const Node *node = latest; node != NULL; node = node->other) {
    Branch branch = {node, ply};
    g_array_append_val(stack, branch);
  }
}

void up_play_foreach_line(const UpPlay *play, UpPlayLineFunc visit, gpointer data) {
  g_autoptr(UpPlay) start = up_play_go_to(play, 0);
  g_autoptr(GArray) stack = g_array_new(false, false, sizeof(Branch));
  g_autoptr(GPtrArray) moves = g_ptr_array_new();

  push_branches(stack, start->future, 0);
  while (stack->len > 0) {
    Branch branch = g_array_index(stack, Branch, stack->len - 1);
    g_array_set_size(stack, stack->len - 1);
    g_ptr_array_add(moves, branch.node->move);
    push_branches(stack, branch.node->next, branch.ply + 1);
    if (branch.node->next == NULL) {
      visit(branch.ply + 1 - moves->len, (const UpMove *const *)moves->pdata, moves->len, data);
      g_ptr_array_set_size(moves, 0);
    }
  }
}
