// Promises, and their jobs as microtasks of the loop.
#include "loop/microtasks.h"

enum { MOST_JOB_ARGUMENTS = 5, STEPS_PER_JOB = 10, SPARED_STEPS_PER_JOB = 25 };

typedef struct {
  Work work;
  JSJobFunc *function;
  int count;
  JSValue arguments[MOST_JOB_ARGUMENTS];
} Job;

static void run_job(Work *work) {
  Job *job = (Job *)work;
  meter_add(STEPS_PER_JOB);
  meter_add_spared(SPARED_STEPS_PER_JOB);
  temporary(job->function(context, job->count, job->arguments));
  for (int i = 0; i < job->count; i++) JS_FreeValue(context, job->arguments[i]);
  mem_free(job);
  if (threw()) realm_hooks.job_threw(catch_exception());
}

// Jobs that no line of the scenario spells out get names of their own, since they are what surprises people.
static WorkKind then_job = {{"then"}, run_job}, catch_job = {{"catch"}, run_job}, await_job = {{"await"}, run_job},
                pass_through_job = {{"pass-through"}, run_job}, finally_job = {{"finally"}, run_job},
                after_finally_job = {{"after-finally"}, run_job}, adopt_job = {{"adopt-promise"}, run_job},
                settle_job = {{"settle-adopter"}, run_job}, combinator_job = {{"combinator"}, run_job},
                generator_job = {{"async-generator"}, run_job}, iterator_job = {{"sync-iterator-step"}, run_job},
                cleanup_job = {{"finalization"}, run_job};

static WorkKind *describe_internal_reaction(const JSCFunctionDataRecord *record, Site *callback) {
  if (record->func == js_promise_then_finally_func) {
    *callback = site_of_function(record->data[1]);
    return &finally_job;
  }
  if (record->func == js_async_generator_resolve_function) {
    JSAsyncGeneratorData *generator = JS_GetOpaque(record->data[0], JS_CLASS_ASYNC_GENERATOR);
    if (generator->func_state && !generator->func_state->is_completed)
      *callback = site_of_frame(&generator->func_state->frame);
    return &generator_job;
  }
  if (record->func == js_promise_finally_value_thunk || record->func == js_promise_finally_thrower)
    return &after_finally_job;
  if (record->func == js_promise_all_resolve_element) return &combinator_job;
  return record->func == js_async_from_sync_iterator_unwrap ? &iterator_job : &then_job;
}

static WorkKind *describe_reaction(JSValueConst handler, bool rejected, Site *callback) {
  handler = without_continuation(handler);
  if (!JS_IsObject(handler)) return &pass_through_job;
  JSObject *object = JS_VALUE_GET_OBJ(handler);
  switch (object->class_id) {
  case JS_CLASS_ASYNC_FUNCTION_RESOLVE:
  case JS_CLASS_ASYNC_FUNCTION_REJECT:
    *callback = site_of_frame(&object->u.async_function_data->frame);
    return &await_job;
  case JS_CLASS_PROMISE_RESOLVE_FUNCTION:
  case JS_CLASS_PROMISE_REJECT_FUNCTION:
    return &settle_job;
  case JS_CLASS_C_FUNCTION_DATA:
    return describe_internal_reaction(object->u.c_function_data_record, callback);
  default:
    *callback = site_of_function(handler);
    return rejected ? &catch_job : &then_job;
  }
}

// JavaScriptCore makes no promise for an awaited thenable. Ours, which no script sees, is marked by having no
// prototype.
static JSValue hook_await_resolve(JSContext *ctx, JSValueConst constructor, int count, JSValueConst *values,
                                  int magic) {
  JSValue promise = js_promise_resolve(ctx, constructor, count, values, magic);
  if (profile->await_skips_its_promise && JS_IsObject(values[0]) && JS_IsObject(promise) && promise != values[0])
    JS_SetPrototype(ctx, promise, JS_NULL);
  return promise;
}

// The arguments of the job: the promise, the thenable, and its `then`.
static bool can_hand_over(JSValueConst *arguments) {
  return !JS_VALUE_GET_OBJ(arguments[0])->shape->proto && JS_GetOpaque(arguments[1], JS_CLASS_PROMISE) &&
         JS_IsCFunction(context, arguments[2], hook_then, 0);
}

