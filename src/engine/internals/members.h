// Turns the tables of interface.h into prototypes, constructors and functions, each on its first use.

enum { STEPS_PER_NATIVE_CALL = 8 };

// Where a lazy property finds its member again.
typedef struct {
  const Member *member;
  Interface *interface;
} LazyMember;

Value get_value_field(const Call *call) { return *(Value *)((char *)call->self + call->magic); }
Value get_bool_field(const Call *call) { return make_bool(*((bool *)call->self + call->magic)); }

static bool has_enough_arguments(const char *name, int required, int given) {
  if (given < required)
    throw_type_error("Failed to execute '%s': %d argument%s required, but only %d present.", name, required,
                     required == 1 ? "" : "s", given);
  return given >= required;
}

static Value call_constructor(Interface *interface, const Call *call, int flags) {
  if (!interface->construct) return throw_type_error("Illegal constructor");
  if (!(flags & JS_CALL_FLAG_CONSTRUCTOR))
    return throw_type_error("Failed to construct '%s': Please use the 'new' operator.", interface->name);
  if (!has_enough_arguments(interface->name, interface->required, call->count)) return UNDEFINED;
  Value object = interface->construct(call);
  if (call->this_value != interface->constructor) {
    Value prototype = property(call->this_value, "prototype");
    if (is_object(prototype)) set_prototype(object, prototype);
  }
  return object;
}

static Value call_member(const HookData *function, Call *call) {
  const Member *member = call->member;
  call->magic = member->magic;
  if (is_nullish(call->this_value)) call->this_value = context->global_obj;
  if (function->interface && member->type != MEMBER_STATIC) {
    call->self = unwrap(call->this_value, function->interface);
    if (!call->self) return throw_type_error("Illegal invocation");
  }
  if (function->flag) return member->setter(call);
  return has_enough_arguments(member->name, member->required, call->count) ? member->native(call) : UNDEFINED;
}

static JSValue call_native_function(JSContext *ctx, JSValueConst callee, JSValueConst this_value, int count,
                                    JSValueConst *arguments, int flags) {
  JSRuntime *runtime = ctx->rt;
  if (js_check_stack_overflow(runtime, 0)) return JS_ThrowStackOverflow(ctx);
  JSStackFrame stack_frame; // only these fields are read in a frame that has no bytecode
  stack_frame.prev_frame = runtime->current_stack_frame;
  stack_frame.cur_func = callee;
  stack_frame.js_mode = 0;
  runtime->current_stack_frame = &stack_frame;
  meter_add(STEPS_PER_NATIVE_CALL);

  const HookData *function = &JS_VALUE_GET_OBJ(callee)->u.hook;
  Call call = {NULL, this_value, count, arguments, function->data, 0, UNDEFINED, function->interface};
  NativeFrame frame = enter_native();
  Value result = call.member ? call_member(function, &call) : call_constructor(function->interface, &call, flags);
  runtime->current_stack_frame = stack_frame.prev_frame;
  return leave_native(frame, result);
}

static JSValue new_native_function(HookData data, JSValueConst prototype, JSAtom name, int length) {
  JSValue function = JS_NewObjectProtoClass(context, prototype, CLASS_NATIVE_FUNCTION);
  JS_VALUE_GET_OBJ(function)->u.hook = data;
  js_function_set_properties(context, function, name, length);
  return function;
}

static JSValue new_member_function(const LazyMember *lazy, JSAtom name, bool is_setter) {
  return new_native_function((HookData){(void *)lazy->member, {lazy->interface}, is_setter}, context->function_proto,
                             name, is_setter ? 1 : lazy->member->required);
}

static JSValue member_value(const LazyMember *lazy, JSObject *holder, JSAtom name) {
  const Member *member = lazy->member;
  if (member->type == MEMBER_CONSTANT) return make_int(member->magic);
  if (member->type == MEMBER_INTERFACE) return value_keep(interface_constructor(member->interface));
  if (member->type != MEMBER_LAZY) return new_member_function(lazy, name, false);
  NativeFrame frame = enter_native();
  Call call = {.this_value = JS_MKPTR(JS_TAG_OBJECT, holder), .member = member, .magic = member->magic};
  return leave_native(frame, member->native(&call));
}

// QuickJS looks the property up again afterwards, so it may turn into an accessor here.
static int hook_init_property(JSObject *holder, JSAtom name, void *opaque) {
  const LazyMember *lazy = opaque;
  JSValue value = member_value(lazy, holder, name);
  if (JS_IsException(value)) return -1;

  JSProperty *slot;
  JSShapeProperty *shape = find_own_property(&slot, holder, name);
  if (!shape || (shape->flags & JS_PROP_TMASK) != JS_PROP_AUTOINIT) return 0; // computing the value replaced it
  js_shape_prepare_update(context, holder, &shape);
  js_autoinit_free(context->rt, slot);
  shape->flags &= ~JS_PROP_TMASK;
  if (lazy->member->type != MEMBER_ACCESSOR) {
    slot->u.value = value;
    return 0;
  }
  shape->flags |= JS_PROP_GETSET;
  slot->u.getset.getter = JS_VALUE_GET_OBJ(value);
  slot->u.getset.setter = lazy->member->setter ? JS_VALUE_GET_OBJ(new_member_function(lazy, name, true)) : NULL;
  return 0;
}

