#include "loop/microtasks.h"
#include "loop/batches.h"
#include "loop/clock.h"
#include "loop/meter.h"

enum { NANOS_PER_MICROTASK = 30 }; // V8, with the meter's share taken off

void (*microtasks_drained)(void);
static WorkList queue;
static Checkpoint progress;
static bool running;

void microtasks_queue(Work *work) {
  static Label label = {"microtask"};
  work_announce(work, &label, NOT_WAITING);
  if (!running && !queue.first) batches_note_microtask();
  work_list_append(&queue, work);
}

void microtasks_checkpoint(void) {
  static Label rule = {"microtask-checkpoint"};
  if (running) return;
  if (queue.first) {
    running = true;
    progress.steps_at_start = meter_work();
    for (Work *work; (work = work_list_take(&queue)); progress.count++) {
      clock_spend(NANOS_PER_MICROTASK);
      work_run(work, &rule);
    }
    progress = (Checkpoint){0};
    running = false;
  }
  if (microtasks_drained) microtasks_drained();
}

bool microtasks_running(void) { return running; }
bool microtasks_are_drained(void) { return !queue.first; }
Checkpoint microtasks_progress(void) { return progress; }
