// The patch puts this just before QuickJS's interpreter: how that takes up and leaves a frame, and is metered.
// It also stands in for the interpreter's helpers, to add short cuts, costs and V8's messages.

// A step is this much bytecode, or a jump.
enum { BYTES_OF_CODE_PER_STEP = 8 };
// The interpreter returns this tag when it has left a frame unfinished, mostly with the opcode of a call.
enum { TAG_PAUSED = JS_TAG_CATCH_OFFSET, NO_CALL = 0 };
// It is given the first opcode to run, or this.
enum { THROW_AT_ONCE = -1 };

#define HOOK_LOAD_FRAME()                                                                                              \
  HOOK_TAKE_STACK(384);                                                                                                \
  JSFunctionBytecode *b = sf->hook.code;                                                                               \
  JSContext *ctx = b->realm;                                                                                           \
  const uint8_t *pc = sf->cur_pc, *metered_to = pc - unmetered;                                                        \
  JSValue *sp = sf->hook.stack_top, *var_buf = sf->var_buf, ret_val, *pval;                                            \
  int i
#define HOOK_METER() meter_add((uint32_t)(pc - metered_to) / BYTES_OF_CODE_PER_STEP + 1)
#define HOOK_LEAVE(reason)                                                                                             \
  {                                                                                                                    \
    sf->cur_pc = pc;                                                                                                   \
    sf->hook.stack_top = sp;                                                                                           \
    return JS_MKVAL(TAG_PAUSED, reason);                                                                               \
  }
#define HOOK_PAUSE(reason)                                                                                             \
  {                                                                                                                    \
    HOOK_METER();                                                                                                      \
    HOOK_LEAVE(reason)                                                                                                 \
  }
// A trap charges nothing. It passes on, negated, how much code is yet to be charged, its own byte included.
#define HOOK_TRAP() HOOK_LEAVE(metered_to - pc)
#define HOOK_JUMP(offset)                                                                                              \
  {                                                                                                                    \
    HOOK_METER();                                                                                                      \
    metered_to = pc += (offset);                                                                                       \
    if (unlikely(meter_fuel <= 0)) HOOK_LEAVE(NO_CALL)                                                                 \
  }

static JSValue throw_not_destructurable(JSValueConst value);

static inline bool is_int(JSValue value) { return JS_VALUE_GET_TAG(value) == JS_TAG_INT; }

static inline double double_of(JSValue number) {
  return is_int(number) ? JS_VALUE_GET_INT(number) : JS_VALUE_GET_FLOAT64(number);
}

static inline int post_increment(JSContext *ctx, JSValue *sp, int op) {
  int32_t number = JS_VALUE_GET_INT(sp[-1]);
  if (unlikely(!is_int(sp[-1]) || number == INT32_MAX || number == INT32_MIN))
    return meter_add(2), js_post_inc_slow(ctx, sp, op);
  if (op == OP_post_dec) meter_note_counting();
  sp[0] = JS_NewInt32(ctx, op == OP_post_inc ? number + 1 : number - 1);
  return 0;
}

static no_inline int arithmetic(JSContext *ctx, JSValue *sp, int op) {
  meter_add(1);
  if (JS_IsNumber(sp[-2]) && JS_IsNumber(sp[-1]) && op != OP_mod && op != OP_pow) {
    double a = double_of(sp[-2]), b = double_of(sp[-1]);
    sp[-2] = JS_NewFloat64(ctx, op == OP_add ? a + b : op == OP_sub ? a - b : op == OP_mul ? a * b : a / b);
    return 0;
  }
  meter_add(8);
  return op == OP_add ? js_add_slow(ctx, sp) : js_binary_arith_slow(ctx, sp, op);
}

static inline bool compare_numbers(double a, double b, int op) {
  return op == OP_lt ? a < b : op == OP_lte ? a <= b : op == OP_gt ? a > b : a >= b;
}

