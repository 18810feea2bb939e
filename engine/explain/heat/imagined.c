#include "engine/explain/heat/imagined.h"

#include "engine/values/number.h"

UpValue up_value_imagined_switch(UpWorker *worker, UpValue g) {
  const UpValue mean = up_value_mean(worker, g);
  const UpValue temperature = up_value_temperature(worker, g);
  const UpValue left = up_number_add(worker, mean, temperature);
  const UpValue right = up_number_subtract(worker, mean, temperature);

  return up_value_from_options(worker, &left, 1, &right, 1);
}
