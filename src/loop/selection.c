// Tasks are never moved to a "ready" list. Two are compared only when they compete, so the search branches only there.
#include "loop/selection.h"
#include "loop/batches.h"
#include "loop/clock.h"
#include "loop/free_choice.h"
#include "loop/heap.h"
#include "loop/limits.h"
#include "loop/priorities.h"
#include "loop/profile.h"

static const Nanos LONG_TASK = MS(1);

static Label only_task = {"only-task"}, oldest_first = {"oldest-first"}, waited = {"waited-for-it"},
             higher_priority = {"higher-priority"}, starvation_guard = {"timers-yield"}, same_batch = {"same-batch"},
             free_choice = {"free-choice"}, before_frame = {"frame-yields"};

static uint32_t timed_in_a_row; // while a posted task was waiting
static Instant long_task_start, long_task_end;
static Instant last_starts[2]; // of the last task, and of the one before
static Nanos lost_before_task;

// What may go either way is picked once in a turn, and only when it matters.
typedef enum { UNPICKED, USUAL, UNUSUAL } Pick;
static Pick guard_turn, frame_turn;

static bool is_unusual(Pick *pick) {
  if (*pick == UNPICKED) *pick = chance_counts(FORMAT_S2) && chance_pick(2) ? UNUSUAL : USUAL;
  return *pick == UNUSUAL;
}

static bool guard_acts(void) { return (timed_in_a_row >= profile->most_timers_in_a_row) != is_unusual(&guard_turn); }

// The engine's own tasks count too. One of its timers makes the guard act a turn early, and several may expire during a
// long task. One of its posted tasks takes the turn that the guard frees, as several do while a page loads.
static bool must_yield(const Work *timed) {
  uint32_t most = profile->most_timers_in_a_row;
  if (!most || !timed_in_a_row) return false;
  if (timed_in_a_row + 1 < most && !(long_task_end.ns && instant_before(timed->ready, long_task_end))) return false;
  return guard_acts();
}

// Where timers are only looked at between tasks, whatever is queued during a task overtakes those that expire in it.
// Timers that were set together count as expired together: timer-equal-delays-then-zero.js.
static bool overtakes_timer(const Work *other, const Work *timed) {
  if (other->arrival == ARRIVAL_POSTED)
    return instant_before(instant_plus(other->queued_in_turn, profile->timer_lateness), timed->ready) ||
           must_yield(timed);
  if (work_ready_before(other, timed)) return true;
  return long_task_end.ns && instant_before(other->ready, long_task_end) &&
         instant_before(long_task_start, timed->ready);
}

static bool is_older(const Work *a, const Work *b) {
  if (a->arrival == ARRIVAL_POSTED && b->arrival == ARRIVAL_POSTED) return a->sequence < b->sequence;
  if (profile->timers_expire_between_tasks && (a->arrival == ARRIVAL_TIMED) != (b->arrival == ARRIVAL_TIMED))
    return b->arrival == ARRIVAL_TIMED ? overtakes_timer(a, b) : !overtakes_timer(b, a);
  return work_ready_before(a, b);
}

// From the display's tick to the frame takes two more trips round the thread's loop, so busy tasks get two turns.
// Other work of the engine's may have made those trips already.
static bool frame_yields_to(const Work *frame, const Work *other) {
  return frame->source == SOURCE_RENDERING && task_is_runnable(other, clock_now()) &&
         !instant_before(frame->ready, last_starts[1]) && !is_unusual(&frame_turn);
}

static bool has_earlier_place(const Work *a, const Work *b) {
  BatchOrder order = batches_compare(a, b);
  if (order) return order == BATCH_IS_AHEAD;
  order = batches_compare(b, a);
  return order ? order == BATCH_IS_BEHIND : is_older(a, b);
}

static bool comes_first(const Work *a, const Work *b) {
  bool earlier = has_earlier_place(a, b);
  return earlier != (profile->frames_yield_to_due_tasks && frame_yields_to(earlier ? a : b, earlier ? b : a));
}

static void prefer_higher_priority(Selection *selection, Work *const *candidates, uint32_t count) {
  int least = priority_of(selection->task);
  for (uint32_t i = 0; i < count; i++) {
    Work *rival = candidates[i];
    int lead = priority_of(rival) - priority_of(selection->task);
    if (lead < 0 || priority_of(rival) == least || !task_is_runnable(rival, selection->start)) continue;
    if (lead == 0 && !comes_first(rival, selection->task)) continue;
    selection->task = rival;
    selection->rule = &higher_priority;
  }
}

static void count_timers_in_a_row(const Work *task, Work *const *candidates, uint32_t count) {
  bool passed_over_posted = false;
  for (uint32_t i = 0; i < count; i++)
    passed_over_posted |= candidates[i]->arrival == ARRIVAL_POSTED && priority_of(candidates[i]) == priority_of(task);
  timed_in_a_row = task->arrival == ARRIVAL_TIMED && passed_over_posted ? timed_in_a_row + 1 : 0;
}

// This only names the rule, so it may look at times without telling the search.
static Label *rule_for(const Work *task, Work *const *candidates, uint32_t count) {
  if (task->ready.ns > clock_now().ns) return &waited;
  if (sources_task_count() == 1) return &only_task;
  if (guard_turn != UNPICKED && guard_acts()) return &starvation_guard;
  for (uint32_t i = 0; i < count && profile->batches[0].sources; i++)
    if (candidates[i]->ready.ns < task->ready.ns)
      return candidates[i]->source == SOURCE_RENDERING ? &before_frame : &same_batch;
  return &oldest_first;
}

Selection select_task(void) {
  path_mark(STEP_TURN, sources_task_count() > 1);
  guard_turn = frame_turn = UNPICKED;
  Work *candidates[MOST_CANDIDATES];
  uint32_t admitted = priorities_admit(candidates, sources_candidates(candidates));
  uint32_t count = batches_admit(candidates, admitted);
  if (!count) return (Selection){0};

  Work *oldest = candidates[0];
  for (uint32_t i = 1; i < count; i++)
    if (comes_first(candidates[i], oldest)) oldest = candidates[i];

  limits_begin_task(oldest);
  Selection selection = {oldest, count < admitted ? &same_batch : rule_for(oldest, candidates, count)};
  bool is_timed = oldest->arrival == ARRIVAL_TIMED && oldest->delay_ms != 0;
  selection.start = clock_wait_until(instant_plus(oldest->ready, is_timed ? profile->timer_lateness : 0));
  prefer_higher_priority(&selection, candidates, count);
  Work *chosen = profile->chooses_freely ? choose_freely(selection.task) : selection.task;
  if (chosen != selection.task) selection = (Selection){chosen, &free_choice, clock_wait_until(chosen->ready)};

  batches_note_started(selection.task, selection.start);
  priorities_note_choice(selection.task, count, &selection.rule);
  count_timers_in_a_row(selection.task, candidates, count);
  last_starts[1] = last_starts[0];
  last_starts[0] = selection.start;
  lost_before_task = chance_time_lost();
  return selection;
}

// Chance is left out of the length, since the search is not told of this comparison.
void selection_task_finished(Instant start) {
  Instant end = clock_end_computation();
  if (end.ns - start.ns - (chance_time_lost() - lost_before_task) < LONG_TASK) return;
  long_task_start = start;
  long_task_end = end;
}
