/* The two ways to evaluate a syntax tree. Private to the language. */
#pragma once

#include "engine/language/syntax.h"

typedef struct {
  UpSource *source;
  UpWorker *worker;
  const UpRequest *request;
  bool keeps_moves; /* the game is for other rules, so no part of it may give way to its value */
  bool *has_lost_moves; /* set when some part does */
  char **basis;         /* set when some part rests on an assumption */
  char **note;          /* set when some position was read with something left out */
} UpEvaluator;

/* What the node stands for, with positions unsolved and typed forms kept as they were typed. NULL
 * after a fault or a halt. */
UpResult *up_node_result(UpEvaluator *evaluator, const UpNode *node);

/* The same where an upper bound will do. Anywhere else it leaves the answer unknown. */
UpResult *up_node_result_or_bound(UpEvaluator *evaluator, const UpNode *node);

/* As up_node_result(), but anything other than a game is a fault. */
UpResult *up_node_game(UpEvaluator *evaluator, const UpNode *node);

/* The value of a node that must be a game. It builds no forms for what is typed, so a deep nest of
 * sums costs no more than its text. Meaningless after a fault or a halt. */
UpValue up_node_value(UpEvaluator *evaluator, const UpNode *node);

/* As up_result_as_ordinal(), or NULL after a fault or a halt. */
UpOrdinal *up_node_ordinal(UpEvaluator *evaluator, const UpNode *node);

/* Of an UP_NODE_ORDINAL. */
UpResult *up_node_arithmetic(UpEvaluator *evaluator, const UpNode *node);
