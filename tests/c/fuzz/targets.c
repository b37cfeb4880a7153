#include "fuzz/targets.h"
#include "fuzz/input.h"
#include "loop/clock.h"
#include "loop/limits.h"
#include "loop/report.h"
#include "loop/sources.h"
#include "test.h"

enum { MOST_ANSWERS = 12 };

static Nanos settled;

Status fuzz_run(void (*target)(void), Text input) {
  input_set(input);
  limits_start((Limits){.work = 20000000, .horizon = MS(100000000000), .lines = 1000});
  Status status = test_until_cut(target);
  CHECK(status == STATUS_LIMIT || !test_refused_before_cut());

  Report report = report_so_far();
  uint32_t cuts = 0;
  for (uint32_t i = 0, start = 0; i < report.entry_count; start = report.entries[i++].end) {
    CHECK(report.entries[i].end >= start);
    for (uint32_t at = start; at < report.entries[i].end; at++) (void)*(const volatile uint16_t *)&report.text[at];
    cuts += report.entries[i].type == ENTRY_CUT && report.entries[i].end > start;
  }
  // With no memory at all for the message, src/api/report.ts gives one.
  CHECK(cuts == (status != STATUS_DONE) || test_refused_allocations() > (status == STATUS_LIMIT));
  return status;
}

void take_schedule(void) {
  static const double units[] = {1, 1e3, 1e5, 1e6, 1e7, 1e9, 39e12}; // up to the 16 digits that a schedule may have
  static Answer answers[MOST_ANSWERS];
  uint32_t header = take(256), count = header % (MOST_ANSWERS + 1);
  chance_use_format(header < 128 ? FORMAT_S1 : FORMAT_S2);
  for (uint32_t i = 0, choice = 0; i < count; i++) {
    choice += 1 + take(32);
    double unit = TAKE_FROM(units);
    answers[i] = (Answer){choice, unit * take(256)};
  }
  chance_follow(answers, count);
}

Nanos settled_time(void) {
  if (!chance_counts(FORMAT_S2)) settled = clock_now().ns;
  return settled;
}

void check_clock(void) {
  CHECK(clock_now().ns >= settled);
  settled_time();
}

void read_clock(void) {
  Nanos read = clock_read();
  CHECK(read >= settled);
  settled = read;
}
