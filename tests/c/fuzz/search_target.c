// The search reads the path of any run of either loop, and proposes only schedules that the loop can read back.
#include "explore/search.h"
#include "fuzz/input.h"
#include "fuzz/targets.h"
#include "loop/limits.h"
#include "loop/profile.h"
#include "test.h"

static void check_candidate(const Candidate *candidate, Nanos budget) {
  CHECK(candidate->stall >= 0 && candidate->stall <= budget);
  for (uint32_t i = 0; i < candidate->answer_count; i++) {
    Answer answer = candidate->answers[i];
    CHECK(answer.choice > (i ? candidate->answers[i - 1].choice : 0) && answer.choice <= chance_choices_made());
    CHECK(answer.answer >= 0 && answer.answer < 1e16); // see parseSchedule() in src/api/schedule.ts
  }
}

void fuzz_search(void) {
  static const Nanos budgets[] = {MS(16), 0, MS(1), MS(1000), UNBOUNDED};
  Nanos budget = TAKE_FROM(budgets);
  bool reduces = take(4);
  uint32_t good_lines = take(2) ? take(4) : ALL_LINES;
  uint32_t most_steps = 128 - take(128); // a long path can take seconds
  path_is_recorded = true;
  (take(3) ? fuzz_loop : fuzz_node)();
  path_is_recorded = false;

  Path path = path_so_far();
  if (path.count > most_steps) path = (Path){path.steps, most_steps, true};
  limits_start((Limits){UINT64_MAX / 2, INT64_MAX, UINT32_MAX});
  search_set_rules((SearchRules){budget, profile->chooses_freely, reduces});
  CHECK(search_next()->answer_count == 0);
  search_learn(path, good_lines);
  for (const Candidate *candidate; (candidate = search_next());) check_candidate(candidate, budget);
}
