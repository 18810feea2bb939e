/* A position made ready for searching: its window, its period, who can move, and a state for each
 * worker. Black must have a king. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/mate/mobility.h"

/* Effort is counted in small steps of work, never in time. Some ten million take a second. */
typedef gint64 UpEffort;

typedef struct UpMateFieldSeat UpMateFieldSeat;

/* Read the fields freely, and change none. */
typedef struct {
  UpChess *chess;
  guint dimensions;
  guint reach;
  UpCoord origin;     /* where Black's king starts */
  UpBox window;       /* the men near that king, and the reach round them */
  bool window_is_all; /* no listed man is outside it */
  UpBox focus;
  guint period; /* even, and common to all the patterns; or 0 if that is too long to try */
  UpFarMen far_men;
  GArray *mobile[2];     /* of UpCoord, sorted */
  UpEffort cost;         /* of making it */
  UpEffort cost_outside; /* of the rules' work outside the focus, as a multiple of that inside */
  UpMateFieldSeat *seats;
} UpMateField;

/* NULL if the window holds too many men, or after a halt. */
UpMateField *up_mate_field_new(UpWorker *worker, const UpChess *chess, guint reach);
void up_mate_field_free(UpWorker *worker, UpMateField *field);

/* This worker's own state, which it must leave as it found it. NULL after a halt. */
UpChessState *up_mate_field_state(UpWorker *worker, const UpMateField *field);
