// Creates the runtime, and ties its memory, clock, randomness and meter to the loop's.

// GARBAGE_ALLOWED spares small scenarios the cycle collector, which would walk the whole realm.
enum { GARBAGE_ALLOWED = 16 << 20, BYTES_COLLECTED_PER_STEP = 16, BYTES_KEPT_PER_NANO = 2 };

RealmHooks realm_hooks;
static uint64_t first_random_state;
static int64_t epoch_us;
static size_t next_collection = GARBAGE_ALLOWED;

static void *engine_alloc(JSMallocState *state, size_t size) { return mem_alloc(size); }
static void engine_free(JSMallocState *state, void *block) { mem_free(block); }
static size_t engine_size_of(const void *block) { return block ? mem_size_of(block) : 0; }

static void *engine_resize(JSMallocState *state, void *block, size_t size) {
  if (size) return mem_resize(block, size);
  mem_free(block);
  return NULL;
}

static no_inline void collect_garbage(void) {
  meter_add(mem_in_use() / BYTES_COLLECTED_PER_STEP);
  JS_RunGC(context->rt);
  clock_spend((Nanos)(mem_in_use() / BYTES_KEPT_PER_NANO)); // V8 pays for what survives
  next_collection = mem_in_use() + mem_in_use() / 2 + GARBAGE_ALLOWED;
}

static inline void hook_collect_garbage(void) {
  if (unlikely(mem_in_use() > next_collection)) collect_garbage();
}

// With fuel left, the caller is the regular expression engine, which keeps a count of its own.
static int poll_budget(JSRuntime *runtime, void *opaque) {
  if (meter_fuel > 0) meter_add(STEPS_PER_REGEXP_SLICE);
  meter_check();
  return 0;
}

static int hook_time_of_day(struct timeval *time, void *zone) {
  int64_t now = context ? epoch_us + clock_read() / 1000 : 0;
  *time = (struct timeval){now / 1000000, now % 1000000};
  return 0;
}

static void run_in_scope(Work *work) {
  uint32_t mark = scope_mark();
  last_step.frame = NULL;
  work->kind->run(work);
  scope_release(mark);
}

void realm_create(void) {
  JSRuntime *runtime =
      JS_NewRuntime2(&(JSMallocFunctions){engine_alloc, engine_free, engine_resize, engine_size_of}, NULL);
  JS_SetMaxStackSize(runtime, NESTING_BYTES);
  JS_SetInterruptHandler(runtime, poll_budget, NULL);
  JS_SetHostPromiseRejectionTracker(runtime, track_rejection, NULL);
  JS_SetModuleLoaderFunc(runtime, resolve_module_name, NULL, NULL);
  register_platform_classes(runtime);
  JS_NewClass(runtime, CLASS_NATIVE_FUNCTION, &(JSClassDef){"Function", .call = call_native_function});
  context = JS_NewContext(runtime);
  define_hidden(context->class_proto[JS_CLASS_ARRAY], "sort",
                temporary(JS_NewCFunction(context, metered_sort, "sort", 1)));
  // The private copy that template literals call: see after_interpreter.h.
  JS_DefinePropertyValue(context, context->class_proto[JS_CLASS_STRING], JS_ATOM_Private_brand,
                         JS_GetPropertyStr(context, context->class_proto[JS_CLASS_STRING], "concat"), 0);
  prepare_functions();
  prepare_promises();
  prepare_stacks();
  work_hooks = (WorkHooks){current_site, run_in_scope, is_in_endless_loop};
}

void realm_start(uint32_t random_seed, double epoch_ms) {
  context->random_state = first_random_state = (random_seed + 1ULL) * 0x9E3779B97F4A7C15ULL; // never zero
  epoch_us = (int64_t)(epoch_ms * 1000);
}

double realm_epoch_ms(void) { return (double)epoch_us / 1000; }
void realm_forget_random_use(void) { first_random_state = context->random_state; }
bool realm_used_random(void) { return context->random_state != first_random_state; }
uint64_t realm_random_bits(void) { return xorshift64star(&context->random_state); }
Value realm_global(void) { return context->global_obj; }
bool realm_is_running_script(void) { return context->rt->current_stack_frame != NULL; }
