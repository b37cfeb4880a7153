#include "loop/sources.h"
#include "loop/batches.h"
#include "loop/clock.h"
#include "loop/heap.h"
#include "loop/loop.h"
#include "loop/profile.h"

static Label labels[SOURCE_COUNT] = {
    [SOURCE_PARSER] = {"parser"},
    [SOURCE_TIMER] = {"timer"},
    [SOURCE_POSTED_MESSAGE] = {"posted-message"},
    [SOURCE_PORT] = {"port-message"},
    [SOURCE_BROADCAST] = {"broadcast"},
    [SOURCE_DOM_MANIPULATION] = {"dom-manipulation"},
    [SOURCE_NETWORK] = {"network"},
    [SOURCE_FILE] = {"file-reading"},
    [SOURCE_HISTORY] = {"history"},
    [SOURCE_USER_INTERACTION] = {"user-interaction"},
    [SOURCE_RENDERING] = {"rendering"},
    [SOURCE_INTERSECTION] = {"intersection-observer"},
    [SOURCE_IDLE] = {"idle"},
    [SOURCE_RUN_LOOP] = {"run-loop"},
    [SOURCE_BACKGROUND] = {"background"},
    [SOURCE_BACKGROUND_YIELD] = {"background-continuation"},
    [SOURCE_USER_VISIBLE] = {"user-visible"},
    [SOURCE_USER_VISIBLE_YIELD] = {"user-visible-continuation"},
    [SOURCE_USER_BLOCKING] = {"user-blocking"},
    [SOURCE_USER_BLOCKING_YIELD] = {"user-blocking-continuation"},
};

static struct {
  WorkList posted;
  WorkHeap waiting;
} sources[SOURCE_COUNT];
static WorkHeap lenient_timers; // those with a leeway
static uint32_t occupied;       // a bit for each source that has tasks
static uint32_t last_sequence, task_count;

Label *source_label(Source source) { return &labels[source]; }

static WorkHeap *heap_for(const Work *task) {
  return task->leeway_ms ? &lenient_timers : &sources[task->source].waiting;
}
static bool has_waiting(Source source) {
  return sources[source].waiting.count || (source == SOURCE_TIMER && lenient_timers.count);
}

static void enqueue(Work *task, Source source, Arrival arrival, Instant ready) {
  if (!task->id) work_announce(task, &labels[source], arrival == ARRIVAL_POSTED ? NOT_WAITING : ready.ns);
  task_count++;
  task->generation++;
  task->source = source;
  task->arrival = arrival;
  task->ready = ready;
  task->queued_in_turn = loop_turn_start();
  task->sequence = ++last_sequence;
  task->place = arrival == ARRIVAL_POSTED ? PLACE_LIST : PLACE_HEAP;
  if (task->place == PLACE_LIST)
    work_list_append(&sources[source].posted, task);
  else
    heap_insert(heap_for(task), task);
  occupied |= 1U << source;
  clock_spend(profile->post_cost);
}

void task_post(Work *task, Source source) {
  enqueue(task, source, ARRIVAL_POSTED, clock_stamp());
  batches_note_queued(task);
}

void task_post_timed(Work *task, Source source, Instant due) { enqueue(task, source, ARRIVAL_TIMED, due); }
void task_post_outside(Work *task, Source source, Instant arrival) { enqueue(task, source, ARRIVAL_OUTSIDE, arrival); }

void task_post_delayed(Work *task, Source source, Nanos delay) {
  if (delay == 0 && profile->zero_timers_are_posted)
    task_post(task, source);
  else
    task_post_timed(task, source, instant_plus(clock_stamp(), delay));
  if (delay % MS(1) == 0 && delay <= MS(INT32_MAX)) task->delay_ms = (uint32_t)(delay / MS(1));
  if (delay == 0) batches_note_queued(task);
}

void task_post_after(Work *task, Source source, Latency latency) {
  Instant now = clock_stamp();
  task_post_outside(task, source, chance_latency(now, now, latency));
}

void task_remove(Work *task) {
  Source source = task->source;
  if (task->place == PLACE_LIST)
    work_list_remove(&sources[source].posted, task);
  else
    heap_remove(heap_for(task), task);
  task->place = PLACE_NOWHERE;
  task_count--;
  if (!sources[source].posted.first && !has_waiting(source)) occupied &= ~(1U << source);
}

void task_cancel(Work *task) {
  if (!task_is_queued(task)) return;
  task_remove(task);
  batches_note_cancelled(task);
  work_cancelled(task);
}

void task_move(Work *task, Source source) {
  uint32_t generation = task->generation;
  task_cancel(task);
  work_announce(task, &labels[source], task->arrival == ARRIVAL_POSTED ? NOT_WAITING : task->ready.ns);
  task_count++;
  task->generation = generation;
  task->source = source;
  task->place = task->arrival == ARRIVAL_POSTED ? PLACE_LIST : PLACE_HEAP;
  if (task->place == PLACE_LIST)
    work_list_insert_by_age(&sources[source].posted, task);
  else
    heap_insert(heap_for(task), task);
  occupied |= 1U << source;
}

// A timer with a leeway lets a precise one that is due within it go first. But if it had expired when the task that set
// the precise one began, it is in the queue already.
static Work *first_timer(Work *precise, Work *lenient) {
  if (!precise || !lenient) return precise ? precise : lenient;
  bool overtakes = instant_before(precise->ready, instant_plus(lenient->ready, MS(lenient->leeway_ms))) &&
                   (precise->sequence < lenient->sequence || instant_before(precise->queued_in_turn, lenient->ready));
  return overtakes ? precise : lenient;
}

Work *source_first_waiting(Source source) {
  Work *first = heap_first(&sources[source].waiting);
  return source == SOURCE_TIMER ? first_timer(first, heap_first(&lenient_timers)) : first;
}

uint32_t sources_candidates(Work *candidates[MOST_CANDIDATES]) {
  uint32_t count = 0;
  for (uint32_t left = occupied; left; left &= left - 1) {
    Source source = __builtin_ctz(left);
    if (sources[source].posted.first) candidates[count++] = sources[source].posted.first;
    if (has_waiting(source)) candidates[count++] = source_first_waiting(source);
  }
  return count;
}

uint32_t sources_task_count(void) { return task_count; }
WorkHeap *source_waiting(Source source) { return &sources[source].waiting; }
uint32_t sources_last_sequence(void) { return last_sequence; }
uint32_t sources_take_sequence(void) { return ++last_sequence; }
