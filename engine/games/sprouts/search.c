/* A land's nimber is the least that none of its options has. So its search always has one open
 * question: does some option have the least nimber that is not yet ruled out? In an option of
 * several lands, all but the largest get their nimbers first (Lemoine and Viennot).
 *
 * Which option comes next is decided by depth-first proof-number search (Allis; Nagai). Each land
 * keeps two costs, which guess the work left for a yes and for a no, and a line is followed until
 * it costs more than the next best. Costs only order the work: answers rest on the facts alone.
 *
 * All workers start from the root, and are put off by lands that another is searching. */

#include "engine/games/sprouts/search.h"

#include "engine/base/table.h"
#include "engine/games/sprouts/land-moves.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Facts are KNOWN and the nimber; or else a bit for each nimber that is ruled out, and BUSY. */
#define KNOWN (1U << 31)
#define BUSY (1U << 30)

/* As a guess: the nimber is wanted, whatever it is. */
#define ANY G_MAXUINT32

/* A line may cost so many times the next best, since coming back to it means listing it again. */
#define PATIENCE 1.5F
#define BUSY_FACTOR 4.0F
#define MOST_COST 1e30F

enum {
  N_NIMBERS = 30,
  COST_SHIFT = 15, /* a cost is kept as the 16 bits of a float that follow its sign */
  N_BUCKETS = 256,
  MOST_PROBES = 8,
};

typedef struct {
  _Atomic(guint32) facts;
  _Atomic(guint32) costs; /* of the open question; 0 before they are first weighed */
} Record;

/* A cost is zero when that answer is proved, and then the other is infinite. */
typedef struct {
  float yes;
  float no;
} Costs;

typedef struct Land Land;
typedef struct Option Option;
typedef struct Frame Frame;

/* Lands and options lie on the scratch stack. */
struct Land {
  Land *larger;
  Record *record; /* NULL while it has none */
  float moves;
  guint32 hash;
  guint32 n_words;
  guint32 words[]; /* a head, and the land's key */
};

/* A nimber, plus the lands whose nimbers are unknown. */
struct Option {
  Option *next;
  Option *in_bucket;
  Land *smallest;
  guint32 nimber;
  guint32 hash;
};

/* A question that is being searched. */
struct Frame {
  const Frame *caller;
  const Record *record;
  guint32 guess;
};

typedef struct {
  UpWorker *worker;
  guint tag;
  const Frame *frame;
} Search;

static const Costs proved = {0, INFINITY};
static const Costs refuted = {INFINITY, 0};

/* Records */

static guint32 bit_of(guint32 nimber) {
  return nimber < N_NIMBERS ? 1U << nimber : 0;
}

static guint32 facts_of(const Record *record) {
  return record != NULL ? atomic_load_explicit(&record->facts, memory_order_relaxed) : 0;
}

static guint32 open_nimber(guint32 facts) {
  return (guint32)__builtin_ctz(~facts | 1U << N_NIMBERS);
}

static void amend(Record *record, guint32 set, guint32 clear) {
  guint32 facts = facts_of(record);

  while (!(facts & KNOWN) && ((facts | set) & ~clear) != facts &&
         !atomic_compare_exchange_weak_explicit(&record->facts, &facts, (facts | set) & ~clear,
                                                memory_order_relaxed, memory_order_relaxed))
    continue;
}

static guint32 pack_cost(float cost) {
  guint32 bits = 0;

  cost = CLAMP(cost, 1, MOST_COST);
  memcpy(&bits, &cost, sizeof bits);
  return bits >> COST_SHIFT;
}

static float unpack_cost(guint32 packed) {
  const guint32 bits = packed << COST_SHIFT;
  float cost = 0;

  memcpy(&cost, &bits, sizeof cost);
  return cost;
}

static UpKey key_of(const Land *land) {
  return (UpKey){UP_TABLE_GAMES, sizeof(Record), land->words, land->n_words, land->hash};
}

static guint32 look_up(const Search *search, Land *land) {
  if (land->record == NULL) {
    const UpKey key = key_of(land);
    const UpRef ref = up_table_find(search->worker, &key);

    land->record = ref != 0 ? up_worker_at(search->worker, ref) : NULL;
  }
  return facts_of(land->record);
}

/* Costs */

static bool is_settled(Costs costs) {
  return costs.yes == 0 || costs.no == 0;
}

static Costs open_costs(const Land *land) {
  const guint32 packed =
      land->record != NULL ? atomic_load_explicit(&land->record->costs, memory_order_relaxed) : 0;

  return packed != 0 ? (Costs){unpack_cost(packed >> 16), unpack_cost(packed & G_MAXUINT16)}
                     : (Costs){1, land->moves};
}

