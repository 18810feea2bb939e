/* Sentences with mathematics in them. Any thread may call these. */
#pragma once

#include "engine/language/maths.h"
#include "engine/values/form.h"

/* The words of `pattern`, which is translated already, with $1 to $9 replaced by the parts that
 * follow it. It takes the references to the parts, of which the last is followed by NULL. */
UpMaths *up_sentence(const char *pattern, ...) G_GNUC_NULL_TERMINATED;

/* Parts for a sentence. A form is cut if it would swamp the words. */
UpMaths *up_say_form(UpForm *form);
UpMaths *up_say_count(guint64 count);

/* "Left" or "Right", translated. */
UpMaths *up_say_side(UpSide side);

/* <, >, = or ‖, with room on both sides. */
UpMaths *up_say_relation(UpRelation relation);
