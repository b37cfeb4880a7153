// Source positions of running code, of functions and of exceptions.

typedef struct {
  uint32_t pc, line, column;
  Site site; // made on first use
} SiteRow;

// A function's line table, decoded once. Row 0 is the function itself. Code that is in no file has no rows.
typedef struct SiteTable {
  uint32_t count;
  uint32_t last_pc, last_row; // a loop asks about one place again and again
  const char *file;
  bool is_library;
  SiteRow rows[];
} SiteTable;

static Site last_throw;
static uint32_t wrapper_columns;

void realm_discount_columns(uint32_t count) { wrapper_columns = count; }

static Position without_wrapper(Position position) {
  if (position.line == 1 && !position.file)
    position.column = position.column > wrapper_columns ? position.column - wrapper_columns : 1;
  return position;
}

// File names live for the rest of the run. The scenario's own is NULL.
static const char *lasting_file_name(Text name) {
  static const char *last;
  size_t own = strlen(SCENARIO_FILE);
  if (name.length >= own && !memcmp(name.data, SCENARIO_FILE, own) && (name.length == own || name.data[own] == '#'))
    return NULL;
  if (!last || !text_is(name, last)) last = mem_copy_text(name.data, name.length);
  return last;
}

bool is_library_file(const char *file) { return file && strstr(file, "node_modules"); }

static int32_t read_leb128(const uint8_t **at, const uint8_t *end, bool is_signed) {
  int32_t number;
  *at += is_signed ? get_sleb128(&number, *at, end) : get_leb128((uint32_t *)&number, *at, end);
  return number;
}

// The format is that of find_line_num(), which walks the table anew for each question.
static SiteTable *decode_line_table(const JSFunctionBytecode *code) {
  if (!code->has_debug || !code->debug.pc2line_buf) return NEW(SiteTable);
  const char *file = JS_AtomToCString(context, code->debug.filename);
  SiteTable *table = mem_zeroed(sizeof *table + (code->debug.pc2line_len / 2 + 1) * sizeof(SiteRow));
  if (strcmp(file, NO_FILE) != 0) {
    table->file = lasting_file_name(text_of(file));
    table->is_library = is_library_file(table->file);
    const uint8_t *at = code->debug.pc2line_buf, *end = at + code->debug.pc2line_len;
    SiteRow row = {.line = read_leb128(&at, end, false) + 1};
    row.column = read_leb128(&at, end, false) + 1;
    table->rows[table->count++] = row;
    while (at < end) {
      int op = *at++ - PC2LINE_OP_FIRST;
      row.pc += op < 0 ? read_leb128(&at, end, false) : op / PC2LINE_RANGE;
      row.line += op < 0 ? read_leb128(&at, end, true) : op % PC2LINE_RANGE + PC2LINE_BASE;
      row.column += read_leb128(&at, end, true);
      table->rows[table->count++] = row;
    }
  }
  JS_FreeCString(context, file);
  return table;
}

static no_inline void make_site_table(JSFunctionBytecode *code) {
  Aside aside = mem_begin_aside();
  code->sites = decode_line_table(code);
  mem_end_aside(aside);
}

static JSFunctionBytecode *code_of(JSValueConst function) {
  if (!JS_IsObject(function)) return NULL;
  JSObject *object = JS_VALUE_GET_OBJ(function);
  if (!js_class_has_bytecode(object->class_id)) return NULL;
  JSFunctionBytecode *code = object->u.func.function_bytecode;
  if (!code->sites) make_site_table(code);
  return code->sites->count ? code : NULL;
}

static no_inline Site make_site(JSValueConst function, const SiteTable *table, SiteRow *row) {
  Aside aside = mem_begin_aside();
  const char *name = get_func_name(context, function);
  row->site = trace_new_site(without_wrapper((Position){row->line, row->column, table->file}),
                             text_of(name && strcmp(name, "<eval>") != 0 ? name : ""));
  JS_FreeCString(context, name);
  mem_end_aside(aside);
  return row->site;
}

static Site site_of_row(JSValueConst function, const SiteTable *table, SiteRow *row) {
  return row->site ? row->site : make_site(function, table, row);
}

static SiteRow *row_of_frame(const JSStackFrame *frame, const JSFunctionBytecode *code) {
  uint32_t pc = frame->cur_pc - code->byte_code_buf - 1, low = 0, high = code->sites->count;
  if (code->sites->last_row && code->sites->last_pc == pc) return &code->sites->rows[code->sites->last_row];
  while (high - low > 1) {
    uint32_t middle = (low + high) / 2;
    if (code->sites->rows[middle].pc <= pc)
      low = middle;
    else
      high = middle;
  }
  code->sites->last_pc = pc;
  code->sites->last_row = low;
  return &code->sites->rows[low];
}

static Site site_of_frame(const JSStackFrame *frame) {
  JSFunctionBytecode *code = code_of(frame->cur_func);
  return code ? site_of_row(frame->cur_func, code->sites, row_of_frame(frame, code)) : 0;
}

// The user's own line says more than the line of the library that it called.
static Site current_site(void) {
  const JSStackFrame *in_library = NULL;
  for (JSStackFrame *frame = context->rt->current_stack_frame; frame; frame = frame->prev_frame) {
    const JSFunctionBytecode *code = code_of(frame->cur_func);
    if (code && !code->sites->is_library) return site_of_frame(frame);
    if (code && !in_library) in_library = frame;
  }
  return in_library ? site_of_frame(in_library) : 0;
}

Site site_of_function(Value function) {
  for (JSBoundFunction *bound; (bound = JS_GetOpaque(function, JS_CLASS_BOUND_FUNCTION));) function = bound->func_obj;
  JSFunctionBytecode *code = code_of(function);
  return code ? site_of_row(function, code->sites, &code->sites->rows[0]) : 0;
}

static void hook_throwing(void) { last_throw = current_site(); }
