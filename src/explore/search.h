// The search over a scenario's choices. It never runs the scenario: it reads the path of each run,
// and for each decision on it that could have gone another way, proposes the cheapest schedule under which it does.
#pragma once
#include "explore/frontier.h"

typedef struct {
  Nanos stall_budget;
  bool picks_only; // for a profile in which picks already cover every timing
  bool reduces;    // false only to test the reductions against
} SearchRules;

// The rules may be tightened on the way.
void search_set_rules(SearchRules rules);

// The schedule to run next, starting with the usual one; NULL when there is none. It lasts until the next call.
const Candidate *search_next(void);
// Takes the path of that run. Only decisions that come before line `good_lines` (from 0) are varied,
// and runs with more good lines are followed up first.
// Returns the steps of work that this took.
uint32_t search_learn(Path path, uint32_t good_lines);

// Why a search that has run out of schedules may still have missed something. See GAPS in src/api/search/searcher.ts.
typedef enum { GAP_LONG_PATH = 1, GAP_HARD_TIMING = 2, GAP_UNREACHED = 4, GAP_CLOCK = 8 } Gap;
unsigned search_gaps(void);
