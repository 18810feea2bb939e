/* A depth-first search over sorted lists of components, which remembers each sum that it solves.
 * Its path lies on the scratch stack, so a long game costs memory and no depth of calls.
 *
 * Two theorems cut it short. Bouton's rule answers a sum of Nim heaps. And for any G just one heap
 * h makes G + h a loss for the mover: the least that does so for no option of G, or 1 if G has no
 * move. So the mover wins when a heap is larger than 1 and than the number of other moves. */

#include "engine/search/misere/search.h"

typedef enum {
  LOSES,
  WINS,
  OPEN,
} Verdict;

/* A sum, as its key. */
typedef struct {
  guint32 kind;
  guint32 length;
  UpRef components[];
} Sum;

/* A sum on the path. Its open options follow it, and then their places, smallest option first.
 * Places count words from the bottom of the scratch stack. */
typedef struct {
  guint32 parent;
  guint32 sum;
  guint32 next; /* of the place of the option that is being tried */
  guint32 end;
} Frame;

typedef struct {
  guint64 size;
  guint32 place;
} Candidate;

typedef struct {
  UpComponents *components;
  UpWorker *worker;
  GArray *candidates; /* of the sum that is being opened */
} Search;

enum {
  SUM_HEAD_WORDS = sizeof(Sum) / sizeof(guint32),
  FRAME_WORDS = sizeof(Frame) / sizeof(guint32),
};

static guint32 place_of(const UpWorker *worker, gconstpointer words) {
  return (guint32)((const guint32 *)words - worker->scratch);
}

static gpointer at(const UpWorker *worker, guint32 place) {
  return worker->scratch + place;
}

static UpKey key_of(const Sum *sum) {
  return up_key(UP_TABLE_MISERE, sizeof(UpMisereRecord), (const guint32 *)sum,
                SUM_HEAD_WORDS + (gsize)sum->length);
}

static Verdict judge_heaps(const UpWorker *worker, const Sum *sum) {
  guint32 nim_sum = 0;
  guint32 largest = 0;

  for (guint32 i = 0; i < sum->length; i++) {
    const guint32 size = up_component_heap(worker, sum->components[i]);

    if (size == 0)
      return OPEN;
    nim_sum ^= size;
    largest = MAX(largest, size);
  }
  return (nim_sum != 0) == (largest > 1) ? WINS : LOSES;
}

static Verdict look_up(const UpWorker *worker, const Sum *sum) {
  const Verdict verdict = judge_heaps(worker, sum);
  if (verdict != OPEN)
    return verdict;

  const UpKey key = key_of(sum);
  const UpRef known = up_table_find(worker, &key);
  return known != 0 ? up_misere_record(worker, known)->size : OPEN;
}

static Sum *push_sum(UpWorker *worker, guint32 length) {
  Sum *sum = (Sum *)up_worker_push(worker, SUM_HEAD_WORDS + (gsize)length);

  if (sum != NULL)
    *sum = (Sum){UP_MISERE_SUM, length};
  return sum;
}

/* The sum after a move in one component. `option` is a length and so many components. */
static Sum *push_option(UpWorker *worker, const Sum *sum, guint32 moved, const guint32 *option) {
  Sum *after = push_sum(worker, sum->length - 1 + option[0]);
  if (after == NULL)
    return NULL;

  UpRef *refs = after->components;
  memcpy(refs, sum->components, moved * sizeof(UpRef));
  memcpy(refs + moved, sum->components + moved + 1, (sum->length - moved - 1) * sizeof(UpRef));
  for (guint32 i = 0; i < option[0]; i++) {
    guint32 j = sum->length - 1 + i;

    for (; j > 0 && refs[j - 1] > option[1 + i]; j--)
      refs[j] = refs[j - 1];
    refs[j] = option[1 + i];
  }
  return after;
}

static guint64 size_of(const UpWorker *worker, const Sum *sum) {
  guint64 size = 0;

  for (guint32 i = 0; i < sum->length; i++)
    size += up_misere_record(worker, sum->components[i])->size;
  return size;
}

/* Pushes the open options that moves in one component lead to, and counts those moves. True as soon
 * as one is known to win. */
static bool push_options(Search *search, const Sum *sum, guint32 moved, guint64 *n_moves) {
  UpWorker *worker = search->worker;
  const guint32 *options =
      up_component_options(search->components, sum->components[moved], sum->length > 1);
  const guint32 *option = options + 1;

  if ((*n_moves += options[0]) > UP_MISERE_MOST_MOVES)
    up_misere_halt_for_moves(worker);
  for (guint32 i = 0; i < options[0] && !up_worker_tick(worker); i++, option += 1 + option[0]) {
    Sum *after = push_option(worker, sum, moved, option);
    const Verdict verdict = after != NULL ? look_up(worker, after) : LOSES;

    if (verdict == LOSES)
      return true;
    if (verdict == WINS)
      worker->scratch_top = (guint32 *)after;
    else
      g_array_append_vals(search->candidates,
                          &(Candidate){size_of(worker, after), place_of(worker, after)}, 1);
  }
  return false;
}

