// The schedules that are still to be run, best first.
#pragma once
#include "loop/chance.h"

enum { ALL_LINES = UINT32_MAX };

typedef struct {
  uint64_t branch;  // where it is meant to lead; zero for no aim
  uint32_t promise; // how many good lines the run that proposed it had
  Nanos stall;
  uint32_t answer_count;
  Answer answers[];
} Candidate;

// Takes over a block from mem_alloc().
void frontier_add(Candidate *candidate);
// The caller frees it. NULL when none is left.
Candidate *frontier_take(void);
