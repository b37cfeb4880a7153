#include "loop/node/phases.h"
#include "loop/clock.h"
#include "loop/limits.h"
#include "loop/node/drain.h"
#include "loop/node/immediates.h"
#include "loop/node/port_handles.h"
#include "loop/node/thread_pool.h"
#include "loop/node/timer_lists.h"

// From the end of the entry script to the loop's first look at the clock. It decides whether a 1 ms timer beats an
// immediate, and usually it does.
static const Latency START_UP = {0, MS(1), MS(3)};

void node_loop_start(Work *entry) {
  static Label queue = {"entry"}, rule = {"entry-first"};
  node_announce_task(entry, &queue, NOT_WAITING);
  node_run_task(entry, &rule);
  node_drain();
  if (node_loop_is_alive()) clock_wait_until(chance_latency(clock_now(), clock_now(), START_UP));
}

bool node_loop_is_alive(void) {
  return timer_lists_keep_loop_alive() || immediates_keep_loop_alive() || port_handles_keep_loop_alive() ||
         io_is_pending();
}

bool node_only_timers_are_left(void) { return immediates_are_empty() && !port_handles_are_busy() && !io_is_pending(); }

// With nothing else to run, the loop would sleep until the first timer, so there is no need to ask whether it is due.
static void timers_phase(void) {
  if (timer_lists_are_empty()) return;
  bool sleeps = node_only_timers_are_left() && node_loop_is_alive();
  Instant now = sleeps ? timer_lists_wait() : clock_stamp();
  if (sleeps || timer_lists_are_due(now)) timer_lists_run(now);
}

// False if nothing will ever wake it.
static bool sleep_until_work(void) {
  Work *io = io_first();
  if (io && (timer_lists_are_empty() || !instant_before(timer_lists_next_wake(), io->ready))) {
    limits_check_horizon(io);
    clock_wait_until(io->ready);
  } else if (timer_lists_are_empty()) {
    return false;
  } else if (!node_only_timers_are_left()) {
    timer_lists_wait();
  }
  return true;
}

static bool poll_phase(void) {
  node_enter_phase("poll");
  bool may_sleep = node_loop_is_alive() && !immediates_keep_loop_alive() && !port_handles_are_busy();
  if (may_sleep && !immediates_are_empty()) shortcut_rule_out(SHORTCUT_TRIPS); // any trip would wake the loop for them
  if (may_sleep && !sleep_until_work()) return false;
  if (!io_is_pending() && !port_handles_are_busy() && !node_drain_is_owed()) return true;
  port_handles_begin_poll();
  if (io_is_pending()) io_run(may_sleep ? clock_now() : clock_stamp());
  port_handles_deliver();
  return true;
}

// A whole turn follows even if the loop has nothing to keep it alive. But a timer that was slept for really ran at the
// end of that turn. False if the loop is done.
static bool first_timers_phase(void) {
  if (timer_lists_are_empty()) return true;
  Instant start = clock_now(), wake = timer_lists_next_wake();
  timers_phase();
  if (node_loop_is_alive()) return true;
  bool has_work = !timer_lists_are_empty() || !immediates_are_empty() || port_handles_are_busy();
  return has_work && !instant_before(start, wake) && !instant_before(start, timer_lists_last_awaited());
}

// Since libuv 1.45 timers end a turn, with one more pass before the first. The pending, idle and prepare phases have
// no work that a scenario can see.
LoopState node_loop_take_turn(void) {
  static bool is_turning;
  if (!is_turning) {
    is_turning = node_loop_is_alive() && first_timers_phase();
  } else {
    if (!poll_phase()) return LOOP_IS_STUCK;
    immediates_run();
    port_handles_finish_closing();
    timers_phase();
    is_turning = node_loop_is_alive();
  }
  return is_turning ? LOOP_GOES_ON : LOOP_IS_EMPTY;
}
