// Makes the interpreter's calls, outside it. So one function of a scenario calls another without the host's stack,
// which is small, and a built-in is called without the interpreter's large frame there.
// Leaving the interpreter, and the loop around it, now and then also lets V8 put in their optimised versions: it cannot
// swap running code.

enum { CALLS_AT_A_TIME = 1 << 14 };

static JSValue after_constructor(JSValue object, JSValue returned) {
  bool is_replaced = JS_IsObject(returned) || JS_IsException(returned);
  JS_FreeValue(context, is_replaced ? object : returned);
  return is_replaced ? returned : object;
}

static no_inline JSValue start_construction(JSValueConst function, JSValueConst new_target, int count,
                                            JSValue *arguments) {
  if (new_target == context->promise_ctor && function == new_target && count && is_plain_function(arguments[0]))
    return start_executor(arguments[0]);
  if (!is_plain_function(function) || !JS_IsConstructor(context, function))
    return JS_CallConstructor2(context, function, new_target, count, arguments);
  JSValue object = JS_VALUE_GET_OBJ(function)->u.func.function_bytecode->is_derived_class_constructor
                       ? JS_UNDEFINED
                       : js_create_from_ctor(context, new_target, JS_CLASS_OBJECT);
  if (JS_IsException(object)) return object;
  return start_then(function, object, new_target, count, arguments, after_constructor, object);
}

typedef struct {
  JSValue function, this_value;
  int count;
  JSValue *arguments;
} Target;

// Puts `first` before the target's arguments. They are in a new array, which joins the operand that `holder` points to.
static void prepend_arguments(Target *target, const JSValue *first, int count, JSValue *holder) {
  JSValue list = JS_NewArray(context);
  JSObject *array = JS_VALUE_GET_OBJ(list);
  expand_fast_array(context, array, count + target->count + 1);
  for (int i = 0; i < count + target->count; i++)
    add_fast_array_element(context, array, JS_DupValue(context, i < count ? first[i] : target->arguments[i - count]),
                           0);
  add_fast_array_element(context, array, *holder, 0);
  *holder = list;
  target->count += count;
  target->arguments = array->u.array.u.values;
}

static bool spread_arguments(Target *target, JSValueConst list, JSValue *holder) {
  uint32_t count;
  JSValue *items = build_arg_list(context, &count, list);
  if (!items) return false;
  target->count = 0;
  prepend_arguments(target, items, (int)count, holder);
  free_arg_list(context, items, count);
  return true;
}

// Sees through bind(), call() and apply(). False on an exception.
static no_inline bool find_target(Target *target, JSValue *holder) {
  for (;; meter_charge(2)) {
    const JSBoundFunction *bound = JS_GetOpaque(target->function, JS_CLASS_BOUND_FUNCTION);
    if (bound) {
      target->function = bound->func_obj;
      target->this_value = bound->this_val;
      if (bound->argc) prepend_arguments(target, bound->argv, bound->argc, holder);
      continue;
    }
    bool is_apply = is_built_in(target->function, js_function_apply) && target->count > 1 &&
                    JS_IsObject(target->arguments[1]) && is_plain_function(target->this_value);
    if (!is_apply && !(is_built_in(target->function, js_function_call) && target->count)) return true;
    *target = (Target){target->this_value, target->arguments[0], target->count - 1, target->arguments + 1};
    if (is_apply && !spread_arguments(target, target->arguments[0], holder)) return false;
  }
}

static inline JSValue call_other(JSValueConst function, JSValueConst this_value, int count, JSValue *arguments,
                                 int flags) {
  JSClassCall *call = context->rt->class_array[class_of(function)].call;
  return call ? call(context, function, this_value, count, arguments, flags) : hook_not_a_function(function);
}

static JSValue start_target(Target *target, JSValue *holder) {
  if (!find_target(target, holder)) return JS_EXCEPTION;
  JSValue function = target->function, this_value = target->this_value, *arguments = target->arguments;
  if (is_plain_function(function))
    return push_frame(function, this_value, JS_UNDEFINED, target->count, arguments, true) ? ENTERED : JS_EXCEPTION;
  if (class_of(function) == JS_CLASS_ASYNC_FUNCTION)
    return start_async_function(function, this_value, target->count, arguments);
  if (is_array_walk(function, this_value, target->count, arguments))
    return start_array_walk(function, this_value, target->count, arguments);
  return call_other(function, this_value, target->count, arguments, 0);
}