/* The open question gets a no, or else a yes and some later one a no. */
static float nimber_cost(const Land *land) {
  const Costs open = open_costs(land);

  return MIN(open.no, open.yes + land->moves);
}

/* Of the question whether a land's nimber is the guess. */
static Costs land_costs(const Land *land, guint32 guess) {
  const guint32 facts = facts_of(land->record);

  if (facts & KNOWN)
    return guess == ANY || guess == (facts & ~KNOWN) ? proved : refuted;
  if (facts & bit_of(guess))
    return refuted;
  if (guess == ANY)
    return (Costs){nimber_cost(land), nimber_cost(land)};

  const Costs open = open_costs(land);
  const guint32 ahead = guess - open_nimber(facts);
  if (ahead == 0)
    return (Costs){open.no, open.yes};
  return (Costs){open.yes + land->moves + (float)(ahead - 1), MIN(open.no, open.yes + 1)};
}

static guint32 guess_for_land(const Option *option, guint32 guess) {
  return guess == ANY || option->smallest->larger != NULL ? ANY : guess ^ option->nimber;
}

/* The same for an option, which first takes in the nimbers that have been found. */
static Costs option_costs(const Search *search, Option *option, guint32 guess) {
  for (Land **link = &option->smallest; *link != NULL;) {
    const guint32 facts = look_up(search, *link);

    if (facts & KNOWN) {
      option->nimber ^= facts & ~KNOWN;
      *link = (*link)->larger;
    } else {
      link = &(*link)->larger;
    }
  }

  const Land *land = option->smallest;
  if (land == NULL)
    return guess == ANY || guess == option->nimber ? proved : refuted;
  if (land->larger == NULL)
    return land_costs(land, guess_for_land(option, guess));

  float others = 0;
  for (; land->larger != NULL; land = land->larger)
    others += nimber_cost(land);

  const Costs open = open_costs(land);
  return (Costs){others + nimber_cost(land), others + MIN(open.yes, open.no)};
}

/* Listing options */

typedef struct {
  const Search *search;
  guint32 guess; /* one option with this nimber ends the listing */
  guint32 seen;  /* a bit for each nimber that an option is known to have */
  Option *first; /* of those that may still matter */
  Option **end;
  Option *option; /* the one being added to */
  Option *buckets[N_BUCKETS];
} Listing;

/* Scratch that is aligned for pointers, or NULL. */
static gpointer push(UpWorker *worker, gsize bytes) {
  guint32 *words = up_worker_push(worker, (bytes + sizeof(guint32) - 1) / sizeof(guint32) + 1);

  return words != NULL ? words + (guintptr)words % sizeof(gpointer) / sizeof(guint32) : NULL;
}

static bool are_alike(const Land *a, const Land *b) {
  return a->hash == b->hash && a->n_words == b->n_words &&
         memcmp(a->words, b->words, a->n_words * sizeof(guint32)) == 0;
}

static void add_land(const guint32 *key, guint n_words, gpointer data) {
  const Listing *listing = data;
  Option *option = listing->option;
  Land *land = push(listing->search->worker, sizeof(Land) + (n_words + 1) * sizeof(guint32));

  if (land == NULL)
    return;
  land->record = NULL;
  land->n_words = n_words + 1;
  land->words[0] = listing->search->tag | n_words << 16;
  memcpy(land->words + 1, key, n_words * sizeof(guint32));
  land->hash = up_key(UP_TABLE_GAMES, sizeof(Record), land->words, land->n_words).hash;

  const guint32 facts = look_up(listing->search, land);
  if (facts & KNOWN) {
    option->nimber ^= facts & ~KNOWN;
    return;
  }

  Land **link = &option->smallest;
  land->moves = (float)CLAMP(up_land_size(key).moves, 1, MOST_COST);
  while (*link != NULL && ((*link)->moves < land->moves ||
                           ((*link)->moves == land->moves && (*link)->hash < land->hash)))
    link = &(*link)->larger;
  option->hash ^= land->hash;
  land->larger = *link;
  /* Two lands that are alike add up to zero. */
  *link = *link != NULL && are_alike(*link, land) ? (*link)->larger : land;
}

/* NULL once the worker has halted. */
static Option *new_option(Listing *listing, const UpOutline *outline) {
  UpWorker *worker = listing->search->worker;

  listing->option = up_worker_tick(worker) ? NULL : push(worker, sizeof(Option));
  if (listing->option == NULL)
    return NULL;
  *listing->option = (Option){0};
  up_outline_foreach_land(outline, add_land, listing);
  return worker->halted ? NULL : listing->option;
}

