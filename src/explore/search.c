#include "explore/search.h"
#include "explore/branches.h"
#include "explore/deadlines.h"
#include "explore/solver.h"
#include "loop/meter.h"

// A run can miss the branch that it was aimed at when the scenario reads the clock, and so does other work.
// It is aimed again from the run that missed.
enum { MOST_ATTEMPTS = 3, MOST_CLOCK_READS = 16, RECENT_CONSTRAINTS = 24, MOST_WORK_PER_PATH = 200000000 };

static SearchRules rules = {MS(16), .reduces = true};
static Candidate *running;
static unsigned gaps;
static bool started;

// The walk along one path.
static Timing timing;
static VECTOR(Nanos) recorded_span; // by point
static VECTOR(uint8_t) type_of;
static VECTOR(bool) is_independent;
static uint64_t trunk; // the key of the decisions so far
static uint32_t promise;

void search_set_rules(SearchRules given) { rules = given; }
unsigned search_gaps(void) { return gaps | (branches_missed() ? GAP_UNREACHED : 0); }

const Candidate *search_next(void) {
  mem_free(running);
  running = started ? NULL : NEW(Candidate);
  started = true;
  while (!running && (running = frontier_take())) {
    Branch *branch = branch_named(running->branch | 1);
    branch->queued = false;
    branch->impossible |= running->branch && running->stall > rules.stall_budget;
    if (running->stall <= rules.stall_budget && !(running->branch && branch->reached)) break;
    mem_free(running);
    running = NULL;
  }
  return running;
}

// Picks keep their recorded answers.
static void propose(uint64_t branch, const Nanos *span, Nanos stall) {
  static VECTOR(Answer) answers;
  answers.count = 0;
  for (uint32_t p = 1; p < timing.points.count; p++) {
    Nanos answer = type_of.items[p] == STEP_PICK ? recorded_span.items[p] : span[p];
    if (answer != timing.points.items[p].range.usual || is_independent.items[p] || type_of.items[p] == STEP_TICK)
      vector_push(&answers, (Answer){p, (double)answer});
  }
  Candidate *candidate = mem_alloc(sizeof *candidate + answers.count * sizeof(Answer));
  *candidate = (Candidate){branch, promise, stall, answers.count};
  for (uint32_t i = 0; i < answers.count; i++) candidate->answers[i] = answers.items[i];
  frontier_add(candidate);
}

static bool is_open(uint64_t key) {
  Branch *branch = branch_named(key);
  return !branch->reached && !branch->impossible && !branch->queued && branch->attempts < MOST_ATTEMPTS;
}

static void aim_at(uint64_t key, const Nanos *span, Nanos stall) {
  Branch *branch = branch_named(key);
  branch->attempts++;
  branch->queued = true;
  propose(key, span, stall);
}

// An instant is `gap` or more after another. The loop asks the same again at each turn, so repeats are dropped.
static void require(Instant later, Instant earlier, Nanos gap) {
  Constraint new = timing_constraint(&timing, later, earlier, gap);
  for (uint32_t i = timing.constraints.count, seen = 0; i-- > 0 && seen < RECENT_CONSTRAINTS; seen++) {
    Constraint old = timing.constraints.items[i];
    if (old.later == new.later && old.earlier == new.earlier &&old.gap >= new.gap) return;
  }
  vector_push(&timing.constraints, new);
}

static void require_outcome(const Step *step, uint32_t outcome) {
  if (step->type == STEP_BEFORE) {
    require(outcome ? step->b : step->a, outcome ? step->a : step->b, outcome);
  } else if (step->type == STEP_FLOOR) {
    require(step->a, step->b, outcome * step->span);
    require(step->b, step->a, 1 - (outcome + 1) * step->span);
  } else {
    const Step *rivals = step + 1;
    for (uint32_t i = 0; i < step->span; i++)
      if (i != outcome) require(rivals[i].a, rivals[outcome].a, i < outcome);
  }
}

static void try_outcome(const Step *step, uint32_t outcome) {
  uint64_t key = branch_key(trunk, outcome);
  if (!is_open(key)) return;
  uint32_t first_new = timing.constraints.count;
  require_outcome(step, outcome);
  Solution solution = solve(&timing, first_new, rules.stall_budget);
  timing.constraints.count = first_new;
  if (solution.gave_up && !solution.span) gaps |= GAP_HARD_TIMING;
  if (solution.span)
    aim_at(key, solution.span, solution.stall);
  else
    branch_named(key)->impossible = true;
}

static void vary_comparison(Path path, uint32_t at) {
  const Step *step = &path.steps[at];
  if (step->type == STEP_BEFORE) {
    try_outcome(step, !step->outcome);
  } else if (step->type == STEP_FIRST) {
    for (uint32_t i = 0; i < step->span; i++)
      if (i != step->outcome) try_outcome(step, i);
  } else {
    // The neighbours lead on to theirs.
    if (step->outcome) try_outcome(step, step->outcome - 1);
    if (is_open(branch_key(trunk, step->outcome + 1)) &&
        ((!rules.reduces && rules.stall_budget < UNBOUNDED) ||
         step->b.ns + step->outcome * step->span <= last_rival_deadline(path, at, &timing)))
      try_outcome(step, step->outcome + 1);
  }
}

static Nanos recorded_stall(void) {
  Nanos stall = 0;
  for (uint32_t p = 1; p < timing.points.count; p++)
    stall += timing.points.items[p].is_stall ? recorded_span.items[p] : 0;
  return stall;
}

static void vary_pick(const Step *step) {
  Nanos *answer = &recorded_span.items[timing.points.count - 1];
  for (*answer = 0; *answer <= step->range.most; ++*answer) {
    uint64_t key = branch_key(trunk, (uint32_t)*answer);
    if (*answer != step->span && is_open(key)) aim_at(key, recorded_span.items, recorded_stall());
  }
  *answer = step->span;
}

