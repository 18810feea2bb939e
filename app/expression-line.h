/* The foot of the window: the page's position as text, a place to type any expression, and the
 * progress of slow work. */
#pragma once

#include "app/models.h"
#include "engine/language/result.h"

#include <adwaita.h>

#define UP_TYPE_EXPRESSION_LINE (up_expression_line_get_type())
G_DECLARE_FINAL_TYPE(UpExpressionLine, up_expression_line, UP, EXPRESSION_LINE, GtkBox)

void up_expression_line_bind(UpExpressionLine *self, const UpModels *models);

/* As if the user had typed it and pressed Enter, but the focus stays where it is. */
void up_expression_line_enter(UpExpressionLine *self, const char *text);

/* Goes back to showing the position. False unless the user was in the middle of typing. */
bool up_expression_line_revert(UpExpressionLine *self);

void up_expression_line_focus(UpExpressionLine *self);
bool up_expression_line_has_focus(UpExpressionLine *self);

/* Both are borrowed, and may be NULL: the names given so far, and the result on show. */
const UpScope *up_expression_line_scope(const UpExpressionLine *self);
const UpResult *up_expression_line_result(const UpExpressionLine *self);
