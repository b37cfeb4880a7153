// One task of the lowest priority starts the periods, and runs one callback each time. Chromium's is idle_helper.cc.
#include "loop/idle.h"
#include "loop/clock.h"
#include "loop/frames.h"
#include "loop/loop.h"
#include "loop/profile.h"
#include "loop/vector.h"

static const Nanos LONGEST_PERIOD = MS(50);
// How long the engine takes to find that it is idle.
static const Latency NOTICING = {0, US(500), LONGEST_PERIOD};

static void take_turn(Work *work);

static WorkKind turn_kind = {{"idle-period"}, take_turn};
static Work turn = {&turn_kind};
static VECTOR(IdleCallback *) callbacks; // by handle - 1; NULL once run or cancelled
static WorkList waiting;
static struct {
  Instant deadline;
  uint32_t last_handle; // later callbacks wait for another period
  bool follows_frame;
} period;
static Nanos used_tick = -1; // of the last frame that a period followed

static bool period_has_callbacks(void) {
  return waiting.first && ((IdleCallback *)waiting.first)->handle <= period.last_handle;
}

static void forget(IdleCallback *callback) {
  callbacks.items[callback->handle - 1] = NULL;
  work_list_remove(&waiting, &callback->work);
  task_cancel(&callback->timeout.work);
  if (!waiting.first) task_cancel(&turn);
}

static void wait_until(Instant instant) { task_post_outside(&turn, SOURCE_IDLE, instant); }

static bool any_frame_ran(void) { return instant_before(frame_time(), frame_last_end()); }

// While the page loads, the engine may not know yet that a frame is coming.
static bool waits_for_requested_frame(void) {
  return profile->idle_follows_frames && (any_frame_ran() || chance_pick(2) == 0);
}

// False if it has to wait.
static bool start_period(Instant now) {
  const Work *frame = frame_pending(), *timer = source_first_waiting(SOURCE_TIMER);
  Instant deadline = instant_plus(now, LONGEST_PERIOD);
  bool follows_frame = profile->idle_follows_frames && frame_time().ns != used_tick &&
                       instant_before(now, frame_next_tick()) && any_frame_ran();
  if (follows_frame) {
    used_tick = frame_time().ns;
    deadline = frame_next_tick();
  } else if (frame && waits_for_requested_frame()) {
    wait_until(frame->ready);
    return false;
  } else {
    if (frame && instant_before(frame->ready, deadline)) deadline = frame->ready;
    if (timer && instant_before(timer->ready, deadline)) deadline = timer->ready;
    // By the standard, that frame or timer may be late by any amount.
    bool may_start_anyway = profile->chooses_freely && chance_counts(FORMAT_S2);
    if (!may_start_anyway && instant_before(deadline, instant_plus(now, profile->shortest_idle_period))) {
      wait_until(instant_plus(now, profile->shortest_idle_period));
      return false;
    }
  }
  period.deadline = deadline;
  period.last_handle = callbacks.count - profile->newest_idle_callback_waits;
  period.follows_frame = follows_frame;
  return true;
}

static void take_turn(Work *work) {
  static Label rule = {"idle-callbacks-in-order"};
  Instant now = loop_turn_start();
  bool period_goes_on = period_has_callbacks() && instant_before(now, period.deadline);
  if (!period_goes_on && !start_period(now)) return;

  IdleCallback *callback = (IdleCallback *)waiting.first;
  forget(callback);
  callback->deadline = period.deadline;
  work_run(&callback->work, &rule);

  task_cancel(&turn);
  if (period_has_callbacks() || (waiting.first && period.follows_frame))
    task_post(&turn, SOURCE_IDLE);
  else if (waiting.first)
    wait_until(period.deadline);
}

static void time_out(Work *work) {
  static Label rule = {"idle-timeout"};
  IdleCallback *callback = ((IdleTimeout *)work)->callback;
  forget(callback);
  callback->deadline = loop_turn_start();
  callback->timed_out = true;
  work_run(&callback->work, &rule);
}

uint32_t idle_request(IdleCallback *callback, Nanos timeout) {
  static Label queue = {"idle-callbacks"};
  static WorkKind timeout_kind = {{"idle-timeout"}, time_out};
  work_announce(&callback->work, &queue, NOT_WAITING);
  callback->work.generation++;
  vector_push(&callbacks, callback);
  callback->handle = callbacks.count;
  work_list_append(&waiting, &callback->work);
  callback->timeout = (IdleTimeout){{&timeout_kind, callback->work.callback}, callback};
  if (timeout) task_post_delayed(&callback->timeout.work, SOURCE_TIMER, timeout);
  if (profile->idle_follows_frames) frames_expect_first();
  if (!task_is_queued(&turn)) task_post_after(&turn, SOURCE_IDLE, NOTICING);
  return callback->handle;
}

IdleCallback *idle_cancel(uint32_t handle) {
  IdleCallback *callback = handle > 0 && handle <= callbacks.count ? callbacks.items[handle - 1] : NULL;
  if (!callback) return NULL;
  forget(callback);
  work_cancelled(&callback->work);
  return callback;
}
