// Chromium's are in main_thread_scheduler_impl.cc.
#include "loop/priorities.h"
#include "loop/clock.h"
#include "loop/frames.h"
#include "loop/profile.h"

enum { STARVED_FRAME_PRIORITY = 4, TOP_PRIORITY = 5, INPUT_TURNS = 3 };

static bool three_in_four, frame_is_starved, frame_awaited_after_input, input_just_ran;
static enum { HOLD_UNDECIDED, HOLD_FRAMES, HOLD_NOTHING } loading;
static uint32_t inputs_in_a_row;

void priorities_use_three_in_four(void) { three_in_four = true; }

void priorities_note_discrete_input(void) {
  input_just_ran = profile->frame_follows_input && !three_in_four;
  frame_awaited_after_input = input_just_ran && frame_pending();
}

void priorities_note_loaded(void) { loading = HOLD_NOTHING; }

int priority_of(const Work *task) {
  if (task->source == SOURCE_USER_INTERACTION && three_in_four)
    return inputs_in_a_row < INPUT_TURNS ? TOP_PRIORITY : profile->priority[SOURCE_IDLE];
  if (task->source == SOURCE_RENDERING && frame_awaited_after_input) return TOP_PRIORITY;
  if (task->source == SOURCE_RENDERING && frame_is_starved) return STARVED_FRAME_PRIORITY;
  if (task->source == SOURCE_RENDERING && loading == HOLD_FRAMES) return -1;
  if (task->source == SOURCE_RENDERING && frame_lost_priority()) return 0;
  return profile->priority[task->source];
}

uint32_t priorities_admit(Work **candidates, uint32_t count) {
  if (input_just_ran) frames_wait_out_skipped_paint();
  input_just_ran = false;
  if (profile->frames_wait_for_load && loading == HOLD_UNDECIDED && frame_pending())
    loading = chance_pick(2) ? HOLD_NOTHING : HOLD_FRAMES;
  frame_is_starved = count > 1 && profile->frame_starvation && frame_pending() &&
                     !instant_before(clock_now(), instant_plus(frame_waiting_since(), profile->frame_starvation));
  if (!frame_awaited_after_input) return count;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++)
    if (priority_of(candidates[i]) >= profile->priority[SOURCE_USER_BLOCKING]) candidates[kept++] = candidates[i];
  return kept;
}

void priorities_note_choice(const Work *task, uint32_t rivals, Label **rule) {
  static Label after_input = {"frame-after-input"}, starved = {"frame-starved"}, fourth_turn = {"three-in-four"};
  bool is_input = task->source == SOURCE_USER_INTERACTION;
  if (three_in_four && rivals > 1 && (is_input || inputs_in_a_row >= INPUT_TURNS)) *rule = &fourth_turn;
  inputs_in_a_row = is_input ? inputs_in_a_row + 1 : 0;
  if (task->source != SOURCE_RENDERING) return;
  if (frame_awaited_after_input || frame_is_starved) *rule = frame_awaited_after_input ? &after_input : &starved;
  frame_awaited_after_input = false;
}
