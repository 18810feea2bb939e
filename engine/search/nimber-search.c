/* The method is Lemoine and Viennot's. A part has the nimber n exactly when the couple "part + ∗n"
 * is lost: when no option has the nimber n, and the part has no smaller one. So one option can
 * refute a guess, and the other options are never searched. In an option of several parts, all but
 * the hardest get their nimbers first, and these change the guess for the hardest.
 *
 * All workers start from the root. They put off the parts that another is searching, and give up a
 * line when another has answered the question that led to it. Nobody waits. */

#include "engine/search/nimber-search.h"

#include "engine/base/table.h"

/* A record is KNOWN and the nimber; or else a bit for each small nimber that the part cannot have,
 * and BUSY while someone searches it. BUSY only orders the work, so a stale one does no harm. */
typedef _Atomic(guint32) Record;

#define KNOWN (1U << 31)
#define BUSY (1U << 30)

/* As a guess: the nimber is wanted, whatever it is. No part has so many options. */
#define ANY G_MAXUINT32
/* As an answer: the nimber is not the guess. */
#define OTHER G_MAXUINT32

enum {
  N_SMALL = 30,
  NODES_PER_REVIEW = 512,
};

typedef struct Frame Frame;

/* A question that is being searched. */
struct Frame {
  const Frame *caller;
  Record *record;
  guint32 guess;
};

typedef struct {
  UpWorker *worker;
  guint nimber_tag;
  bool is_shared;
  guint nodes_before_review;
  const Frame *frame;
  const Frame *answered; /* by another worker: the search is returning to it */
} Search;

/* An option, as a nimber plus the parts whose nimbers are unknown. Places are counted in words of
 * the scratch stack, where choices lie too. */
typedef struct {
  guint32 cost;
  guint32 option;
  guint32 nimber;
  guint32 n_open;
  guint32 hardest;
  UpRef ref; /* of the hardest, or 0 if it had no record */
} Choice;

typedef struct {
  Choice *choices; /* the cheapest first */
  guint count;
  guint32 seen; /* a bit for each small nimber that an option is known to have */
} Options;

static UpAssessment assess_nimber(G_GNUC_UNUSED UpWorker *worker,
                                  G_GNUC_UNUSED const UpPart *part) {
  return (UpAssessment){0};
}

static const UpKernel nimber_kernel = {.assess = assess_nimber};

void up_parts_add_nimber(UpParts *parts, guint32 nimber) {
  if (nimber != 0)
    up_parts_add(parts, &nimber_kernel, 0, false, &nimber, 1);
}

/* Records. */

UP_ALWAYS_INLINE UpKey part_key(const UpPart *part) {
  const guint32 *words = (const guint32 *)part + 1;

  /* The commonest length is a constant here, so that its loops unroll. */
  return part->n_words == 2 ? up_key(UP_TABLE_NIMBERS, sizeof(Record), words, 3)
                            : up_key(UP_TABLE_NIMBERS, sizeof(Record), words, part->n_words + 1U);
}

UP_ALWAYS_INLINE UpRef find_record(const UpWorker *worker, const UpPart *part) {
  const UpKey key = part_key(part);

  return up_table_find(worker, &key);
}

static guint32 load(const Record *record) {
  return atomic_load_explicit(record, memory_order_relaxed);
}

/* The record at 0 reads as one that says nothing. */
static guint32 state_at(const UpWorker *worker, UpRef ref) {
  return load(up_worker_at(worker, ref));
}

static guint32 bit_of(guint32 nimber) {
  return nimber < N_SMALL ? 1U << nimber : 0;
}

/* The least nimber that has no bit, which is N_SMALL at most. */
static guint32 least_absent(guint32 bits) {
  return (guint32)__builtin_ctz(~bits | 1U << N_SMALL);
}

static bool answers(guint32 state, guint32 guess) {
  return (state & (KNOWN | bit_of(guess))) != 0;
}

static guint32 answer_of(guint32 state) {
  return state & KNOWN ? state & ~KNOWN : OTHER;
}

/* Returns the new state. */
static guint32 amend(Record *record, guint32 set, guint32 clear) {
  guint32 state = load(record);

  while (!(state & KNOWN) && ((state | set) & ~clear) != state)
    if (atomic_compare_exchange_weak_explicit(record, &state, (state | set) & ~clear,
                                              memory_order_relaxed, memory_order_relaxed))
      return (state | set) & ~clear;
  return state;
}

