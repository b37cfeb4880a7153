#include "loop/limits.h"
#include "loop/clock.h"
#include "loop/cut.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/report.h"

// Code that shows no sign of ending gets only a share of the budget: a loop with no way out, or a checkpoint with this
// many microtasks that count nothing.
enum { MANY_MICROTASKS = 10000, ENDLESS_SHARE = 4 };
enum { STEPS_BETWEEN_LOOKS_AT_LOOPS = 1 << 20 };
// Work repeats when it comes at the end of a long chain of tasks. After the first seconds it has its own share of
// the work and of the lines, so that an endless animation stops early however heavy its frames are.
enum { LONG_CHAIN = 16, REPETITION_SHARE = 16 };
static const Nanos FIRST_SECONDS = MS(10000);
// A clock or an animation keeps up with itself. Work that doubles has passed this backlog before its chain is long.
enum { PILE = 50000 };

static Limits limits = {UINT64_MAX / 2, INT64_MAX, UINT32_MAX};
static uint64_t steps_at_start, steps_at_task, repeated_steps;
static uint64_t steps_at_counting, steps_at_look, steps_outside_endless_loop;
static uint32_t repeated_lines;
static int32_t backlog_of_short_chains;
static bool task_repeats;

void limits_start(Limits given) {
  limits = given;
  steps_at_start = steps_at_task = steps_at_look = steps_outside_endless_loop = meter_work();
}

static double seconds_now(void) { return (double)clock_now().ns / 1e9; }

static bool is_late_repetition(void) { return task_repeats && clock_now().ns > FIRST_SECONDS; }

static _Noreturn void cut_as_repeating(void) {
  if (work_backlog() - backlog_of_short_chains > PILE)
    cut_run(STATUS_LIMIT, "Callbacks are queued faster than they run, so they pile up (%d are waiting).",
            work_backlog());
  cut_run(STATUS_HORIZON, "This keeps repeating, so the run stops after %.1f s of virtual time.", seconds_now());
}

static bool has_used(uint64_t share, uint64_t since) { return meter_work() - since > limits.work / share; }

static bool is_starving(Checkpoint checkpoint) {
  if (checkpoint.count < MANY_MICROTASKS || !has_used(ENDLESS_SHARE, checkpoint.steps_at_start)) return false;
  return has_used(ENDLESS_SHARE, steps_at_counting) || has_used(1, steps_at_start);
}

static bool is_stuck_in_loop(uint64_t steps) {
  if (steps - steps_at_look < STEPS_BETWEEN_LOOKS_AT_LOOPS) return false;
  if (steps_at_task > steps_at_look || !work_hooks.is_in_endless_loop || !work_hooks.is_in_endless_loop())
    steps_outside_endless_loop = steps;
  steps_at_look = steps;
  return has_used(ENDLESS_SHARE, steps_outside_endless_loop);
}

static _Noreturn void cut_as_starving(Checkpoint checkpoint) {
  cut_run(STATUS_STARVATION, "Microtasks keep queueing microtasks (%u so far), so no task or frame gets a turn.",
          checkpoint.count);
}

void limits_check_work(void) {
  uint64_t steps = meter_work();
  Checkpoint checkpoint = microtasks_progress();
  if (meter_saw_counting) steps_at_counting = steps;
  meter_saw_counting = false;
  if (is_starving(checkpoint)) cut_as_starving(checkpoint);
  bool is_spent = has_used(1, steps_at_start);
  if (is_spent ? has_used(2, steps_at_task) : is_stuck_in_loop(steps))
    cut_run(STATUS_HANG, "This code did not yield to the event loop within the work limit (limits.work).");
  if (!is_spent) return;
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
  if (!is_starving(drain)) return;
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
  uint64_t steps = meter_work();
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
