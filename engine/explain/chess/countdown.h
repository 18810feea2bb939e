/* A value of infinite chess as a game of counting down: announcements, and the moves between. */
#pragma once

#include "engine/explain/chess/survey.h"

/* Whose value is asked for first: the plan's winner, or else White. */
UpSide up_chess_favourite(const UpPosition *position);

/* The verdict of the favourite, unless only the other side has a value. It sets `winner` to whose
 * it is, and may halt. */
UpChessVerdict *up_chess_appraise_either(UpWorker *worker, const UpPosition *position,
                                         UpSide *winner);

/* Of const UpChessAnnouncement, borrowed from the verdict: the greatest supremum comes first. */
GPtrArray *up_chess_announcements(const UpChessVerdict *verdict);

/* The shortest slide that was sampled. A shorter one may just lose the man. */
guint64 up_chess_least_announced(const UpChessAnnouncement *announcement);

/* One with the greatest supremum, or NULL if there is none. Among equals it is the one that ends
 * nearest to the middle of the frame, so that a long chase does not wander off. */
const UpChessAnnouncement *up_chess_usual_announcement(const UpPosition *position,
                                                       const UpChessVerdict *verdict);

/* The announcement that lies along a slide, or NULL. The verdict may be NULL too. */
const UpChessAnnouncement *up_chess_announcement_of(const UpChessVerdict *verdict,
                                                    const UpSlide *slide);

/* Of UpChessMove: best play up to the defender's next announcement, or to mate, in at most `most`
 * moves. It is empty if he is to announce now, or if the winner's verdict has no value. It may
 * halt. */
GArray *up_chess_fast_forward(UpWorker *worker, const UpPosition *position,
                              const UpChessVerdict *verdict, UpSide winner, guint most);