static no_inline int relation(JSContext *ctx, JSValue *sp, int op) {
  if (!JS_IsNumber(sp[-2]) || !JS_IsNumber(sp[-1])) return meter_add(4), js_relational_slow(ctx, sp, op);
  meter_note_counting();
  sp[-2] = JS_NewBool(ctx, compare_numbers(double_of(sp[-2]), double_of(sp[-1]), op));
  return 0;
}

// Where the global variable of such a name was last found. Each use checks that it is still there.
static struct GlobalPlace {
  JSObject *holder;
  uint32_t index;
} global_places[64];

static force_inline struct GlobalPlace *place_of_global(JSAtom name) {
  return &global_places[name % countof(global_places)];
}

static force_inline JSValue *known_global_slot(JSAtom name, int flags) {
  const struct GlobalPlace *place = place_of_global(name);
  if (unlikely(!place->holder || place->index >= (uint32_t)place->holder->shape->prop_count)) return NULL;
  const JSShapeProperty *shape = &place->holder->shape->prop[place->index];
  JSValue *slot = &place->holder->prop[place->index].u.value;
  bool is_plain = shape->atom == name && (shape->flags & (JS_PROP_TMASK | flags)) == flags;
  return likely(is_plain && *slot != JS_UNINITIALIZED) ? slot : NULL;
}

// Where a global variable is, if it is plain data with all of `flags`.
static no_inline JSValue *global_slot(JSContext *ctx, JSAtom name, int flags) {
  JSProperty *slot;
  JSObject *holder = JS_VALUE_GET_OBJ(ctx->global_var_obj);
  if (!find_own_property(&slot, holder, name)) {
    holder = JS_VALUE_GET_OBJ(ctx->global_obj);
    if (!find_own_property(&slot, holder, name)) return NULL;
  }
  *place_of_global(name) = (struct GlobalPlace){holder, slot - holder->prop};
  return known_global_slot(name, flags);
}

// A `let` can hide a property of the global object.
static int define_global(JSContext *ctx, JSAtom name, int flags) {
  place_of_global(name)->holder = NULL;
  return JS_DefineGlobalVar(ctx, name, flags);
}

static no_inline JSValue find_and_get_global(JSContext *ctx, JSAtom name, bool must_exist) {
  JSValue *slot = global_slot(ctx, name, 0);
  return slot ? JS_DupValue(ctx, *slot) : JS_GetGlobalVar(ctx, name, must_exist);
}

static force_inline JSValue get_global(JSContext *ctx, JSAtom name, bool must_exist) {
  JSValue *slot = known_global_slot(name, 0);
  return likely(slot) ? JS_DupValue(ctx, *slot) : find_and_get_global(ctx, name, must_exist);
}

static int throw_constant(JSContext *ctx) {
  JS_ThrowTypeError(ctx, "Assignment to constant variable.");
  return -1;
}

static no_inline int find_and_set_global(JSContext *ctx, JSAtom name, JSValue value, int mode) {
  JSValue *slot = global_slot(ctx, name, JS_PROP_WRITABLE);
  if (likely(slot)) return set_value(ctx, slot, value), 0;
  if (!find_own_property1(JS_VALUE_GET_OBJ(ctx->global_var_obj), name) || !global_slot(ctx, name, 0))
    return JS_SetGlobalVar(ctx, name, value, mode);
  JS_FreeValue(ctx, value);
  return throw_constant(ctx);
}

static force_inline int set_global(JSContext *ctx, JSAtom name, JSValue value, int mode) {
  JSValue *slot = known_global_slot(name, JS_PROP_WRITABLE);
  return likely(slot) ? (set_value(ctx, slot, value), 0) : find_and_set_global(ctx, name, value, mode);
}

static no_inline JSValue get_field(JSContext *ctx, JSValueConst value, JSAtom name) {
  JSObject *object = JS_IsObject(value) ? JS_VALUE_GET_OBJ(value) : NULL;
  for (; object; object = object->shape->proto) {
    JSProperty *slot;
    JSShapeProperty *shape = find_own_property(&slot, object, name);
    meter_add(1);
    if (shape && !(shape->flags & JS_PROP_TMASK)) return JS_DupValue(ctx, slot->u.value);
    if (shape || (object->is_exotic && (object->class_id != JS_CLASS_ARRAY || __JS_AtomIsTaggedInt(name)))) break;
  }
  return JS_GetProperty(ctx, value, name);
}

