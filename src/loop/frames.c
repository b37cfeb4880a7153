// The display ticks on a grid whose phase is chance. A frame is a task that arrives at a tick, or catches up with one.
#include "loop/frames.h"
#include "loop/clock.h"
#include "loop/loop.h"
#include "loop/profile.h"
#include "loop/shortcuts.h"
#include <stdio.h>

static void run_frame(Work *work);

static WorkKind frame_kind = {{"frame"}, run_frame};
static Work frame = {&frame_kind};
static void (*steps[FRAME_STEP_COUNT])(void);
static Nanos period = MS(1000) / 60;
static Instant tick;       // of the running or last frame
static Instant aimed_tick; // of the requested frame, unless it is late
static Instant last_end;
static bool first_is_placed, has_run, was_immediate, running, paints_matter, paint_was_skipped, last_overran,
    lost_priority;
static FrameStep running_step;

void frames_set_rate(double per_second) { period = (Nanos)(1e9 / per_second); }
void frames_note_paints_matter(void) {
  paints_matter = true;
  shortcut_rule_out(SHORTCUT_PAINTS);
}

void frames_set_step(FrameStep step, void (*run)(void)) { steps[step] = run; }
const Work *frame_pending(void) { return task_is_queued(&frame) ? &frame : NULL; }
bool frame_lost_priority(void) { return lost_priority; }
Instant frame_time(void) { return tick; }
Instant frame_next_tick(void) { return instant_plus(tick, period); }
Instant frame_last_end(void) { return last_end; }

// The last frame of the page before this one is a while ago.
Instant frame_waiting_since(void) { return has_run ? last_end : (Instant){-period}; }

static Nanos within_period(Nanos span) { return span < period ? span : period; }

static Instant some_time_after(Instant now, Nanos usual) {
  return chance_latency(now, now, (Latency){0, within_period(usual), period});
}

static void aim(Instant at_tick, Instant arrival) {
  aimed_tick = at_tick;
  bool may_be_late = profile->frames_may_be_late && chance_counts(FORMAT_S2);
  task_post_outside(&frame, SOURCE_RENDERING, may_be_late ? chance_stall_elsewhere(arrival) : arrival);
}

static void aim_at(Instant at_tick) { aim(at_tick, at_tick); }

static void catch_up(Instant missed_tick, Instant now) {
  aim(missed_tick, some_time_after(now, profile->frame_catch_up));
}

// A frame cannot be sent for while the last one is still running.
static void follow_running_frame(void) {
  bool overran = (profile->frame_catch_up || profile->overrunning_frames_lose_priority) &&
                 !instant_before(last_end, frame_next_tick());
  // The frame that comes at once after a pause is not the display's, and is usually let off.
  bool is_let_off = was_immediate || profile->first_overrun_is_let_off;
  lost_priority =
      overran && profile->overrunning_frames_lose_priority && (last_overran || chance_pick(2) == is_let_off);
  was_immediate = false;
  last_overran = overran;
  if (lost_priority)
    aim(frame_next_tick(), last_end);
  else if (overran && profile->frame_catch_up)
    catch_up(frame_next_tick(), last_end);
  else
    aim_at(frame_next_tick());
}

static void mark_dropped(Nanos span) {
  static Label dropped = {"frames-dropped"};
  char count[24];
  snprintf(count, sizeof count, "%lld", (long long)(span / period));
  trace_mark(&dropped, text_of(count), 0);
}

static void run_frame(Work *work) {
  tick = instant_floor(loop_turn_start(), aimed_tick, period);
  if (tick.ns > aimed_tick.ns) mark_dropped(tick.ns - aimed_tick.ns);
  running = has_run = true;
  for (running_step = 0; running_step < FRAME_STEP_COUNT; running_step++)
    if (steps[running_step]) steps[running_step]();
  running = false;
  last_end = clock_now();
  if (frame.id)
    follow_running_frame();
  else
    last_overran = lost_priority = false;
}

// Every page gets a frame as it loads. It is placed only once something depends on it.
static void place_first(void) {
  if (first_is_placed) return;
  first_is_placed = true;
  tick = last_end =
      chance_latency((Instant){0}, (Instant){0}, (Latency){0, within_period(profile->first_frame), 2 * period});
  has_run = instant_before(tick, loop_turn_start());
  if (!has_run) aim_at(tick);
}

// Chromium's compositor goes on listening for one tick after a frame, and lets the next go by.
static void request_after_pause(Instant now) {
  bool listens = !profile->frame_after_pause_is_immediate;
  was_immediate = !listens;
  if (listens && !profile->frame_catch_up) {
    aim_at(some_time_after(now, profile->tick_after_pause));
  } else if (listens && instant_before(now, instant_plus(tick, 2 * period))) {
    catch_up(frame_next_tick(), now);
  } else if (listens && instant_before(now, instant_plus(tick, 3 * period)) && chance_pick(2) == 0) {
    aim_at(instant_plus(tick, 3 * period));
  } else {
    catch_up(instant_plus(some_time_after(now, profile->tick_after_pause), -period), now);
  }
}

void frames_expect_first(void) {
  shortcut_rule_out(SHORTCUT_PAINTS);
  place_first();
}

static void request(bool observable) {
  if (observable) {
    shortcut_rule_out(SHORTCUT_PAINTS);
  } else if (shortcut_applies(SHORTCUT_PAINTS)) {
    paint_was_skipped = true;
    return;
  }
  place_first();
  if (frame.id) return;
  if (running) {
    work_announce(&frame, source_label(SOURCE_RENDERING), frame_next_tick().ns);
    return;
  }
  Instant now = clock_stamp();
  if (instant_before(now, frame_next_tick()))
    aim_at(frame_next_tick());
  else
    request_after_pause(now);
}

void frame_request(void) { request(true); }
void frame_request_paint(void) { request(false); }

void frames_wait_out_skipped_paint(void) {
  if (paint_was_skipped) clock_wait_until(some_time_after(clock_now(), 0));
  paint_was_skipped = false;
}

void frame_request_step(FrameStep step, void (*run)(void)) {
  steps[step] = run;
  if (!running || running_step >= step) request(step != FRAME_PAINT || paints_matter);
}
