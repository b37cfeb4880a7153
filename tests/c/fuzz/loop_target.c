// A browser's loop under any schedule: work runs once, never early, and in the orders that the standards promise.
#include "fuzz/input.h"
#include "fuzz/targets.h"
#include "loop/clock.h"
#include "loop/frame_callbacks.h"
#include "loop/frames.h"
#include "loop/idle.h"
#include "loop/loop.h"
#include "loop/microtasks.h"
#include "loop/ports.h"
#include "loop/priorities.h"
#include "loop/profile.h"
#include "loop/report.h"
#include "loop/timers.h"
#include "test.h"

enum { MOST_JOBS = 128, PORTS = 4 };
typedef enum { MICROTASK, POSTED, OUTSIDE, TIMEOUT, INTERVAL, FRAME, IDLE, MESSAGE, JOB_TYPES } JobType;

typedef struct {
  union {
    Work work;
    Timer timer;
    IdleCallback idle;
  };
  JobType type;
  uint32_t number, handle, queue; // `queue` is a source or a port
  Nanos earliest;
} Job;

static Job *jobs[MOST_JOBS]; // by number; NULL once run or cancelled
static uint32_t job_count;
static PortQueue port_queues[MOST_JOBS], *ports[PORTS];
static uint32_t port_queue_count;

static void act(void);

static bool must_precede(const Job *older, const Job *job) {
  if (older->type != job->type || older->queue != job->queue) return false;
  if (job->type == TIMEOUT)
    return older->timer.delay_ms <= job->timer.delay_ms && older->timer.nesting <= job->timer.nesting;
  if (job->type == IDLE) return !job->idle.timed_out;
  return job->type != OUTSIDE && job->type != INTERVAL;
}

static void begin(const Job *job) {
  check_clock();
  CHECK(jobs[job->number] == job && clock_now().ns >= job->earliest);
  for (uint32_t i = 0; i < job_count; i++) {
    if (!jobs[i]) continue;
    CHECK(i >= job->number || !must_precede(jobs[i], job));
    CHECK(jobs[i]->type != MICROTASK || job->type == MICROTASK);
  }
}

static void drop(Job *job) {
  jobs[job->number] = NULL;
  mem_free(job);
}

static void run_callback(void) {
  act();
  microtasks_checkpoint();
}

static void run_job(Work *work) {
  Job *job = (Job *)work;
  begin(job);
  PortQueue *port = job->type == MESSAGE ? ports[job->queue] : NULL;
  drop(job);
  if (port) port_queue_delivering(port);
  run_callback();
  if (port) port_queue_delivered(port);
}

static void fire(Timer *timer) {
  begin((Job *)timer);
  if (!input_is_left()) timer_clear(timer->id);
  run_callback();
}

static void release(Timer *timer) { drop((Job *)timer); }

static Source take_source(void) {
  Source source = take(SOURCE_COUNT);
  return source == SOURCE_RENDERING || source == SOURCE_IDLE ? SOURCE_DOM_MANIPULATION : source;
}

static int32_t take_delay(void) {
  static const int32_t delays[] = {0, 1, 2, 3, 4, 5, 10, 16, 17, 31, 32, 33, 50, 100, 1000, -1, INT32_MAX};
  return TAKE_FROM(delays);
}

static void queue_job(void) {
  static WorkKind kind = {{"job"}, run_job};
  static const TimerOwner owner = {fire, release};
  if (job_count == MOST_JOBS) return;
  Job *job = NEW(Job);
  job->work.kind = &kind;
  job->type = take(JOB_TYPES);
  job->earliest = settled_time();
  jobs[job->number = job_count++] = job;
  if (job->type == MICROTASK) microtasks_queue(&job->work);
  if (job->type == POSTED) task_post(&job->work, job->queue = take_source());
  if (job->type == OUTSIDE) task_post_after(&job->work, take_source(), (Latency){0, US(100 * take(256)), MS(100)});
  if (job->type == FRAME) job->handle = frame_callback_request(&job->work);
  if (job->type == IDLE) job->handle = idle_request(&job->idle, MS(take(64)));
  if (job->type == MESSAGE) port_queue_add(ports[job->queue = take(PORTS)], &job->work);
  if (job->type != TIMEOUT && job->type != INTERVAL) return;
  job->timer.owner = &owner;
  job->timer.repeats = job->type == INTERVAL;
  job->handle = timer_start(&job->timer, take_delay());
  job->earliest += MS(job->timer.delay_ms);
}

static void cancel_job(void) {
  Job *job = jobs[take(MOST_JOBS)];
  if (!job || job->type == MICROTASK || job->type == MESSAGE) return;
  if (job->type == TIMEOUT || job->type == INTERVAL) return timer_clear((int32_t)job->handle);
  if (job->type == FRAME) CHECK(frame_callback_cancel(job->handle) == &job->work);
  if (job->type == IDLE) CHECK(idle_cancel(job->handle) == &job->idle);
  task_cancel(&job->work);
  drop(job);
}

static void change_priority(void) {
  Job *job = jobs[take(MOST_JOBS)];
  if (!job || job->type != POSTED || job->queue < SOURCE_BACKGROUND) return;
  task_move(&job->work, job->queue = SOURCE_BACKGROUND + take(SOURCE_COUNT - SOURCE_BACKGROUND));
}

static void transfer_port(void) {
  PortQueue **port = &ports[take(PORTS)];
  if (port_queue_count == MOST_JOBS) return;
  port_queue_move(*port, &port_queues[port_queue_count]);
  *port = &port_queues[port_queue_count++];
}

static void enable_port(void) { port_queue_enable(ports[take(PORTS)]); }
static void clear_any_timer(void) { timer_clear((int32_t)take(256) - 2); }
static void compute(void) { clock_spend(US(250 * take(256))); }

static void print(void) {
  report_append(take_text());
  report_line(LEVEL_LOG, 0);
}

static void act(void) {
  static void (*const actions[])(void) = {queue_job,
                                          queue_job,
                                          queue_job,
                                          queue_job,
                                          queue_job,
                                          queue_job,
                                          cancel_job,
                                          change_priority,
                                          transfer_port,
                                          enable_port,
                                          clear_any_timer,
                                          compute,
                                          read_clock,
                                          print,
                                          frame_request_paint,
                                          frames_wait_out_skipped_paint,
                                          frames_note_paints_matter,
                                          priorities_note_discrete_input,
                                          priorities_note_loaded};
  for (uint32_t left = take(8); left; left--) TAKE_FROM(actions)();
}

static void run_script(Work *work) { act(); }

void fuzz_loop(void) {
  static const char *const profiles[] = {"chromium", "firefox", "webkit", "spec"};
  static const double frame_rates[] = {60, 1, 144, 1000};
  static WorkKind script_kind = {{"script"}, run_script};
  static Work script = {&script_kind};
  profile_select(TAKE_FROM(profiles));
  frames_set_rate(TAKE_FROM(frame_rates));
  shortcuts_take(take(2) ? SHORTCUT_PAINTS : NO_SHORTCUT);
  if (take(4) == 3) priorities_use_three_in_four();
  take_schedule();
  for (; port_queue_count < PORTS; port_queue_count++) ports[port_queue_count] = &port_queues[port_queue_count];

  do {
    task_post(&script, SOURCE_PARSER);
    loop_run();
    CHECK(sources_task_count() == 0);
    for (uint32_t i = 0; i < job_count; i++)
      CHECK(!jobs[i] || (jobs[i]->type == MESSAGE && !ports[jobs[i]->queue]->enabled));
  } while (input_is_left());
}
