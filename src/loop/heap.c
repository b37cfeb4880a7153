#include "loop/heap.h"
#include "loop/chance.h"
#include <stdlib.h>

bool work_ready_before(const Work *a, const Work *b) {
  return a->sequence < b->sequence ? !instant_before(b->ready, a->ready) : instant_before(a->ready, b->ready);
}

typedef struct {
  Nanos time;
  Work *const *work;
} Item;

static inline Item item_at(const WorkHeap *heap, uint32_t index) {
  return (Item){heap->times[index], &heap->items[index]};
}

// Sifting is hidden from the search. It hears only which work is first, and only when the loop asks.
static inline bool precedes(Item a, Item b) {
  return a.time != b.time ? a.time < b.time : (*a.work)->sequence < (*b.work)->sequence;
}

static inline void place(WorkHeap *heap, uint32_t index, Item item) {
  heap->times[index] = item.time;
  (heap->items[index] = *item.work)->heap_index = index;
}

static void sift_up(WorkHeap *heap, uint32_t index, Work *work) {
  Item item = {work->ready.ns, &work};
  for (; index > 0 && precedes(item, item_at(heap, (index - 1) / 2)); index = (index - 1) / 2)
    place(heap, index, item_at(heap, (index - 1) / 2));
  place(heap, index, item);
}

static void grow(WorkHeap *heap) {
  vector_reserve(heap, 1);
  Aside aside = mem_begin_aside();
  heap->times = mem_resize(heap->times, heap->capacity * sizeof *heap->times);
  mem_end_aside(aside);
}

void heap_insert(WorkHeap *heap, Work *work) {
  work->delay_ms = NO_FIXED_DELAY;
  heap->first_is_in_path = false;
  if (heap->count == heap->capacity) grow(heap);
  sift_up(heap, heap->count++, work);
}

// The hole sinks to a leaf before the last item fills it, which halves the comparisons.
void heap_remove(WorkHeap *heap, Work *work) {
  heap->first_is_in_path = false;
  Work *last = heap->items[--heap->count];
  if (last == work) return;
  uint32_t hole = work->heap_index;
  for (uint32_t child; (child = 2 * hole + 1) < heap->count; hole = child) {
    if (child + 1 < heap->count) child += precedes(item_at(heap, child + 1), item_at(heap, child));
    place(heap, hole, item_at(heap, child));
  }
  sift_up(heap, hole, last);
}

static int by_sequence(const void *a, const void *b) {
  return (int)((*(Work **)a)->sequence - (*(Work **)b)->sequence);
}

// Most heaps are small, and a search sorts one at each turn.
void heap_copy_in_order_of_queueing(const WorkHeap *heap, Work **sorted) {
  bool is_small = heap->count <= 32;
  for (uint32_t i = 0; i < heap->count; i++) {
    uint32_t hole = i;
    for (; is_small && hole && sorted[hole - 1]->sequence > heap->items[i]->sequence; hole--)
      sorted[hole] = sorted[hole - 1];
    sorted[hole] = heap->items[i];
  }
  if (!is_small) qsort(sorted, heap->count, sizeof *sorted, by_sequence);
}

// A timer is never ahead of an earlier one whose delay is no longer.
// https://html.spec.whatwg.org/#run-steps-after-a-timeout
Rivals heap_rivals(const WorkHeap *heap) {
  static Work **sorted;
  sorted = path_resize(sorted, (heap->count + 1) * sizeof *sorted);
  heap_copy_in_order_of_queueing(heap, sorted);

  uint32_t count = 0, shortest = NO_FIXED_DELAY;
  for (uint32_t i = 0; i < heap->count; i++) {
    uint32_t delay = sorted[i]->delay_ms;
    if (delay < shortest || delay == NO_FIXED_DELAY) sorted[count++] = sorted[i];
    if (delay < shortest) shortest = delay;
  }
  return (Rivals){sorted, count};
}

static void add_first_to_path(const WorkHeap *heap) {
  Rivals rivals = heap_rivals(heap);
  if (rivals.count < 2) return;
  uint32_t winner = 0;
  while (winner + 1 < rivals.count && rivals.items[winner] != heap->items[0]) winner++;
  path_add((Step){STEP_FIRST, winner, .span = rivals.count});
  for (uint32_t i = 0; i < rivals.count; i++) path_add((Step){STEP_RIVAL, .a = rivals.items[i]->ready});
}

Work *heap_first(WorkHeap *heap) {
  if (path_is_recorded && heap->count > 1 && !heap->first_is_in_path) add_first_to_path(heap);
  heap->first_is_in_path = true;
  return heap->count ? heap->items[0] : NULL;
}
