#include "loop/chance.h"
#include "loop/work.h"

static const Answer *next_answer, *answers_end;
static uint32_t choices;
static Nanos time_lost;
static ScheduleFormat format = FORMAT_S2;

void chance_use_format(ScheduleFormat given) { format = given; }
bool chance_counts(ScheduleFormat since) { return format >= since; }

void chance_follow(const Answer *answers, uint32_t count) {
  next_answer = answers;
  answers_end = answers + count;
}

static int64_t scheduled_answer(StepType type, Latency range) {
  static Label marks[] = {
      [STEP_STALL] = {"stall"},     [STEP_STALL_ELSEWHERE] = {"stall-elsewhere"}, [STEP_BLIND_STALL] = {"stall"},
      [STEP_LATENCY] = {"latency"}, [STEP_COMPUTATION] = {"computation"},         [STEP_TICK] = {"tick"},
      [STEP_PICK] = {"pick"}};
  int64_t answer = (int64_t)next_answer++->answer;
  answer = answer < range.least ? range.least : answer > range.most ? range.most : answer;
  if (type == STEP_STALL || type == STEP_BLIND_STALL || type == STEP_COMPUTATION) time_lost += answer - range.usual;
  if (answer != range.usual) {
    char digits[20], *end = digits + sizeof digits, *first = end;
    for (int64_t rest = answer; rest || first == end; rest /= 10) *--first = (char)('0' + rest % 10);
    trace_mark(&marks[type], (Text){first, end - first}, work_current_site());
  }
  return answer;
}

static inline int64_t choose(StepType type, Instant after, Instant and_after, Latency range) {
  choices++;
  bool scheduled = next_answer != answers_end && next_answer->choice == choices;
  int64_t answer = scheduled ? scheduled_answer(type, range) : range.usual;
  if (path_is_recorded) path_add((Step){type, 0, after, and_after, answer, range});
  return answer;
}

static inline Instant delay(StepType type, Instant after, Instant and_after, Latency range) {
  Nanos span = choose(type, after, and_after, range);
  return (Instant){(after.ns > and_after.ns ? after.ns : and_after.ns) + span, choices};
}

Instant chance_stall(Instant after, Instant and_after) {
  return delay(STEP_STALL, after, and_after, (Latency){0, 0, UNBOUNDED});
}

Instant chance_blind_stall(Instant now) { return delay(STEP_BLIND_STALL, now, now, (Latency){0, 0, UNBOUNDED}); }

Instant chance_stall_elsewhere(Instant due) {
  return delay(STEP_STALL_ELSEWHERE, due, due, (Latency){0, 0, UNBOUNDED});
}

Instant chance_latency(Instant after, Instant and_after, Latency latency) {
  return delay(STEP_LATENCY, after, and_after, latency);
}

Instant chance_computation(Instant start, Latency range) { return delay(STEP_COMPUTATION, start, start, range); }

Instant chance_tick(Instant after, Latency range) { return delay(STEP_TICK, after, after, range); }

uint32_t chance_pick(uint32_t count) {
  return (uint32_t)choose(STEP_PICK, (Instant){0}, (Instant){0}, (Latency){0, 0, count - 1});
}

bool chance_is_watched(void) {
  return path_is_recorded || (next_answer != answers_end && next_answer->choice == choices + 1);
}

uint32_t chance_choices_made(void) { return choices; }
Nanos chance_time_lost(void) { return time_lost; }

// No chance lies between two instants of the same point.
bool instant_before(Instant a, Instant b) {
  if (path_is_recorded && a.point != b.point) path_add((Step){STEP_BEFORE, a.ns < b.ns, a, b});
  return a.ns < b.ns;
}

Instant instant_floor(Instant instant, Instant origin, Nanos period) {
  Nanos periods = (instant.ns - origin.ns) / period;
  if (path_is_recorded && instant.point != origin.point)
    path_add((Step){STEP_FLOOR, (uint32_t)periods, instant, origin, period});
  return instant_plus(origin, periods * period);
}
