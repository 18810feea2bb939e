/* What is said about the steps of a simplification. */
#pragma once

#include "engine/explain/reduction/simplification.h"
#include "engine/language/maths.h"

/* The sentence of the step on view. */
UpMaths *up_say_simplification(const UpSimplification *simplification);

/* For the page on which someone who doubts the reason plays its difference game. */
UpMaths *up_say_challenge(const UpReason *reason, UpSide doubter);

/* For a screen reader and a tooltip. */
char *up_describe_scene_node(const UpStepScene *scene, guint index);

/* The title of an offer to make this step at a node. */
const char *up_rewrite_title(UpRewriteKind kind);
