// Linear conditions on the spans of points, and the cheapest spans that meet them.
#pragma once
#include "explore/timing.h"

// Starts with none. The timing must last until the next call.
void cuts_reset(const Timing *timing);
uint32_t cuts_count(void);

// A cut says that the signed sum of some spans is at least `bound`.
void cuts_add_term(uint32_t point, int sign);
void cuts_finish(Nanos bound);

// The second goes back to the cuts that there were at the matching first.
void cuts_save(void);
void cuts_restore(void);

// Fills in each point's span: the least stall in all, and then latencies as near to the usual ones as can be.
// Returns that stall, or NO_BOUND if no spans will do.
Nanos cuts_solve(Nanos *span);
