/* The state behind a window, which its panels read and change. The window owns all of it, and it
 * outlives the panels. */
#pragma once

#include "app/adviser.h"
#include "app/analyst.h"
#include "app/appraiser.h"
#include "app/charter.h"
#include "app/chess/box-editor.h"
#include "app/exhibitor.h"
#include "app/pointer.h"
#include "app/referee.h"

typedef struct {
  UpJobs *jobs;
  UpWorkbench *workbench;
  UpAppraiser *appraiser;
  UpAdviser *adviser;
  UpAnalyst *analyst;
  UpCharter *charter;
  UpReferee *referee;
  UpExhibitor *exhibitor;
  UpPointer *pointer;
  UpBoxEditor *box_editor;
} UpModels;

/* Calls `update(view)` on each "changed" of a model, for as long as the view lives. */
#define UP_FOLLOW(model, update, view)                                                             \
  g_signal_connect_object(model, "changed", G_CALLBACK(update), view, G_CONNECT_SWAPPED)
