// Node's phases under any schedule: nothing runs early or twice, queues keep their order, and nothing is left behind.
#include "fuzz/input.h"
#include "fuzz/targets.h"
#include "loop/clock.h"
#include "loop/microtasks.h"
#include "loop/node/drain.h"
#include "loop/node/immediates.h"
#include "loop/node/phases.h"
#include "loop/node/port_handles.h"
#include "loop/node/thread_pool.h"
#include "loop/node/timer_lists.h"
#include "loop/node/version.h"
#include "loop/profile.h"
#include "test.h"

enum { MOST_JOBS = 128 };
typedef enum { TICK, MICROTASK, IMMEDIATE, MESSAGE, TIMER, REQUEST, PORT, JOB_TYPES } JobType;

typedef struct Job {
  union {
    Work work;
    NodeTimer timer;
    Immediate immediate;
    PortHandle port;
  };
  JobType type;
  uint32_t number;
  struct Job *receiver;
  Nanos earliest;
} Job;

static Job *jobs[MOST_JOBS], *running; // by number; NULL once run or cancelled
static uint32_t job_count;
static bool has_thrown;

static void act(void);

static void drop(Job *job) {
  jobs[job->number] = NULL;
  if (job != running) mem_free(job);
}

static void check_order(const Job *job) {
  check_clock();
  CHECK(jobs[job->number] == job && clock_now().ns >= job->earliest);
  for (uint32_t i = 0; i < job_count; i++) {
    if (!jobs[i]) continue;
    CHECK(i >= job->number || job->type > MESSAGE || jobs[i]->type != job->type || jobs[i]->receiver != job->receiver);
    CHECK(has_thrown || jobs[i]->type > MICROTASK || job->type <= MICROTASK);
  }
}

static void discard_messages(PortHandle *port) {
  for (Work *message; (message = work_list_take(&port->messages));) {
    work_cancelled(message);
    drop((Job *)message);
  }
}

static void run_job(Work *work) {
  Job *job = running = (Job *)work;
  check_order(job);
  if (job->type == PORT) discard_messages(&job->port);
  if (job->type != TIMER) drop(job);
  act();
  if (job->type == TIMER && jobs[job->number]) {
    job->earliest = 0;
    if (job->timer.repeats && input_is_left()) node_timer_repeat(&job->timer);
    if (!job->timer.list) drop(job);
  }
  if (job->type != MICROTASK && take(16) == 15) {
    has_thrown = true;
    node_callback_threw();
  }
  running = NULL;
  if (!jobs[job->number]) mem_free(job);
}

static Job *take_job(JobType type) {
  for (uint32_t i = 0, first = take(MOST_JOBS); i < job_count; i++) {
    Job *job = jobs[(first + i) % job_count];
    if (job && job->type == type) return job;
  }
  return NULL;
}

// The clock counts whole milliseconds, so a timer may be up to one early.
static void start_timer(Job *job) {
  job->earliest = settled_time() + MS(job->timer.duration_ms - 1);
  node_timer_start(&job->timer);
}

static void queue_job(void) {
  static const int32_t durations[] = {1, 1, 2, 3, 5, 10, 100, INT32_MAX};
  static WorkKind kind = {{"job"}, run_job};
  JobType type = take(JOB_TYPES);
  Job *receiver = type == MESSAGE ? take_job(PORT) : NULL;
  if (job_count == MOST_JOBS || (type == MESSAGE && !receiver)) return;
  Job *job = NEW(Job);
  job->work.kind = &kind;
  job->type = type;
  jobs[job->number = job_count++] = job;
  if (type == TICK) tick_queue(&job->work);
  if (type == MICROTASK) microtasks_queue(&job->work);
  if (type == IMMEDIATE) immediate_queue(&job->immediate);
  if (type == REQUEST) thread_pool_submit(&job->work, take(2) ? QUICK_REQUEST : (Latency){MS(1), MS(5), MS(50)});
  if (type == PORT) port_handle_open(&job->port);
  if (receiver) port_handle_send(&(job->receiver = receiver)->port, &job->work);
  if (type != TIMER) return;
  job->timer.duration_ms = TAKE_FROM(durations);
  job->timer.repeats = take(2);
  node_timer_set_ref(&job->timer, true);
  start_timer(job);
}

static void use_timer(void) {
  Job *job = take_job(TIMER);
  uint32_t use = take(4);
  if (!job) return;
  if (use < 2) node_timer_set_ref(&job->timer, use);
  if (use == 2) start_timer(job);
  // Node has picked the next timer before a drain, and runs it even if that refreshes it.
  if (use == 2 && running && running->type <= MICROTASK) job->earliest = 0;
  if (use < 3) return;
  node_timer_stop(&job->timer);
  drop(job);
}

static void use_immediate(void) {
  Job *job = take_job(IMMEDIATE);
  uint32_t use = take(3);
  if (!job) return;
  if (use < 2) return immediate_set_ref(&job->immediate, use);
  immediate_cancel(&job->immediate);
  drop(job);
}

static void use_port(void) {
  Job *job = take_job(PORT);
  uint32_t use = take(7);
  if (!job) return;
  if (use < 2) port_handle_set_started(&job->port, !use);
  if (use == 2 || use == 3) port_handle_set_ref(&job->port, use == 2);
  if (use == 4) port_handle_hang_up(&job->port);
  if (use == 5) port_handle_close(&job->port);
  if (use == 6) discard_messages(&job->port);
}

static void compute(void) { clock_spend(US(100 * take(256))); }

static void act(void) {
  static void (*const actions[])(void) = {queue_job,     queue_job, queue_job, queue_job, use_timer,
                                          use_immediate, use_port,  compute,   read_clock};
  for (uint32_t left = take(8); left; left--) TAKE_FROM(actions)();
}

static void run_entry(Work *work) {
  act();
  act();
}

void fuzz_node(void) {
  static const int versions[] = {0, 20, 22, 24, 26};
  static WorkKind entry_kind = {{"entry"}, run_entry};
  static Work entry = {&entry_kind};
  profile_select("node");
  node_version_select(TAKE_FROM(versions));
  take_schedule();
  node_loop_start(&entry);
  LoopState state;
  while ((state = node_loop_take_turn()) == LOOP_GOES_ON) continue;
  bool has_ended = state == LOOP_IS_EMPTY, has_open_port = false;

  for (uint32_t i = 0; i < job_count; i++) {
    const Job *job = jobs[i];
    if (!job) continue;
    CHECK(job->type != REQUEST && (has_thrown || job->type > MICROTASK));
    CHECK(job->type != TIMER || !job->timer.referenced);
    CHECK(job->type != IMMEDIATE || !job->immediate.referenced);
    CHECK(job->type != PORT || !job->port.closing);
    has_open_port |= job->type == PORT && job->port.referenced;
  }
  CHECK(has_ended != has_open_port);
}
