#include "loop/meter.h"
#include "loop/limits.h"

enum { SLICE = 1 << 16 };

int32_t meter_fuel = SLICE;
uint64_t meter_spared;
bool meter_saw_counting;
static uint64_t steps_before_slice;

uint64_t meter_steps(void) { return steps_before_slice + (uint64_t)((int64_t)SLICE - meter_fuel); }

void meter_check(void) {
  steps_before_slice = meter_steps();
  meter_fuel = SLICE;
  limits_check_work();
}