static void add_member(Value object, const LazyMember *lazy) {
  static const uint8_t flags[] = {
      [MEMBER_METHOD] = JS_PROP_C_W_E,        [MEMBER_ACCESSOR] = JS_PROP_CONFIGURABLE | JS_PROP_ENUMERABLE,
      [MEMBER_CONSTANT] = JS_PROP_ENUMERABLE, [MEMBER_STATIC] = JS_PROP_C_W_E,
      [MEMBER_LAZY] = JS_PROP_C_W_E,          [MEMBER_INTERFACE] = JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE,
  };
  JSAtom name = find_atom(context, lazy->member->name);
  if (find_own_property1(JS_VALUE_GET_OBJ(object), name)) delete_property(context, JS_VALUE_GET_OBJ(object), name);
  JS_DefineAutoInitProperty(context, object, name, HOOK_AUTOINIT_ID, (void *)lazy,
                            flags[lazy->member->type] & ~(lazy->member->is_unforgeable ? JS_PROP_CONFIGURABLE : 0));
  JS_FreeAtom(context, name);
}

static void add_members(Value object, const Member *members, Interface *interface) {
  size_t count = 0;
  while (members && members[count].name) count++;
  LazyMember *lazy = mem_alloc(count * sizeof *lazy);
  for (size_t i = 0; i < count; i++) {
    lazy[i] = (LazyMember){&members[i], interface};
    MemberType type = members[i].type;
    if (!interface || type != MEMBER_STATIC) add_member(object, &lazy[i]);
    if (interface && (type == MEMBER_STATIC || type == MEMBER_CONSTANT)) add_member(interface->constructor, &lazy[i]);
  }
}

void install_members(Value object, const Member *members) { add_members(object, members, NULL); }

void define_unforgeable(Value object, const Member *getter, Value *function) {
  JSAtom name = JS_NewAtom(context, getter->name);
  if (!*function) *function = new_member_function(&(LazyMember){getter}, name, false);
  JSProperty *slot = add_property(context, JS_VALUE_GET_OBJ(object), name, JS_PROP_GETSET | JS_PROP_ENUMERABLE);
  slot->u.getset.getter = JS_VALUE_GET_OBJ(value_keep(*function));
  slot->u.getset.setter = NULL;
  JS_FreeAtom(context, name);
}

static void build_interface(Interface *interface) {
  Interface *parent = interface->parent;
  Value prototype = JS_NewObjectProtoClass(
      context, parent ? interface_prototype(parent) : context->class_proto[JS_CLASS_OBJECT], CLASS_PROTOTYPE);
  JS_VALUE_GET_OBJ(prototype)->u.hook = (HookData){NULL, {interface}};
  JSAtom name = JS_NewAtom(context, interface->name);
  interface->prototype = prototype;
  interface->constructor = new_native_function(
      (HookData){NULL, {interface}}, parent ? parent->constructor : context->function_proto, name, interface->required);
  JS_SetConstructorBit(context, interface->constructor, TRUE);
  JS_SetConstructor(context, interface->constructor, prototype);
  JS_DefinePropertyValue(context, prototype, JS_ATOM_Symbol_toStringTag, JS_AtomToString(context, name),
                         JS_PROP_CONFIGURABLE);
  JS_FreeAtom(context, name);

  add_members(prototype, interface->members, interface);
  for (const Member *const *mixin = interface->mixins; mixin && *mixin; mixin++)
    add_members(prototype, *mixin, interface);
  if (!interface->finish) return;
  NativeFrame frame = enter_native();
  interface->finish(prototype, interface->constructor);
  leave_native(frame, UNDEFINED);
}

Value interface_prototype(Interface *interface) {
  if (!interface->prototype) build_interface(interface);
  return interface->prototype;
}

Value interface_constructor(Interface *interface) {
  interface_prototype(interface);
  return interface->constructor;
}

Value make_factory_function(const char *name, Native *construct, Interface *interface) {
  Interface *factory = NEW(Interface);
  *factory = (Interface){name, .construct = construct, .prototype = interface_prototype(interface)};
  JSAtom atom = JS_NewAtom(context, name);
  factory->constructor = new_native_function((HookData){.interface = factory}, context->function_proto, atom, 0);
  JS_FreeAtom(context, atom);
  JS_SetConstructorBit(context, factory->constructor, TRUE);
  JS_DefinePropertyValue(context, factory->constructor, JS_ATOM_prototype, value_keep(factory->prototype), 0);
  return factory->constructor;
}

static JSValue call_closure(JSContext *ctx, JSValueConst this_value, int count, JSValueConst *arguments, int magic,
                            JSValue *captured) {
  Native *native = (Native *)(uintptr_t)JS_VALUE_GET_INT(captured[0]);
  NativeFrame frame = enter_native();
  return leave_native(frame, native(&(Call){NULL, this_value, count, arguments, .data = captured[1]}));
}

Value make_closure(Native *native, Value data) {
  return temporary(JS_NewCFunctionData(context, call_closure, 0, 0, ARGS(make_int((int32_t)(uintptr_t)native), data)));
}
