// A point's time is the longest chain of spans that leads to it. So `later >= earlier + gap` holds when SOME chain to
// `later` outlasts EVERY chain to `earlier`. "Every" is linear: a cut is added for each chain that turns out to matter.
// "Some" is not, and is searched by branch and bound, one point with two parents at a time.
#include "explore/solver.h"
#include "explore/cuts.h"
#include "loop/meter.h"
#include <string.h>

// MARGIN keeps a solution clear of the ties that rounding could tip.
enum { MARGIN = 50, CLOSE_ENOUGH = 1000, UNDECIDED = -1 };
enum { MOST_NODES = 3000, MOST_CUTS = 400, MOST_DEPTH = 2000, MOST_SAVED_CUTS = 40000 };

static const Timing *timing;
static VECTOR(Nanos) span, times, best_span, lead;
static VECTOR(int8_t) support; // by point: the parent through which chains to a `later` go
static VECTOR(bool) on_chain;
static Nanos best_stall, least_conceivable;
static uint32_t nodes, depth;
static bool found, gave_up;

static void evaluate(void) {
  times.items[0] = 0;
  for (uint32_t p = 1; p < timing->points.count; p++) {
    const Point *point = &timing->points.items[p];
    int side = later_parent(point, times.items);
    times.items[p] = times.items[point->parent[side]] + point->offset[side] + span.items[p];
  }
}

// The newest first, since that is the one that the recorded run broke.
static const Constraint *broken_constraint(void) {
  for (uint32_t i = timing->constraints.count; i-- > 0;) {
    const Constraint *constraint = &timing->constraints.items[i];
    if (times.items[constraint->later] < times.items[constraint->earlier] + constraint->gap) return constraint;
  }
  return NULL;
}

static uint32_t critical_parent(uint32_t p) {
  return timing->points.items[p].parent[later_parent(&timing->points.items[p], times.items)];
}

static void mark_critical_chain(uint32_t end) {
  memset(on_chain.items, 0, timing->points.count);
  on_chain.items[0] = true;
  for (uint32_t p = end; p; p = critical_parent(p)) on_chain.items[p] = true;
}

// The start of a chain that is being followed back, and how long it can be without a stall.
typedef struct {
  uint32_t start;
  Nanos longest;
} Chain;

static Chain extended(Chain chain, int side) {
  const Point *point = &timing->points.items[chain.start];
  Nanos longest = chain.longest + point->offset[side] + (point->is_stall ? 0 : point->range.most);
  return (Chain){point->parent[side], longest < NO_BOUND ? longest : NO_BOUND};
}

// The least stall with which the constraint can be met through this chain.
static Nanos shortfall(const Constraint *constraint, Chain chain) {
  return constraint->gap - chain.longest - lead.items[chain.start];
}

static void cut_between(const Constraint *constraint, uint32_t meeting) {
  Nanos bound = constraint->gap;
  bool can_vary = false;
  for (int sign = 1; sign >= -1; sign -= 2) {
    for (uint32_t p = sign > 0 ? constraint->later : constraint->earlier; p != meeting;) {
      const Point *point = &timing->points.items[p];
      int side = sign > 0 ? support.items[p] : later_parent(point, times.items);
      cuts_add_term(p, sign);
      can_vary |= point->range.least != point->range.most;
      bound -= sign * point->offset[side];
      p = point->parent[side];
    }
  }
  cuts_finish(bound + (can_vary ? MARGIN : 0));
}

static bool is_settled(void) { return gave_up || (found && best_stall <= least_conceivable + CLOSE_ENOUGH); }

static void search(void);

// Follows the supports back from `later`, deciding them on the way, and cuts where they meet the chain of `earlier`.
static void mend(const Constraint *broken, Chain chain, bool has_leads) {
  while (!on_chain.items[chain.start] && support.items[chain.start] != UNDECIDED)
    chain = extended(chain, support.items[chain.start]);
  uint32_t p = chain.start;
  if (on_chain.items[p]) {
    cut_between(broken, p);
    return search();
  }
  if (!has_leads) timing_leads_over(timing, broken->earlier, lead.items);
  Nanos needs[2] = {shortfall(broken, extended(chain, 0)), shortfall(broken, extended(chain, 1))};
  int critical = later_parent(&timing->points.items[p], times.items), first = critical ^ (needs[critical] > best_stall);
  gave_up |= depth > MOST_DEPTH || depth * cuts_count() > MOST_SAVED_CUTS;
  if (gave_up || needs[first] > best_stall || shortfall(broken, chain) > best_stall) return;

  bool has_second = needs[!first] <= best_stall;
  depth++;
  if (has_second) cuts_save();
  support.items[p] = (int8_t)first;
  mend(broken, chain, true);
  if (has_second) cuts_restore();
  support.items[p] = (int8_t)!first;
  if (needs[!first] <= best_stall && !is_settled()) search();
  support.items[p] = UNDECIDED;
  depth--;
}

static void search(void) {
  gave_up |= ++nodes > MOST_NODES || cuts_count() > MOST_CUTS;
  meter_add(timing->points.count);
  Nanos stall = gave_up ? NO_BOUND : cuts_solve(span.items);
  if (stall > best_stall) return;
  evaluate();
  const Constraint *broken = broken_constraint();
  if (broken) {
    mark_critical_chain(broken->earlier);
    return mend(broken, (Chain){broken->later}, false);
  }
  memcpy(best_span.items, span.items, timing->points.count * sizeof(Nanos));
  best_stall = stall - CLOSE_ENOUGH;
  found = true;
}

static void make_room(uint32_t count) {
  vector_reserve(&span, count);
  vector_reserve(&times, count);
  vector_reserve(&best_span, count);
  vector_reserve(&lead, count);
  vector_reserve(&support, count);
  vector_reserve(&on_chain, count);
}

// Most alternatives are far out of reach, and these bounds say so at once.
static bool is_conceivable(uint32_t first_new, Nanos budget) {
  const Point *points = timing->points.items;
  least_conceivable = timing->least_stall;
  for (int exact = 0; exact < 2; exact++) {
    for (uint32_t i = first_new, base = UINT32_MAX; i < timing->constraints.count; i++) {
      Constraint new = timing->constraints.items[i];
      if (points[new.later].time >= points[new.earlier].time + new.gap) continue;
      if (exact && base != new.earlier) timing_leads_over(timing, base = new.earlier, lead.items);
      Nanos shortfall =
          new.gap - (exact ? lead.items[new.later] : points[new.later].latest - points[new.earlier].earliest);
      if (shortfall > budget) return false;
      if (shortfall > least_conceivable) least_conceivable = shortfall;
    }
  }
  return timing_is_consistent(timing, first_new);
}

// A coarse clock reads the later of a tick and its last reading. The tick can always be moved up to that, for free.
static bool needs_branch(const Point *point) {
  return point->parent[0] != point->parent[1] && !timing->points.items[point->parent[0]].is_tick;
}

Solution solve(const Timing *given, uint32_t first_new, Nanos budget) {
  timing = given;
  make_room(timing->points.count);
  if (!is_conceivable(first_new, budget)) return (Solution){0};

  for (uint32_t p = 0; p < timing->points.count; p++)
    support.items[p] = needs_branch(&timing->points.items[p]) ? UNDECIDED : 0;
  cuts_reset(timing);
  nodes = 0;
  best_stall = budget;
  found = gave_up = false;
  search();
  return (Solution){found ? best_span.items : NULL, best_stall + CLOSE_ENOUGH, gave_up};
}
