#include "engine/explain/chess/counter-machine.h"

enum {
  DIGITS = 32
};

static guint read_program(guint32 number, guint codes[DIGITS]) {
  guint length = 0;

  while (number != 0) {
    codes[length] = (guint)g_bit_nth_lsf(number, -1);
    number = number >> codes[length++] >> 1;
  }
  return length;
}

UpMachineRun up_machine_run(guint32 number, guint input, guint most_steps) {
  guint codes[DIGITS];
  const guint length = read_program(number, codes);
  guint64 counters[DIGITS] = {input};
  guint next = 0;
  guint steps = 0;

  for (; next < length && steps < most_steps; steps++) {
    const guint code = codes[next++];
    const guint pair = code / 2 + 1;
    const guint tested = (guint)g_bit_nth_lsf(pair, -1);

    if (code % 2 == 1) {
      counters[code / 2]++;
    } else if (counters[tested] > 0) {
      counters[tested]--;
      next = pair >> (tested + 1);
    }
  }
  return (UpMachineRun){next >= length, steps, counters[0] % 2};
}