// The operands are the function, `this` or new.target, and an array.
static no_inline JSValue start_spread_call(JSValue *operands, bool is_construction) {
  Target target = {operands[0], operands[1]};
  if (!JS_IsFunction(context, target.function)) return throw_operand_is_not("a function", 2, target.function);
  if (!spread_arguments(&target, operands[2], operands)) return JS_EXCEPTION;
  return is_construction ? start_construction(target.function, target.this_value, target.count, target.arguments)
                         : start_target(&target, operands);
}

// For a derived class that has no constructor of its own.
static no_inline JSValue start_parent_constructor(const JSStackFrame *frame) {
  if (JS_IsUndefined(frame->hook.new_target))
    return JS_ThrowTypeError(context, "class constructors must be invoked with 'new'");
  JSValue *parent = frame->hook.stack_top - 1;
  return start_construction(*parent, frame->hook.new_target, frame->hook.count, frame->hook.arguments);
}

// The commonest built-ins of hot loops need no frame for one plain argument. ABSENT for any other call.
static inline JSValue call_without_frame(JSValueConst function, JSValueConst this_value, JSValueConst argument) {
  const JSObject *callee = JS_VALUE_GET_OBJ(function), *array = JS_VALUE_GET_OBJ(this_value);
  if (callee->class_id != JS_CLASS_C_FUNCTION) return ABSENT;
  if (callee->u.cfunc.cproto == JS_CFUNC_f_f && JS_IsNumber(argument))
    return JS_NewFloat64(context, callee->u.cfunc.c_function.f_f(double_of(argument)));
  if (is_built_in(function, js_number_constructor) && JS_IsNumber(argument)) return argument;
  if (!is_built_in(function, js_array_push) || callee->u.cfunc.magic || class_of(this_value) != JS_CLASS_ARRAY ||
      !array->fast_array || array->prop[0].u.value != make_int((int32_t)array->u.array.count))
    return ABSENT;
  int32_t length = (int32_t)array->u.array.count;
  int status =
      JS_SetPropertyValue(context, this_value, make_int(length), JS_DupValue(context, argument), JS_PROP_THROW);
  return status < 0 ? JS_EXCEPTION : make_int(length + 1);
}

static force_inline JSValue start_call(JSStackFrame *frame, int op) {
  meter_charge(1);
  if (op == OP_init_ctor) {
    *frame->hook.stack_top++ = JS_GetPrototype(context, frame->cur_func);
    frame->hook.operands = 1;
    return start_parent_constructor(frame);
  }
  int count = op - OP_call0;
  if (op < OP_call0) {
    count = get_u16(frame->cur_pc);
    frame->cur_pc += 2;
  }
  bool has_receiver = op == OP_call_method || op == OP_tail_call_method || op == OP_call_constructor;
  frame->hook.operands = op == OP_apply ? 3 : count + 1 + has_receiver;
  JSValue *operands = frame->hook.stack_top - frame->hook.operands, *arguments = operands + 1 + has_receiver;
  if (op == OP_tail_call || op == OP_tail_call_method) frame->hook.operands *= -1;
  if (op == OP_apply) return start_spread_call(operands, count & 1);
  if (op == OP_call_constructor)
    return JS_IsConstructor(context, operands[0]) ? start_construction(operands[0], operands[1], count, arguments)
                                                  : throw_operand_is_not("a constructor", count + 1, operands[0]);

  JSValue this_value = has_receiver ? operands[0] : JS_UNDEFINED, function = arguments[-1];
  if (is_plain_function(function)) {
    meter_add(STEPS_PER_FRAME);
    return push_frame(function, this_value, JS_UNDEFINED, count, arguments, false) ? ENTERED : JS_EXCEPTION;
  }
  JSClassCall *call = context->rt->class_array[class_of(function)].call;
  if (unlikely(!call)) return throw_operand_is_not("a function", count, function);
  JSValue result = count == 1 ? call_without_frame(function, this_value, arguments[0]) : ABSENT;
  if (result != ABSENT) return result;
  meter_add(2 * STEPS_PER_FRAME);
  if (!may_start_a_function(function)) return call(context, function, this_value, count, arguments, 0);
  return start_target(&(Target){function, this_value, count, arguments}, operands);
}