/* Options. No part of an impartial game is negated, so that field marks the parts of an option
 * that its nimber has taken in. */

static gpointer at(const Search *search, guint32 place) {
  return search->worker->scratch + place;
}

static guint32 place_of(const Search *search, gconstpointer words) {
  return (guint32)((const guint32 *)words - search->worker->scratch);
}

static UpPart *first_part(UpOption *option) {
  return (UpPart *)up_option_first_part(option);
}

static UpPart *next_part(UpPart *part) {
  return (UpPart *)up_part_next(part);
}

static bool are_alike(const UpPart *a, const UpPart *b) {
  return a->kernel == b->kernel && a->variant == b->variant && a->n_words == b->n_words &&
         memcmp(a->words, b->words, a->n_words * sizeof(guint32)) == 0;
}

/* Two parts that are alike add up to zero. */
static bool cancel_with_later(UpWorker *worker, UpPart *part, const UpPart *end) {
  for (UpPart *other = next_part(part); other < end && !up_worker_tick(worker);
       other = next_part(other))
    if (!other->negated && are_alike(part, other)) {
      part->negated = other->negated = true;
      return true;
    }
  return false;
}

/* Takes in what the table knows of the option's parts. */
static Choice survey(const Search *search, UpOption *option) {
  UpWorker *worker = search->worker;
  const UpPart *end = up_option_end(option);
  Choice choice = {.option = place_of(search, option)};
  guint64 largest = 0;
  guint64 total = 0;

  for (UpPart *part = first_part(option); part < end; part = next_part(part)) {
    if (part->negated)
      continue;

    const bool is_nimber = part->kernel == search->nimber_tag;
    const UpRef ref = is_nimber ? 0 : find_record(worker, part);
    const guint32 state = state_at(worker, ref);
    if (is_nimber || state & KNOWN) {
      choice.nimber ^= is_nimber ? part->words[0] : answer_of(state);
      part->negated = true;
    } else if (!cancel_with_later(worker, part, end)) {
      const gint32 guess = up_part_kernel(worker, part)->assess(worker, part).size;
      const guint64 size = (guint64)MAX(guess, 0);

      total += size;
      if (choice.n_open++ == 0 || size > largest) {
        largest = size;
        choice.hardest = place_of(search, part);
        choice.ref = ref;
      }
    }
  }
  choice.cost = (guint32)MIN(largest + total, G_MAXUINT32);
  return choice;
}

static void prefetch_parts(const UpWorker *worker, const UpOption *option, guint count) {
  for (guint i = 0; i < count; i++, option = up_option_next(option))
    for (const UpPart *part = up_option_first_part(option); part < up_option_end(option);
         part = up_part_next(part)) {
      const UpKey key = part_key(part);
      up_table_prefetch(worker, &key);
    }
}

static bool comes_before(const Choice *a, const Choice *b) {
  return a->cost != b->cost ? a->cost < b->cost : a->option < b->option;
}

/* Shell's sort, which needs no memory. */
static void sort_choices(UpWorker *worker, Choice *choices, guint count) {
  guint gap = 1;

  while (gap < count / 9)
    gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3)
    for (guint i = gap; i < count && (gap == 1 || !up_worker_tick(worker)); i++) {
      const Choice choice = choices[i];
      guint j = i;

      for (; j >= gap && comes_before(&choice, &choices[j - gap]); j -= gap)
        choices[j] = choices[j - gap];
      choices[j] = choice;
      if (worker->halted)
        return;
    }
}

/* Leaves the options on the scratch stack, unsorted. False once the worker has halted. */
static bool list_options(const Search *search, const UpPart *part, Options *options) {
  UpWorker *worker = search->worker;
  UpOption *option = (UpOption *)worker->scratch_top;
  UpParts parts = {.worker = worker};

  worker->nodes++;
  up_part_kernel(worker, part)->expand(part, UP_LEFT, &parts);

  const gsize n_words = parts.n_options * (sizeof(Choice) / sizeof(guint32));
  *options = (Options){(Choice *)up_worker_push(worker, n_words), parts.n_options, 0};
  if (worker->halted)
    return false;

  prefetch_parts(worker, option, options->count);
  for (guint i = 0; i < options->count && !up_worker_tick(worker); i++) {
    const Choice choice = options->choices[i] = survey(search, option);

    options->seen |= choice.n_open == 0 ? bit_of(choice.nimber) : 0;
    option = (UpOption *)up_option_next(option);
  }
  return !worker->halted;
}

