// Where the next batch stands in the line of tasks. It has no task of its own there, so its turn is only seen to have
// passed when a task from behind it starts.
//
// Firefox's timers reach that line through a side queue, one request a turn (ThrottledEventQueue.cpp). A request stays
// there when its reason has gone, and so it can hold the batch up, or give it an early turn.
#pragma once
#include "loop/doubts.h"
#include "loop/work.h"

// A position in the order of queueing.
typedef struct {
  bool is_taken;
  uint32_t after_sequence; // BY_TIME if another thread took it
  Instant at;
} Spot;
enum { BY_TIME = UINT32_MAX };

typedef struct {
  Spot next;
  bool is_wanted;         // something has asked for the next batch
  bool next_is_void;      // its request was withdrawn
  uint32_t more_requests; // behind it in the side queue
} BatchLine;

static inline bool task_is_delayed(const Work *task) { return task->arrival != ARRIVAL_POSTED && task->delay_ms != 0; }

// An interval's next tick can be due before it is set.
static inline bool task_may_be_overdue(const Work *task) {
  return task->arrival == ARRIVAL_TIMED && task->delay_ms == NO_FIXED_DELAY;
}

void line_ask(BatchLine *line, Spot spot);
// A request that was made at `at` has been withdrawn, and a new one is made behind it.
void line_ask_behind_void(BatchLine *line, Instant at);
bool line_is_ahead_of(const BatchLine *line, const Work *task, Doubts *doubts);
// The turn at `next` has come, with or without work.
void line_take_turn(BatchLine *line, Instant now);
