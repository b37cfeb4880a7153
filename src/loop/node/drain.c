#include "loop/node/drain.h"
#include "loop/clock.h"
#include "loop/limits.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/profile.h"

enum { NANOS_PER_TICK = 60 };

bool (*node_process_rejections)(void);
static WorkList ticks;
static bool callback_threw, drain_was_cut;
static const char *unmarked_phase;

void tick_queue(Work *tick) {
  static Label label = {"next-tick"};
  work_announce(tick, &label, NOT_WAITING);
  work_list_append(&ticks, tick);
}

void node_callback_threw(void) {
  callback_threw = true;
  shortcut_rule_out(SHORTCUT_TRIPS); // any trip would now end in the drain that is owed
}

bool node_drain_is_owed(void) { return drain_was_cut; }

bool node_run_callback(Work *work, Label *rule) {
  callback_threw = false;
  work_run(work, rule);
  drain_was_cut |= callback_threw;
  return !callback_threw;
}

bool node_drain(void) {
  static Label rule = {"ticks-first"};
  Checkpoint progress = {0, meter_work()};
  drain_was_cut = false;
  do {
    for (Work *tick; (tick = work_list_take(&ticks)); progress.count++) {
      limits_check_ticks(progress, tick);
      clock_spend(NANOS_PER_TICK);
      if (!node_run_callback(tick, &rule)) return false;
    }
    microtasks_checkpoint();
  } while (ticks.first || (node_process_rejections && node_process_rejections()));
  clock_end_computation();
  return !drain_was_cut;
}

void node_enter_phase(const char *name) { unmarked_phase = name; }

bool node_run_task(Work *task, Label *rule) {
  static Label phase = {"phase"};
  limits_begin_task(task);
  if (unmarked_phase) trace_mark(&phase, text_of(unmarked_phase), 0);
  unmarked_phase = NULL;
  clock_spend(profile->task_cost);
  return node_run_callback(task, rule);
}

void node_run_and_drain(Work *task, Label *rule) {
  if (node_run_task(task, rule)) node_drain();
}

void node_announce_task(Work *task, Label *queue, Nanos due) {
  if (!task->id) work_announce(task, queue, due);
  task->generation++;
  clock_spend(profile->post_cost);
}