// The `await` goes on to wait for the promise that its thenable gave it, which saves a job.
static JSValue hand_over_job(JSContext *ctx, int count, JSValueConst *arguments) {
  JSPromiseData *wrapper = JS_GetOpaque(arguments[0], JS_CLASS_PROMISE);
  if (!can_hand_over(arguments) || list_empty(&wrapper->promise_reactions[0]))
    return js_promise_resolve_thenable_job(ctx, count, arguments);
  JSPromiseReactionData *fulfil = list_entry(wrapper->promise_reactions[0].next, JSPromiseReactionData, link);
  JSPromiseReactionData *reject = list_entry(wrapper->promise_reactions[1].next, JSPromiseReactionData, link);
  JSValue handlers[] = {without_continuation(fulfil->handler), without_continuation(reject->handler)};
  return perform_promise_then(ctx, arguments[1], handlers, fulfil->resolving_funcs) ? JS_EXCEPTION : JS_UNDEFINED;
}

static void hook_enqueue_job(JSJobFunc *function, int count, JSValueConst *arguments) {
  if (function == js_dynamic_import_job && realm_hooks.import_dynamically) {
    NativeFrame frame = enter_native();
    realm_hooks.import_dynamically(arguments[2], arguments[3], arguments);
    leave_native(frame, UNDEFINED);
    return;
  }
  Job *job = mem_alloc(sizeof *job);
  job->work.kind = &cleanup_job;
  job->work.from = job->work.callback = 0;
  job->function =
      function == js_promise_resolve_thenable_job && profile->await_skips_its_promise ? hand_over_job : function;
  job->count = count;
  for (int i = 0; i < count; i++) job->arguments[i] = JS_DupValue(context, arguments[i]);
  if (function == promise_reaction_job) {
    job->work.kind = describe_reaction(arguments[2], JS_VALUE_GET_BOOL(arguments[3]), &job->work.callback);
  } else if (function == js_promise_resolve_thenable_job) {
    job->work.kind = &adopt_job;
    job->work.callback = site_of_function(arguments[2]);
  }
  microtasks_queue(&job->work);
}

static void track_rejection(JSContext *ctx, JSValueConst promise, JSValueConst reason, JS_BOOL handled, void *opaque) {
  void (*hook)(Value) = handled ? realm_hooks.rejection_handled : realm_hooks.promise_rejected;
  if (!handled) JS_VALUE_GET_OBJ(promise)->u.hook.flag = false;
  NativeFrame frame = enter_native();
  if (hook) hook(promise);
  leave_native(frame, UNDEFINED);
}

static bool hook_fails_to_close(JSValueConst iterator) {
  return profile->assumes_iterator_return && !JS_HasProperty(context, iterator, JS_ATOM_return);
}

static bool hook_loses_rejection(JSValueConst iterator) {
  if (!hook_fails_to_close(iterator)) return false;
  report_note("This release of WebKit has a fault: `for await` over an array never goes on once an item rejects.");
  return true;
}

static JSValue hook_promise_that_never_settles(void) {
  JSValue settle[2];
  JSValue promise = JS_NewPromiseCapability(context, settle);
  for (int i = 0; i < 2 && !JS_IsException(promise); i++) JS_FreeValue(context, settle[i]);
  return promise;
}

static JSPromiseData *promise_data(Value promise) { return JS_GetOpaque(promise, JS_CLASS_PROMISE); }

static void hook_mark_handled(JSValueConst promise) { promise_data(promise)->is_handled = TRUE; }
void promise_mark_handled(Value promise) { hook_mark_handled(promise); }
bool promise_is_handled(Value promise) { return promise_data(promise)->is_handled; }
void promise_mark_reported(Value promise) { JS_VALUE_GET_OBJ(promise)->u.hook.flag = true; }
bool promise_was_reported(Value promise) { return JS_VALUE_GET_OBJ(promise)->u.hook.flag; }
PromiseState promise_state(Value value) { return (PromiseState)JS_PromiseState(context, value); }
Value promise_result(Value promise) { return temporary(JS_PromiseResult(context, promise)); }

void promise_react(Value promise, Value on_fulfilled, Value on_rejected) {
  succeeded(
      perform_promise_then(context, promise, (Value[]){on_fulfilled, on_rejected}, (Value[]){UNDEFINED, UNDEFINED}));
}