/* The search. Once it has stopped, results mean nothing and nothing is recorded. */

static bool has_stopped(const Search *search) {
  return search->worker->halted || search->answered != NULL;
}

/* Looks for the earliest question on this line that another worker has answered. */
static void review(Search *search) {
  search->nodes_before_review = NODES_PER_REVIEW;
  for (const Frame *frame = search->frame; frame != NULL; frame = frame->caller) {
    search->nodes_before_review++;
    if (answers(load(frame->record), frame->guess))
      search->answered = frame;
  }
}

static guint32 search_part(Search *search, const UpPart *part, UpRef *ref, guint32 guess);

/* The part's nimber, or perhaps OTHER if it is not the guess. Sets `ref` if it is 0. */
static guint32 ask_part(Search *search, const UpPart *part, UpRef *ref, guint32 guess) {
  if (*ref == 0)
    *ref = find_record(search->worker, part);

  const guint32 state = state_at(search->worker, *ref);
  return answers(state, guess) ? answer_of(state) : search_part(search, part, ref, guess);
}

/* Finds the nimbers of all parts but the hardest. */
static void narrow(Search *search, Choice *choice) {
  UpOption *option = at(search, choice->option);

  for (UpPart *part = first_part(option); choice->n_open > 1 && !has_stopped(search);
       part = next_part(part))
    if (!part->negated && part != at(search, choice->hardest)) {
      UpRef ref = 0;

      choice->nimber ^= ask_part(search, part, &ref, ANY);
      choice->n_open--;
    }
}

/* Whether the option's nimber is the guess; or, for ANY, true. Closes it if its nimber is found. */
static bool ask_option(Search *search, Choice *choice, guint32 guess) {
  narrow(search, choice);
  if (choice->n_open == 1 && !has_stopped(search)) {
    const guint32 nimber = ask_part(search, at(search, choice->hardest), &choice->ref,
                                    guess == ANY ? ANY : guess ^ choice->nimber);

    if (nimber != OTHER) {
      choice->nimber ^= nimber;
      choice->n_open = 0;
    }
  }
  return choice->n_open == 0 && (guess == ANY || choice->nimber == guess);
}

static bool is_busy(const Search *search, Choice *choice) {
  if (!search->is_shared || choice->n_open == 0)
    return false;
  if (choice->ref == 0)
    choice->ref = find_record(search->worker, at(search, choice->hardest));
  return (state_at(search->worker, choice->ref) & (KNOWN | BUSY)) == BUSY;
}

/* Whether an option has this small nimber. Workers search the likeliest option together. */
static bool some_option_has(Search *search, Options *options, guint32 nimber) {
  bool has_put_off = true;

  for (guint pass = 0; has_put_off; pass++) {
    guint n_open = 0;

    has_put_off = false;
    for (guint i = 0; i < options->count && !(options->seen & bit_of(nimber)); i++) {
      Choice *choice = &options->choices[i];

      if (choice->n_open == 0)
        continue;
      if (pass == 0 && n_open++ > 0 && is_busy(search, choice)) {
        has_put_off = true;
        continue;
      }
      ask_option(search, choice, nimber);
      if (up_worker_tick(search->worker) || has_stopped(search))
        return true;
      options->seen |= choice->n_open == 0 ? bit_of(choice->nimber) : 0;
    }
  }
  return options->seen & bit_of(nimber);
}

/* For a nimber that is too large for a record's bits. */
static guint32 plain_mex(Search *search, const Options *options) {
  guint32 *is_taken = up_worker_push(search->worker, options->count + 1);
  guint32 mex = 0;

  if (is_taken == NULL)
    return 0;
  memset(is_taken, 0, (options->count + 1) * sizeof *is_taken);
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < options->count && !has_stopped(search); i++) {
      Choice *choice = &options->choices[i];

      if ((pass > 0 || !is_busy(search, choice)) && ask_option(search, choice, ANY) &&
          choice->nimber < options->count)
        is_taken[choice->nimber] = true;
      up_worker_tick(search->worker);
    }
  while (is_taken[mex])
    mex++;
  return mex;
}

