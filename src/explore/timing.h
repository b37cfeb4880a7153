// The times of a run as a network: each point comes some span after the later of its two parents,
// and the comparisons that the run made are constraints between points. Point 0 is the start.
#pragma once
#include "loop/path.h"
#include "loop/vector.h"

#define NO_BOUND (INT64_MAX / 4)

typedef struct {
  uint32_t parent[2];
  Nanos offset[2]; // the work, or the timer's delay, since that parent
  Latency range;
  bool is_stall, is_tick;
  Nanos span, time;       // in the run that was recorded
  Nanos earliest, latest; // in any run without a stall
} Point;

// time[later] >= time[earlier] + gap
typedef struct {
  uint32_t later, earlier;
  Nanos gap;
} Constraint;

typedef struct {
  VECTOR(Point) points;
  VECTOR(Constraint) constraints;
  Nanos least_stall; // that the constraints are known to need
} Timing;

void timing_reset(Timing *timing);
// For a step that is a choice.
void timing_add_point(Timing *timing, const Step *step);
// That `later` is at least `gap` after `earlier`.
Constraint timing_constraint(const Timing *timing, Instant later, Instant earlier, Nanos gap);

// Whether stalls of any length could meet all constraints, given that the recorded run met all but those from
// `first_new` on, and that those which it broke share their `earlier` point.
bool timing_is_consistent(const Timing *timing, uint32_t first_new);
// Fills in, for each point, the most by which it can follow `base` without a stall.
void timing_leads_over(const Timing *timing, uint32_t base, Nanos *lead);

static inline int later_parent(const Point *point, const Nanos *time) {
  return time[point->parent[1]] + point->offset[1] > time[point->parent[0]] + point->offset[0];
}
