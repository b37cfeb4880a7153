// A batch has one place among the other tasks. When its turn comes, it runs all of its tasks that are due by then.
//
// Where one batch ends and the next begins takes a comparison for each task, and rarely matters: see doubts.h.
#include "loop/batches.h"
#include "loop/batch_line.h"
#include "loop/clock.h"
#include "loop/profile.h"
#include "loop/scheduler_turns.h"

typedef struct {
  // These rest on `doubts`.
  BatchLine line;
  Spot began, stood; // when the running or last batch began, and where it had stood in line
  bool is_running, was_cut_short;
  Doubts doubts;

  // These follow from the order of the tasks alone.
  Spot alarm; // when the other thread rang for the task with that sequence number
  struct {
    uint32_t last_sequence; // when it began
    bool is_member, has_priority, has_asked;
  } last_task;
  Spot rivals_began;   // the running or last batch of tasks that it may overtake
  uint32_t last_asked; // the newest `after_sequence` of any spot
  bool holds_selection;
} Batch;

static Batch batches[MOST_BATCH_RULES];

#define FOR_EACH_RULE(rule)                                                                                            \
  for (const BatchRule *(rule) = profile->batches; (rule) < profile->batches + MOST_BATCH_RULES && (rule)->sources;    \
       (rule)++)

static Batch *batch_of(const BatchRule *rule) { return &batches[rule - profile->batches]; }
static bool is_member(const BatchRule *rule, const Work *task) { return rule->sources & SOURCE_BIT(task->source); }
static bool may_overtake(const BatchRule *rule, const Work *task) {
  return rule->may_overtake & SOURCE_BIT(task->source);
}
static bool has_priority(const Work *task) { return profile->priority[task->source] > 0; }

// The batch within this one that has the task, or NULL.
static Batch *inner_batch(const BatchRule *outer, const Work *task) {
  FOR_EACH_RULE(rule) {
    if (rule > outer && is_member(rule, task)) return batch_of(rule);
  }
  return NULL;
}

static bool was_due(Batch *batch, const Work *task) {
  return task->sequence <= batch->began.after_sequence &&
         !(task_is_delayed(task) && doubtfully_before(&batch->doubts, batch->began.at, task->ready));
}

// An inner batch is due as a whole, with the tasks that have joined it since it took its spot.
static bool inner_was_due(Batch *batch, Batch *inner, Spot spot) {
  doubts_pass_on(&inner->doubts, &batch->doubts);
  return spot.is_taken && spot.after_sequence < batch->began.after_sequence;
}

static bool has_time_left(const BatchRule *rule, Instant now) {
  Batch *batch = batch_of(rule);
  return doubtfully_before(&batch->doubts, now, instant_plus(batch->began.at, rule->budget));
}

// Whether the order of queueing alone shows that no earlier comparison matters any more.
static bool breaks_with_past(const BatchRule *rule, const Work *task) {
  const Batch *batch = batch_of(rule);
  if (batch->line.more_requests) return false;
  if (!is_member(rule, task))
    return !has_priority(task) && task->sequence > batch->last_asked &&
           !(batch->line.next.is_taken && task_may_be_overdue(task));
  return !batch->last_task.is_member || (task->sequence > batch->last_task.last_sequence && !inner_batch(rule, task));
}

static bool continues_batch(const BatchRule *rule, const Work *task, Instant start) {
  Batch *batch = batch_of(rule), *inner = inner_batch(rule, task);
  if (batch->holds_selection) return true;
  bool is_due = batch->is_running && ((inner && inner_was_due(batch, inner, inner->stood)) || was_due(batch, task));
  return is_due && has_time_left(rule, start);
}

static void take_turn(Batch *batch, Instant now) {
  batch->was_cut_short &= batch->line.next_is_void;
  line_take_turn(&batch->line, now);
  if (batch->line.next.is_taken) batch->last_asked = batch->line.next.after_sequence;
}

static void follow(const BatchRule *rule, const Work *task, Instant start) {
  Batch *batch = batch_of(rule);
  if (!is_member(rule, task)) {
    batch->is_running = false;
    // The batch had its turn before this task, and found nothing to do.
    if (batch->line.next.is_taken && !has_priority(task) && line_is_ahead_of(&batch->line, task, &batch->doubts))
      take_turn(batch, start);
  } else if (!continues_batch(rule, task, start)) {
    if (batch->line.next_is_void) take_turn(batch, start);
    batch->stood = batch->line.next;
    take_turn(batch, start);
    batch->began = (Spot){true, sources_last_sequence(), start};
    batch->is_running = true;
  }
}

