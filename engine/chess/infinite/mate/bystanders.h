/* Mates that grow along a ray are sampled only near its start. These find the men who would have a
 * say in longer ones, so that the samples cannot speak for them. */
#pragma once

#include "engine/chess/infinite/mate/field.h"

typedef struct {
  guint64 steps; /* along the ray; 0 if there is nobody */
  UpCoord square;
} UpBystander;

/* The last place where the ground beside a ray changes, or a line of one of Black's men meets it.
 */
UpBystander up_last_bystander(const UpMateField *field, const UpSlide *ray);

/* A man of Black's who has no effect in so many free moves, but may have one in more: a piece
 * outside the window, or a pawn who meets another man later. The man on `except` is left out. */
bool up_find_latecomer(const UpMateField *field, guint moves, UpCoord except, UpCoord *square);

/* Whether White has a piece outside the window that he could bring up, given time. */
bool up_has_far_helper(const UpMateField *field);