static bool are_all_closed(const Options *options) {
  for (guint i = 0; i < options->count; i++)
    if (options->choices[i].n_open > 0)
      return false;
  return true;
}

/* A nimber is no option's nimber, and is no more than the number of options. */
static guint32 search_options(Search *search, Options *options, Record *record, guint32 guess) {
  if (are_all_closed(options))
    return plain_mex(search, options);

  guint32 state = amend(record, options->seen | (guess > options->count ? bit_of(guess) : 0), 0);
  if (answers(state, guess) || (guess != ANY && guess > options->count))
    return answer_of(state);

  sort_choices(search->worker, options->choices, options->count);
  while (!answers(state, guess)) {
    const guint32 least = least_absent(state);

    if (least == N_SMALL)
      return plain_mex(search, options);
    if (!some_option_has(search, options, least))
      return least;
    if (has_stopped(search))
      break;
    state = amend(record, options->seen, 0);
  }
  return answer_of(state);
}

static guint32 search_part(Search *search, const UpPart *part, UpRef *ref, guint32 guess) {
  UpWorker *worker = search->worker;
  const UpKey key = part_key(part);

  if (up_worker_tick(worker) ||
      (*ref == 0 && (*ref = up_table_add(worker, &key, &(guint32){0}, NULL)) == 0))
    return 0;

  const Frame frame = {search->frame, up_worker_at(worker, *ref), guess};
  guint32 *mark = worker->scratch_top;
  guint32 nimber = 0;
  Options options;

  search->frame = &frame;
  if (search->is_shared) {
    amend(frame.record, BUSY, 0);
    if (--search->nodes_before_review == 0)
      review(search);
  }
  if (!has_stopped(search) && list_options(search, part, &options))
    nimber = search_options(search, &options, frame.record, guess);
  search->frame = frame.caller;
  worker->scratch_top = mark;

  if (!has_stopped(search) && nimber != OTHER)
    atomic_store_explicit(frame.record, KNOWN | nimber, memory_order_relaxed);
  else if (search->is_shared)
    amend(frame.record, 0, BUSY);
  if (search->answered != &frame)
    return nimber;
  search->answered = NULL;
  return answer_of(load(frame.record));
}

/* The whole position. */

typedef struct {
  const UpOption *sum; /* on the leader's scratch stack */
  guint32 guess;
} Question;

/* Sets the nimber and returns true, unless it is not the guess. */
static bool answer(UpWorker *worker, const Question *question, guint32 *nimber) {
  Search search = {
      .worker = worker,
      .nimber_tag = up_worker_tag(worker, &nimber_kernel),
      .is_shared = worker->crew->n_workers > 1,
      .nodes_before_review = NODES_PER_REVIEW,
  };
  const gsize n_words = UP_OPTION_HEAD_WORDS + question->sum->n_words;
  guint32 *copy = up_worker_push(worker, n_words);

  if (copy == NULL)
    return false;
  memcpy(copy, question->sum, n_words * sizeof *copy);

  Choice choice = survey(&search, (UpOption *)copy);
  const bool is_right = ask_option(&search, &choice, question->guess);
  worker->scratch_top = copy;
  *nimber = choice.nimber;
  return is_right;
}

static void help_answer(UpWorker *worker, gconstpointer question) {
  answer(worker, question, &(guint32){0});
}

static bool ask_position(UpWorker *worker, const UpPosition *position, guint32 guess,
                         guint32 *nimber) {
  guint32 *mark = worker->scratch_top;
  UpParts parts = {.worker = worker};
  bool is_right = false;

  if (up_parts_begin_option(&parts))
    position->ruleset->split(position, &parts);
  if (!worker->halted) {
    const Question question = {parts.option, guess};

    up_crew_begin_sharing(worker, help_answer, &question);
    is_right = answer(worker, &question, nimber);
    up_crew_end_sharing(worker);
  }
  worker->scratch_top = mark;
  return is_right && !worker->halted;
}

void up_search_grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  guint32 nimber = 0;

  mpz_set_ui(value, ask_position(worker, position, ANY, &nimber) ? nimber : 0);
}

bool up_search_grundy_equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  guint32 nimber = 0;

  if (!mpz_fits_uint_p(value))
    return false;

  const guint32 guess = (guint32)mpz_get_ui(value);
  return ask_position(worker, position, guess, &nimber) && nimber == guess;
}
