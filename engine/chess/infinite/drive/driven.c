#include "engine/chess/infinite/drive/driven.h"

#include <glib/gi18n-lib.h>

UpChessVerdict *up_drive_verdict(const UpDrive *drive, UpSide winner) {
  const char *ours = up_colour_name(winner);
  const char *theirs = up_colour_name(up_opponent(winner));
  UpChessVerdict *verdict = up_chess_verdict_new(UP_CHESS_MAIN_LINE, up_ordinal_ref(drive->value),
                                                 g_strdup(_("derived for the main line")));

  verdict->is_bound = true;
  verdict->details = g_strdup_printf(
      drive->is_sampled
          ? _("%s drives the king with pawns, and mates against every reply of %s’s. The moves "
              "along an endless ray were sampled, and it is assumed that their pattern holds at "
              "all distances. A shorter win by other moves is not ruled out.")
          : _("%s drives the king with pawns, and mates against every reply of %s’s. A shorter win "
              "by other moves is not ruled out."),
      ours, theirs);
  g_array_append_vals(verdict->line, drive->line->data, drive->line->len);
  return verdict;
}
