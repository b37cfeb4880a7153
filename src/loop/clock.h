// Virtual time: it moves with the meter while code runs, and jumps when the loop is idle.
#pragma once
#include "loop/instant.h"
#include <stdbool.h>

// Time is zero at this call. `skew` distorts only what scenarios read, to reveal which printed values come from it.
void clock_start(double skew);

Instant clock_now(void);
// The time after what has just been computed, which a faster machine reaches sooner.
Instant clock_end_computation(void);
// The time for something that competes with other work, such as a timer's start. A stall may come first.
Instant clock_stamp(void);
// Jumps to `instant` if that is still ahead. A stall may follow.
Instant clock_wait_until(Instant instant);
// Time that the real engine spends and the shadow does not.
void clock_spend(Nanos span);
void clock_spend_steps(uint64_t steps);

// What a scenario sees when it reads a clock.
Nanos clock_read(void);
// The same for a time that the loop hands to the scenario, such as a frame's.
Nanos clock_show(Instant instant);
bool clock_was_read(void);
