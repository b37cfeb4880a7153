// What Node does after each callback: processTicksAndRejections in lib/internal/process/task_queues.js.
#pragma once
#include "loop/work.h"

void tick_queue(Work *tick);

// Reports pending rejections, through node_run_callback(). True if there were any; false as soon as one throws.
extern bool (*node_process_rejections)(void);

// Ticks, microtasks and rejections, until none is left. False if an exception cut that short.
bool node_drain(void);

// Whether an exception has kept the last drain from starting, or from ending.
bool node_drain_is_owed(void);

// The running callback threw, and the process survives. Node then skips the drain that would have followed.
void node_callback_threw(void);
// False if it threw.
bool node_run_callback(Work *work, Label *rule);
// The same for a callback of the loop itself, which also counts towards the limits.
bool node_run_task(Work *task, Label *rule);
// A task, then the drain.
void node_run_and_drain(Work *task, Label *rule);
// Enters a task in the trace, unless its owner did so earlier.
void node_announce_task(Work *task, Label *queue, Nanos due);

// The next task is the first of this phase. A phase without work leaves no mark in the trace.
void node_enter_phase(const char *name);