// What a scenario does with the time that it reads is hidden from the path, so a few stalls are simply tried there.
static void vary_clock_read(uint32_t point) {
  static const Nanos LONGEST = MS(4096);
  Nanos most = rules.stall_budget < LONGEST ? rules.stall_budget : LONGEST, recorded = recorded_span.items[point];
  for (Nanos stall = most < MS(16) ? most / 16 + 1 : MS(1), tried = 0; tried < most; stall *= 4) {
    tried = recorded_span.items[point] = stall < most ? stall : most;
    propose(0, recorded_span.items, recorded_stall());
  }
  recorded_span.items[point] = recorded;
}

static void add_choice(const Step *step) {
  Step pinned = *step;
  if (is_independent.items[timing.points.count]) pinned.range = (Latency){step->span, step->span, step->span};
  type_of.items[timing.points.count] = (uint8_t)step->type;
  recorded_span.items[timing.points.count] = step->span;
  timing_add_point(&timing, &pinned);
}

// Decisions past the last turn with a contest cannot change an order, nor can those past a wrong line mend it.
static uint32_t steps_worth_varying(Path path, uint32_t good_lines) {
  uint32_t end = 0, lines = 0, wrong_line = path.count;
  bool contested = true;
  for (uint32_t i = 0; i < path.count; i++) {
    if (path.steps[i].type == STEP_LINE && lines++ == good_lines) wrong_line = i;
    if (path.steps[i].type == STEP_TURN) contested = path.steps[i].outcome || !rules.reduces;
    if (contested || path.steps[i].type == STEP_PICK) end = i + 1;
  }
  if (wrong_line == path.count && path.truncated) gaps |= GAP_LONG_PATH;
  return end < wrong_line ? end : wrong_line;
}

typedef struct {
  uint32_t start, end;
} Stretch;

// The first few of the usual run; or, of each run that gets further than any before, the last few before its wrong
// line.
static Stretch clock_reads_worth_varying(Path path, uint32_t good_lines) {
  static int64_t most_good_lines = -1;
  uint32_t count = 0, lines = 0, last_few[MOST_CLOCK_READS];
  for (uint32_t i = 0; i < path.count && !rules.picks_only; i++) {
    lines += path.steps[i].type == STEP_LINE;
    if (path.steps[i].type != STEP_CLOCK_READ) continue;
    gaps |= GAP_CLOCK;
    if (good_lines == ALL_LINES ? count < MOST_CLOCK_READS : lines <= good_lines)
      last_few[count++ % MOST_CLOCK_READS] = i;
  }
  if (good_lines <= most_good_lines) return (Stretch){0};
  most_good_lines = good_lines;
  if (!count) return (Stretch){0};
  return (Stretch){last_few[count < MOST_CLOCK_READS ? 0 : count % MOST_CLOCK_READS],
                   last_few[(count - 1) % MOST_CLOCK_READS] + 1};
}

// An independent task loses no order by arriving as early as it can, so it is pinned there and never varied.
static void note_independent_tasks(Path path) {
  vector_reserve(&recorded_span, path.count + 1);
  vector_reserve(&type_of, path.count + 1);
  vector_reserve(&is_independent, path.count + 1);
  for (uint32_t p = 0; p <= path.count; p++) is_independent.items[p] = false;
  for (uint32_t i = 0; i < path.count && rules.reduces && !rules.picks_only; i++)
    if (path.steps[i].type == STEP_INDEPENDENT) is_independent.items[path.steps[i].outcome] = true;
}

static bool is_decision(const Step *step) { return step->type >= STEP_PICK && step->type <= STEP_FIRST; }

uint32_t search_learn(Path path, uint32_t good_lines) {
  bool past_aim = !running->branch, must_pin = false;
  Stretch reads = clock_reads_worth_varying(path, good_lines);
  uint32_t end = steps_worth_varying(path, good_lines);
  note_independent_tasks(path);
  timing_reset(&timing);
  trunk = 0;
  promise = good_lines;
  meter_fuel = 0;

  for (uint32_t i = 0; i < path.count && (i < end || !past_aim || i < reads.end); i++) {
    const Step *step = &path.steps[i];
    if (must_pin && is_decision(step)) break;
    if (meter_fuel < -MOST_WORK_PER_PATH) {
      gaps |= GAP_HARD_TIMING;
      break;
    }
    if (step->type <= STEP_PICK) add_choice(step);
    uint32_t point = timing.points.count - 1;
    if (step->type == STEP_LATENCY && past_aim && is_independent.items[point] && step->span != step->range.least) {
      recorded_span.items[point] = step->range.least;
      must_pin = true;
    }
    if (step->type == STEP_CLOCK_READ && i >= reads.start && i < reads.end && !must_pin) vary_clock_read(step->outcome);
    if (!is_decision(step) || (rules.picks_only && step->type != STEP_PICK)) continue;
    if (step->type == STEP_FIRST && i + step->span >= path.count) break; // the path was truncated here

    uint32_t outcome = step->type == STEP_PICK ? (uint32_t)step->span : step->outcome;
    uint64_t taken = branch_key(trunk, outcome);
    branch_named(taken)->reached = true;
    if (i < end && step->type == STEP_PICK) vary_pick(step);
    if (i < end && step->type != STEP_PICK) vary_comparison(path, i);
    if (step->type != STEP_PICK) require_outcome(step, outcome);
    trunk = taken;
    past_aim |= taken == running->branch;
    if (taken == running->branch && step->type != STEP_PICK) timing.least_stall = running->stall;
  }
  if (must_pin) propose(0, recorded_span.items, running->stall);
  return (uint32_t)-meter_fuel + path.count;
}
