#include "loop/node/timer_lists.h"
#include "loop/chance.h"
#include "loop/clock.h"
#include "loop/heap.h"
#include "loop/limits.h"
#include "loop/node/drain.h"
#include "loop/node/millisecond_clock.h"
#include "loop/node/phases.h"
#include "loop/node/version.h"

struct TimerList {
  Work place; // in the heap: `ready` is the expiry, and `sequence` is Node's list id
  WorkList timers;
  int32_t duration_ms;
  TimerList *same_bucket;
};

static WorkHeap by_expiry;
static struct {
  TimerList **buckets;
  uint32_t size;
} by_duration;
static TimerList *running_list;
static NodeTimer *picked; // to run after the drain
static uint32_t last_list_id, referenced_count, passes;
static Instant callback_start, last_awaited;

typedef struct {
  bool happened;
  Instant at;
} ClockLook;
// After a pass, libuv's one timer is set at least 1 ms past the pass's last look at the clock: RunTimers in src/env.cc.
static ClockLook last_look, last_look_of_pass, armed;

static TimerList **slot_of(int32_t duration_ms) {
  TimerList **slot = &by_duration.buckets[(uint32_t)duration_ms % by_duration.size];
  while (*slot && (*slot)->duration_ms != duration_ms) slot = &(*slot)->same_bucket;
  return slot;
}

static void make_room_for_a_list(void) {
  if (by_expiry.count < by_duration.size) return;
  mem_free(by_duration.buckets);
  by_duration.size = 2 * by_duration.size + 7;
  by_duration.buckets = mem_zeroed(by_duration.size * sizeof(TimerList *));
  for (uint32_t i = 0; i < by_expiry.count; i++) {
    TimerList *list = (TimerList *)by_expiry.items[i];
    list->same_bucket = NULL;
    *slot_of(list->duration_ms) = list;
  }
}

// The search may rely on the duration only if the expiry counts from now: see heap_rivals().
static void schedule(TimerList *list, Instant expiry, bool counts_from_now) {
  list->place.ready = expiry;
  list->place.sequence = ++last_list_id;
  list->place.place = PLACE_HEAP;
  heap_insert(&by_expiry, &list->place);
  if (counts_from_now) list->place.delay_ms = (uint32_t)list->duration_ms;
}

static void drop(TimerList *list) {
  *slot_of(list->duration_ms) = list->same_bucket;
  heap_remove(&by_expiry, &list->place);
  list->place.place = PLACE_NOWHERE;
  if (list != running_list) mem_free(list);
}

static void take_out(NodeTimer *timer) {
  work_list_remove(&timer->list->timers, &timer->work);
  timer->list = NULL;
  referenced_count -= timer->referenced;
}

static void insert(NodeTimer *timer, Instant start, bool starts_now) {
  static Label queue = {"timer"};
  if (timer->list) {
    take_out(timer);
    work_cancelled(&timer->work);
  }
  timer->work.ready = instant_plus(start, MS((Nanos)timer->duration_ms));
  node_announce_task(&timer->work, &queue, timer->work.ready.ns);

  make_room_for_a_list();
  TimerList **slot = slot_of(timer->duration_ms);
  if (!*slot) {
    *slot = NEW(TimerList);
    (*slot)->duration_ms = timer->duration_ms;
    schedule(*slot, timer->work.ready, starts_now);
  }
  timer->list = *slot;
  timer->pass = passes;
  work_list_append(&timer->list->timers, &timer->work);
  referenced_count += timer->referenced;
}

static Instant look_at_clock(void) {
  last_look = (ClockLook){true, millisecond_clock_read(clock_stamp())};
  return last_look.at;
}

void node_timer_start(NodeTimer *timer) { insert(timer, look_at_clock(), true); }
void node_timer_repeat(NodeTimer *timer) { insert(timer, callback_start, false); }

// Node leaves the emptied list of an unreferenced timer in place.
void node_timer_stop(NodeTimer *timer) {
  TimerList *list = timer->list;
  if (timer == picked) picked = NULL;
  if (timer->list) {
    take_out(timer);
    work_cancelled(&timer->work);
  } else if (running_list && running_list->duration_ms == timer->duration_ms) {
    list = running_list;
  }
  if (list && timer->referenced && !list->timers.first && list->place.place == PLACE_HEAP) drop(list);
}

void node_timer_set_ref(NodeTimer *timer, bool referenced) {
  if (timer->list) referenced_count += referenced - timer->referenced;
  timer->referenced = referenced;
}

bool timer_lists_are_empty(void) { return !by_expiry.count; }
bool timer_lists_keep_loop_alive(void) { return referenced_count; }

Instant timer_lists_next_wake(void) {
  Instant expiry = heap_first(&by_expiry)->ready;
  if (!last_look_of_pass.happened || instant_before(last_look_of_pass.at, expiry)) return expiry;
  return instant_plus(last_look_of_pass.at, MS(1));
}

