// An error's `stack`, in V8's form, and the position that is read back from it.

enum { USUAL_STACK_LIMIT = 10, STEPS_PER_STACK_LINE = 100 };
static const char STACK_LINE_START[] = "\n    at ";

static Value error_constructor_object;
static JSAtom stack_limit_name;

// Runs no script: undefined unless it is plain data.
static JSValueConst data_property(JSValueConst value, JSAtom name) {
  for (JSObject *object = JS_VALUE_GET_OBJ(value); object; object = object->shape->proto) {
    JSProperty *slot;
    JSShapeProperty *shape = find_own_property(&slot, object, name);
    if (shape && (shape->flags & JS_PROP_TMASK) == JS_PROP_AUTOINIT && name == JS_ATOM_name)
      return JS_AutoInitProperty(context, object, name, slot, shape) ? UNDEFINED : data_property(value, name);
    if (shape) return shape->flags & JS_PROP_TMASK ? UNDEFINED : slot->u.value;
  }
  return UNDEFINED;
}

static void write_stack_heading(StringBuffer *text, JSValueConst error) {
  Value name = data_property(error, JS_ATOM_name), message = data_property(error, JS_ATOM_message);
  if (is_string(name))
    string_buffer_concat_value(text, name);
  else
    string_buffer_puts8(text, "Error");
  if (!is_string(message) || !to_bool(message)) return;
  string_buffer_puts8(text, ": ");
  string_buffer_concat_value(text, message);
}

static void write_place(StringBuffer *text, JSValueConst name, const char *file, uint32_t line, uint32_t column) {
  char numbers[32];
  bool is_named = is_string(name) && to_bool(name);
  snprintf(numbers, sizeof numbers, is_named ? ":%u:%u)" : ":%u:%u", line, column);
  if (is_named) {
    string_buffer_concat_value(text, name);
    string_buffer_puts8(text, " (");
  }
  string_buffer_concat_value_free(text, JS_NewString(context, file));
  string_buffer_puts8(text, numbers);
  meter_add(STEPS_PER_STACK_LINE);
}

// The one async function that awaits this one, even through functions that just return its promise; or NULL.
static const JSStackFrame *frame_awaiting(const JSStackFrame *frame) {
  if (!(frame->js_mode & JS_MODE_ASYNC)) return NULL;
  JSValue handler = container_of(frame, JSAsyncFunctionState, frame)->resolving_funcs[0];
  for (int hops = 0; hops < USUAL_STACK_LIMIT; hops++) {
    const JSPromiseFunctionData *resolve = JS_GetOpaque(handler, JS_CLASS_PROMISE_RESOLVE_FUNCTION);
    const JSPromiseData *promise = JS_GetOpaque(resolve ? resolve->promise : handler, JS_CLASS_PROMISE);
    if (!promise) break;
    const struct list_head *reactions = promise->promise_reactions;
    if (reactions->next == reactions || reactions->next != reactions->prev) return NULL;
    handler = list_entry(reactions->next, JSPromiseReactionData, link)->handler;
  }
  const JSAsyncFunctionState *waiting = JS_GetOpaque(handler, JS_CLASS_ASYNC_FUNCTION_RESOLVE);
  return waiting ? &waiting->frame : NULL;
}

