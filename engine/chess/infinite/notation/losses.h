/* What a text says that the rules of Evans and Hamkins have no place for. All of it is named, in a
 * note or in a refusal. */
#pragma once

#include "engine/base/error.h"

/* From the lightest to the gravest. */
typedef enum {
  UP_LOSS_NONE,
  UP_LOSS_DETAIL, /* every position has the same moves without it */
  UP_LOSS_RULE,   /* the board can be shown, but its game is another */
  UP_LOSS_BOARD,  /* nothing sensible is left */
} UpLoss;

typedef struct {
  UpLoss gravest;
  GString *names; /* NULL while there is none */
} UpLosses;

/* Adds a translated phrase. */
void up_losses_add(UpLosses *losses, UpLoss loss, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Fails, naming them all, if one is graver than `tolerated`. Or else it sets `note` to a sentence
 * that names them, if there is any. */
bool up_losses_settle(const UpLosses *losses, UpLoss tolerated, char **note, GError **error);

void up_losses_clear(UpLosses *losses);

/* Adds a word to a list that is parted by commas, unless it is there. A long list ends in an
 * ellipsis. */
void up_list_word(GString *list, const char *word, gsize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpLosses, up_losses_clear)
