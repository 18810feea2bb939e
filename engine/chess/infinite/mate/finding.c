#include "engine/chess/infinite/mate/finding.h"

UpFinding *up_finding_new(void) {
  UpFinding *finding = g_new0(UpFinding, 1);

  finding->verdict = up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL, NULL);
  finding->window = UP_EMPTY_BOX;
  return finding;
}

void up_finding_free(UpFinding *finding) {
  up_chess_verdict_unref(finding->verdict);
  g_free(finding);
}
