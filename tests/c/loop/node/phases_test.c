#include "loop/clock.h"
#include "loop/microtasks.h"
#include "loop/node/drain.h"
#include "loop/node/immediates.h"
#include "loop/node/phases.h"
#include "loop/node/port_handles.h"
#include "loop/node/thread_pool.h"
#include "loop/node/timer_lists.h"
#include "loop/node/version.h"
#include "loop/probe.h"
#include "test.h"

// Gives the loop's own structs a probe to run.
typedef struct {
  union {
    Work work;
    NodeTimer timer;
    Immediate immediate;
    PortHandle port;
  };
  const char *name;
  Action *then;
} Named;

static void run_named(Work *work) {
  Work *inner = probe(((Named *)work)->name, ((Named *)work)->then);
  inner->kind->run(inner);
}

static Named *named(const char *name, Action *then) {
  static WorkKind kind = {{"named"}, run_named};
  static Named all[64];
  static int count;
  all[count] = (Named){.work = {&kind}, name, then};
  return &all[count++];
}

static NodeTimer *timeout(const char *name, int32_t ms, Action *then) {
  NodeTimer *timer = &named(name, then)->timer;
  timer->duration_ms = ms;
  node_timer_set_ref(timer, true);
  node_timer_start(timer);
  return timer;
}

static Immediate *immediate(const char *name, Action *then) {
  Immediate *made = &named(name, then)->immediate;
  immediate_queue(made);
  return made;
}

static PortHandle *port(const char *closed) {
  PortHandle *made = &named(closed, NULL)->port;
  port_handle_open(made);
  port_handle_set_started(made, true);
  return made;
}

static LoopState run_loop(void) {
  LoopState state;
  while ((state = node_loop_take_turn()) == LOOP_GOES_ON) continue;
  return state;
}

static const char *order_after(Action *script) {
  node_version_select(20);
  node_loop_start(probe("", script));
  CHECK(run_loop() == LOOP_IS_EMPTY);
  return probe_order();
}

static void one_of_each(void) {
  timeout("timer", 1, NULL);
  port_handle_close(port("close"));
  immediate("immediate", NULL);
  microtasks_queue(probe("microtask", NULL));
  tick_queue(probe("tick", NULL));
}
static void from_io(void) { thread_pool_submit(probe("io", one_of_each), QUICK_REQUEST); }
TEST(node_phases_follow_poll_in_order) { CHECK_TEXT(order_after(from_io), "io tick microtask immediate close timer"); }

static void timeout_against_immediate(void) {
  timeout("timer", 1, NULL);
  immediate("immediate", NULL);
}
TEST(node_timeout_usually_beats_immediate_at_entry) {
  CHECK_TEXT(order_after(timeout_against_immediate), "timer immediate");
}

TEST(node_immediate_wins_after_a_quick_start) {
  static const Answer no_start_up = {4, 0}; // after the three choices of the timer's start
  chance_follow(&no_start_up, 1);
  CHECK_TEXT(order_after(timeout_against_immediate), "immediate timer");
}

static void two_then_one(void) {
  timeout("2", 2, NULL);
  timeout("1", 1, NULL);
}
TEST(node_shorter_timer_usually_comes_first) { CHECK_TEXT(order_after(two_then_one), "1 2"); }

TEST(node_clock_tick_between_two_timers_ties_them) {
  static const Answer oldest_then_newest_reading[] = {{2, 1}, {5, MS(1)}};
  chance_follow(oldest_then_newest_reading, 2);
  CHECK_TEXT(order_after(two_then_one), "2 1");
}

static void overdue(void) {
  timeout("10a", 10, NULL);
  timeout("15", 15, NULL);
  clock_spend(MS(20));
  timeout("10b", 10, NULL);
  clock_spend(MS(20));
}
TEST(node_list_runs_all_its_due_timers_first) { CHECK_TEXT(order_after(overdue), "10a 10b 15"); }

static void many_durations(void) {
  static const char *names[] = {"a", "b", "c"};
  for (int ms = 30; ms > 0; ms--) {
    NodeTimer *timer = timeout(names[(ms - 1) / 10], ms, NULL);
    if (ms % 10) node_timer_stop(timer);
  }
  timeout("d", 30, NULL);
}
TEST(node_lists_survive_growth_and_removal) { CHECK_TEXT(order_after(many_durations), "a b c d"); }

static NodeTimer *victim;
static void stop_victim(void) {
  node_timer_stop(victim);
  timeout("again", 5, NULL);
}
static void stop_in_tick(void) { tick_queue(probe("tick", stop_victim)); }
static void siblings(void) {
  timeout("first", 5, stop_in_tick);
  victim = timeout("victim", 5, NULL);
}
TEST(node_running_list_can_be_emptied_and_made_anew) { CHECK_TEXT(order_after(siblings), "first tick again"); }

static void unreferenced(void) {
  node_timer_set_ref(timeout("early", 5, NULL), false);
  node_timer_set_ref(timeout("late", 50, NULL), false);
  timeout("holds", 10, NULL);
}
TEST(node_unreferenced_timer_runs_only_while_the_loop_lives) { CHECK_TEXT(order_after(unreferenced), "early holds"); }

static void throw_with_tick(void) {
  tick_queue(probe("tick", NULL));
  node_callback_threw();
}
static void throwing(void) {
  immediate("throws", throw_with_tick);
  immediate("next", NULL);
}
TEST(node_exception_skips_the_drain) { CHECK_TEXT(order_after(throwing), "throws next tick"); }

static void five_requests(void) {
  for (int i = 0; i < 4; i++) thread_pool_submit(probe("slow", NULL), (Latency){0, MS(10 + 5 * i), UNBOUNDED});
  thread_pool_submit(probe("quick", NULL), QUICK_REQUEST);
}
TEST(node_fifth_request_waits_for_a_thread) { CHECK_TEXT(order_after(five_requests), "slow quick slow slow slow"); }

static void two_ports(void) {
  PortHandle *older = port("older-closed"), *newer = port("newer-closed");
  port_handle_send(newer, probe("b", NULL));
  port_handle_send(older, probe("a1", NULL));
  port_handle_send(older, probe("a2", NULL));
  port_handle_hang_up(older);
  port_handle_hang_up(newer);
  immediate("immediate", NULL);
}
TEST(node_ports_deliver_oldest_first_and_close_newest_first) {
  CHECK_TEXT(order_after(two_ports), "a1 a2 b immediate newer-closed older-closed");
}

TEST(node_referenced_port_sleeps_for_ever) {
  port_handle_set_ref(port("closed"), true);
  CHECK(run_loop() == LOOP_IS_STUCK);
}
