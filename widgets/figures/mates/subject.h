/* What the exhibits of infinite chess share. */
#pragma once

#include "engine/explain/chess/countdown.h"
#include "widgets/figures/exhibit.h"

/* The figure's first argument, borrowed. It fails unless that is a position of infinite chess. */
const UpPosition *up_chess_subject(const UpExhibitCall *call, GError **error);

/* Fails, with the verdict's reason, unless it has a value. */
bool up_verdict_require_value(const UpChessVerdict *verdict, GError **error);

/* Opens a position on a new page. The title is translated. */
UpOffer *up_offer_position(const char *title, const UpPosition *position);

/* The position's frame, grown to show those moves of a line that stay near it. */
UpBox up_chess_line_box(const UpPosition *position, const GArray *line);

/* In space: the squares that show what a king in a channel is up against. */
UpBox up_chess_box_near(UpCoord king);
