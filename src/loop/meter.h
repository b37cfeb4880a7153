// Counts work in steps: a branch or a call in the interpreter, or the like in a built-in.
// Steps move the virtual clock and use up the budget, so neither depends on the host's speed.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Counts down to the next look at the budget. Public so that the interpreter can inline its use.
extern int32_t meter_fuel;

static inline void meter_add(uint32_t steps) { meter_fuel -= (int32_t)steps; }
uint64_t meter_steps(void);

// For what the shadow does more quickly than the clock was fitted to. Stored schedules rely on the clock, so these
// steps still move it, but they spare the budget.
extern uint64_t meter_spared;
static inline void meter_add_spared(uint32_t steps) {
  meter_add(steps);
  meter_spared += steps;
}
// The steps that count against the budget.
static inline uint64_t meter_work(void) { return meter_steps() - meter_spared; }

// Code that compares numbers, counts down or steps an iterator may be on its way to an end. limits.c clears this.
extern bool meter_saw_counting;
static inline void meter_note_counting(void) { meter_saw_counting = true; }

// Cuts the run if a budget is spent. Call it whenever the fuel has run out.
void meter_check(void);
static inline void meter_charge(uint32_t steps) {
  meter_add(steps);
  if (meter_fuel <= 0) meter_check();
}