static bool are_same_option(const Option *a, const Option *b) {
  const Land *in_a = a->smallest;
  const Land *in_b = b->smallest;

  if (a->hash != b->hash || a->nimber != b->nimber)
    return false;
  for (; in_a != NULL && in_b != NULL && are_alike(in_a, in_b); in_b = in_b->larger)
    in_a = in_a->larger;
  return in_a == NULL && in_b == NULL;
}

/* False if it repeats another. A repeat that is missed costs time alone. */
static bool keep_option(Listing *listing, Option *option) {
  Option **bucket = &listing->buckets[(option->hash + option->nimber) % N_BUCKETS];
  guint n_probes = 0;

  for (const Option *other = *bucket; other != NULL && n_probes++ < MOST_PROBES;
       other = other->in_bucket)
    if (are_same_option(option, other))
      return false;
  option->in_bucket = *bucket;
  *bucket = *listing->end = option;
  listing->end = &option->next;
  return true;
}

static bool add_option(const UpOutline *outline, gpointer data) {
  Listing *listing = data;
  UpWorker *worker = listing->search->worker;
  guint32 *mark = worker->scratch_top;
  Option *option = new_option(listing, outline);

  if (option == NULL)
    return false;
  if (option->smallest == NULL)
    listing->seen |= bit_of(option->nimber);
  if (option->smallest == NULL || !keep_option(listing, option))
    worker->scratch_top = mark;
  return !(listing->seen & bit_of(listing->guess));
}

/* The list is cut short only if the worker halts or the guess is ruled out. */
G_GNUC_NO_INLINE static Option *list_options(const Search *search, Land *land, guint32 guess) {
  Listing listing = {.search = search, .guess = guess, .end = &listing.first};

  search->worker->nodes++;
  up_land_foreach_option(land->words + 1, add_option, &listing);
  amend(land->record, listing.seen, 0);
  return listing.first;
}

/* The search */

/* The question whether some option has a nimber. */
typedef struct {
  Costs costs;
  Option *best; /* to search next, or that has the nimber */
  Costs best_costs;
  float next_best;
  guint32 seen;
} Weighing;

static Weighing weigh(const Search *search, Option *options, guint32 nimber) {
  Weighing weighing = {.costs = refuted, .next_best = INFINITY};
  float least = INFINITY;

  for (Option *option = options; option != NULL && !up_worker_tick(search->worker);
       option = option->next) {
    const Costs costs = option_costs(search, option, nimber);
    const bool is_busy = option->smallest != NULL && facts_of(option->smallest->record) & BUSY;
    const float cost = is_busy ? costs.yes * BUSY_FACTOR : costs.yes;

    weighing.seen |= option->smallest == NULL ? bit_of(option->nimber) : 0;
    weighing.costs.yes = MIN(weighing.costs.yes, costs.yes);
    weighing.costs.no += costs.no;
    weighing.next_best = MIN(weighing.next_best, MAX(cost, least));
    if (cost < least) {
      least = cost;
      weighing.best = option;
      weighing.best_costs = costs;
    }
  }
  return weighing;
}

/* Whether a question on this line has its answer, perhaps from another worker. */
static bool is_moot(const Search *search) {
  for (const Frame *frame = search->frame; frame != NULL; frame = frame->caller)
    if (facts_of(frame->record) & (KNOWN | bit_of(frame->guess)))
      return true;
  return up_worker_tick(search->worker);
}

static void search_land(Search *search, Land *land, guint32 guess, Costs limits);

/* Works on an option that is not settled, until its costs reach the limits. */
static void search_option(Search *search, const Option *option, guint32 guess, Costs costs,
                          Costs limits) {
  Land *land = option->smallest;

  if (land->larger != NULL) {
    const float room = MIN(limits.yes - costs.yes, limits.no - costs.no);

    limits.yes = limits.no = nimber_cost(land) + MAX(room, 1);
  }
  search_land(search, land, guess_for_land(option, guess), limits);
}

/* `limits` are for the costs of the weighed question. */
static void search_best(Search *search, const Weighing *weighing, guint32 nimber, Costs limits) {
  const Costs costs = weighing->best_costs;

  g_assert(weighing->best != NULL);
  limits.yes = MAX(MIN(limits.yes, weighing->next_best * PATIENCE), costs.yes * PATIENCE);
  limits.no = MAX(limits.no - weighing->costs.no + costs.no, costs.no * PATIENCE);
  search_option(search, weighing->best, nimber, costs, limits);
}

