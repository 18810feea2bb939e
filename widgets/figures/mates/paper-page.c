#include "engine/document/sum-block.h"
#include "engine/document/text-block.h"
#include "widgets/figures/mates/paper.h"

#include <glib/gi18n-lib.h>

/* The paper's arrow is left out: it would cover the values that label a chosen man's moves. */
static UpAnnotations *marks_of(const UpPaperEntry *entry) {
  g_autoptr(GArray) emphasis = up_paper_emphasis(entry, false);
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(UpAnnotation));

  for (guint i = 0; i < emphasis->len; i++) {
    const UpCoord square = g_array_index(emphasis, UpCoord, i);
    const UpSite site = {UP_SITE_COORD, 0, {square.x, square.y, square.z}};
    const UpAnnotation mark = {.pen = UP_PEN_BLUE, .from = site, .to = site};

    g_array_append_val(marks, mark);
  }
  return up_annotations_new((const UpAnnotation *)marks->data, marks->len);
}

/* Takes the history, which is at its start, and returns it so, with the line as its current one. */
static UpPlay *add_line(UpPlay *play, const GArray *moves) {
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(UpPlay) before = play;
    g_autoptr(UpMove) move = up_chess_position_name_move(up_sum_chess(up_play_position(before)),
                                                         g_array_index(moves, UpChessMove, i));

    play = up_play_move(before, move, NULL);
  }

  g_autoptr(UpPlay) end = play;
  return up_play_go_to(end, 0);
}

static UpBlock *block_for(const UpPaperEntry *entry, const UpPosition *position, bool to_play) {
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *const *)&position, 1);
  g_autoptr(UpBlock) plain = up_sum_block_new(sum);
  g_autoptr(UpAnnotations) marks = marks_of(entry);
  g_autoptr(GArray) lines = up_paper_lines(entry, position);
  UpSumBlock state = *up_block_as_sum(plain);
  g_autoptr(UpPlay) play = up_play_ref(state.play);

  for (guint i = lines->len; to_play && i-- > 0;)
    play = add_line(play, g_array_index(lines, UpPaperLine, i).moves);
  state.mode = to_play ? UP_MODE_PLAY : UP_MODE_EDIT;
  state.play = play;
  state.annotations = marks;
  return up_sum_block_from_state(&state);
}

static char *words_of(const UpPaperEntry *entry) {
  return g_strdup_printf(_("Evans and Hamkins, %s. %s"), _(entry->title), _(entry->explanation));
}

UpPage *up_paper_page_new(const UpPaperEntry *entry, const UpPosition *position, bool to_play) {
  const UpNamedExample *example = up_paper_example(entry);
  g_autofree char *words = words_of(entry);
  g_autoptr(UpBlock) text = up_text_block_new(words);
  g_autoptr(UpBlock) board = block_for(entry, position, to_play);

  return up_page_new(example != NULL ? _(example->title) : NULL, (UpBlock *[]){text, board}, 2);
}

bool up_paper_is_explanation(const UpBlock *block) {
  for (const UpPaperEntry *entry = up_paper_entries();
       entry->id != NULL && up_block_text(block) != NULL; entry++) {
    g_autofree char *words = words_of(entry);

    if (g_str_equal(words, up_block_text(block)))
      return true;
  }
  return false;
}
