#include "explore/cuts.h"
#include "explore/simplex.h"
#include <math.h>

// A stall costs 1 a nanosecond. The rest only breaks ties: towards usual latencies, and towards the latest stall,
// which is the one nearest to its effect and so the easiest to explain.
static const double LATENCY_COST = 1e-7, EARLINESS_COST = 1e-10;
static const double SHORTER_COST = 1.5; // "this is slow" reads better than "that is fast"

typedef struct {
  uint32_t point;
  int32_t sign;
} Term;

// A span is its usual value, plus one variable, minus the next where it can be shorter.
typedef struct {
  uint32_t point, variable;
} Varied;

typedef struct {
  Simplex simplex;
  uint32_t varied_count;
} Saved;

static const Timing *timing;
static Simplex simplex;
static VECTOR(Term) terms;
static VECTOR(Varied) varied;
static VECTOR(uint32_t) index_of; // by point: in `varied`, from 1
static VECTOR(Saved) saved;       // those past `depth` are kept for their memory
static uint32_t depth;

static bool can_be_shorter(Latency range) { return range.least < range.usual; }

static void forget_varied_after(uint32_t count) {
  while (varied.count > count) index_of.items[varied.items[--varied.count].point] = 0;
}

void cuts_reset(const Timing *given) {
  timing = given;
  depth = 0;
  forget_varied_after(0);
  while (index_of.count < timing->points.count) vector_push(&index_of, 0);
  simplex_reset(&simplex);
}

uint32_t cuts_count(void) { return simplex.of_row.count - 1; }

void cuts_add_term(uint32_t p, int sign) {
  const Point *point = &timing->points.items[p];
  vector_push(&terms, (Term){p, sign});
  if (index_of.items[p] || point->range.least == point->range.most) return;
  double cost = point->is_stall ? 1 + EARLINESS_COST * (timing->points.count - p) : LATENCY_COST;
  vector_push(&varied, (Varied){p, simplex_add_variable(&simplex, cost)});
  index_of.items[p] = varied.count;
  if (can_be_shorter(point->range)) simplex_add_variable(&simplex, SHORTER_COST * cost);
}

void cuts_finish(Nanos bound) {
  const Point *points = timing->points.items;
  for (uint32_t i = 0; i < terms.count; i++) bound -= terms.items[i].sign * points[terms.items[i].point].range.usual;
  simplex_add_row(&simplex, (double)bound);
  for (uint32_t i = 0; i < terms.count; i++) {
    Term term = terms.items[i];
    if (!index_of.items[term.point]) continue;
    uint32_t variable = varied.items[index_of.items[term.point] - 1].variable;
    simplex_add_to_last_row(&simplex, variable, term.sign);
    if (can_be_shorter(points[term.point].range)) simplex_add_to_last_row(&simplex, variable + 1, -term.sign);
  }
  terms.count = 0;
}

void cuts_save(void) {
  if (depth == saved.count) vector_push(&saved, (Saved){0});
  simplex_copy(&saved.items[depth].simplex, &simplex);
  saved.items[depth++].varied_count = varied.count;
}

void cuts_restore(void) {
  Saved *last = &saved.items[--depth];
  Simplex spare = simplex;
  simplex = last->simplex;
  last->simplex = spare;
  forget_varied_after(last->varied_count);
}

// A span's range becomes a cut only once it is left. Returns whether any was.
static bool fill_spans(Nanos *span, Nanos *stall) {
  bool left_range = false;
  *stall = 0;
  for (uint32_t i = 0; i < varied.count; i++) {
    Varied each = varied.items[i];
    const Point *point = &timing->points.items[each.point];
    double change = simplex_value(&simplex, each.variable);
    if (can_be_shorter(point->range)) change -= simplex_value(&simplex, each.variable + 1);
    Nanos value = span[each.point] = point->range.usual + (Nanos)rint(change);
    if (point->is_stall) *stall += value;
    if (value >= point->range.least && value <= point->range.most) continue;
    cuts_add_term(each.point, value < point->range.least ? 1 : -1);
    cuts_finish(value < point->range.least ? point->range.least : -point->range.most);
    left_range = true;
  }
  return left_range;
}

Nanos cuts_solve(Nanos *span) {
  for (uint32_t p = 0; p < timing->points.count; p++) span[p] = timing->points.items[p].range.usual;
  Nanos stall;
  do {
    if (!simplex_solve(&simplex)) return NO_BOUND;
  } while (fill_spans(span, &stall));
  return stall;
}
