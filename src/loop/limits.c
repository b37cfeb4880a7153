#include "loop/limits.h"
#include "loop/clock.h"
#include "loop/cut.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/report.h"

// A checkpoint with this many microtasks is taken to be endless once it has used its share of the budget.
enum { MANY_MICROTASKS = 10000, STARVATION_SHARE = 4 };
// Work repeats when it comes at the end of a long chain of tasks. After the first seconds it has its own share of
// the work and of the lines, so that an endless animation stops early however heavy its frames are.
enum { LONG_CHAIN = 16, REPETITION_SHARE = 16 };
static const Nanos FIRST_SECONDS = MS(10000);
// A clock or an animation keeps up with itself. Work that doubles has passed this backlog before its chain is long.
enum { PILE = 50000 };

static Limits limits = {UINT64_MAX / 2, INT64_MAX, UINT32_MAX};
static uint64_t steps_at_start, steps_at_task, repeated_steps;
static uint32_t repeated_lines;
static int32_t backlog_of_short_chains;
static bool task_repeats;

void limits_start(Limits given) {
  limits = given;
  steps_at_start = steps_at_task = meter_steps();
}

static double seconds_now(void) { return (double)clock_now().ns / 1e9; }

static bool is_late_repetition(void) { return task_repeats && clock_now().ns > FIRST_SECONDS; }

static _Noreturn void cut_as_repeating(void) {
  if (work_backlog() - backlog_of_short_chains > PILE)
    cut_run(STATUS_LIMIT, "Callbacks are queued faster than they run, so they pile up (%d are waiting).",
            work_backlog());
  cut_run(STATUS_HORIZON, "This keeps repeating, so the run stops after %.1f s of virtual time.", seconds_now());
}

static bool is_endless(Checkpoint checkpoint) {
  return checkpoint.count >= MANY_MICROTASKS &&
         meter_steps() - checkpoint.steps_at_start > limits.work / STARVATION_SHARE;
}

static _Noreturn void cut_as_starving(Checkpoint checkpoint) {
  cut_run(STATUS_STARVATION, "Microtasks keep queueing microtasks (%u so far), so no task or frame gets a turn.",
          checkpoint.count);
}

void limits_check_work(void) {
  uint64_t steps = meter_steps();
  Checkpoint checkpoint = microtasks_progress();
  if (is_endless(checkpoint)) cut_as_starving(checkpoint);
  if (steps - steps_at_start <= limits.work) return;
  if (steps - steps_at_task > limits.work / 2)
    cut_run(STATUS_HANG, "This code did not yield to the event loop within the work limit (limits.work).");
  if (task_repeats) cut_as_repeating();
  cut_run(STATUS_LIMIT, "The scenario used up the work limit (limits.work).");
}

void limits_check_lines(uint32_t lines) {
  if (is_late_repetition()) repeated_lines++;
  if (lines < limits.lines) return;
  if (microtasks_progress().count >= MANY_MICROTASKS) cut_as_starving(microtasks_progress());
  if (task_repeats) cut_as_repeating();
  cut_run(STATUS_LIMIT, "The scenario printed more than %u lines (limits.lines).", limits.lines);
}

void limits_check_ticks(Checkpoint drain, const Work *tick) {
  if (!is_endless(drain)) return;
  work_blame(tick);
  cut_run(STATUS_STARVATION, "process.nextTick callbacks keep queueing more (%u so far), so the loop gets no turn.",
          drain.count);
}

void limits_check_horizon(const Work *task) {
  if (task->ready.ns <= limits.horizon) return;
  work_blame(task);
  cut_run(STATUS_HORIZON, "Work is still waiting at the time horizon of %.0f s (limits.horizonMs).",
          (double)limits.horizon / 1e9);
}

void limits_begin_task(const Work *task) {
  uint64_t steps = meter_steps();
  if (is_late_repetition()) repeated_steps += steps - steps_at_task;
  steps_at_task = steps;
  task_repeats = task->generation > LONG_CHAIN;
  if (task->generation <= LONG_CHAIN / 2) backlog_of_short_chains = work_backlog();

  limits_check_horizon(task);
  if (task_repeats &&
      (repeated_steps > limits.work / REPETITION_SHARE || repeated_lines > limits.lines / REPETITION_SHARE)) {
    work_blame(task);
    cut_as_repeating();
  }
}
