/* The history of play from one position: a tree of moves, and a current node in it.
 *
 * The players alternate. The moves from a node are kept with the latest played first, so the tree
 * has one current line: the moves up to the current node, and then the latest move from each node.
 * A ply is a place on that line, given by the number of moves before it.
 *
 * A history is immutable and reference-counted, so any thread may use it. Each step returns a new
 * reference, and shares nearly everything with its argument. Nothing here recurses. */
#pragma once

#include "engine/rules/sum.h"

typedef struct UpPlay UpPlay;

UpPlay *up_play_new(const UpSum *start, UpSide first);
UpPlay *up_play_ref(const UpPlay *play);
void up_play_unref(UpPlay *play);

/* True if the tree has no move at all. */
bool up_play_is_empty(const UpPlay *play);

/* At the current node. Positions and moves are borrowed from the history. */

const UpSum *up_play_position(const UpPlay *play);
UpSide up_play_to_move(const UpPlay *play);
guint up_play_ply(const UpPlay *play);

/* The move that led here, or NULL at the start. */
const UpMove *up_play_last_move(const UpPlay *play);

/* The move that follows on the current line, or NULL at its end. */
const UpMove *up_play_next_move(const UpPlay *play);

/* Of const UpMove: the whole current line. Its first up_play_ply() moves have been played. */
GPtrArray *up_play_line(const UpPlay *play);

/* Of const UpMove: each move that has been tried from here, the latest first. */
GPtrArray *up_play_variations(const UpPlay *play);

/* Plays a move of the side to move. A move that was tried before keeps what followed it. */
UpPlay *up_play_move(const UpPlay *play, const UpMove *move, GError **error);

/* Steps along the current line, and stops at its end. */
UpPlay *up_play_go_to(const UpPlay *play, guint ply);

/* A path from the start to a leaf: the first `shared` moves of the path before it, then `moves`. */
typedef void (*UpPlayLineFunc)(guint shared, const UpMove *const *moves, guint n_moves,
                               gpointer data);

/* Visits every path, in an order that builds the same tree when they are played again. */
void up_play_foreach_line(const UpPlay *play, UpPlayLineFunc visit, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPlay, up_play_unref)
