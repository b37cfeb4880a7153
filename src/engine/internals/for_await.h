// AsyncIteratorClose, for the compiler. Left alone, QuickJS does not await `return()` when a `for await` loop is left
// early, and calls it even after the last item. wasm_build/quickjs.patch includes this inside the parser.

// iterator -> the awaited result of its `return()`, which must be an object if `checked`; or nothing of use
static void emit_awaited_return(JSParseState *s, bool checked) {
  emit_op(s, OP_get_field2);
  emit_atom(s, JS_ATOM_return);
  emit_op(s, OP_dup);
  emit_op(s, OP_is_undefined_or_null);
  int has_none = emit_goto(s, OP_if_true, -1);
  emit_op(s, OP_call_method);
  emit_u16(s, 0);
  emit_op(s, OP_await);
  if (checked) emit_op(s, OP_iterator_check_object);
  int done = emit_goto(s, OP_goto, -1);
  emit_label(s, has_none);
  emit_op(s, OP_drop);
  emit_label(s, done);
}

static void emit_drops(JSParseState *s, int count) {
  while (count--) emit_op(s, OP_drop);
}

// iterator next catch_offset ->
static void emit_iterator_close(JSParseState *s, const BlockEnv *loop) {
  if (!loop->is_for_await) return emit_op(s, OP_iterator_close);
  emit_drops(s, 2);
  emit_awaited_return(s, true);
  emit_drops(s, 1);
}

// iterator next catch_offset exception -> throws that exception, whatever closing does
static void emit_close_and_throw(JSParseState *s) {
  emit_op(s, OP_nip_catch);
  emit_op(s, OP_nip);
  emit_op(s, OP_swap);
  int close_failed = emit_goto(s, OP_catch, -1);
  emit_op(s, OP_dup2);
  emit_drops(s, 1);
  emit_awaited_return(s, false);
  emit_drops(s, 1);
  emit_drops(s, 2);
  emit_op(s, OP_throw);
  emit_label(s, close_failed);
  emit_drops(s, 2);
  emit_op(s, OP_throw);
}

static __exception int js_parse_statement(JSParseState *s);

// The body gets a handler of its own, since unwinding cannot await.
static __exception int parse_for_await_body(JSParseState *s) {
  BlockEnv guard;
  int threw = emit_goto(s, OP_catch, -1);
  push_break_entry(s->cur_func, &guard, JS_ATOM_NULL, -1, -1, 1);
  guard.guards_for_await = TRUE;
  if (js_parse_statement(s)) return -1;
  pop_break_entry(s->cur_func);
  emit_drops(s, 1);
  int done = emit_goto(s, OP_goto, -1);
  emit_label(s, threw);
  emit_close_and_throw(s);
  emit_label(s, done);
  return 0;
}

// An iterator that has finished is dropped; `break` closes it.
static void emit_for_await_end(JSParseState *s, const BlockEnv *loop) {
  emit_drops(s, 3);
  int done = emit_goto(s, OP_goto, -1);
  emit_label(s, loop->label_break);
  emit_iterator_close(s, loop);
  emit_label(s, done);
}
