/* What the typesetters of text and of mathematics share: filling a label, line by line. */
#pragma once

#include "widgets/figures/label.h"

/* The least height and depth of a line, in ems. */
#define UP_STRUT_HEIGHT 0.8
#define UP_STRUT_DEPTH 0.25

UpLabel *up_label_alloc(const UpTypeStyle *style);

/* Returns the run's width. */
double up_label_add_run(UpLabel *label, const char *text, UpFace face, UpPoint at, double size);
double up_text_width(const char *text, UpFace face, double size);

/* Drops the runs and the rules from these on. */
void up_label_truncate(UpLabel *label, guint n_runs, guint n_rules);

/* Each line was set on the baseline 0, from its `at.x`. This stacks them, and finds the bounds. */
void up_label_stack_lines(UpLabel *label);

/* Plain text as LaTeX that needs no package, or NULL if there is no such spelling. */
char *up_latex_escape(const char *text);

/* At most three decimals, and a point in every locale. */
void up_append_decimal(GString *text, double number);
