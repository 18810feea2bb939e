/* Growing a game tree, breadth first. */
#include "engine/explain/tree/game-tree-private.h"

#include "engine/rules/literal.h"

typedef struct {
  UpWorker *worker;
  UpValuer *valuer;
  UpGameTree *tree;
  const UpTreeMemory *earlier; /* optional */
  GArray *nodes;
  GArray *edges;
  GArray *queue;      /* of nodes to visit */
  GHashTable *values; /* where they are shared: the nodes, by level << 32 | value */
  gsize bytes;        /* of the entries */
} Grower;

static void free_entry(gpointer data) {
  UpEntry *entry = data;

  up_place_unref(entry->place);
  g_slist_free(entry->choices);
  g_clear_pointer(&entry->fan, up_fan_unref);
  g_clear_pointer(&entry->value, up_found_value_unref);
  g_clear_pointer(&entry->judgements, up_judgements_unref);
  g_free(entry);
}

static UpEntry *find_entry(Grower *grower, const UpPlace *place) {
  GHashTable *entries = grower->tree->memory->entries;
  UpEntry *entry = g_hash_table_lookup(entries, place);

  if (entry != NULL)
    return entry;

  const UpEntry *earlier =
      grower->earlier != NULL ? g_hash_table_lookup(grower->earlier->entries, place) : NULL;
  entry = g_new0(UpEntry, 1);
  entry->earlier = earlier;
  entry->place = up_place_ref(earlier != NULL ? earlier->place : place);
  entry->can_move = earlier != NULL ? earlier->can_move
                                    : up_sum_can_move(place->sum, UP_LEFT) ||
                                          up_sum_can_move(place->sum, UP_RIGHT);
  g_hash_table_insert(entries, entry->place, entry);
  grower->bytes += place->bytes;
  up_worker_charge(grower->worker, place->bytes);
  return entry;
}

static UpEntry *entry_of_sum(Grower *grower, const UpSum *sum) {
  g_autoptr(UpPlace) place = up_place_new(grower->worker, grower->tree->memory->keys, sum);

  return find_entry(grower, place);
}

static UpPlace *share_place(UpPlace *place, gpointer grower) {
  g_autoptr(UpPlace) taken = place;

  return up_place_ref(find_entry(grower, taken)->place);
}

static const UpFan *fan_of(Grower *grower, UpEntry *entry) {
  const UpFan *earlier = entry->earlier != NULL ? entry->earlier->fan : NULL;
  const UpFanMaker maker = {grower->worker, grower->tree->memory->keys, grower->tree->is_impartial,
                            share_place, grower};

  if (entry->fan == NULL)
    entry->fan = earlier != NULL && earlier->widenings == entry->widenings
                     ? up_fan_ref(earlier)
                     : up_fan_new(&maker, entry->place->sum, entry->widenings);
  return entry->fan;
}

static UpGameNode *node_at(const Grower *grower, guint node) {
  return &g_array_index(grower->nodes, UpGameNode, node);
}

/* Applies the choices that name a new node. They come latest first. */
static void heed_choices(Grower *grower, guint node) {
  UpGameTree *tree = grower->tree;
  UpNodeState *state = up_node_state(tree, node);
  const bool by_line = tree->sharing == UP_SHARE_NOTHING;

  for (GSList *link = state->entry->choices; link != NULL; link = link->next) {
    UpChoice *choice = link->data;
    const bool is_named = !by_line || (choice->line->len == node_at(grower, node)->level &&
                                       g_slist_find(state->choices, choice) != NULL);

    if (choice->wish == UP_WISH_MORE) {
      choice->is_live = true;
    } else if (is_named && choice->wish == UP_WISH_AT) {
      tree->spotlight = node;
    } else if (is_named && state->own == NULL) {
      choice->is_live = true;
      state->own = choice;
    }
  }
}

/* Takes the list. */
static guint add_node(Grower *grower, UpEntry *entry, guint level, GSList *choices) {
  const guint node = grower->nodes->len;
  const UpGameNode added = {.sum = entry->place->sum,
                            .arrival = grower->edges->len,
                            .level = level,
                            .can_move = entry->can_move};

  g_array_append_val(grower->nodes, added);
  g_array_append_vals(grower->tree->memory->states, &(UpNodeState){entry, .choices = choices}, 1);
  g_array_append_val(grower->queue, node);
  heed_choices(grower, node);
  return node;
}

/* Those of the choices whose lines go on with this move. */
static GSList *follow_lines(const GSList *choices, guint level, const UpFanMove *move) {
  GSList *following = NULL;

  for (; choices != NULL; choices = choices->next) {
    const GPtrArray *line = ((const UpChoice *)choices->data)->line;
    const UpFanMove *next = level < line->len ? line->pdata[level] : NULL;

    if (next != NULL && next->side == move->side && g_str_equal(next->text, move->text))
      following = g_slist_prepend(following, choices->data);
  }
  return following;
}