Instant timer_lists_last_awaited(void) { return last_awaited; }
bool timer_lists_are_due(Instant now) { return !instant_before(now, timer_lists_next_wake()); }

Instant timer_lists_wait(void) {
  const Work *first = ((TimerList *)heap_first(&by_expiry))->timers.first;
  if (first) limits_check_horizon(first);
  return clock_wait_until(timer_lists_next_wake());
}

static const Nanos SHORT_PASS = US(100);
static Nanos unstalled_at_now;
static Nanos unstalled_time(void) { return clock_now().ns - chance_time_lost(); }

// If nothing else could run before it, a timer need not be asked whether it is due in this pass or the next.
// That moves the time of the pass forward, so it is done only while the pass has taken next to no time of its own.
static bool has_no_rival(const NodeTimer *timer) {
  if (unstalled_time() - unstalled_at_now > SHORT_PASS) return false;
  if (!timer->referenced || timer->pass == passes || !node_only_timers_are_left() ||
      by_expiry.items[0] != &timer->list->place)
    return false;
  for (uint32_t child = 1; child <= 2 && child < by_expiry.count; child++) {
    Instant other = by_expiry.items[child]->ready;
    if (!instant_before(timer->work.ready, other) || !instant_before(clock_now(), other)) return false;
  }
  return true;
}

// Node picks the next timer before this drain, so one that is due runs even if the drain refreshes it. False if
// something threw. Otherwise `picked` is that timer, unless it was cleared.
static bool drain_before(NodeTimer *timer) {
  picked = timer;
  return node_drain();
}

// The drain that ends a pass and the wait for the next, in one. Returns the timer that is next, or NULL.
static NodeTimer *after_quiet_drain(TimerList *list, Instant due, uint32_t id, Instant *now) {
  if (picked && picked->work.id != id && !instant_before(*now, due)) return picked;
  picked = NULL;
  NodeTimer *timer = (NodeTimer *)list->timers.first;
  if (timer && has_no_rival(timer)) {
    limits_check_horizon(&timer->work);
    *now = clock_wait_until(last_awaited = timer->work.ready);
    unstalled_at_now = unstalled_time();
  }
  return timer;
}

// listOnTimeout: every due timer of the list runs before any of another list. False if something threw.
static bool run_list(TimerList *list, Instant *now) {
  static Label earliest = {"timer-list-due"}, same_list = {"same-timer-list"};
  for (bool ran_one = false; list->timers.first; ran_one = true) {
    NodeTimer *timer = (NodeTimer *)list->timers.first;
    Instant due = timer->work.ready;
    if (ran_one && has_no_rival(timer)) {
      uint32_t id = timer->work.id;
      if (!drain_before(timer)) return false;
      timer = after_quiet_drain(list, due, id, now);
      if (!timer) break;
      if (timer != picked) due = timer->work.ready;
    }
    if (instant_before(*now, due)) {
      heap_remove(&by_expiry, &list->place);
      schedule(list, due, false);
      return true;
    }
    if (ran_one && !drain_before(timer)) return false;
    if (ran_one && !picked) continue;
    take_out(timer);
    millisecond_clock_passed(due);
    if (timer->repeats) callback_start = look_at_clock();
    if (!node_run_task(&timer->work, ran_one ? &same_list : &earliest)) return false;
  }
  if (list->place.place == PLACE_HEAP) drop(list);
  return true;
}

// processTimers. After an exception Node calls it again, so the next timer runs with no drain before it.
static void run_pass(Instant now) {
  passes++;
  unstalled_at_now = unstalled_time();
  last_look.happened = false;
  bool drain_first = false;
  do {
    TimerList *list = running_list = (TimerList *)heap_first(&by_expiry);
    drain_first = (!drain_first || node_drain()) && run_list(list, &now);
    running_list = NULL;
    if (list->place.place == PLACE_NOWHERE) mem_free(list);
  } while (by_expiry.count && !instant_before(now, heap_first(&by_expiry)->ready));
  last_look_of_pass = last_look;
  last_look.happened = false;
  armed = by_expiry.count ? (ClockLook){true, by_expiry.items[0]->ready} : (ClockLook){0};
  node_drain();
}

// libuv's timer stays set for a list that the drain has since emptied.
static bool drain_found_timers_due(void) {
  if (!last_look.happened || !by_expiry.count) return false;
  if (timer_lists_are_due(last_look.at)) return true;
  bool rested = !last_look_of_pass.happened || instant_before(last_look_of_pass.at, last_look.at);
  return armed.happened && !instant_before(last_look.at, armed.at) && rested && timer_lists_are_due(clock_now());
}

void timer_lists_run(Instant now) {
  node_enter_phase("timers");
  run_pass(now);
  while (node_version.repeats_timers_pass && drain_found_timers_due()) run_pass(clock_stamp());
}