static void write_stack(JSValueConst error, const JSStackFrame *frame, const char *file, int line, int column) {
  StringBuffer text;
  string_buffer_init(context, &text, 128);
  write_stack_heading(&text, error);
  if (file) {
    string_buffer_puts8(&text, STACK_LINE_START);
    write_place(&text, UNDEFINED, file, line, column);
  }
  Value limit = error_constructor_object ? data_property(error_constructor_object, stack_limit_name) : UNDEFINED;
  bool is_waiting = false;
  for (int count = 0; frame && is_number(limit) && count < double_of(limit);) {
    const JSFunctionBytecode *code = code_of(frame->cur_func);
    if (code) {
      const SiteRow *row = row_of_frame(frame, code);
      Value name = code->func_name == JS_ATOM__eval_ ? UNDEFINED : data_property(frame->cur_func, JS_ATOM_name);
      string_buffer_puts8(&text, STACK_LINE_START);
      if (is_waiting) string_buffer_puts8(&text, "async ");
      write_place(&text, name, code->sites->file ? code->sites->file : SCENARIO_FILE, row->line, row->column);
      count++;
    }
    meter_charge(1);
    is_waiting |= !frame->prev_frame;
    frame = is_waiting ? frame_awaiting(frame) : frame->prev_frame;
  }
  JS_DefinePropertyValue(context, error, JS_ATOM_stack, string_buffer_end(&text),
                         JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}

// The stack of `new MyError()` begins at that line, and not in the class.
static void hook_build_stack(JSContext *ctx, JSValueConst error, const char *file, int line, int column, int flags) {
  const JSStackFrame *frame = ctx->rt->current_stack_frame;
  if (flags & JS_BACKTRACE_FLAG_SKIP_FIRST_LEVEL) do
      frame = frame->prev_frame;
    while (frame && code_of(frame->cur_func) && is_object(frame->hook.new_target) &&
           data_property(frame->hook.new_target, JS_ATOM_prototype) ==
               JS_MKPTR(JS_TAG_OBJECT, JS_VALUE_GET_OBJ(error)->shape->proto));
  write_stack(error, frame, file, line, column);
}

static JSValue capture_stack_trace(JSContext *ctx, JSValueConst receiver, int count, JSValueConst *arguments) {
  if (!is_object(arguments[0])) return JS_ThrowTypeError(ctx, "Invalid argument");
  const JSStackFrame *frame = ctx->rt->current_stack_frame;
  while (is_function(arguments[1]) && frame && frame->cur_func != arguments[1]) frame = frame->prev_frame;
  write_stack(arguments[0], frame ? frame->prev_frame : NULL, NULL, 0, 0);
  return UNDEFINED;
}

static void prepare_stacks(void) {
  error_constructor_object = value_keep(property(context->global_obj, "Error"));
  stack_limit_name = JS_NewAtom(context, "stackTraceLimit");
  define(error_constructor_object, "stackTraceLimit", make_int(USUAL_STACK_LIMIT));
  define_hidden(error_constructor_object, "captureStackTrace",
                temporary(JS_NewCFunction(context, capture_stack_trace, "captureStackTrace", 2)));
}

// What follows "at" is "NAME (FILE:LINE:COLUMN)" or "FILE:LINE:COLUMN".
static bool parse_stack_line(const char *start, Position *position) {
  const char *end = strchrnul(start, '\n'), *open = memchr(start, '(', end - start), *colons[2];
  if (open && end[-1] == ')') start = open + 1;
  for (int i = 0; i < 2; i++) {
    do end--;
    while (end > start && *end != ':');
    if (end <= start) return false;
    colons[i] = end;
  }
  Text file = {start, end - start};
  if (text_is(file, NO_FILE)) return false;
  Aside aside = mem_begin_aside();
  *position = (Position){strtoul(colons[1] + 1, NULL, 10), strtoul(colons[0] + 1, NULL, 10), lasting_file_name(file)};
  mem_end_aside(aside);
  return position->line;
}

Position position_of_exception(Value exception) {
  Value stack = is_object(exception) ? data_property(exception, JS_ATOM_stack) : UNDEFINED;
  Position position, in_library = {0};
  for (const char *line = is_string(stack) ? to_text(stack).data : ""; (line = strstr(line, STACK_LINE_START));) {
    if (!parse_stack_line(line += strlen(STACK_LINE_START), &position)) continue;
    if (!is_library_file(position.file)) return without_wrapper(position);
    if (!in_library.line) in_library = position;
  }
  if (in_library.line) return in_library;
  Site here = current_site();
  return trace_position(here ? here : last_throw);
}
