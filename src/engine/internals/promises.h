// Short cuts for the built-in Promise. They leave out only objects that no script could see, and no job.

static JSShape *promise_shape;

static void prepare_promises(void) {
  promise_shape = js_dup_shape(JS_VALUE_GET_OBJ(temporary(JS_NewObjectClass(context, JS_CLASS_PROMISE)))->shape);
}

static JSValue new_promise(void) {
  JSValue promise = JS_NewObjectFromShape(context, js_dup_shape(promise_shape), JS_CLASS_PROMISE);
  JSPromiseData *data = NEW(JSPromiseData);
  init_list_head(&data->promise_reactions[0]);
  init_list_head(&data->promise_reactions[1]);
  data->promise_result = JS_UNDEFINED;
  JS_SetOpaque(promise, data);
  hook_promise_changed(promise);
  return promise;
}

static JSValue hook_new_capability(JSValue *resolving_functions) {
  JSValue promise = new_promise();
  js_create_resolving_functions(context, resolving_functions, promise);
  return promise;
}

static JSValue hook_settled_promise(JSValueConst value, bool is_rejected) {
  JSValue promise = new_promise();
  fulfill_or_reject_promise(context, promise, value, is_rejected);
  return promise;
}

typedef struct {
  Work work;
  JSAsyncFunctionState *function;
  JSValue value;
} Resumption;

static void resume(Work *work) {
  JSAsyncFunctionState *function = ((Resumption *)work)->function;
  function->frame.cur_sp[-1] = ((Resumption *)work)->value;
  function->throw_flag = FALSE;
  mem_free(work);
  js_async_function_resume(context, function);
  async_func_free(context->rt, function);
}

// Whether `await` would take it as it is, without running any script to find that out.
static bool is_plain_promise(JSValueConst value) {
  JSProperty *constructor;
  if (JS_VALUE_GET_OBJ(value)->shape != promise_shape || !promise_data(value)) return false;
  JSShapeProperty *shape = find_own_property(&constructor, promise_shape->proto, JS_ATOM_constructor);
  return shape && !(shape->flags & JS_PROP_TMASK) && constructor->u.value == context->promise_ctor;
}

// Takes over the value, and returns true, if the function has nothing to wait for but its turn.
static bool hook_await(JSAsyncFunctionState *function, JSValue value) {
  static WorkKind kind = {{"await"}, resume};
  if (!is_undefined(running_continuation)) return false;
  if (JS_IsObject(value)) {
    if (!is_plain_promise(value) || promise_data(value)->promise_state != JS_PROMISE_FULFILLED) return false;
    JSValue promise = value;
    value = JS_DupValue(context, promise_data(promise)->promise_result);
    hook_mark_handled(promise);
    JS_FreeValue(context, promise);
  }
  Resumption *job = mem_alloc(sizeof *job);
  job->work.kind = &kind;
  job->work.from = 0;
  job->work.callback = site_of_frame(&function->frame);
  job->function = function;
  job->value = value;
  function->header.ref_count++;
  microtasks_queue(&job->work);
  return true;
}

// What the short cuts below leave out: see meter_add_spared().
enum { STEPS_TO_FIND_SPECIES = 5, STEPS_TO_MAKE_SETTLERS = 28, STEPS_TO_CALL_SETTLER = 4 };

static bool has_usual_species(void) {
  JSProperty *species;
  JSShapeProperty *shape = find_own_property(&species, JS_VALUE_GET_OBJ(context->promise_ctor), JS_ATOM_Symbol_species);
  return shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_GETSET && species->u.getset.getter &&
         species->u.getset.getter->class_id == JS_CLASS_C_FUNCTION &&
         species->u.getset.getter->u.cfunc.c_function.getter == js_get_this;
}

// Only the engine settles the promise of `then` or of an async function, and only once. So that promise stands in for
// its own resolving functions, and hook_settle() takes either.
static JSValue new_promise_without_settlers(void) {
  JSValue promise = new_promise();
  meter_add_spared(STEPS_TO_MAKE_SETTLERS);
  return promise;
}

static JSValue hook_then(JSContext *ctx, JSValueConst source, int count, JSValueConst *handlers) {
  if (!JS_IsObject(source) || !is_plain_promise(source) || !has_usual_species())
    return js_promise_then(ctx, source, count, handlers);
  meter_add_spared(STEPS_TO_FIND_SPECIES);
  JSValue promise = new_promise_without_settlers();
  return perform_promise_then(ctx, source, handlers, (JSValue[]){promise, promise}) ? JS_EXCEPTION : promise;
}

static JSValue hook_settle(JSValueConst settler, bool is_rejected, JSValueConst value) {
  if (!promise_data(settler)) return JS_Call(context, settler, JS_UNDEFINED, 1, &value);
  meter_add_spared(STEPS_TO_CALL_SETTLER);
  JSObject function;
  function.class_id = JS_CLASS_PROMISE_RESOLVE_FUNCTION + is_rejected;
  function.u.promise_function_data = &(JSPromiseFunctionData){settler, &(JSPromiseFunctionDataResolved){0}};
  return js_promise_resolve_function_call(context, JS_MKPTR(JS_TAG_OBJECT, &function), JS_UNDEFINED, 1, &value, 0);
}