void batches_note_started(const Work *task, Instant start) {
  bool is_afresh[MOST_BATCH_RULES];
  for (int i = MOST_BATCH_RULES; i--;) {
    if (!profile->batches[i].sources) continue;
    doubts_keep_quiet(&batches[i].doubts);
    is_afresh[i] = breaks_with_past(&profile->batches[i], task);
    follow(&profile->batches[i], task, start);
  }
  FOR_EACH_RULE(rule) {
    Batch *batch = batch_of(rule);
    if (is_afresh[rule - profile->batches]) doubts_forget(&batch->doubts);
    if (may_overtake(rule, task) && task->sequence > batch->rivals_began.after_sequence)
      batch->rivals_began = (Spot){true, sources_last_sequence(), start};
    batch->holds_selection = false;
    batch->last_task.last_sequence = sources_last_sequence();
    batch->last_task.is_member = is_member(rule, task);
    batch->last_task.has_priority = has_priority(task);
    batch->last_task.has_asked = false;
  }
}

static void ask(Batch *batch, uint32_t after_sequence, Instant at) {
  if (!batch->last_task.has_asked) batch->last_asked = after_sequence;
  batch->last_task.has_asked = true;
  line_ask(&batch->line, (Spot){true, after_sequence, at});
}

void batches_note_queued(const Work *task) {
  FOR_EACH_RULE(rule) {
    if (is_member(rule, task)) ask(batch_of(rule), task->sequence - 1, task->ready);
  }
}

void batches_note_microtask(void) {
  FOR_EACH_RULE(rule) {
    if (!rule->microtasks_ask_for_it || batch_of(rule)->last_task.has_asked) continue;
    uint32_t sequence = sources_take_sequence();
    ask(batch_of(rule), sequence - 1, clock_stamp());
  }
}

// Clearing the first timer asks for the batch anew. A running timer is itself the first: TimeoutManager.cpp.
void batches_note_cancelled(const Work *task) {
  FOR_EACH_RULE(rule) {
    Batch *batch = batch_of(rule);
    if (!rule->is_rung_by_other_thread || !is_member(rule, task) || task_is_delayed(task) || batch->last_task.is_member)
      continue;
    const Work *next = source_first_waiting(task->source);
    if (next && work_ready_before(next, task)) continue;
    batch->line.is_wanted = false;
    if (next && !task_is_delayed(next)) ask(batch, sources_last_sequence(), clock_now());
  }
}

Instant batches_start_of_running(void) {
  doubts_tell(&batches[0].doubts);
  return batches[0].began.at;
}

static bool is_due(const BatchRule *rule, const Work *task) {
  Batch *batch = batch_of(rule), *inner = inner_batch(rule, task);
  return (inner && inner_was_due(batch, inner, inner->line.next)) || was_due(batch, task);
}

// Overdue timers are near the top of their heap, so only so much of it is looked at.
static const Work *first_to_expire_during(Batch *batch) {
  enum { NEAR_THE_TOP = 15 };
  const WorkHeap *timers = source_waiting(SOURCE_TIMER);
  const Work *first = NULL;
  WorkHeap top = {.items = timers->items, .count = timers->count < NEAR_THE_TOP ? timers->count : NEAR_THE_TOP};
  Work *sorted[NEAR_THE_TOP];
  heap_copy_in_order_of_queueing(&top, sorted);
  for (uint32_t i = 0; i < top.count; i++) {
    const Work *timer = sorted[i];
    if (task_is_delayed(timer) && !was_due(batch, timer) && (!first || work_ready_before(timer, first))) first = timer;
  }
  return first;
}

// The other thread's ring for a timer that expired during the batch is void, since older timers are left over.
static void ask_for_the_rest(const BatchRule *rule) {
  Batch *batch = batch_of(rule);
  const Work *rung = rule->is_rung_by_other_thread ? first_to_expire_during(batch) : NULL;
  if (rung && instant_before(rung->ready, batch->line.is_wanted ? batch->line.next.at : clock_now()))
    line_ask_behind_void(&batch->line, rung->ready);
  else
    line_ask(&batch->line, (Spot){true, sources_last_sequence(), clock_now()});
  batch->last_asked = sources_last_sequence();
  batch->is_running = false;
  batch->was_cut_short = true;
}

