// Comparisons of instants that are made before anyone needs the answer. Most never come to matter, so the search hears
// of them, and branches on them, only when they do.
#pragma once
#include "loop/instant.h"
#include <stdbool.h>

typedef struct {
  Instant (*pairs)[2];
  uint32_t count, capacity;
  uint32_t passed_on;
  bool are_heard;
} Doubts;

// As instant_before().
bool doubtfully_before(Doubts *doubts, Instant a, Instant b);
// Something is about to depend on the answers. Further comparisons are told at once, until doubts_keep_quiet().
void doubts_tell(Doubts *doubts);
static inline void doubts_keep_quiet(Doubts *doubts) { doubts->are_heard = false; }
// Nothing depends on them any more.
static inline void doubts_forget(Doubts *doubts) { doubts->count = doubts->passed_on = 0; }
// What `heir` stands for now depends on these answers too.
void doubts_pass_on(Doubts *doubts, Doubts *heir);