/* The last of the largest heaps, or the sum's length if it has no heap. */
static guint32 find_largest_heap(const UpWorker *worker, const Sum *sum) {
  guint32 index = sum->length;
  guint32 largest = 1;

  for (guint32 i = 0; i < sum->length; i++)
    if (up_component_heap(worker, sum->components[i]) >= largest) {
      largest = up_component_heap(worker, sum->components[i]);
      index = i;
    }
  return index;
}

/* Moves in equal components lead to the same sums, so only the first of them is moved in. */
static Verdict push_all_options(Search *search, const Sum *sum) {
  const guint32 heap = find_largest_heap(search->worker, sum);
  guint64 n_moves = 0;

  for (guint32 i = 0; i < sum->length && !search->worker->halted; i++)
    if (i != heap && (i == 0 || sum->components[i] != sum->components[i - 1]) &&
        push_options(search, sum, i, &n_moves))
      return WINS;
  if (heap < sum->length &&
      (up_component_heap(search->worker, sum->components[heap]) > MAX(n_moves, 1) ||
       push_options(search, sum, heap, &n_moves)))
    return WINS;
  return n_moves == 0 ? WINS : OPEN;
}

static int by_rising_size(gconstpointer first, gconstpointer second) {
  const Candidate *a = first;
  const Candidate *b = second;

  return (a->size > b->size) - (a->size < b->size);
}

/* Sets the frame's options, unless its sum is decided without trying any. */
static Verdict open_frame(Search *search, Frame *frame) {
  UpWorker *worker = search->worker;
  const Sum *sum = at(worker, frame->sum);
  GArray *candidates = search->candidates;
  bool wins = false;

  worker->nodes++;
  if (sum->length == 1 && up_component_wins_alone(search->components, sum->components[0], &wins))
    return wins ? WINS : LOSES;
  g_array_set_size(candidates, 0);
  if (push_all_options(search, sum) == WINS)
    return WINS;

  guint32 *places = up_worker_push(worker, candidates->len);
  if (places == NULL)
    return WINS;
  g_array_sort(candidates, by_rising_size);
  for (guint i = 0; i < candidates->len; i++)
    places[i] = g_array_index(candidates, Candidate, i).place;
  frame->next = place_of(worker, places);
  frame->end = frame->next + candidates->len;
  return OPEN;
}

/* Passes over the options that are solved by now. OPEN if `next` has to be searched. */
static Verdict advance(UpWorker *worker, Frame *frame) {
  for (; frame->next < frame->end && !up_worker_tick(worker); frame->next++) {
    const Verdict verdict = look_up(worker, at(worker, worker->scratch[frame->next]));

    if (verdict != WINS)
      return verdict == LOSES ? WINS : OPEN;
  }
  return LOSES;
}

static Frame *push_frame(UpWorker *worker, guint32 parent, guint32 sum) {
  Frame *frame = (Frame *)up_worker_push(worker, FRAME_WORDS);

  if (frame != NULL)
    *frame = (Frame){.parent = parent, .sum = sum};
  return frame;
}

/* Leaves the verdict in the table. The root's frame has no parent. */
static void solve(Search *search, const Sum *root) {
  UpWorker *worker = search->worker;
  Frame *frame = push_frame(worker, 0, place_of(worker, root));

  while (frame != NULL && !up_worker_tick(worker)) {
    Verdict verdict = frame->end == 0 ? open_frame(search, frame) : OPEN;

    if (verdict == OPEN && (verdict = advance(worker, frame)) == OPEN) {
      frame = push_frame(worker, place_of(worker, frame), worker->scratch[frame->next]);
      continue;
    }

    const UpKey key = key_of(at(worker, frame->sum));
    up_table_add(worker, &key, &(UpMisereRecord){verdict, 0}, NULL);
    worker->scratch_top = (guint32 *)frame;
    frame = frame->parent != 0 ? at(worker, frame->parent) : NULL;
  }
}

bool up_misere_search(UpComponents *components, GArray *sum) {
  UpWorker *worker = components->worker;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  guint32 *mark = worker->scratch_top;
  Sum *root = worker->halted ? NULL : push_sum(worker, sum->len);

  if (root == NULL)
    return false;
  g_array_sort(sum, up_compare_refs);
  for (guint i = 0; i < sum->len; i++)
    root->components[i] = g_array_index(sum, UpRef, i);
  if (look_up(worker, root) == OPEN)
    solve(&(Search){components, worker, candidates}, root);

  const bool wins = !worker->halted && look_up(worker, root) == WINS;
  worker->scratch_top = mark;
  return wins;
}
