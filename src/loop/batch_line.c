#include "loop/batch_line.h"
#include "loop/sources.h"

void line_ask(BatchLine *line, Spot spot) {
  if (line->is_wanted) return;
  line->is_wanted = true;
  if (line->next.is_taken)
    line->more_requests++;
  else
    line->next = spot;
}

void line_ask_behind_void(BatchLine *line, Instant at) { *line = (BatchLine){{true, BY_TIME, at}, true, true, 1}; }

bool line_is_ahead_of(const BatchLine *line, const Work *task, Doubts *doubts) {
  if (line->next.after_sequence < task->sequence && !task_may_be_overdue(task)) return true;
  return (task_is_delayed(task) || line->next.after_sequence == BY_TIME) &&
         doubtfully_before(doubts, line->next.at, task->ready);
}

void line_take_turn(BatchLine *line, Instant now) {
  line->is_wanted &= line->next_is_void;
  line->next_is_void = false;
  line->next = line->more_requests ? (Spot){true, sources_last_sequence(), now} : (Spot){0};
  line->more_requests -= line->next.is_taken;
}