/* The costs of the open question at which land_costs() would reach its limits. */
static Costs open_limits(const Land *land, guint32 guess, guint32 nimber, Costs open,
                         Costs limits) {
  if (guess == nimber)
    return (Costs){limits.no, limits.yes};

  const float after_yes = guess == ANY ? land->moves : 1;
  Costs own = {limits.yes - (guess == ANY ? 0 : land->moves + (float)(guess - nimber - 1)),
               INFINITY};
  if (open.no >= limits.no)
    own.yes = MIN(own.yes, limits.no - after_yes);
  else if (open.yes + after_yes >= limits.no)
    own = (Costs){guess == ANY ? INFINITY : own.yes, limits.no};
  return own;
}

static void search_options(Search *search, Land *land, Option *options, guint32 guess,
                           Costs limits) {
  Record *record = land->record;

  while (!is_moot(search)) {
    const guint32 facts = facts_of(record);
    const guint32 nimber = open_nimber(facts);

    if (facts & KNOWN)
      return;
    if (nimber == N_NIMBERS) {
      up_worker_halt(search->worker, UP_ERROR_REACH,
                     _("the limit for the nimber of a part of Sprouts is %d"), N_NIMBERS - 1);
      return;
    }

    const Weighing weighing = weigh(search, options, nimber);
    if (search->worker->halted)
      return;
    amend(record, weighing.seen | (weighing.costs.yes == 0 ? bit_of(nimber) : 0), 0);
    if (weighing.costs.no == 0)
      atomic_store_explicit(&record->facts, KNOWN | nimber, memory_order_relaxed);
    if (is_settled(weighing.costs))
      continue;

    atomic_store_explicit(&record->costs,
                          pack_cost(weighing.costs.yes) << 16 | pack_cost(weighing.costs.no),
                          memory_order_relaxed);
    const Costs costs = land_costs(land, guess);
    if (costs.yes >= limits.yes || costs.no >= limits.no)
      return;
    search_best(search, &weighing, nimber,
                open_limits(land, guess, nimber, weighing.costs, limits));
  }
}

static void search_land(Search *search, Land *land, guint32 guess, Costs limits) {
  UpWorker *worker = search->worker;

  if (land->record == NULL) {
    const UpKey key = key_of(land);
    const UpRef ref = up_table_add(worker, &key, &(Record){0}, NULL);

    if (ref == 0)
      return;
    land->record = up_worker_at(worker, ref);
  }

  const Frame frame = {search->frame, land->record, guess};
  guint32 *mark = worker->scratch_top;

  search->frame = &frame;
  amend(land->record, BUSY, 0);
  search_options(search, land, list_options(search, land, guess), guess, limits);
  amend(land->record, 0, BUSY);
  search->frame = frame.caller;
  worker->scratch_top = mark;
}

/* The root */

/* Whether a map has the nimber `guess`. */
typedef struct {
  const UpSproutsMap *map;
  guint32 guess;
} Question;

typedef struct {
  bool is_yes;
  guint32 nimber;
} Answer;

static Answer answer(UpWorker *worker, const Question *question) {
  Search search = {worker, up_worker_tag(worker, &proved), NULL};
  Listing root = {.search = &search, .end = &root.first};
  guint32 *mark = worker->scratch_top;
  Answer answer = {0};
  UpOutline outline;

  up_outline_of_map(question->map, &outline);

  Option *option = new_option(&root, &outline);
  if (option != NULL)
    keep_option(&root, option);

  Weighing weighing = weigh(&search, root.first, question->guess);
  while (!worker->halted && !is_settled(weighing.costs)) {
    search_best(&search, &weighing, question->guess, (Costs){INFINITY, INFINITY});
    weighing = weigh(&search, root.first, question->guess);
  }
  if (!worker->halted && weighing.best != NULL && weighing.costs.yes == 0) {
    /* Another worker may have only just found the last land's nimber. */
    option_costs(&search, weighing.best, question->guess);
    answer = (Answer){true, weighing.best->nimber};
  }
  worker->scratch_top = mark;
  return answer;
}

static void help_answer(UpWorker *worker, gconstpointer question) {
  answer(worker, question);
}

static Answer ask(UpWorker *worker, Question question) {
  up_crew_begin_sharing(worker, help_answer, &question);
  const Answer result = answer(worker, &question);
  up_crew_end_sharing(worker);
  return result;
}

/* No nimber is more than the number of moves that a game can last. */
static bool is_in_reach(const UpSproutsMap *map, guint nimber) {
  guint lives = 0;

  for (guint spot = 0; spot < map->n_spots; spot++)
    lives += up_sprouts_map_lives(map, spot);
  return nimber <= lives;
}

guint up_sprouts_nimber(UpWorker *worker, const UpSproutsMap *map) {
  return ask(worker, (Question){map, ANY}).nimber;
}

bool up_sprouts_has_nimber(UpWorker *worker, const UpSproutsMap *map, guint nimber) {
  return is_in_reach(map, nimber) && ask(worker, (Question){map, nimber}).is_yes;
}
