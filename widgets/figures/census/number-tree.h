/* What the exhibit of the number tree shares with its drawing. */
#pragma once

#include "widgets/figures/exhibit.h"

enum {
  UP_TREE_LAST_DAY = 5,
  UP_PATH_LAST_DAY = 30,
};

/* A number is known by its path: the bits after the leading 1 are its signs, with 1 for plus. So
 * the children of n are 2n and 2n + 1. The `index` of a part is a node. */
typedef guint32 UpNumberNode;

#define UP_TREE_ROOT ((UpNumberNode)1)

/* Each step is a day. Up to `day` the whole tree is shown, and after it the chosen path alone. */
typedef struct {
  UpExhibit exhibit;
  guint day;
  UpNumberNode end;   /* of the chosen path, or of its first days; 0 if none is chosen */
  UpNumberNode focus; /* as far as that path has come */
} UpNumberTree;

static inline guint up_number_node_day(UpNumberNode node) {
  return g_bit_storage(node) - 1;
}

/* Whether `node` lies on the path to `end`, which may be 0. */
static inline bool up_number_node_leads_to(UpNumberNode node, UpNumberNode end) {
  return node <= end && end >> (up_number_node_day(end) - up_number_node_day(node)) == node;
}

/* Of the first days, if there are more signs than a path has.  */
UpNumberNode up_number_node_of_signs(const char *signs);

/* 0 if `side` has none. */
UpNumberNode up_number_node_option(UpNumberNode node, UpSide side);

UpForm *up_number_node_number(UpNumberNode node);

/* The number as {a | b}. */
UpForm *up_number_node_form(UpNumberNode node);

UpMaths *up_say_node(UpNumberNode node);
UpMaths *up_say_node_form(UpNumberNode node);
UpMaths *up_say_node_signs(UpNumberNode node);

UpFigure *up_number_tree_draw(const UpExhibit *exhibit, double aspect);
