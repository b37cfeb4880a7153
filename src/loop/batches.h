// Some engines run the tasks of certain sources as a batch: see BatchRule.
#pragma once
#include "loop/work.h"

void batches_note_started(const Work *task, Instant start);
// For a task that is runnable as soon as it is queued.
void batches_note_queued(const Work *task);
void batches_note_microtask(void);
void batches_note_cancelled(const Work *task);
// When the outermost batch of the running task began.
Instant batches_start_of_running(void);

// Begins a selection: while a batch goes on, drops the other candidates. Returns how many are left.
uint32_t batches_admit(Work **candidates, uint32_t count);

typedef enum { BATCH_HAS_NO_SAY, BATCH_IS_AHEAD, BATCH_IS_BEHIND } BatchOrder;
// Where the next batch of `task` stands against a rival outside it, if that differs from the task's own place.
BatchOrder batches_compare(const Work *task, const Work *rival);
