/* Reads a mating tree out of a prover's table. Each mating move there leads only to positions with
 * shorter mates. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/mate/prover-private.h"

typedef struct {
  guint length;
  UpMatingBranch longest; /* unless it is a mate */
} Node;

typedef struct {
  UpMatingTree *tree;
  GArray *nodes;
  GHashTable *shared; /* from an entry's number to its node's */
  bool is_complete;
} Reading;

typedef struct {
  Reading *reading;
  const UpLeeway *leeway;
  GArray *branches;
} Replies;

static guint length_of(const Reading *reading, guint node) {
  return g_array_index(reading->nodes, Node, node).length;
}

static guint add_node(Reading *reading, const UpMatingBranch *branches, guint count, UpSide turn) {
  Node node = {0};

  for (guint i = 0; i < count; i++)
    if (i == 0 || length_of(reading, branches[i].node) > node.length)
      node = (Node){length_of(reading, branches[i].node), branches[i]};
  node.length += turn == UP_LEFT;
  g_array_append_val(reading->nodes, node);
  return up_mating_tree_add(reading->tree, branches, count);
}

static guint read_defence(UpProver *prover, Reading *reading, const UpLeeway *leeway);

static guint find_entry(UpProver *prover, const UpLeeway *leeway) {
  return up_memo_find(prover->worker, prover->memo, prover->chooser.state, leeway,
                      &prover->chooser.spent);
}

static guint best_entry(UpProver *prover, const UpLeeway *leeway) {
  const guint styled = find_entry(prover, leeway);
  const guint finishing = prover->style.finish > 0 ? find_entry(prover, &UP_FULL_LEEWAY) : styled;

  return up_memo_entry(prover->memo, finishing)->length <=
                 up_memo_entry(prover->memo, styled)->length
             ? finishing
             : styled;
}

static guint read_attack(UpProver *prover, Reading *reading, const UpLeeway *leeway) {
  const guint number = best_entry(prover, leeway);
  const UpMemoEntry entry = *up_memo_entry(prover->memo, number);
  gpointer known = NULL;

  if (g_hash_table_lookup_extended(reading->shared, GUINT_TO_POINTER(number), NULL, &known))
    return GPOINTER_TO_UINT(known);
  g_assert(entry.length != UP_NO_MATE);

  const UpAttack win = g_array_index(prover->wins, UpAttack, entry.win);
  up_chooser_make(&prover->chooser, win.move);

  const UpMatingBranch branch = {win.move, read_defence(prover, reading, &win.leeway)};
  up_chooser_unmake(&prover->chooser, win.move);

  const guint node = add_node(reading, &branch, 1, UP_LEFT);
  g_hash_table_insert(reading->shared, GUINT_TO_POINTER(number), GUINT_TO_POINTER(node));
  return node;
}

static bool read_reply(UpProver *prover, UpChessMove reply, gpointer data) {
  const Replies *replies = data;

  if (up_worker_should_stop(prover->worker))
    return false;

  const UpMatingBranch branch = {reply, read_attack(prover, replies->reading, replies->leeway)};
  g_array_append_val(replies->branches, branch);
  return true;
}

static guint read_defence(UpProver *prover, Reading *reading, const UpLeeway *leeway) {
  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(UpMatingBranch));

  if (up_prover_visit_replies(prover, read_reply, &(Replies){reading, leeway, branches}) !=
      UP_COVERS_ALL)
    reading->is_complete = false;
  return add_node(reading, (const UpMatingBranch *)branches->data, branches->len, UP_RIGHT);
}

static GArray *longest_line(const Reading *reading, guint root) {
  GArray *line = g_array_new(FALSE, FALSE, sizeof(UpChessMove));

  for (const Node *node = &g_array_index(reading->nodes, Node, root);
       !up_move_is_waiting(node->longest.move) && up_coord_check(node->longest.move.to, NULL);
       node = &g_array_index(reading->nodes, Node, node->longest.node))
    g_array_append_vals(line, &node->longest.move, 1);
  return line;
}

bool up_prover_prove(UpWorker *worker, UpProver *prover, UpProof *proof) {
  const UpLeeway leeway = up_first_leeway(prover);

  prover->worker = worker;
  prover->chooser.state = up_mate_field_state(worker, prover->chooser.field);
  if (prover->chooser.state == NULL)
    return false;

  g_autoptr(UpMatingTree) tree = up_mating_tree_new();
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GHashTable) shared = g_hash_table_new(NULL, NULL);
  Reading reading = {tree, nodes, shared, true};
  const guint root = up_chess_state_turn(prover->chooser.state) == UP_LEFT
                         ? read_attack(prover, &reading, &leeway)
                         : read_defence(prover, &reading, &leeway);
  if (up_worker_should_stop(worker))
    return false;
  *proof = (UpProof){g_steal_pointer(&tree), length_of(&reading, root), reading.is_complete,
                     longest_line(&reading, root)};
  return true;
}
