// The one seam for whatever a real run could decide either way.
//
// Choices are numbered from 1 as they come. Each has a usual answer, and a schedule lists the ones that differ.
// While a search listens, every choice and every comparison of instants also goes into the path.
#pragma once
#include "loop/path.h"

#define UNBOUNDED MS(1000000000)

// Doubles, because the host writes them.
typedef struct {
  double choice, answer;
} Answer;

// `answers` are sorted by choice, and stay owned by the caller.
void chance_follow(const Answer *answers, uint32_t count);

// A stored schedule counts only the kinds of choice that its format had. So make a choice of a new kind only
// `if (chance_counts(FORMAT_S2))`, and otherwise take its usual answer.
typedef enum { FORMAT_S1 = 1, FORMAT_S2 } ScheduleFormat;
void chance_use_format(ScheduleFormat format);
bool chance_counts(ScheduleFormat since);

// When the thread goes on, once both instants have passed: usually at once, but it may stall.
Instant chance_stall(Instant after, Instant and_after);
// The same within a busy wait, which may swallow the stall. The search cannot plan with it, but only try it.
Instant chance_blind_stall(Instant now);
// When another process hands over what it usually would at `due`.
Instant chance_stall_elsewhere(Instant due);
// When outside work that can begin once both instants have passed is done.
Instant chance_latency(Instant after, Instant and_after, Latency latency);
// When a computation that began at `start` is done.
Instant chance_computation(Instant start, Latency range);
// When a coarse clock last ticked. Unlike a latency's, the usual span may depend on the time.
Instant chance_tick(Instant after, Latency range);
// One of `count` alternatives; usually the first.
uint32_t chance_pick(uint32_t count);
// Whether the next choice is recorded or scheduled. If not, nobody needs to know its alternatives.
bool chance_is_watched(void);
uint32_t chance_choices_made(void);
// What the thread has lost so far to stalls, less what it has gained by computing faster.
Nanos chance_time_lost(void);

// Strictly before.
bool instant_before(Instant a, Instant b);
// The last of `origin`, `origin + period`... that is not after `instant`, which is not before `origin`.
Instant instant_floor(Instant instant, Instant origin, Nanos period);
