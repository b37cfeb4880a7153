#include "explore/deadlines.h"
#include "loop/chance.h"
#include "loop/meter.h"

// The loop looks at most this many periods past a tick, as when it places the next frame.
enum { PERIODS_AHEAD = 3 };

typedef struct {
  Nanos first, last;
  Nanos period; // if ticks count from this point
  bool is_seen;
} Looks;

static VECTOR(Looks) looks; // by point

static void note_look(Instant instant) {
  if (instant.point >= looks.count) return;
  Looks *at = &looks.items[instant.point];
  if (!at->is_seen) at->first = at->last = instant.ns;
  if (instant.ns > at->last) at->last = instant.ns;
  at->is_seen = true;
}

// Later ticks follow the stall, and what may take any time can as well come early.
static Nanos deadline_of(const Looks *at, const Point *point) {
  Nanos near_tick = at->first + PERIODS_AHEAD * at->period;
  Nanos deadline = at->period && near_tick < at->last ? near_tick : at->last;
  return point->is_stall || point->range.most < UNBOUNDED ? deadline : deadline - point->span + point->range.least;
}

Nanos last_rival_deadline(Path path, uint32_t at, const Timing *timing) {
  const Step *floor = &path.steps[at];
  meter_add(path.count);
  looks.count = 0;
  while (looks.count < floor->a.point) vector_push(&looks, (Looks){0});
  for (const Step *step = floor + 1; step < path.steps + path.count; step++) {
    if (step->type == STEP_BEFORE || step->type == STEP_RIVAL) note_look(step->a);
    if (step->type == STEP_BEFORE || step->type == STEP_STALL || step->type == STEP_FLOOR) note_look(step->b);
    if (step->type == STEP_FLOOR && step->b.point < looks.count) looks.items[step->b.point].period = step->span;
  }
  Nanos last = -NO_BOUND;
  for (uint32_t p = 0; p < looks.count; p++) {
    if (!looks.items[p].is_seen || p == floor->b.point) continue;
    Nanos deadline = deadline_of(&looks.items[p], &timing->points.items[p]);
    if (deadline > last) last = deadline;
  }
  return last;
}
