/* upstar-cli eval: one line of output for each expression. */
#pragma once

#include "app/cli/cli.h"

/* `arguments` is as for up_cli_new(). */
UpExit up_cli_eval(char **arguments);
