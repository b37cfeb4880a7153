// How late a periodic task is worth making. Once every deadline that it competes with has passed, skipping more
// periods only moves the rest of the run, so without this bound a search with stalls of any length would never end.
#pragma once
#include "explore/timing.h"

// The last deadline that was already set at the STEP_FLOOR `path.steps[at]`, and that the rest of the path looks at.
// `timing` holds the points up to that step.
Nanos last_rival_deadline(Path path, uint32_t at, const Timing *timing);
