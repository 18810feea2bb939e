/* What the rules alone say of a position of infinite chess: its status and its legal moves. */
#pragma once

#include "engine/chess/infinite/play.h"
#include "engine/games/chess/position.h"
#include "engine/rules/sum.h"

enum {
  UP_MOST_SURVEYED_SLIDES = 2000
};

typedef struct {
  UpChessStatus status; /* UP_CHESS_PLAYING where that is not decided */
  GArray *slides;       /* of UpSlide */
  bool is_whole;        /* or else other men may have moves too */
} UpChessSurvey;

/* The position, borrowed, if the sum is one of infinite chess and nothing else; or NULL. */
const UpPosition *up_sum_chess(const UpSum *sum);

static inline const UpChess *up_position_men(const UpPosition *position) {
  return up_position_chess(position)->study.chess;
}

/* Of the men of a pattern, it asks those in the position's frame. It may be slow. */
UpChessSurvey *up_chess_survey_new(const UpPosition *position);
void up_chess_survey_free(UpChessSurvey *survey);

/* A legal move in algebraic notation. */
char *up_chess_move_text(const UpPosition *position, UpChessMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessSurvey, up_chess_survey_free)
