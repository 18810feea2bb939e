/* The .upstar file format, which docs/file-format.md describes.
 *
 * Reading evaluates the positions' text forms, so it runs inside a job. It reads no other file and
 * defines no name. Writing needs no worker, and any thread may do it. */
#pragma once

#include "engine/document/document.h"

#define UP_DOCUMENT_SUFFIX ".upstar"
#define UP_FEN_SUFFIX ".fen"
#define UP_ICN_SUFFIX ".icn"
#define UP_DOCUMENT_MIME_TYPE "application/x-upstar"

enum {
  UP_DOCUMENT_VERSION = 5
};

/* Fails if the text would pass the limit on a file's size, for it could not be read again. */
char *up_document_write(const UpDocument *document, GError **error);

/* Reads all of the text or none of it. The message of an error names the cause and the place. */
UpDocument *up_document_read(UpWorker *worker, const char *text, gsize length, GError **error);

/* As up_file_replace() does it: on failure the old file is whole. */
bool up_document_save(const UpDocument *document, const char *path, GError **error);

/* Whether the name is that of a FEN, EPD, PGN or ICN file. */
bool up_path_is_chess(const char *path);

/* For a board from another program: the board, and a text if its reader has left something out. */
UpPage *up_page_new_for_import(UpPosition *board);

/* An urgent job, for up_engine_start() or up_engine_run(), whose result is the UpDocument in a
 * file, or one made for the position in a chess file, with a text that names what was left out. It
 * has a time limit, so that a file with a heavy expression ends as an error. Messages do not repeat
 * the path. The job owns what the spec points to, so start it exactly once. */
UpJobSpec up_document_load_job(const char *path);

/* The programs' UpOpenFunc: up_page_subject() of a file's current page. It ignores `data`. It
 * refuses a game of infinite chess with other rules, since no answer would be about that game. */
UpSum *up_document_open_sum(UpWorker *worker, const char *path, gpointer data, GError **error);
