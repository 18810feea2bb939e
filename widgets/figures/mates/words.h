/* The values of infinite chess in words. Every text is translated. */
#pragma once

#include "engine/explain/chess/countdown.h"
#include "engine/language/maths.h"

/* ω²+3, "at most 35", "no value" or "unknown". */
UpMaths *up_say_verdict(const UpChessVerdict *verdict);

/* The same in a few characters, for a move: "≤35", "none" or "?". */
char *up_verdict_brief(const UpChessVerdict *verdict);

/* "checkmate", "mate in 4", "mate in at most 35", or a transfinite value as it is. */
UpMaths *up_say_mate(const UpOrdinal *value, bool is_bound);

/* "White mates in 5". */
char *up_verdict_headline(const UpChessVerdict *verdict, UpSide winner);

/* Sentences on the defender's announcements; or NULL for a finite value, or none. */
char *up_verdict_meaning(const UpChessVerdict *verdict, UpSide winner);

/* A sentence: the basis, or why there is no value to give. */
char *up_verdict_basis(const UpChessVerdict *verdict);

/* A static clause on what the value assumes, or NULL if it assumes nothing beyond its basis. */
const char *up_verdict_assumption(const UpChessVerdict *verdict);

/* "Black is in check", "Checkmate: White wins" and so on; or NULL if there is nothing to say. */
char *up_chess_status_text(UpChessStatus status, UpSide mover);

/* A sentence on how the computer chose a move. */
char *up_chess_strategy_text(UpChessStrategy strategy, UpSide mover);

/* "3." or "3…", for the move that follows so many others in a game that `first` began. */
char *up_chess_move_number(guint ply, UpSide first);

/* "Re7, Re8, …" for an endless ray, and "Re7 … Rxe12" for one that ends. */
char *up_slide_text(const UpPosition *position, const UpSlide *slide);

/* Appends a move of such a game, with its number if it is White's or the first to be written. */
void up_score_append(GString *score, const char *move, guint ply, UpSide first, bool is_first);
