// Replays the inputs in inputs/, with no fuzzer: once as they are, and once for each allocation that they make.
#include "fuzz/targets.h"
#include "test.h"
#include <glob.h>
#include <stdio.h>

enum { LONGEST_INPUT = 4096, NOTHING_REFUSED = 2 };

typedef struct {
  void (*target)(void);
  Text input;
  uint32_t first_refused, refusals;
} Trial;

static int run_trial(const void *argument) {
  const Trial *trial = argument;
  test_refuse_allocations(trial->first_refused, trial->refusals);
  fuzz_run(trial->target, trial->input);
  return test_refused_allocations() ? 0 : NOTHING_REFUSED;
}

// Every other time, memory stays exhausted. The first byte of a file is for libfuzzer_main.c.
static void replay_file(void (*target)(void), const char *path) {
  static char bytes[LONGEST_INPUT];
  FILE *file = fopen(path, "rb");
  CHECK(file);
  Trial trial = {target, {bytes + 1, fread(bytes, 1, sizeof bytes, file) - 1}};
  fclose(file);
  for (int outcome = 0; outcome != NOTHING_REFUSED;) {
    trial.refusals = ++trial.first_refused % 2 ? UINT32_MAX : 1;
    outcome = test_in_child(run_trial, &trial);
    if (outcome && outcome != NOTHING_REFUSED)
      test_fail(path, (int)trial.first_refused, "failed with this allocation refused");
  }
  CHECK(trial.first_refused > 1);
}

static void replay_all(void (*target)(void), const char *pattern) {
  glob_t found;
  CHECK(glob(pattern, 0, NULL, &found) == 0);
  for (size_t i = 0; i < found.gl_pathc; i++) replay_file(target, found.gl_pathv[i]);
}

TEST(kept_inputs_of_the_loop) { replay_all(fuzz_loop, "tests/c/fuzz/inputs/loop/*"); }
TEST(kept_inputs_of_node) { replay_all(fuzz_node, "tests/c/fuzz/inputs/node/*"); }
TEST(kept_inputs_of_the_search) { replay_all(fuzz_search, "tests/c/fuzz/inputs/search/*"); }
TEST(kept_inputs_of_the_dom) { replay_all(fuzz_dom, "tests/c/fuzz/inputs/dom/*"); }
TEST(kept_inputs_of_the_replay) { replay_all(fuzz_replay, "tests/c/fuzz/inputs/replay/*"); }
