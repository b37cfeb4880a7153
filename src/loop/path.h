// What a run decided, step by step, for the search to read. Only recorded while a search listens.
#pragma once
#include "loop/instant.h"
#include <stdbool.h>
#include <stddef.h>

// How long something outside the loop takes.
typedef struct {
  Nanos least, usual, most;
} Latency;

typedef enum {
  // The choices. Each is also a point in time: `span` after both `a` and `b`.
  STEP_STALL,
  STEP_STALL_ELSEWHERE,
  STEP_BLIND_STALL, // whose effect on later times is up to the scenario's code
  STEP_LATENCY,
  STEP_COMPUTATION,
  STEP_TICK, // a latency whose usual span depends on the times of the run
  STEP_PICK, // `span` is the alternative, and `range.most` the last one
  // The comparisons.
  STEP_BEFORE, // `outcome`: whether a < b
  STEP_FLOOR,  // `outcome`: how many whole `span`s lie from b to a
  STEP_FIRST,  // `outcome`: which of the `span` rivals that follow is earliest; an earlier one wins a tie
  STEP_RIVAL,
  // Landmarks.
  STEP_TURN, // `outcome`: whether several tasks are queued
  STEP_LINE,
  STEP_CLOCK_READ,  // the scenario read the time of point `outcome`
  STEP_INDEPENDENT, // the task that arrived at point `outcome` could have run at any other time, to the same effect
} StepType;

typedef struct {
  uint32_t type, outcome;
  Instant a, b;
  Nanos span;
  Latency range;
} Step;

typedef struct {
  const Step *steps;
  uint32_t count;
  bool truncated;
} Path;

extern bool path_is_recorded;
void path_add(Step step);
static inline void path_mark(StepType type, uint32_t outcome) {
  if (path_is_recorded) path_add((Step){type, outcome});
}
Path path_so_far(void);
// realloc() for whatever only a search needs. Unlike mem_resize() it is not metered, so recording changes no time.
void *path_resize(void *block, size_t size);
