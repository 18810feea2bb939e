/* A numbering of all counter machines, which compute every computable function.
 *
 * Read the number e in binary, from its lowest digit. Each 1 is an instruction, whose code is the
 * count of 0s just before it. Instructions and counters are numbered from 0.
 *
 *   2r + 1                       adds 1 to counter r.
 *   2k, where k + 1 = 2ʳ(2j + 1)   takes 1 from counter r and goes to instruction j, unless the
 *                                counter is 0.
 *
 * A machine starts with its input in counter 0, and halts when it has no instruction to go to. Its
 * answer is the parity of counter 0. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  bool has_halted;
  guint steps;
  guint answer; /* 0 or 1, if it has halted */
} UpMachineRun;

UpMachineRun up_machine_run(guint32 number, guint input, guint most_steps);
