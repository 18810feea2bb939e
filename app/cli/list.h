/* upstar-cli list: the rulesets, functions and examples. */
#pragma once

#include "app/cli/cli.h"

/* `arguments` is as for up_cli_new(). */
UpExit up_cli_list(char **arguments);
