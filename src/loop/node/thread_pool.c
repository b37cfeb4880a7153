#include "loop/node/thread_pool.h"
#include "loop/clock.h"
#include "loop/heap.h"
#include "loop/node/drain.h"

enum { THREADS = 4 };

const Latency QUICK_REQUEST = {0, US(120), UNBOUNDED};

// The last work of each, until its result has been delivered.
static const Work *threads[THREADS];

static int first_free_thread(void) {
  for (int i = 0; i < THREADS; i++)
    if (!threads[i]) return i;
  shortcut_rule_out(SHORTCUT_TRIPS); // each trip now waits for others
  int first = 0;
  for (int i = 1; i < THREADS; i++)
    if (work_ready_before(threads[i], threads[first])) first = i;
  return first;
}

void thread_pool_submit(Work *completion, Latency latency) {
  static Label queue = {"thread-pool"};
  Instant now = clock_stamp();
  int thread = first_free_thread();
  Instant done = chance_latency(now, threads[thread] ? threads[thread]->ready : now, latency);
  threads[thread] = completion;
  work_announce(completion, &queue, done.ns);
  task_post_outside(completion, SOURCE_FILE, done);
}

bool io_is_pending(void) {
  Work *candidates[MOST_CANDIDATES];
  return sources_candidates(candidates);
}

Work *io_first(void) {
  Work *candidates[MOST_CANDIDATES], *first = NULL;
  for (uint32_t i = sources_candidates(candidates); i-- > 0;)
    if (!first || work_ready_before(candidates[i], first)) first = candidates[i];
  return first;
}

void io_run(Instant now) {
  static Label rule = {"poll-phase"};
  uint32_t last = sources_last_sequence();
  for (Work *task; (task = io_first()) && task->sequence <= last && !instant_before(now, task->ready);) {
    for (int i = 0; i < THREADS; i++)
      if (threads[i] == task) threads[i] = NULL;
    task_remove(task);
    node_run_and_drain(task, &rule);
  }
}
