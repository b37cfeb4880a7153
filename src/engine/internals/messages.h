// Scenarios print the messages of errors, so the common ones are worded as in V8.

enum { STEPS_PER_ERROR = 150, LONGEST_NAME = 96 };

// Each takes the same arguments as QuickJS's own.
static const struct {
  const char *own, *v8;
} WORDINGS[] = {
    {"'%s' is not defined", "%s is not defined"},
    {"%s is not initialized", "Cannot access '%s' before initialization"},
    {"cannot read property '%s' of undefined", "Cannot read properties of undefined (reading '%s')"},
    {"cannot read property '%s' of null", "Cannot read properties of null (reading '%s')"},
    {"cannot read property of %s", "Cannot read properties of %s"},
    {"cannot set property '%s' of undefined", "Cannot set properties of undefined (setting '%s')"},
    {"cannot set property '%s' of null", "Cannot set properties of null (setting '%s')"},
    {"'%s' is read-only", "Cannot assign to read only property '%s' of object '#<Object>'"},
    {"redeclaration of '%s'", "Identifier '%s' has already been declared"},
    {"private class field '%s' does not exist",
     "Cannot read private member %s from an object whose class did not declare it"},
    {"'this' can be initialized only once", "Super constructor may only be called once"},
    {"promise self resolution", "Chaining cycle detected for promise #<Promise>"},
    {"cannot invoke a running generator", "Generator is already running"},
    {"iterator does not have a throw method", "The iterator does not provide a 'throw' method"},
    {"throw is not a method", "The iterator does not provide a 'throw' method"},
    {"stack overflow", "Maximum call stack size exceeded"},
    {"string too long", "Invalid string length"},
    {"invalid string length", "Invalid string length"},
    {"invalid array length", "Invalid array length"},
    {"invalid array buffer length", "Array buffer allocation failed"},
    {"BigInt is too large", "Maximum BigInt size exceeded"},
    {"BigInt is too large to allocate", "Maximum BigInt size exceeded"},
    {"BigInt division by zero", "Division by zero"},
    {"cannot convert bigint to number", "Cannot mix BigInt and other types, use explicit conversions"},
    {"cannot convert symbol to string", "Cannot convert a Symbol value to a string"},
    {"cannot convert symbol to number", "Cannot convert a Symbol value to a number"},
    {"cannot convert to object", "Cannot convert undefined or null to object"},
    {"toPrimitive", "Cannot convert object to primitive value"},
    {"circular reference", "Converting circular structure to JSON"},
    {"empty array", "Reduce of empty array with no initial value"},
    {"invalid 'instanceof' right operand", "Right-hand side of 'instanceof' is not callable"},
    {"Date value is NaN", "Invalid time value"},
    {"radix must be between 2 and 36", "toString() radix must be between 2 and 36"},
    {"expecting hex digit", "URI malformed"},
    {"malformed UTF-8", "URI malformed"},
    {"expecting %%", "URI malformed"},
    {"missing initializer for const variable", "Missing initializer in const declaration"},
    {"invalid assignment left-hand side", "Invalid left-hand side in assignment"},
    {"return not in a function", "Illegal return statement"},
    {"break must be inside loop or switch", "Illegal break statement"},
    {"expecting catch or finally", "Missing catch or finally after try"},
    {"unexpected end of string", "Invalid or unexpected token"},
    {"unexpected character", "Invalid or unexpected token"},
    {"import.meta only valid in module code", "Cannot use 'import.meta' outside a module"},
};

typedef struct {
  char text[LONGEST_NAME];
} ShortText;

static ShortText name_of_atom(JSAtom atom) {
  ShortText name;
  char buffer[ATOM_GET_STR_BUF_SIZE];
  pstrcpy(name.text, sizeof name.text, JS_AtomGetStr(context, buffer, sizeof buffer, atom));
  return name;
}

// Runs no script.
static ShortText show_value(JSValueConst value) {
  ShortText shown = {"Symbol()"};
  if (is_symbol(value)) return shown;
  Value constructor = is_object(value) ? data_property(value, JS_ATOM_constructor) : UNDEFINED;
  const char *text = is_object(value) ? get_func_name(context, constructor) : JS_ToCString(context, value);
  snprintf(shown.text, sizeof shown.text,
           is_object(value)   ? "#<%s>"
           : is_string(value) ? "\"%s\""
                              : "%s",
           text ? text : "Object");
  JS_FreeCString(context, text);
  return shown;
}

static ShortText name_of_running_function(void) {
  const JSStackFrame *frame = context->rt->current_stack_frame;
  const char *text = frame ? get_func_name(context, frame->cur_func) : NULL;
  ShortText name;
  pstrcpy(name.text, sizeof name.text, text ? text : "");
  JS_FreeCString(context, text);
  return name;
}

static void hook_word_error(void *type, char *message, size_t size, const char *format, va_list arguments) {
  meter_add(STEPS_PER_ERROR);
  if (*(JSErrorEnum *)type == JS_INTERNAL_ERROR && !profile->has_internal_error) *(JSErrorEnum *)type = JS_RANGE_ERROR;
  for (size_t i = 0; i < countof(WORDINGS); i++)
    if (*format == *WORDINGS[i].own && !strcmp(format, WORDINGS[i].own)) format = WORDINGS[i].v8;
  vsnprintf(message, size, format, arguments);

  if (!strcmp(message, "Cannot access 'this' before initialization"))
    pstrcpy(message, (int)size,
            "Must call super constructor in derived class before accessing 'this' or returning from derived "
            "constructor");
  else if (!strcmp(format, "class constructors must be invoked with 'new'"))
    snprintf(message, size, "Class constructor %s cannot be invoked without 'new'", name_of_running_function().text);
  else if (!strcmp(format, "must be called with new"))
    snprintf(message, size,
             strcmp(name_of_running_function().text, "Promise") ? "Constructor %s requires 'new'"
                                                                : "%s constructor cannot be invoked without 'new'",
             name_of_running_function().text);
  if (profile_wording(message) != message) pstrcpy(message, (int)size, profile_wording(message));
  report_wording(message);
}

// As in "number 5", "object null" and "object".
static ShortText show_with_type(JSValueConst value) {
  ShortText shown = name_of_atom(js_operator_typeof(context, value));
  if (is_object(value) || is_undefined(value)) return shown;
  pstrcat(shown.text, sizeof shown.text, " ");
  pstrcat(shown.text, sizeof shown.text, show_value(value).text);
  return shown;
}

static JSValue hook_not_a_function(JSValueConst value) {
  if (!strcmp(name_of_running_function().text, "Promise"))
    return JS_ThrowTypeError(context, "Promise resolver %s is not a function", show_value(value).text);
  return JS_ThrowTypeError(context, "%s is not a function",
                           is_object(value) ? show_value(value).text : show_with_type(value).text);
}

static JSValue hook_all_rejected(JSValue error) {
  const char *message = profile_wording("All promises were rejected");
  JS_DefinePropertyValue(context, error, JS_ATOM_message, JS_NewString(context, message),
                         JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  report_wording(message);
  write_stack(error, NULL, NULL, 0, 0);
  return error;
}
