// A short cut for making functions: nearly all have one shape.

static JSShape *function_shape;

// QuickJS would get there by way of a new shape, and the clock moves as if it had.
static void charge_for_new_shape(JSRuntime *runtime) {
  if (2 * (runtime->shape_hash_count + 1) > runtime->shape_hash_size)
    resize_shape_hash(runtime, runtime->shape_hash_bits + 1);
  meter_add_spared(4);
}

static void prepare_functions(void) {
  Value function = temporary(JS_NewObjectProto(context, context->function_proto));
  js_function_set_properties(context, function, JS_ATOM_empty_string, 1);
  function_shape = js_dup_shape(JS_VALUE_GET_OBJ(function)->shape);
}

static JSValue new_plain_function(JSClassID class_id, JSAtom name, int length) {
  JSValue function = JS_NewObjectFromShape(context, js_dup_shape(function_shape), class_id);
  JSProperty *properties = JS_VALUE_GET_OBJ(function)->prop;
  properties[0].u.value = make_int(length);
  properties[1].u.value = JS_AtomToString(context, name);
  return function;
}

static JSValue hook_new_resolving_function(JSClassID class_id) {
  return new_plain_function(class_id, JS_ATOM_empty_string, 1);
}

static JSValue hook_new_function(JSClassID class_id, JSAtom name, int length) {
  if (name == JS_ATOM_NULL) name = JS_ATOM_empty_string;
  if (class_id == JS_CLASS_BYTECODE_FUNCTION) {
    charge_for_new_shape(context->rt);
    return new_plain_function(class_id, name, length);
  }
  JSValue function = JS_NewObjectClass(context, class_id);
  js_function_set_properties(context, function, name, length);
  return function;
}
