// The built-ins that people recurse through, in a form that starts the callback and is taken up again when it returns.
// All others call it from C, so that NESTING_BYTES bounds their recursion.

static bool is_built_in(JSValueConst function, const void *code) {
  return class_of(function) == JS_CLASS_C_FUNCTION &&
         (const void *)JS_VALUE_GET_OBJ(function)->u.cfunc.c_function.generic == code;
}

static inline bool may_start_a_function(JSValueConst function) {
  if (class_of(function) != JS_CLASS_C_FUNCTION)
    return class_of(function) == JS_CLASS_ASYNC_FUNCTION || class_of(function) == JS_CLASS_BOUND_FUNCTION;
  return is_built_in(function, js_function_call) || is_built_in(function, js_function_apply) ||
         is_built_in(function, js_array_every) || is_built_in(function, js_array_reduce);
}

// QuickJS goes on as if it had run the function itself: JS_CallInternal() finds the result in `state`.
static JSValue after_first_stretch(JSValue pointer, JSValue returned) {
  JSAsyncFunctionState *function = JS_VALUE_GET_PTR(pointer);
  JSValue promise = JS_DupValue(context, function->resolving_funcs[0]);
  function->frame.hook.state = returned;
  js_async_function_resume(context, function);
  async_func_free(context->rt, function);
  return promise;
}

static JSValue start_async_function(JSValueConst function, JSValueConst this_value, int count, JSValue *arguments) {
  if (frame_count == MOST_FRAMES) return JS_ThrowStackOverflow(context);
  frame_count++;
  JSAsyncFunctionState *state = async_func_init(context, function, this_value, count, arguments);
  state->resolving_funcs[0] = new_promise_without_settlers();
  state->resolving_funcs[1] = JS_DupValue(context, state->resolving_funcs[0]);
  reenter_frame(state);
  state->frame.hook.after = after_first_stretch;
  state->frame.hook.state = JS_MKPTR(JS_TAG_INT, state);
  return ENTERED;
}

static JSValue after_executor(JSValue pointer, JSValue returned) {
  JSValue *values = JS_VALUE_GET_PTR(pointer), promise = values[2];
  if (JS_IsException(returned)) {
    returned = JS_GetException(context);
    js_promise_resolve_function_call(context, values[1], JS_UNDEFINED, 1, &returned, 0);
  }
  JS_FreeValue(context, returned);
  JS_FreeValue(context, values[0]);
  JS_FreeValue(context, values[1]);
  mem_free(values);
  return promise;
}

static JSValue start_executor(JSValueConst executor) {
  JSValue *values = mem_alloc(3 * sizeof *values); // resolve, reject and the promise
  const char *usual_maker = promise_maker;
  promise_maker = "Promise";
  values[2] = hook_new_capability(values);
  promise_maker = usual_maker;
  return start_then(executor, JS_UNDEFINED, JS_UNDEFINED, 2, values, after_executor, JS_MKPTR(JS_TAG_INT, values));
}

typedef struct {
  JSValue callback, this_value;       // the caller keeps these
  JSValue result, item, index, array; // in the order of the callback's arguments
  int64_t next, length;
  bool is_reduce, is_map;
} ArrayWalk;

// forEach(), map(), and reduce() with an initial value.
static bool is_array_walk(JSValueConst function, JSValueConst array, int count, const JSValue *arguments) {
  if (class_of(array) != JS_CLASS_ARRAY || !count || !is_plain_function(arguments[0])) return false;
  int variant = JS_VALUE_GET_OBJ(function)->u.cfunc.magic;
  if (is_built_in(function, js_array_every)) return variant == special_forEach || variant == special_map;
  return is_built_in(function, js_array_reduce) && variant == special_reduce && count > 1;
}

static JSValue end_walk(ArrayWalk *walk, bool failed) {
  JSValue result = walk->result;
  mem_free(walk);
  return failed ? (JS_FreeValue(context, result), JS_EXCEPTION) : result;
}

static AfterCall after_item;

static JSValue walk_on(ArrayWalk *walk) {
  int is_present = 0;
  for (; !is_present && walk->next < walk->length; walk->next++)
    is_present = JS_TryGetPropertyInt64(context, walk->array, walk->next, &walk->item);
  if (is_present <= 0) return end_walk(walk, is_present);
  walk->index = JS_NewInt64(context, walk->next - 1);
  return start_then(walk->callback, walk->this_value, JS_UNDEFINED, 3 + walk->is_reduce,
                    walk->is_reduce ? &walk->result : &walk->item, after_item, JS_MKPTR(JS_TAG_INT, walk));
}

static JSValue after_item(JSValue pointer, JSValue returned) {
  ArrayWalk *walk = JS_VALUE_GET_PTR(pointer);
  JS_FreeValue(context, walk->item);
  if (JS_IsException(returned)) return end_walk(walk, true);
  if (walk->is_reduce)
    set_value(context, &walk->result, returned);
  else if (!walk->is_map)
    JS_FreeValue(context, returned);
  else if (JS_DefinePropertyValueInt64(context, walk->result, walk->next - 1, returned, JS_PROP_C_W_E | JS_PROP_THROW) <
           0)
    return end_walk(walk, true);
  return walk_on(walk);
}

static JSValue start_array_walk(JSValueConst function, JSValueConst array, int count, const JSValue *arguments) {
  ArrayWalk *walk = mem_alloc(sizeof *walk);
  JSValue second = count > 1 ? arguments[1] : JS_UNDEFINED;
  bool is_reduce = is_built_in(function, js_array_reduce);
  *walk = (ArrayWalk){arguments[0],
                      is_reduce ? JS_UNDEFINED : second,
                      is_reduce ? JS_DupValue(context, second) : JS_UNDEFINED,
                      .array = array,
                      .is_reduce = is_reduce,
                      .is_map = !is_reduce && JS_VALUE_GET_OBJ(function)->u.cfunc.magic == special_map};
  if (js_get_length64(context, &walk->length, array)) return end_walk(walk, true);
  if (walk->is_map) walk->result = JS_ArraySpeciesCreate(context, array, JS_NewInt64(context, walk->length));
  return JS_IsException(walk->result) ? end_walk(walk, true) : walk_on(walk);
}
