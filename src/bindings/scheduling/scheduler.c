// scheduler.postTask() and scheduler.yield(). https://wicg.github.io/scheduling-apis/
#include "bindings/callback.h"
#include "bindings/scheduling/task_signal.h"
#include "bindings/value_work.h"
#include "loop/microtasks.h"
#include "loop/profile.h"
#include "loop/scheduler_turns.h"

// The "scheduling state" is an array, so that it can be continuation data.
enum { STATE_ABORT_SOURCE, STATE_PRIORITY_SOURCE }; // a signal or undefined; a TaskSignal or a fixed priority

typedef struct {
  Work work;
  Work timer;   // where a delay is one
  Work link;    // its place among the tasks of a TaskSignal
  Value object; // owns this struct, and is kept while the task is queued
  Value function, state;
  Deferred result;
} Task;

static void visit_task(void *self, Visitor *visit) {
  Task *task = self;
  visit(&task->function);
  visit(&task->state);
  visit(&task->result.promise);
  visit(&task->result.resolve);
  visit(&task->result.reject);
}

static Interface task_interface = {"SchedulerTask", .visit = visit_task};

static Value make_state(Value abort_source, Value priority_source) {
  Value state = make_array();
  append(state, abort_source);
  append(state, priority_source);
  return state;
}

Value scheduler_background_state(void) { return make_state(UNDEFINED, make_int(PRIORITY_BACKGROUND)); }

static TaskSignal *priority_signal_of(const Task *task) {
  return unwrap(property_at(task->state, STATE_PRIORITY_SOURCE), &task_signal_interface);
}

static Source source_of(const Task *task) {
  TaskSignal *signal = priority_signal_of(task);
  int priority = signal ? (int)signal->priority : to_int32(property_at(task->state, STATE_PRIORITY_SOURCE));
  return SOURCE_BACKGROUND + 2 * priority + is_undefined(task->function);
}

void scheduler_priority_changed(TaskSignal *signal) {
  for (Work *link = signal->tasks.first; link; link = link->next) {
    Task *task = (Task *)((char *)link - offsetof(Task, link));
    if (task->work.id) (turns_hold(&task->work) ? turns_move : task_move)(&task->work, source_of(task));
  }
}

static void leave_queue(Task *task) {
  TaskSignal *signal = priority_signal_of(task);
  if (signal) work_list_remove(&signal->tasks, &task->link);
  value_lend(task->object);
}

static void run(Work *work) {
  Task *task = (Task *)work;
  leave_queue(task);
  Value result = UNDEFINED;
  if (!is_undefined(task->function))
    result = call_function(continuation_bind_to(task->function, task->state), UNDEFINED, 0, NULL);
  bool failed = threw();
  if (failed) result = catch_exception();
  microtasks_checkpoint(); // it is part of calling the callback, and so comes before the promise is settled
  (failed ? deferred_reject : deferred_resolve)(&task->result, result);
}

static Value abort_task(const Call *call) {
  Task *task = unwrap(call->data, &task_interface);
  deferred_reject(&task->result, arg(call, 0));
  Work *waiting = task_is_queued(&task->timer) ? &task->timer : &task->work;
  if (!waiting->id) return UNDEFINED; // it has started, or was never queued
  (turns_hold(waiting) ? turns_cancel : task_cancel)(waiting);
  leave_queue(task);
  return UNDEFINED;
}

static void post_now(Task *task) {
  (profile->scheduler_takes_turns ? turns_post : task_post)(&task->work, source_of(task));
}
static void end_delay(Work *timer) { post_now((Task *)((char *)timer - offsetof(Task, timer))); }

static void post_later(Task *task, Nanos delay) {
  static WorkKind kind = {{"timeout"}, end_delay};
  if (!profile->delayed_tasks_are_timers) return task_post_delayed(&task->work, source_of(task), delay);
  task->timer = (Work){&kind, task->work.callback};
  task_post_delayed(&task->timer, SOURCE_TIMER, delay);
}

// Whatever has been thrown by now rejects the promise.
static Value schedule(WorkKind *kind, Value function, Value state, Nanos delay) {
  AbortSignal *signal = unwrap(property_at(state, STATE_ABORT_SOURCE), &abort_signal_interface);
  if (signal && signal->aborted) throw_value(signal->reason);
  Value failure = threw() ? catch_exception() : ABSENT;
  Task *task = NEW(Task);
  *task =
      (Task){{kind, site_of_function(function)}, .function = value_keep(function), value_keep(state), deferred_new()};
  task->object = wrap(&task_interface, task);
  if (failure != ABSENT) {
    deferred_reject(&task->result, failure);
    return task->result.promise;
  }
  value_keep(task->object);
  if (signal) abort_signal_add_algorithm(signal, make_closure(abort_task, task->object));
  if (priority_signal_of(task)) work_list_append(&priority_signal_of(task)->tasks, &task->link);
  if (delay)
    post_later(task, delay);
  else
    post_now(task);
  return task->result.promise;
}

static Value post_task(const Call *call) {
  static WorkKind kind = {{"post-task"}, run};
  Value function = callback_argument(call), options = arg(call, 1), given_delay = property(options, "delay");
  double delay = is_undefined(given_delay) ? 0 : to_number(given_delay);
  if (!(delay > -1 && delay < 0x1p53)) throw_type_error("The delay is outside the range of unsigned integers.");
  Value priority = property(options, "priority");
  if (!is_undefined(priority)) priority = make_int(to_task_priority(priority));
  Value signal = property(options, "signal");
  if (!is_undefined(signal)) unwrap_or_throw(signal, &abort_signal_interface);
  if (is_undefined(priority))
    priority = unwrap(signal, &task_signal_interface) ? signal : make_int(PRIORITY_USER_VISIBLE);
  return schedule(&kind, function, make_state(signal, priority),
                  delay > -1 && delay < 1e9 ? MS((Nanos)delay) : UNBOUNDED);
}

static Value yield(const Call *call) {
  static WorkKind kind = {{"yield"}, run};
  Value state = continuation_data();
  return schedule(&kind, UNDEFINED,
                  is_undefined(state) ? make_state(UNDEFINED, make_int(PRIORITY_USER_VISIBLE)) : state, 0);
}

static Interface scheduler_interface = {
    "Scheduler",
    .members = (const Member[]){METHOD("postTask", 0, post_task), METHOD("yield", 0, yield), {0}},
};

static Value make_scheduler(const Call *call) { return wrap(&scheduler_interface, NEW(char)); }

const Member scheduler_globals[] = {LAZY("scheduler", make_scheduler), EXPOSE("Scheduler", scheduler_interface), {0}};
