/* What a search has found out about one position, before it is put into words. */
#pragma once

#include "engine/chess/infinite/mate/field.h"
#include "engine/chess/infinite/value/verdict.h"

/* Why there is no value. */
typedef enum {
  UP_SNAG_NO_MATE,   /* none was found */
  UP_SNAG_CROWD,     /* the window holds too many men */
  UP_SNAG_LIMIT,     /* a move would pass a limit */
  UP_SNAG_ESCAPE,    /* there is a mate, but only while Black keeps near */
  UP_SNAG_FAR_MOVES, /* Black's cannot be sampled */
  UP_SNAG_IRREGULAR, /* the values along a ray follow no rule */
  UP_SNAG_BYSTANDER, /* they follow one, but a far man may break it */
  UP_SNAG_SPENT,     /* Black's other moves left too little effort for this one */
} UpSnag;

typedef struct {
  UpChessVerdict *verdict; /* with no words yet */
  UpSnag snag;
  UpBox window;
  bool window_is_all;
  guint least;     /* White has no shorter mate by moves in the window */
  guint deepest;   /* the longest lines of forcing checks that were tried */
  guint shortcut;  /* as `least`, after a very long slide on a ray where the mates grow */
  guint style;     /* the number of the one that mated */
  UpEffort effort; /* that it took to find a first mate */
  bool has_move; /* if it is unknown: all else is said of the position after this move of Black's */
  UpChessMove move;
  UpCoord bystander;
} UpFinding;

UpFinding *up_finding_new(void);
void up_finding_free(UpFinding *finding);

static inline bool up_finding_has_value(const UpFinding *finding) {
  return finding->verdict->value != NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpFinding, up_finding_free)
