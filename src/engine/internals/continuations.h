// Data that follows `then` and `await` from where they were written, as V8's continuation-preserved data does.
// While there is none, which is nearly always, reactions are left as they are.
#include "loop/microtasks.h"

static Value running_continuation = UNDEFINED;

static JSValue call_with_continuation(JSContext *ctx, JSValueConst this_value, int count, JSValueConst *arguments,
                                      int magic, JSValue *captured) {
  Value outer = running_continuation;
  running_continuation = captured[1];
  JSValue result = JS_Call(ctx, captured[0], this_value, count, arguments);
  running_continuation = outer;
  return result;
}

static JSValue with_continuation(JSValueConst function, Value data) {
  if (is_undefined(data) || is_undefined(function)) return JS_DupValue(context, function);
  return JS_NewCFunctionData(context, call_with_continuation, 0, 0, ARGS(function, data));
}

static JSValueConst without_continuation(JSValueConst function) {
  if (!JS_IsObject(function) || JS_VALUE_GET_OBJ(function)->class_id != JS_CLASS_C_FUNCTION_DATA) return function;
  const JSCFunctionDataRecord *record = JS_VALUE_GET_OBJ(function)->u.c_function_data_record;
  return record->func == call_with_continuation ? record->data[0] : function;
}

static JSValue hook_reaction_handler(JSValueConst handler, bool is_pending) {
  return with_continuation(handler,
                           is_pending || !profile->only_waiting_passes_priority ? running_continuation : UNDEFINED);
}

Value continuation_data(void) { return running_continuation; }
Value continuation_bind_to(Value function, Value data) { return temporary(with_continuation(function, data)); }

// Where microtasks carry no data, the task's own lasts until the first promise job.
Value continuation_bind(Value function) {
  bool is_lost = profile->only_waiting_passes_priority && (microtasks_running() || !microtasks_are_drained());
  return is_lost || is_undefined(running_continuation) ? function
                                                       : continuation_bind_to(function, running_continuation);
}
