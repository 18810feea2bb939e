/* A drive as a verdict. */
#pragma once

#include "engine/chess/infinite/drive/drive.h"

/* For a drive that mates. White has the winner's part in it, and the words name the winner. */
UpChessVerdict *up_drive_verdict(const UpDrive *drive, UpSide winner);
