#include "loop/clock.h"
#include "loop/chance.h"
#include "loop/memory.h"
#include "loop/meter.h"

// Calibrated to V8's optimised code on a 3 GHz x86-64 server core: see docs/limits.md.
enum { STEPS_PER_NANO = 3, NANOS_PER_READ = 60, STEPS_PER_READ = 15 };
// Reads this close together, with nothing allocated between them, are a busy wait.
enum { BUSY_WAIT_STEPS = 200, BUSY_WAIT_RAMP = 4, MOST_STALLS_WITHIN_WAITS = 256 };
// Browsers round performance.now() to 0.1 ms or more, so a busy wait cannot tell steps of this size from finer ones.
static const Nanos LONGEST_READ = US(100);

// Another machine may compute this much faster. A shorter computation is not worth a choice.
enum { MOST_SPEED_UP = 10 };
static const Nanos LONG_COMPUTATION = MS(1);

static Instant base;
static Nanos computing_since; // no earlier than the last read, so that the scenario's clock never goes back
static uint64_t steps_at_base;
static double read_skew;
static Nanos skewed_lead; // grows with each separate read, so that skew changes even a very short measured time
static bool was_read;
static struct {
  uint64_t steps, gap;
  size_t memory;
  Nanos cost;
} last_read;

static Instant rebase(Instant instant) {
  steps_at_base = meter_steps();
  computing_since = instant.ns;
  return base = instant;
}

void clock_start(double skew) {
  rebase((Instant){0});
  read_skew = skew;
}

Instant clock_now(void) { return instant_plus(base, (Nanos)((meter_steps() - steps_at_base) / STEPS_PER_NANO)); }

Instant clock_end_computation(void) {
  Instant now = clock_now();
  Nanos span = now.ns - computing_since;
  if (span < LONG_COMPUTATION || !chance_counts(FORMAT_S2)) return now;
  return rebase(chance_computation(instant_plus(now, -span), (Latency){span / MOST_SPEED_UP, span, span}));
}

Instant clock_stamp(void) {
  Instant now = clock_end_computation();
  return rebase(chance_stall(now, now));
}

Instant clock_wait_until(Instant instant) {
  last_read.cost = 0;
  return rebase(chance_stall(clock_end_computation(), instant));
}

void clock_spend(Nanos span) { base.ns += span; }
void clock_spend_steps(uint64_t steps) { base.ns += (Nanos)(steps / STEPS_PER_NANO); }

Nanos clock_show(Instant instant) {
  was_read = true;
  return instant.ns + (Nanos)(read_skew * (double)(instant.ns + MS(37) + skewed_lead));
}

// A wait within a wait, as in time slicing, shows as a change of pace. A stall there changes how much gets done.
static void perhaps_stall_within_wait(uint64_t gap) {
  static uint32_t stalls;
  bool was_steady = last_read.cost > NANOS_PER_READ + BUSY_WAIT_RAMP;
  if (gap == last_read.gap || !was_steady || !chance_counts(FORMAT_S2) || stalls == MOST_STALLS_WITHIN_WAITS) return;
  stalls++;
  path_mark(STEP_CLOCK_READ, rebase(chance_blind_stall(clock_now())).point);
}

// Each read of a busy wait costs more than the last, so that waiting a second does not take ten million reads.
Nanos clock_read(void) {
  meter_add(STEPS_PER_READ);
  uint64_t gap = meter_steps() - last_read.steps;
  bool busy_waiting = last_read.cost && gap < BUSY_WAIT_STEPS && mem_in_use() == last_read.memory;
  if (!busy_waiting) {
    path_mark(STEP_CLOCK_READ, clock_stamp().point);
    skewed_lead += MS(11);
    last_read.cost = NANOS_PER_READ;
  } else {
    perhaps_stall_within_wait(gap);
    if (last_read.cost < LONGEST_READ) last_read.cost += BUSY_WAIT_RAMP;
  }
  last_read.gap = gap;
  last_read.steps = meter_steps();
  last_read.memory = mem_in_use();
  clock_spend(last_read.cost);
  computing_since = clock_now().ns;
  return clock_show(clock_now());
}

bool clock_was_read(void) { return was_read; }