/* Levels keep these apart, or a position could lead back to one of its own value. */
static guint node_of_value(Grower *grower, UpEntry *entry, guint level) {
  const UpFoundValue *value = up_entry_solve(entry, grower->valuer);
  if (value == NULL || value->form == NULL)
    return add_node(grower, entry, level, NULL);

  const gint64 key = (gint64)level << 32 | up_valuer_import(grower->valuer, value->form);
  if (!g_hash_table_contains(grower->values, &key))
    g_hash_table_insert(grower->values, g_memdup2(&key, sizeof key),
                        GUINT_TO_POINTER(add_node(grower, entry, level, NULL)));
  return GPOINTER_TO_UINT(g_hash_table_lookup(grower->values, &key));
}

static guint node_after(Grower *grower, guint from, const UpFanMove *move) {
  UpEntry *entry = find_entry(grower, move->to);
  const guint level = node_at(grower, from)->level;
  const UpSum *sum = entry->place->sum;

  if (grower->tree->sharing == UP_SHARE_VALUES)
    return node_of_value(grower, entry, level + 1);
  if (grower->tree->sharing == UP_SHARE_NOTHING)
    return add_node(grower, entry, level + 1,
                    follow_lines(up_node_state(grower->tree, from)->choices, level, move));
  if (entry->node == 0 || (!entry->can_move && up_sum_form(sum) != NULL))
    entry->node = add_node(grower, entry, level + 1, NULL);
  return entry->node;
}

static void expand(Grower *grower, guint node) {
  const UpFan *fan = fan_of(grower, up_node_state(grower->tree, node)->entry);

  node_at(grower, node)->fan = fan;
  node_at(grower, node)->first_edge = grower->edges->len;
  grower->tree->n_levels = MAX(grower->tree->n_levels, node_at(grower, node)->level + 1);
  for (guint i = 0; i < fan->n_moves; i++) {
    const UpGameEdge edge = {node, node_after(grower, node, &fan->moves[i]),
                             .move = &fan->moves[i]};

    node_at(grower, edge.to)->n_arrivals++;
    g_array_append_val(grower->edges, edge);
  }
  up_worker_charge(grower->worker,
                   fan->n_moves * (sizeof(UpGameEdge) + sizeof(UpGameNode) + sizeof(UpNodeState)));
}

static bool is_full(const Grower *grower) {
  return grower->nodes->len >= UP_TREE_MOST_NODES || grower->edges->len >= UP_TREE_MOST_EDGES ||
         grower->bytes >= UP_TREE_MOST_BYTES;
}

/* A node is visited again when a later "all" reaches it by another way. */
static void visit(Grower *grower, guint node) {
  UpGameTree *tree = grower->tree;
  const UpNodeState state = *up_node_state(tree, node);
  const bool is_chosen = state.own != NULL && state.own->wish != UP_WISH_SHUT;
  const bool is_shut = state.own != NULL && !is_chosen && state.own->stamp > state.sweep;
  const bool is_due = node_at(grower, node)->level < tree->memory->depth || state.sweep > 0;

  if (node_at(grower, node)->fan == NULL) {
    if (!node_at(grower, node)->can_move || is_shut || !(is_chosen || is_due))
      return;
    if (!is_chosen && is_full(grower)) {
      tree->is_cut = true;
      return;
    }
    expand(grower, node);
  }

  const bool sweeps = is_chosen && state.own->wish == UP_WISH_ALL;
  const guint sweep = MAX(state.sweep, sweeps ? state.own->stamp : 0);
  const UpGameNode *open = node_at(grower, node);
  for (guint i = 0; i < open->fan->n_moves; i++) {
    const guint to = g_array_index(grower->edges, UpGameEdge, open->first_edge + i).to;

    if (up_node_state(tree, to)->sweep < sweep) {
      up_node_state(tree, to)->sweep = sweep;
      g_array_append_val(grower->queue, to);
    }
  }
}

static void plant(Grower *grower) {
  UpTreeMemory *memory = grower->tree->memory;
  GSList *all = NULL;

  for (guint i = 0; i < memory->choices->len; i++) {
    UpChoice *choice = memory->choices->pdata[i];
    UpEntry *entry = entry_of_sum(grower, choice->reached);

    entry->choices = g_slist_prepend(entry->choices, choice);
    entry->widenings += choice->wish == UP_WISH_MORE && entry->widenings < UP_FAN_MOST_WIDENINGS;
    all = g_slist_prepend(all, choice);
  }
  add_node(grower, entry_of_sum(grower, memory->root), 0, all);
}

