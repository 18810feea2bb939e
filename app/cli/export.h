/* upstar-cli export: draws a position, a figure or a document into a file. */
#pragma once

#include "app/cli/cli.h"

/* `arguments` is the command line without the program's and the command's names, ended by NULL.
 * Pass it to up_cli_new(). */
UpExit up_cli_export(char **arguments);
