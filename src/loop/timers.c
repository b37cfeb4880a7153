#include "loop/timers.h"
#include "loop/batches.h"
#include "loop/clock.h"
#include "loop/loop.h"
#include "loop/microtasks.h"
#include "loop/profile.h"
#include "loop/vector.h"

static const Nanos CLAMPED_DELAY = MS(4);
enum { SHORTEST_IMPRECISE_MS = 32 };

static VECTOR(Timer *) active; // by id - 1; NULL once cleared or spent
static Timer *firing;
static uint32_t firing_nesting; // an interval already has that of its next round

static Nanos delay_of(const Timer *timer) {
  Nanos delay = MS((Nanos)timer->delay_ms);
  uint32_t first_clamped = timer->repeats ? profile->first_clamped_interval : profile->first_clamped_timeout;
  return timer->nesting >= first_clamped && delay < CLAMPED_DELAY ? CLAMPED_DELAY : delay;
}

static uint8_t leeway_of(const Timer *timer) {
  return timer->delay_ms >= SHORTEST_IMPRECISE_MS ? profile->long_timer_leeway_ms : 0;
}

// Missed ticks are skipped, not made up.
static Instant next_tick(const Timer *timer, Nanos period) {
  if (profile->interval_restart == INTERVALS_ON_GRID)
    return instant_plus(instant_floor(loop_turn_start(), timer->work.ready, period), period);
  if (profile->interval_restart == INTERVALS_FROM_BATCH) return instant_plus(batches_start_of_running(), period);
  return chance_latency(instant_plus(loop_turn_start(), period), clock_stamp(), (Latency){0});
}

static void repeat(Timer *timer) {
  Nanos old_period = delay_of(timer);
  timer->nesting++;
  Nanos period = delay_of(timer) < profile->least_interval ? profile->least_interval : delay_of(timer);
  timer->work.leeway_ms = leeway_of(timer);
  bool leaves_grid = profile->interval_restart == INTERVALS_ON_GRID && period != old_period;
  if (period == 0 || leaves_grid || profile->interval_restart == INTERVALS_AFTER_FROM_END)
    task_post_delayed(&timer->work, SOURCE_TIMER, period);
  else
    task_post_timed(&timer->work, SOURCE_TIMER, next_tick(timer, period));
}

static void run_timer(Work *work) {
  Timer *timer = (Timer *)work;
  bool restarts_after = profile->interval_restart >= INTERVALS_AFTER_FROM_START;
  firing_nesting = timer->nesting;
  if (!timer->repeats)
    active.items[timer->id - 1] = NULL;
  else if (!restarts_after)
    repeat(timer);
  firing = timer;
  timer->owner->fire(timer);
  firing = NULL;
  if (!active.items[timer->id - 1])
    timer->owner->release(timer);
  else if (restarts_after)
    repeat(timer);
}

int32_t timer_start(Timer *timer, int32_t delay_ms) {
  static WorkKind timeout = {{"timeout"}, run_timer}, interval = {{"interval"}, run_timer};
  vector_push(&active, timer);
  timer->work.kind = timer->repeats ? &interval : &timeout;
  timer->id = (int32_t)active.count;
  timer->delay_ms = delay_ms < 0 ? 0 : delay_ms;
  timer->work.leeway_ms = leeway_of(timer);
  bool is_chained = firing && !(profile->microtasks_end_timer_chain && microtasks_running());
  timer->nesting = is_chained ? firing_nesting + 1 : 1;
  task_post_delayed(&timer->work, SOURCE_TIMER, delay_of(timer));
  return timer->id;
}

void timer_clear(int32_t id) {
  Timer *timer = id > 0 && (uint32_t)id <= active.count ? active.items[id - 1] : NULL;
  if (!timer) return;
  active.items[id - 1] = NULL;
  task_cancel(&timer->work);
  if (timer != firing) timer->owner->release(timer);
}
