/* Uptimal notation, which lives in strings since outside them 0.25 is a quarter.
 *
 * A number and a nimber come before the point. The nth digit after it counts ↑ⁿ. A digit above 9 is
 * in brackets, and a negative one is followed by a minus: 1/2*3.10(12)2- */
#include "engine/language/functions.h"
#include "engine/language/print.h"
#include "engine/language/token.h"
#include "engine/rules/literal.h"
#include "engine/values/uptimal.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static UpResult *is_uptimal(const UpCall *call, G_GNUC_UNUSED GError **error) {
  g_auto(UpUptimal) expansion = {0};

  return up_result_new_truth(
      up_value_get_uptimal(call->worker, up_call_value(call, 0), &expansion));
}

static UpResult *write_uptimal(const UpCall *call, GError **error) {
  UpWorker *worker = call->worker;
  g_auto(UpUptimal) expansion = {0};

  if (!up_value_get_uptimal(worker, up_call_value(call, 0), &expansion)) {
    g_set_error(error, UP_ERROR, UP_ERROR_NO_VALUE,
                _("this game is no sum of a number, a nimber and powers of up"));
    return NULL;
  }

  g_autoptr(UpForm) head = up_value_to_form(
      worker, up_value_number_up_star(worker, expansion.number, 0, expansion.nimber));
  g_autofree char *head_text = up_form_to_text(head, UP_NOTATION_ASCII, NULL);
  g_autoptr(GString) text = g_string_new(head_text);
  g_string_append(text, expansion.digits->len > 0 ? "." : ".0");
  for (guint i = 0; i < expansion.digits->len; i++) {
    const gint64 digit = g_array_index(expansion.digits, gint64, i);

    g_string_append_printf(text, ABS(digit) > 9 ? "(%" G_GINT64_FORMAT ")" : "%" G_GINT64_FORMAT,
                           ABS(digit));
    g_string_append(text, digit < 0 ? "-" : "");
  }
  return up_result_new_string(text->str);
}

static bool read_head(UpWorker *worker, UpSpan span, UpUptimal *expansion) {
  if (span.start == span.end)
    return true;

  g_autofree char *text = g_strndup(span.start, span.end - span.start);
  if (!g_regex_match_simple("^((-|−)?[0-9]+(/[0-9]+)?)?((\\*|∗)[0-9]*)?$", text, 0, 0))
    return false;

  g_autoptr(UpSum) sum = up_read_sum(worker, text, NULL);
  const UpForm *form = sum != NULL ? up_sum_form(sum) : NULL;
  if (form == NULL)
    return false;
  expansion->number = up_value_number(worker, form->number);
  expansion->nimber = form->nimber;
  return true;
}

/* Books put a bar over a negative digit, or a raised minus after it. */
static const char *skip_minus(const char *text) {
  const gunichar mark = g_utf8_get_char(text);

  return mark != 0 && g_utf8_strchr("-−⁻\u0304\u0305", -1, mark) != NULL ? g_utf8_next_char(text)
                                                                         : text;
}

static bool read_digits(const char *text, GArray *digits) {
  while (*text != '\0' && digits->len <= UP_LIMIT_NESTING) {
    const bool bracketed = *text == '(';
    const char *start = text + bracketed;
    const char *end = bracketed ? up_skip_digits(start) : start + 1;

    if (!g_ascii_isdigit(*start) || (bracketed && *end != ')'))
      return false;

    const gint64 size = up_digits_count((UpSpan){start, end});
    text = skip_minus(end + bracketed);
    const gint64 digit = text == end + bracketed ? size : -size;
    g_array_append_val(digits, digit);
  }
  return digits->len > 0;
}

static UpResult *read_uptimal(const UpCall *call, GError **error) {
  const char *text = call->arguments[0]->text;
  const char *point = strchr(text, '.');
  g_auto(UpUptimal) expansion = {.digits = g_array_new(FALSE, FALSE, sizeof(gint64))};

  if (point == NULL || !read_digits(point + 1, expansion.digits) ||
      !read_head(call->worker, (UpSpan){text, point}, &expansion)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("an uptimal is a number and a nimber, then a point, then digits, each with a "
                  "minus after it if it is negative: Uptimal(\"1*2.102-\")"));
    return NULL;
  }
  if (expansion.digits->len > UP_LIMIT_NESTING) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the uptimal is beyond the limit of %d digits"),
                UP_LIMIT_NESTING);
    return NULL;
  }
  return up_result_of_value(call->worker, up_value_uptimal(call->worker, &expansion));
}

const UpFunction *up_uptimal_functions(void) {
  static const UpFunction functions[] = {
      {"IsUptimal", "IsUptimal(G)", N_("Whether G is a sum of a number, a nimber and powers of up"),
       "g", is_uptimal},
      {"UptimalExpansion", "UptimalExpansion(G)",
       N_("G in uptimal notation, whose nth digit counts the nth power of up"), "g", write_uptimal},
      {"Uptimal", "Uptimal(\"0.102-\")", N_("The value that is written so in uptimal notation"),
       "s", read_uptimal},
      {0},
  };

  return functions;
}
