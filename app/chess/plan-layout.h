/* The text of a plan, laid out for editing. */
#pragma once

/* From a plan on one line: a step on each line, with the blocks indented. */
char *up_plan_lay_out(const char *plan);
