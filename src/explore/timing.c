#include "explore/timing.h"
#include "loop/meter.h"

static Nanos max(Nanos a, Nanos b) { return a > b ? a : b; }
static Nanos min(Nanos a, Nanos b) { return a < b ? a : b; }

void timing_reset(Timing *timing) {
  timing->points.count = timing->constraints.count = 0;
  timing->least_stall = 0;
  vector_push(&timing->points, (Point){0});
}

void timing_add_point(Timing *timing, const Step *step) {
  const Point *a = &timing->points.items[step->a.point], *b = &timing->points.items[step->b.point];
  Point point = {{step->a.point, step->b.point}, {step->a.ns - a->time, step->b.ns - b->time}};
  if (step->type != STEP_PICK) {
    point.range = step->type == STEP_BLIND_STALL ? (Latency){0} : step->range;
    point.is_stall = step->type <= STEP_BLIND_STALL;
    point.is_tick = step->type == STEP_TICK;
    point.span = step->span;
    point.time = max(step->a.ns, step->b.ns) + step->span;
  }
  // A parent that is never the later one is dropped, which spares the solver a branch.
  bool first_is_spare = point.parent[0] == point.parent[1] && point.offset[0] <= point.offset[1];
  bool second_is_spare = point.parent[0] == point.parent[1] && !first_is_spare;
  if (first_is_spare) point.offset[0] = point.offset[1];
  if (second_is_spare) point.offset[1] = point.offset[0];

  point.earliest = max(a->earliest + point.offset[0], b->earliest + point.offset[1]) + point.range.least;
  point.latest =
      max(a->latest + point.offset[0], b->latest + point.offset[1]) + (point.is_stall ? 0 : point.range.most);
  point.latest = min(point.latest, NO_BOUND);
  vector_push(&timing->points, point);
}

Constraint timing_constraint(const Timing *timing, Instant later, Instant earlier, Nanos gap) {
  Nanos later_offset = later.ns - timing->points.items[later.point].time;
  Nanos earlier_offset = earlier.ns - timing->points.items[earlier.point].time;
  return (Constraint){later.point, earlier.point, gap + earlier_offset - later_offset};
}

static bool push_to(Nanos *time, Nanos least) {
  if (*time >= least) return false;
  *time = least;
  return true;
}

// Bellman-Ford from the recorded times. Any cycle that cannot be met passes through the broken constraints,
// and so shows as a need to move their shared point.
bool timing_is_consistent(const Timing *timing, uint32_t first_new) {
  static VECTOR(Nanos) scratch;
  vector_reserve(&scratch, timing->points.count);
  Nanos *time = scratch.items;
  const Point *points = timing->points.items;
  for (uint32_t p = 0; p < timing->points.count; p++) time[p] = points[p].time;

  uint32_t anchor = 0;
  for (uint32_t i = first_new; i < timing->constraints.count; i++) {
    Constraint constraint = timing->constraints.items[i];
    if (time[constraint.later] < time[constraint.earlier] + constraint.gap) anchor = constraint.earlier;
  }
  for (bool moved = true; moved;) {
    moved = false;
    meter_add(timing->points.count + timing->constraints.count);
    for (uint32_t i = timing->constraints.count; i-- > 0;) {
      Constraint constraint = timing->constraints.items[i];
      moved |= push_to(&time[constraint.later], time[constraint.earlier] + constraint.gap);
    }
    for (uint32_t p = 1; moved && p < timing->points.count; p++) {
      const Point *point = &points[p];
      for (int side = 0; side < 2; side++)
        push_to(&time[p], time[point->parent[side]] + point->offset[side] + point->range.least);
      if (!point->is_stall && point->parent[0] == point->parent[1] && point->parent[0])
        push_to(&time[point->parent[0]], time[p] - point->offset[0] - point->range.most);
    }
    if (time[anchor] != points[anchor].time) return false;
  }
  return true;
}

void timing_leads_over(const Timing *timing, uint32_t base, Nanos *lead) {
  const Point *points = timing->points.items;
  meter_add(timing->points.count);
  for (uint32_t p = 0; p < timing->points.count; p++) lead[p] = NO_BOUND;
  lead[base] = 0;
  for (uint32_t p = base; p > 0; p--) {
    for (int side = 0; side < 2 && lead[p] != NO_BOUND; side++) {
      Nanos *parent = &lead[points[p].parent[side]];
      *parent = min(*parent, lead[p] - points[p].offset[side] - points[p].range.least);
    }
  }
  for (uint32_t p = 1; p < timing->points.count; p++) {
    const Point *point = &points[p];
    Nanos start = max(lead[point->parent[0]] + point->offset[0], lead[point->parent[1]] + point->offset[1]);
    lead[p] = min(lead[p], start + (point->is_stall ? 0 : point->range.most));
  }
}