/* Kahn's algorithm: a node is ready once every edge into it has been passed. */
static void sort_nodes(UpGameTree *tree) {
  g_autofree guint *passed = g_new0(guint, tree->n_nodes);
  guint n_ready = 1;

  tree->order = g_new0(guint, tree->n_nodes);
  for (guint next = 0; next < n_ready; next++) {
    const UpGameNode *node = &tree->nodes[tree->order[next]];

    for (guint i = 0; node->fan != NULL && i < node->fan->n_moves; i++) {
      const guint to = tree->edges[node->first_edge + i].to;

      tree->nodes[to].row = MAX(tree->nodes[to].row, node->row + 1);
      if (++passed[to] == tree->nodes[to].n_arrivals)
        tree->order[n_ready++] = to;
    }
  }
}

static void clear_state(gpointer state) {
  g_slist_free(((UpNodeState *)state)->choices);
}

static UpTreeMemory *new_memory(UpWorker *worker, const UpTreeRequest *request,
                                const UpTreeMemory *earlier) {
  UpTreeMemory *memory = g_new(UpTreeMemory, 1);

  *memory = (UpTreeMemory){
      .root = up_sum_ref(request->root),
      .keys = earlier != NULL ? up_position_keys_ref(earlier->keys)
                              : up_position_keys_new(worker, request->root),
      .reach = earlier != NULL ? earlier->reach : UP_REACH_UNMEASURED,
      .depth = request->depth,
      .entries = g_hash_table_new_full(up_place_hash, up_place_equal, NULL, free_entry),
      .states = g_array_new(FALSE, FALSE, sizeof(UpNodeState)),
      .choices = up_choices_read(worker, request->root, request->choices),
  };
  g_array_set_clear_func(memory->states, clear_state);
  return memory;
}

static void grow(UpWorker *worker, UpValuer *valuer, UpGameTree *tree,
                 const UpTreeMemory *earlier) {
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Grower grower = {.worker = worker,
                   .valuer = valuer,
                   .tree = tree,
                   .earlier = earlier,
                   .nodes = g_array_new(FALSE, FALSE, sizeof(UpGameNode)),
                   .edges = g_array_new(FALSE, FALSE, sizeof(UpGameEdge)),
                   .queue = queue,
                   .values = values};

  plant(&grower);
  for (guint next = 0; next < queue->len && !up_worker_should_stop(worker); next++)
    visit(&grower, g_array_index(queue, guint, next));
  tree->n_nodes = grower.nodes->len;
  tree->n_edges = grower.edges->len;
  tree->nodes = (UpGameNode *)g_array_free(grower.nodes, FALSE);
  tree->edges = (UpGameEdge *)g_array_free(grower.edges, FALSE);
  sort_nodes(tree);
}

static void forget_earlier(G_GNUC_UNUSED gpointer place, gpointer entry,
                           G_GNUC_UNUSED gpointer data) {
  ((UpEntry *)entry)->earlier = NULL;
}

UpGameTree *up_game_tree_grow(UpWorker *worker, const UpTreeRequest *request) {
  const UpTreeMemory *earlier =
      request->earlier != NULL && request->earlier->memory->root == request->root
          ? request->earlier->memory
          : NULL;
  g_autoptr(UpValuer) valuer = up_valuer_new(worker);
  UpGameTree *tree = g_new0(UpGameTree, 1);

  tree->memory = new_memory(worker, request, earlier);
  /* A typed nimber is drawn as the books draw it, with both players' options. */
  tree->is_impartial = up_sum_is_impartial(request->root) && !up_sum_is_literal(request->root);
  up_tree_decide_solving(tree, valuer, request->solving);
  tree->sharing = request->sharing == UP_SHARE_VALUES && !tree->is_solved ? UP_SHARE_POSITIONS
                                                                          : request->sharing;
  grow(worker, valuer, tree, earlier);
  if (request->solving != UP_SOLVE_NONE)
    up_tree_appraise(tree, worker, valuer);
  g_hash_table_foreach(tree->memory->entries, forget_earlier, NULL);
  return tree;
}

void up_game_tree_free(UpGameTree *tree) {
  UpTreeMemory *memory = tree->memory;

  g_array_unref(memory->states);
  g_hash_table_unref(memory->entries);
  g_ptr_array_unref(memory->choices);
  up_position_keys_unref(memory->keys);
  up_sum_unref(memory->root);
  g_free(memory);
  g_free(tree->nodes);
  g_free(tree->edges);
  g_free(tree->order);
  g_free(tree);
}

bool up_game_tree_is_whole(const UpGameTree *tree) {
  for (guint i = 0; i < tree->n_nodes; i++) {
    const UpFan *fan = tree->nodes[i].fan;

    if (fan == NULL ? tree->nodes[i].can_move : fan->has_more[UP_LEFT] || fan->has_more[UP_RIGHT])
      return false;
  }
  return true;
}
