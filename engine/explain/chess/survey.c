#include "engine/explain/chess/survey.h"

const UpPosition *up_sum_chess(const UpSum *sum) {
  return sum->n_terms == 1 && up_position_chess(sum->terms[0]) != NULL ? sum->terms[0] : NULL;
}

UpChessSurvey *up_chess_survey_new(const UpPosition *position) {
  const UpChess *chess = up_position_men(position);
  g_autoptr(UpChessState) state =
      up_chess_state_new(chess, up_chess_position_frame(position), NULL);
  UpChessSurvey *survey = g_new0(UpChessSurvey, 1);

  if (state == NULL)
    state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  if (!up_chess_status(chess, &survey->status, NULL))
    survey->status = UP_CHESS_PLAYING;
  survey->slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  survey->is_whole = state != NULL && up_chess_add_slides(state, survey->slides) &&
                     survey->slides->len <= UP_MOST_SURVEYED_SLIDES;
  g_array_set_size(survey->slides, MIN(survey->slides->len, UP_MOST_SURVEYED_SLIDES));
  return survey;
}

void up_chess_survey_free(UpChessSurvey *survey) {
  g_array_unref(survey->slides);
  g_free(survey);
}

char *up_chess_move_text(const UpPosition *position, UpChessMove move) {
  g_autoptr(UpMove) named = up_chess_position_name_move(position, move);

  return g_strdup(named->text);
}
