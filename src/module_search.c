// The exports for searching. One instance runs the scenario, and a second, whose memory is never restored, searches.
#include "bindings/node/node.h"
#include "engine/realm.h"
#include "explore/search.h"
#include "loop/clock.h"
#include "loop/loop.h"
#include "loop/meter.h"
#include "loop/profile.h"
#include "loop/report.h"
#include "loop/shortcuts.h"
#include "loop/vector.h"

#define EXPORT(name) __attribute__((export_name(name)))

// In the running instance. src/api/search/searcher.ts reads the fields in this order.
enum { HEAVY_WORK = 100000 };
static uint64_t steps_at_start;

EXPORT("recordPath") void export_record_path(void) {
  path_is_recorded = true;
  steps_at_start = meter_steps();
}

// Takes turns to the end and returns zero. With `pauses`, it stops before the first and after heavy work, where the
// stack is empty and a snapshot can be taken, and returns the number of the next choice.
EXPORT("resume") uint32_t export_resume(bool pauses) {
  static bool has_paused;
  bool (*take_turn)(void) = profile->runs_libuv ? node_take_turn : loop_take_turn;
  if (pauses && !has_paused) {
    has_paused = true;
    return chance_choices_made() + 1;
  }
  for (uint64_t start = meter_steps(); take_turn();)
    if (pauses && meter_steps() - start > HEAVY_WORK) return chance_choices_made() + 1;
  return 0;
}

// Room for the answers of a run that goes on from a snapshot.
EXPORT("followFromHere") Answer *export_follow_from_here(uint32_t count) {
  Answer *answers = path_resize(NULL, (count + 1) * sizeof *answers);
  chance_follow(answers, count);
  return answers;
}

EXPORT("path") const double *export_path(void) {
  static double fields[8];
  Path path = path_so_far();
  fields[0] = (uintptr_t)path.steps;
  fields[1] = path.count * sizeof(Step);
  fields[2] = path.truncated;
  fields[3] = (double)(meter_steps() - steps_at_start);
  fields[4] = profile->chooses_freely;
  fields[5] = shortcuts_offered();
  fields[6] = shortcuts_ruled_out();
  fields[7] = report_digest(2 * realm_used_random() + clock_was_read());
  return fields;
}

// In the searching instance.
static VECTOR(char) path_bytes;

EXPORT("searchRules") void export_search_rules(double stall_ms, bool picks_only, bool reduces) {
  search_set_rules((SearchRules){MS(stall_ms), picks_only, reduces});
}

// The stall in ms, the number of answers and their address; NULL at the end.
EXPORT("searchNext") const double *export_search_next(void) {
  static double fields[3];
  const Candidate *candidate = search_next();
  if (!candidate) return NULL;
  fields[0] = (double)candidate->stall / 1e6;
  fields[1] = candidate->answer_count;
  fields[2] = (uintptr_t)candidate->answers;
  return fields;
}

EXPORT("searchRoomForPath") void *export_search_room_for_path(size_t size) {
  vector_reserve(&path_bytes, size + 1);
  return path_bytes.items;
}

// Returns the steps of work that it took.
EXPORT("searchLearn") double export_search_learn(size_t size, bool truncated, uint32_t good_lines) {
  return search_learn((Path){(const Step *)path_bytes.items, size / sizeof(Step), truncated}, good_lines);
}

EXPORT("searchGaps") unsigned export_search_gaps(void) { return search_gaps(); }
