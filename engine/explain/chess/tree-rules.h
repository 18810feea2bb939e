/* Infinite binary trees that are given by a rule. A node is a word of 0s and 1s, and 0 is left. */
#pragma once

#include "engine/ordinals/finite-tree.h"

enum {
  UP_LONGEST_WORD = 63
};

typedef struct {
  guint64 digits; /* digit i is bit i */
  guint length;
} UpWord;

static inline guint up_word_digit(UpWord word, guint index) {
  return word.digits >> index & 1;
}

static inline UpWord up_word_then(UpWord word, guint digit) {
  return (UpWord){word.digits | (guint64)digit << word.length, word.length + 1};
}

/* Its words are marked for gettext. */
typedef struct {
  const char *name;
  const char *title;
  const char *summary; /* a sentence or two: which words are nodes, and what branches there are */
  guint most_levels;   /* that are built */
  bool has_computable_branch;

  /* Whether a child of a node is a node too. */
  bool (*allows)(UpWord child);

  /* Optional: a translated sentence on why a node is a leaf. */
  char *(*explain_leaf)(UpWord leaf);
} UpTreeRule;

/* Kleene's is the first. They end with an entry that has no name. */
const UpTreeRule *up_tree_rules(void);

/* It ignores letter case. The error lists the names. */
const UpTreeRule *up_tree_rule_find(const char *name, GError **error);

/* The nodes down to a depth of `levels`. One of that depth has more if the rule gives it a child.
 */
UpFiniteTree *up_tree_rule_build(const UpTreeRule *rule, guint levels, GError **error);

/* The word of a node of a tree that the rule has built. */
UpWord up_tree_rule_word(const UpTreeRule *rule, const UpFiniteTree *tree, guint node);
