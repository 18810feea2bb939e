#include "engine/language/sentence.h"

#include "engine/language/layout.h"
#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_FORM = 40
};

static bool is_placeholder(const char *text) {
  return text[0] == '$' && text[1] >= '1' && text[1] <= '9';
}

/* Each word is a token, and so is each space, because a line may end there. */
static const char *add_word(UpMathsBuilder *builder, const char *start) {
  const char *end = start + 1;

  while (*start != ' ' && *end != '\0' && *end != ' ' && !is_placeholder(end))
    end++;

  g_autofree char *word = g_strndup(start, end - start);
  up_maths_add_word(builder, word);
  return end;
}

UpMaths *up_sentence(const char *pattern, ...) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)up_maths_unref);
  UpMathsBuilder *builder = up_maths_builder_new();
  va_list arguments;

  va_start(arguments, pattern);
  for (UpMaths *part = va_arg(arguments, UpMaths *); part != NULL;
       part = va_arg(arguments, UpMaths *))
    g_ptr_array_add(parts, part);
  va_end(arguments);

  while (*pattern != '\0') {
    if (is_placeholder(pattern) && (guint)(pattern[1] - '1') < parts->len) {
      up_maths_add_maths(builder, g_ptr_array_index(parts, pattern[1] - '1'));
      pattern += 2;
    } else {
      pattern = add_word(builder, pattern);
    }
  }
  return up_maths_builder_finish(builder);
}

UpMaths *up_say_form(UpForm *form) {
  return up_form_to_maths(form, LONGEST_FORM);
}

UpMaths *up_say_count(guint64 count) {
  g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, count);
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_DIGITS, .text = digits});
  return up_maths_builder_finish(builder);
}

UpMaths *up_say_side(UpSide side) {
  return up_maths_new_word(side == UP_LEFT ? _("Left") : _("Right"));
}

UpMaths *up_say_relation(UpRelation relation) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_symbol(builder, up_relation_symbol(relation));
  return up_maths_builder_finish(builder);
}