static inline void finish_call(JSStackFrame *frame, JSValue result) {
  static const uint8_t after_tail_call[] = {OP_return};
  JSValue *top = frame->hook.stack_top;
  if (frame->hook.operands < 0) frame->cur_pc = after_tail_call;
  for (int i = abs(frame->hook.operands); i > 0; i--) JS_FreeValue(context, *--top);
  *top = result;
  frame->hook.stack_top = top + 1;
}

// A frame's position is that of the instruction before its `cur_pc`, and here the next one is meant.
static no_inline void refuel(JSStackFrame *frame) {
  skip_counting_loop(frame);
  frame->cur_pc++;
  meter_check();
  frame->cur_pc--;
}

// Goes on until the interpreter comes to a call or to the end of the function.
static no_inline JSValue go_on(JSStackFrame *frame, JSValue result) {
  while (JS_VALUE_GET_TAG(result) == TAG_PAUSED && JS_VALUE_GET_INT(result) <= 0) {
    int unmetered = -JS_VALUE_GET_INT(result);
    if (!unmetered && meter_fuel <= 0) refuel(frame);
    result =
        unmetered ? js_interpret(frame, step_over_trap(frame), unmetered - 1) : js_interpret(frame, *frame->cur_pc, 0);
  }
  return result;
}

// Gives ENTERED when it has made its share of calls.
static no_inline JSValue run_some_frames(JSStackFrame *first, bool throwing) {
  HOOK_TAKE_STACK(512);
  for (int calls_left = CALLS_AT_A_TIME; calls_left > 0 || throwing; calls_left--) {
    JSStackFrame *frame = context->rt->current_stack_frame;
    // A branch here would make the compiler give the loop two heads, which WebAssembly runs slowly.
    JSValue result = js_interpret(frame, *frame->cur_pc | THROW_AT_ONCE * throwing, 0);
    if (unlikely(JS_VALUE_GET_TAG(result) == TAG_PAUSED && JS_VALUE_GET_INT(result) <= 0))
      result = go_on(frame, result);
    if (JS_VALUE_GET_TAG(result) == TAG_PAUSED) {
      result = start_call(frame, JS_VALUE_GET_INT(result));
    } else {
      if (frame == first) return result;
      pop_frame(frame);
      if (frame->hook.after) result = frame->hook.after(frame->hook.state, result);
    }
    throwing = JS_IsException(result);
    if (result != ENTERED && !throwing) finish_call(context->rt->current_stack_frame, result);
  }
  return ENTERED;
}

static force_inline JSValue run_frames(JSStackFrame *first, bool throwing) {
  JSValue result;
  while ((result = run_some_frames(first, throwing)) == ENTERED) throwing = false;
  return result;
}

static no_inline JSStackFrame *push_first_frame(JSValueConst function, JSValueConst this_value, JSValueConst new_target,
                                                int count, JSValue *arguments, int flags) {
  if ((js_check_stack_overflow)(context->rt, 0)) return JS_ThrowStackOverflow(context), NULL;
  return push_frame(function, this_value, new_target, count, arguments, flags & JS_CALL_FLAG_COPY_ARGV);
}

// With JS_CALL_FLAG_GENERATOR, `function` points to the state of a generator or an async function, which it resumes.
static JSValue JS_CallInternal(JSContext *ctx, JSValueConst function, JSValueConst this_value, JSValueConst new_target,
                               int count, JSValue *arguments, int flags) {
  meter_charge(STEPS_PER_FRAME + 1);
  if (flags & JS_CALL_FLAG_GENERATOR) {
    JSAsyncFunctionState *state = JS_VALUE_GET_PTR(function);
    if (state->frame.hook.after) return state->frame.hook.after = NULL, state->frame.hook.state;
    reenter_frame(state);
    return run_frames(&state->frame, state->throw_flag);
  }
  if (!is_plain_function(function)) return call_other(function, this_value, count, arguments, flags);
  JSStackFrame *frame = push_first_frame(function, this_value, new_target, count, arguments, flags);
  if (!frame) return JS_EXCEPTION;
  JSValue result = run_frames(frame, false);
  pop_frame(frame);
  return result;
}
