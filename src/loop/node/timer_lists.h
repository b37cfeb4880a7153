// Node's timers: one list for each duration, on a clock of whole milliseconds. See lib/internal/timers.js.
#pragma once
#include "loop/work.h"

typedef struct TimerList TimerList;

// The owner sets `work`, `duration_ms` and `repeats`, and calls node_timer_set_ref().
typedef struct {
  Work work;
  int32_t duration_ms;
  bool repeats, referenced;
  TimerList *list; // NULL unless it is waiting
  uint32_t pass;   // of the timers phase, the last one to begin before it started
} NodeTimer;

// Also restarts one that is waiting, as refresh() does.
void node_timer_start(NodeTimer *timer);
// An interval's `run` calls this after the callback. It counts from the callback's start.
void node_timer_repeat(NodeTimer *timer);
void node_timer_stop(NodeTimer *timer);
void node_timer_set_ref(NodeTimer *timer, bool referenced);

bool timer_lists_are_empty(void);
bool timer_lists_keep_loop_alive(void);
// These need a list.
Instant timer_lists_next_wake(void);
bool timer_lists_are_due(Instant now);
// Jumps to the next wake.
Instant timer_lists_wait(void);
// The timers phase, once the first list is known to be due.
void timer_lists_run(Instant now);
// A pass goes on to a timer that nothing could come before, even if the loop would sleep first. When the last was due.
Instant timer_lists_last_awaited(void);
