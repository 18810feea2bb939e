/* Proves that White mates by driving Black's king along channels, as in the positions that are
 * built from trees. White keeps to the plan of pushes.h, and Black may play anything. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

#define UP_DRIVE_UNBOUNDED G_MAXUINT64

typedef struct {
  UpOrdinal *value; /* against the plan; NULL if it does not mate, or the effort ran out */
  GArray *line;     /* of UpChessMove: a longest defence, to the mate */
  GArray *mates;    /* of UpCoord, sorted: every square on which the king can be mated */
  guint64 n_positions;
  bool is_sampled;   /* Black had an endless ray, so the value rests on samples of it */
  bool is_exhausted; /* the effort ran out, or a line passed the limit on its moves */
} UpDrive;

/* It visits at most `effort` positions, and may halt. */
UpDrive *up_chess_drive(UpWorker *worker, const UpChess *chess, guint64 effort);
void up_drive_free(UpDrive *drive);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpDrive, up_drive_free)