static no_inline JSValue get_element(JSContext *ctx, JSValueConst object, JSValue key) {
  meter_add(JS_IsObject(object) && is_int(key) ? 1 : 5);
  if (likely(!is_nullish(object)) || JS_IsObject(key)) return JS_GetPropertyValue(ctx, object, key);
  JSAtom name = JS_ValueToAtom(ctx, key);
  JSValue failure = JS_GetProperty(ctx, object, name); // its message names the key
  JS_FreeAtom(ctx, name);
  JS_FreeValue(ctx, key);
  return failure;
}

#define COSTING(steps, call) (meter_add(steps), call)
#define js_post_inc_slow post_increment
#define js_add_slow(ctx, sp) arithmetic(ctx, sp, OP_add)
#define js_binary_arith_slow arithmetic
#define js_relational_slow relation
#define JS_CheckGlobalVar(ctx, name) (known_global_slot(name, 0) ? TRUE : JS_CheckGlobalVar(ctx, name))
#define JS_DefineGlobalVar define_global
#define JS_GetGlobalVar get_global
#define JS_SetGlobalVar set_global
#define JS_GetProperty get_field
#define JS_GetPropertyValue get_element
#define JS_ThrowTypeErrorReadOnly(ctx, flags, name) throw_constant(ctx)
#define JS_ToObject(ctx, value) (is_nullish(value) ? throw_not_destructurable(value) : JS_ToObject(ctx, value))
#define js_eq_slow(...) COSTING(2, js_eq_slow(__VA_ARGS__))
#define js_strict_eq_slow(...) COSTING(2, js_strict_eq_slow(__VA_ARGS__))
#define js_binary_logic_slow(...) COSTING(3, js_binary_logic_slow(__VA_ARGS__))
#define JS_Throw(...) COSTING(6, JS_Throw(__VA_ARGS__))
#define js_shr_slow(...) COSTING(3, js_shr_slow(__VA_ARGS__))
#define js_unary_arith_slow(...) COSTING(2, js_unary_arith_slow(__VA_ARGS__))
#define js_operator_in(...) COSTING(5, js_operator_in(__VA_ARGS__))
#define js_operator_delete(...) COSTING(10, js_operator_delete(__VA_ARGS__))
#define js_operator_instanceof(...) COSTING(10, js_operator_instanceof(__VA_ARGS__))
#define js_for_in_next(...) COSTING(15, js_for_in_next(__VA_ARGS__))
#define js_for_of_next(...) COSTING(4, (meter_note_counting(), js_for_of_next(__VA_ARGS__)))
#define JS_ConcatString(...) COSTING(6, JS_ConcatString(__VA_ARGS__))

// The interpreter's names for what is now in its frame. Fewer variables also make its frame on the host's stack small.
#define caller_ctx ctx
#define rt (ctx->rt)
#define func_obj (sf->cur_func)
#define this_obj (sf->hook.this_value)
#define new_target (sf->hook.new_target)
#define argc (sf->hook.count)
#define argv (sf->hook.arguments)
#define arg_buf (sf->arg_buf)
#define local_buf (sf->hook.locals)
#define stack_buf (var_buf + b->var_count)
#define var_refs (sf->hook.captured)

// From here on, in the interpreter and in every built-in, the operations that long loops are made of are metered.
#define METERED(steps, call) (meter_charge(steps), call)
#define JS_SetPropertyInternal(...) COSTING(1, JS_SetPropertyInternal(__VA_ARGS__))
#define JS_SetPropertyValue(...) COSTING(1, JS_SetPropertyValue(__VA_ARGS__))
#define JS_DefinePropertyValue(...) COSTING(6, JS_DefinePropertyValue(__VA_ARGS__))
