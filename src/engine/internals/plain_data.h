// Copies small trees of plain objects and arrays, such as most messages are, by sharing their shapes.

enum { MOST_PLAIN_OBJECTS = 32 };
// Near what src/guest/clone.guest.ts takes.
enum { STEPS_PER_COPIED_OBJECT = 300, STEPS_PER_COPIED_VALUE = 130 };

typedef struct {
  const JSObject *objects[MOST_PLAIN_OBJECTS];
  int count;
} Seen;

static bool is_plain_array(const JSObject *object) {
  return object->class_id == JS_CLASS_ARRAY && object->fast_array && object->shape == context->array_shape &&
         object->prop[0].u.value == make_int((int32_t)object->u.array.count);
}

static bool is_plain_object(const JSObject *object) {
  const JSShape *shape = object->shape;
  if (object->class_id != JS_CLASS_OBJECT || !shape->is_hashed ||
      shape->proto != JS_VALUE_GET_OBJ(context->class_proto[JS_CLASS_OBJECT]))
    return false;
  for (int i = 0; i < shape->prop_count; i++)
    if (shape->prop[i].flags != JS_PROP_C_W_E || !JS_AtomIsString(context, shape->prop[i].atom)) return false;
  return true;
}

static JSValue copy_plain(JSValueConst value, Seen *seen) {
  if (!JS_IsObject(value)) return JS_IsSymbol(value) ? ABSENT : JS_DupValue(context, value);
  const JSObject *from = JS_VALUE_GET_OBJ(value);
  bool is_array = is_plain_array(from);
  if (seen->count == MOST_PLAIN_OBJECTS || (!is_array && !is_plain_object(from))) return ABSENT;
  for (int i = 0; i < seen->count; i++)
    if (seen->objects[i] == from) return ABSENT;
  seen->objects[seen->count++] = from;

  JSValue copy = JS_NewObjectFromShape(context, js_dup_shape(from->shape), from->class_id);
  JSObject *to = JS_VALUE_GET_OBJ(copy);
  uint32_t count = is_array ? from->u.array.count : (uint32_t)from->shape->prop_count;
  for (uint32_t i = 0; !is_array && i < count; i++) to->prop[i].u.value = JS_UNDEFINED; // for the collector
  meter_add_spared(STEPS_PER_COPIED_OBJECT);
  for (uint32_t i = 0; i < count; i++) {
    JSValue item = copy_plain(is_array ? from->u.array.u.values[i] : from->prop[i].u.value, seen);
    if (item == ABSENT) return JS_FreeValue(context, copy), ABSENT;
    meter_add_spared(STEPS_PER_COPIED_VALUE);
    meter_charge(2);
    if (is_array)
      add_fast_array_element(context, to, item, 0);
    else
      to->prop[i].u.value = item;
  }
  return copy;
}

Value copy_of_plain_data(Value value) {
  Seen seen;
  seen.count = 0;
  return temporary(copy_plain(value, &seen));
}
