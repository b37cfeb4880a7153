#include "bindings/callback.h"
#include "bindings/value_work.h"
#include "loop/meter.h"
#include "loop/microtasks.h"

enum { STEPS_PER_CALLBACK = 20 };

static void run(Work *work) {
  meter_add(STEPS_PER_CALLBACK);
  invoke_callback(value_work_finish(work), UNDEFINED, 0, NULL);
}

static Value queue_microtask(const Call *call) {
  static WorkKind kind = {{"queue-microtask"}, run};
  Value callback = callback_argument(call);
  if (threw()) return UNDEFINED;
  Value bound = continuation_bind(callback);
  Work *work = value_work_new(&kind, bound);
  if (bound != callback) work->callback = site_of_function(callback);
  microtasks_queue(work);
  return UNDEFINED;
}

const Member microtask_globals[] = {STATIC("queueMicrotask", 1, queue_microtask), {0}};
