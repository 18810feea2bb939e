/* The answer to one question about a game, under a caption, with a menu to copy it or open it. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_RESULT_ROW (up_result_row_get_type())
G_DECLARE_FINAL_TYPE(UpResultRow, up_result_row, UP, RESULT_ROW, GtkBox)

UpResultRow *up_result_row_new(const UpModels *models);

/* Shows the caption, and drops the last answer. */
void up_result_row_reset(UpResultRow *self, const char *caption);

/* Starts the job, whose result is an UpResult, and shows its answer or its error. A string must be
 * in uptimal notation. */
void up_result_row_ask(UpResultRow *self, const UpJobSpec *spec);

/* Shows a sentence in place of an answer. */
void up_result_row_excuse(UpResultRow *self, const char *sentence);
