// Work that waits for a time: earliest first, then in the order of queueing.
#pragma once
#include "loop/vector.h"
#include "loop/work.h"

typedef struct {
  Work **items;
  uint32_t count, capacity;
  Nanos *times; // when each item is ready, side by side, so that sifting does not visit the work
  bool first_is_in_path;
} WorkHeap;

void heap_insert(WorkHeap *heap, Work *work);
void heap_remove(WorkHeap *heap, Work *work);
// NULL if the heap is empty.
Work *heap_first(WorkHeap *heap);

// The search does not know how a heap is laid out, so comparisons of its work must come in this order.
void heap_copy_in_order_of_queueing(const WorkHeap *heap, Work **sorted);

// All that could be first under some timing, in the order of queueing. The array lasts until the next call.
typedef struct {
  Work **items;
  uint32_t count;
} Rivals;
Rivals heap_rivals(const WorkHeap *heap);

// The order of the heap, for any two pieces of queued work.
bool work_ready_before(const Work *a, const Work *b);