static bool goes_on(const BatchRule *rule, Work *const *candidates, uint32_t count) {
  Batch *batch = batch_of(rule);
  if (!batch->last_task.is_member) return false;
  bool may_have_more = false, has_rival = false, has_more = false;
  for (uint32_t i = 0; i < count; i++)
    may_have_more |= is_member(rule, candidates[i]) &&
                     (candidates[i]->sequence <= batch->last_task.last_sequence || inner_batch(rule, candidates[i]));
  for (uint32_t i = 0; i < count && may_have_more && !has_rival; i++)
    has_rival = !is_member(rule, candidates[i]) && task_is_runnable(candidates[i], clock_now());
  if (!has_rival) return false;

  doubts_tell(&batch->doubts);
  for (uint32_t i = 0; i < count && !has_more; i++)
    has_more = is_member(rule, candidates[i]) && is_due(rule, candidates[i]);
  bool is_interrupted = rule->interrupted_by & turns_waiting_sources();
  batch->holds_selection = has_more && !is_interrupted && has_time_left(rule, clock_stamp());
  if (has_more && !batch->holds_selection) ask_for_the_rest(rule);
  return batch->holds_selection;
}

// The thread looks which of the two is ready, and then gives each one go (GLib's main loop). So a batch that was ready
// goes ahead of what its rivals queue. After a task from outside, it may have been found ready for work of the
// engine's.
static bool overtakes(const BatchRule *rule, Work *const *candidates, uint32_t count) {
  const Batch *batch = batch_of(rule);
  const Work *rival = NULL;
  for (uint32_t i = 0; i < count; i++)
    if (may_overtake(rule, candidates[i]) && !task_is_delayed(candidates[i])) rival = candidates[i];
  if (!rival || batch->last_task.is_member) return false;

  Spot began = batch->rivals_began;
  for (uint32_t i = 0; i < count; i++) {
    const Work *task = candidates[i];
    if (!is_member(rule, task)) continue;
    if (!batch->last_task.has_priority && !task_is_delayed(task)) return chance_pick(2);
    if (batch->last_task.has_priority && rival->sequence > began.after_sequence &&
        task->sequence <= began.after_sequence && task_is_runnable(task, began.at))
      return true;
  }
  return false;
}

uint32_t batches_admit(Work **candidates, uint32_t count) {
  FOR_EACH_RULE(rule) {
    if (count < 2 || !(goes_on(rule, candidates, count) || overtakes(rule, candidates, count))) continue;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
      if (is_member(rule, candidates[i])) candidates[kept++] = candidates[i];
    count = kept;
  }
  return count;
}

static BatchOrder place_in_line(Batch *batch, const Work *task, const Work *rival) {
  bool is_older = task->sequence < rival->sequence && !task_is_delayed(rival);
  if (!batch->was_cut_short && (task_is_delayed(task) || is_older)) return BATCH_HAS_NO_SAY;
  doubts_tell(&batch->doubts);
  if (!batch->line.next.is_taken || (task_is_delayed(task) && !(batch->was_cut_short && was_due(batch, task))))
    return BATCH_HAS_NO_SAY;
  bool is_ahead = batch->line.next_is_void ? !task_is_runnable(rival, clock_now())
                                           : line_is_ahead_of(&batch->line, rival, &batch->doubts);
  return is_ahead ? BATCH_IS_AHEAD : BATCH_IS_BEHIND;
}

static Instant alarm_for(Batch *batch, const Work *task) {
  if (batch->alarm.after_sequence != task->sequence)
    batch->alarm = (Spot){true, task->sequence, chance_stall(task->ready, task->ready)};
  return batch->alarm.at;
}

BatchOrder batches_compare(const Work *task, const Work *rival) {
  FOR_EACH_RULE(rule) {
    if (!is_member(rule, task) || is_member(rule, rival)) continue;
    BatchOrder order = place_in_line(batch_of(rule), task, rival);
    if (order) return order;
    if (task_is_delayed(task) && !task_is_delayed(rival) && rule->is_rung_by_other_thread)
      return instant_before(alarm_for(batch_of(rule), task), rival->ready) ? BATCH_IS_AHEAD : BATCH_IS_BEHIND;
  }
  return BATCH_HAS_NO_SAY;
}
