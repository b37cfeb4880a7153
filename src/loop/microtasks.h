#pragma once
#include "loop/work.h"

void microtasks_queue(Work *work);

// https://html.spec.whatwg.org/#perform-a-microtask-checkpoint. Does nothing inside another checkpoint.
void microtasks_checkpoint(void);
bool microtasks_running(void);
bool microtasks_are_drained(void);
// Step 4 of the checkpoint, "notify about rejected promises".
extern void (*microtasks_drained)(void);

// How far the running checkpoint has come; zeroes outside one.
typedef struct {
  uint32_t count;
  uint64_t steps_at_start;
} Checkpoint;
Checkpoint microtasks_progress(void);
