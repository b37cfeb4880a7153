#include "loop/free_choice.h"
#include "loop/heap.h"
#include "loop/sources.h"

// The scheduler's own sources have binding ranks, and an idle period needs an empty loop.
static bool may_run(const Work *task, Work *const *candidates, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const Work *other = candidates[i];
    if (other->arrival != ARRIVAL_POSTED || other->source == task->source) continue;
    if (task->source == SOURCE_IDLE || (task->source >= SOURCE_BACKGROUND && other->source > task->source))
      return false;
  }
  return true;
}

// Responses come in any order, and timers in any that the standard's one rule leaves. The rest keep theirs.
static bool waits_in_any_order(const Work *task) {
  return task->arrival == ARRIVAL_TIMED ||
         (task->arrival == ARRIVAL_OUTSIDE && (task->source == SOURCE_NETWORK || task->source == SOURCE_FILE));
}

Work *choose_freely(Work *usual) {
  if (!chance_is_watched() && !shortcuts_are_taken()) {
    chance_pick(1);
    return usual;
  }
  Work *candidates[MOST_CANDIDATES];
  uint32_t candidate_count = sources_candidates(candidates), count = 1;
  static Work **choices;
  choices = path_resize(choices, (sources_task_count() + 1) * sizeof *choices);
  choices[0] = usual;
  for (uint32_t i = 0; i < candidate_count; i++) {
    if (!may_run(candidates[i], candidates, candidate_count)) continue;
    Rivals rivals = {&candidates[i], 1};
    if (waits_in_any_order(candidates[i])) rivals = heap_rivals(source_waiting(candidates[i]->source));
    for (uint32_t j = 0; j < rivals.count; j++)
      if (rivals.items[j] != usual) choices[count++] = rivals.items[j];
  }
  for (uint32_t i = 0; i < count && count > 1; i++)
    if (choices[i]->kind->goes_first && shortcut_applies(choices[i]->kind->goes_first(choices[i]))) return choices[i];
  return choices[chance_pick(count)];
}
