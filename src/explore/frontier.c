// Two orders take turns. Following the closest runs usually leads straight to the goal, but they may be endless in
// number and all in vain; then the least stall gets there.
#include "explore/frontier.h"
#include "loop/vector.h"

typedef enum { CLOSEST_FIRST, LEAST_STALL_FIRST } Order;

typedef struct {
  Nanos stall;
  uint32_t promise, serial;
} Rank;

static VECTOR(Rank) heaps[2];
static VECTOR(Candidate *) waiting; // by serial; NULL once taken
static uint32_t turns;

static bool is_better(Order order, Rank a, Rank b) {
  if (a.promise != b.promise && (order == CLOSEST_FIRST || a.stall == b.stall)) return a.promise > b.promise;
  return a.stall != b.stall ? a.stall < b.stall : a.serial > b.serial;
}

static void push(Order order, Rank rank) {
  vector_reserve(&heaps[order], 1);
  Rank *heap = heaps[order].items;
  uint32_t hole = heaps[order].count++;
  for (; hole && is_better(order, rank, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = rank;
}

static Rank pop(Order order) {
  uint32_t hole = 0, count = --heaps[order].count;
  Rank *heap = heaps[order].items, best = heap[0], last = heap[count];
  for (uint32_t child; (child = 2 * hole + 1) < count; hole = child) {
    if (child + 1 < count && is_better(order, heap[child + 1], heap[child])) child++;
    if (!is_better(order, heap[child], last)) break;
    heap[hole] = heap[child];
  }
  heap[hole] = last;
  return best;
}

void frontier_add(Candidate *candidate) {
  Rank rank = {candidate->stall, candidate->promise, waiting.count};
  vector_push(&waiting, candidate);
  push(CLOSEST_FIRST, rank);
  if (candidate->promise != ALL_LINES) push(LEAST_STALL_FIRST, rank);
}

Candidate *frontier_take(void) {
  Order order = turns++ % 2 ? LEAST_STALL_FIRST : CLOSEST_FIRST;
  while (heaps[CLOSEST_FIRST].count) {
    Candidate **slot = &waiting.items[pop(heaps[order].count ? order : CLOSEST_FIRST).serial], *candidate = *slot;
    *slot = NULL;
    if (candidate) return candidate;
  }
  return NULL;
}
