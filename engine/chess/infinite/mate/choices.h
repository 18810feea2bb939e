/* The finitely many moves that a search tries, out of the endlessly many that may be legal. The
 * choice depends on the field and the position alone. */
#pragma once

#include "engine/chess/infinite/mate/field.h"

/* How much of a side's legal moves a list holds. The later ones are the worse. */
typedef enum {
  UP_COVERS_ALL,
  UP_COVERS_SAMPLE,
  UP_COVERS_TOO_LITTLE, /* nothing can be said of the rest */
} UpCover;

enum {
  UP_REMOTE_STEPS = 1 << 24 /* stands for "as far as Black likes": no search goes this deep */
};

/* It belongs to one thread at a time. */
typedef struct {
  const UpMateField *field;
  UpChessState *state;
  UpEffort spent;
  GArray *slides;  /* of UpSlide: a stack, for the caller to pop */
  GArray *steps;   /* of guint64: another */
  GArray *squares; /* scratch */
} UpChooser;

void up_chooser_init(UpChooser *chooser, const UpMateField *field);
void up_chooser_clear(UpChooser *chooser);

void up_chooser_make(UpChooser *chooser, UpChessMove move);
void up_chooser_unmake(UpChooser *chooser, UpChessMove move);

/* Pushes the slides of the side to move. With `for_checks`, it may leave out men who have none. */
UpCover up_chooser_push_slides(UpChooser *chooser, bool for_checks);

/* Pushes the lengths worth trying of a slide, in rising order: all of a short one; or else those in
 * the window, near Black's king, at either end, and in line with a king. With `goes_far` it adds
 * those in line with other men, and each residue of the period just beyond and very far away. */
UpCover up_chooser_push_steps(UpChooser *chooser, const UpSlide *slide, bool goes_far);

/* Pushes lengths of a slide of White's, among which are all that give check from a new line, and
 * those worth trying that uncover one. */
void up_chooser_push_checking_steps(UpChooser *chooser, const UpSlide *slide);

/* The length at which an endless ray has left the window and Black's king behind. */
guint64 up_chooser_threshold(const UpChooser *chooser, const UpSlide *ray);

/* Whether Black, who is to move, can also wait by moving one of his far men. */
bool up_chooser_black_can_wait(const UpChooser *chooser);

/* Stands for such a move, and only passes the turn. */
#define UP_WAITING_MOVE ((UpChessMove){{0}, {0}})

static inline bool up_move_is_waiting(UpChessMove move) {
  return up_coord_equal(move.from, move.to);
}
