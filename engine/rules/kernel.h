/* What the search sees of a game: compact keys, and no allocation or strings.
 *
 * A position splits into parts, whose values add up. A part is a key of a few words together with
 * the kernel that understands it. Kernels fold symmetries, and may drop what cannot matter in
 * normal play; the plain moves are the ruleset's. One game can have several kernels: a board too
 * large for a machine word passes its regions on to a bitboard kernel as they shrink.
 *
 * Parts and options lie one after another on the worker's scratch stack. */
#pragma once

#include "engine/base/worker.h"
#include "engine/rules/ruleset.h"
#include "engine/values/value.h"

typedef struct {
  guint32 negated;
  /* The key starts here. */
  guint8 kernel;  /* its up_worker_tag() */
  guint8 variant; /* for the kernel's own use */
  guint16 n_words;
  guint32 words[];
} UpPart;

/* A whole number of moves for Left, plus the parts that follow. */
typedef struct {
  guint32 n_words; /* that its parts fill */
  gint32 integer;
} UpOption;

enum {
  UP_PART_HEAD_WORDS = sizeof(UpPart) / sizeof(guint32),
  UP_OPTION_HEAD_WORDS = sizeof(UpOption) / sizeof(guint32),
  UP_MERIT_OF_A_MOVE = 64,
  UP_NO_BOUND = 1 << 28, /* more moves than any part lasts */
};

/* What can be said of a part without search, from Left's side. */
typedef struct {
  gint32 lower; /* proved bounds on its value */
  gint32 upper;
  gint32 merit;  /* a guess at its value, in units of 1/UP_MERIT_OF_A_MOVE; it only orders moves */
  gint32 size;   /* among equal guesses, smaller ones are tried first */
  bool is_small; /* its canonical form is cheap, so an outcome search uses that instead */
  bool is_cold;  /* it is proved to be a number, or a number plus star */
} UpAssessment;

typedef struct {
  /* Begins an option for each move, and adds its parts. A kernel needs none if `closed_value`
   * always answers and `assess` always says that a part is small. */
  void (*expand)(const UpPart *part, UpSide side, UpParts *options);
  UpAssessment (*assess)(UpWorker *worker, const UpPart *part);
  /* Optional: the part's value, ignoring its sign, if a theorem gives it without the part's moves.
   * It may be slow, may ask for the values of other parts, and may halt. The search for values asks
   * once for each part; the search for outcomes asks only for those that are small. */
  bool (*closed_value)(UpWorker *worker, const UpPart *part, UpValue *value);
  /* Optional: whether `side` wins the part, ignoring its sign, when it is the whole game and that
   * side starts. It may be slow, and may halt. */
  bool (*wins_alone)(UpWorker *worker, const UpPart *part, UpSide side);
  /* A value is often cheaper than an outcome, so even for a lone part the two take turns, and
   * the search for outcomes looks for each part among the values found so far. */
  bool favours_values;
} UpKernel;

/* Collects options. Between its calls, whatever is pushed on the scratch stack must be popped. */
struct UpParts {
  UpWorker *worker;
  UpOption *option; /* the one being added to */
  guint32 n_options;
  const UpKernel *kernel; /* the latest, with its tag */
  guint8 tag;
  /* The value of every part will be needed. Only then may the kernel search for values itself. */
  bool for_values;
};

/* False once the worker has halted: then add nothing. */
UP_ALWAYS_INLINE bool up_parts_begin_option(UpParts *parts) {
  UpWorker *worker = parts->worker;
  guint32 *head = up_worker_tick(worker) ? NULL : up_worker_push(worker, UP_OPTION_HEAD_WORDS);

  if (head == NULL)
    return false;
  parts->option = (UpOption *)head;
  *parts->option = (UpOption){0, 0};
  parts->n_options++;
  return true;
}

static inline void up_parts_add_integer(UpParts *parts, gint32 integer) {
  parts->option->integer += integer;
}

UP_ALWAYS_INLINE void up_parts_add(UpParts *parts, const UpKernel *kernel, guint variant,
                                   bool negated, gconstpointer words, guint n_words) {
  UpPart *part = (UpPart *)up_worker_push(parts->worker, UP_PART_HEAD_WORDS + n_words);

  if (part == NULL)
    return;
  if (G_UNLIKELY(kernel != parts->kernel)) {
    parts->kernel = kernel;
    parts->tag = (guint8)up_worker_tag(parts->worker, kernel);
  }
  *part = (UpPart){negated, parts->tag, (guint8)variant, (guint16)n_words};
  memcpy(part->words, words, n_words * sizeof(guint32));
  parts->option->n_words += UP_PART_HEAD_WORDS + n_words;
}

/* Adds a part that is known in closed form. */
void up_parts_add_value(UpParts *parts, UpValue g);

static inline const UpKernel *up_part_kernel(const UpWorker *worker, const UpPart *part) {
  return up_worker_tagged(worker, part->kernel);
}

static inline const UpPart *up_part_next(const UpPart *part) {
  return (const UpPart *)(part->words + part->n_words);
}

static inline const UpPart *up_option_first_part(const UpOption *option) {
  return (const UpPart *)(option + 1);
}

static inline const UpPart *up_option_end(const UpOption *option) {
  return (const UpPart *)((const guint32 *)(option + 1) + option->n_words);
}

static inline const UpOption *up_option_next(const UpOption *option) {
  return (const UpOption *)up_option_end(option);
}
