/* What the two halves of the reader of ICN share. */
#pragma once

#include "engine/chess/infinite/notation/readers.h"

/* What stands before the pieces, as it is written. A section that is absent is NULL. */
typedef struct {
  char *tags; /* their names */
  bool has_variant;
  char *turn;
  char *passant;
  char *move_rule;
  char *move_number;
  char *promotion;
  char *border;
  char *win_condition;
  char *rules; /* a JSON object */
  char *squares;
  char *rays;
} UpIcnHead;

/* The length of the section of the head that starts here, or 0. */
gsize up_icn_head_section_length(const char *at);

/* Passes that section, and keeps it. It fails if there has been one of its kind. */
bool up_icn_head_scan(UpIcnHead *head, const char **cursor, GError **error);

UpSide up_icn_head_turn(const UpIcnHead *head);

/* `has_pawns` says whether anything could promote. */
void up_icn_head_add_losses(const UpIcnHead *head, bool has_pawns, UpLosses *losses);

void up_icn_head_clear(UpIcnHead *head);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpIcnHead, up_icn_head_clear)
