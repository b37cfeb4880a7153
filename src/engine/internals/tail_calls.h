// For the compiler: wasm_build/quickjs.patch includes this inside the parser.

// Whether JavaScriptCore would make a tail call of the expression just parsed, and so skip the `await` of a `return`.
static bool returns_by_tail_call(JSParseState *s) {
  if (!profile->generators_make_tail_calls || !(s->cur_func->js_mode & JS_MODE_STRICT)) return false;
  for (const BlockEnv *block = s->cur_func->top_break; block; block = block->prev)
    if (block->has_iterator || block->label_finally != -1) return false;
  int last = get_prev_opcode(s->cur_func);
  return last == OP_call || last == OP_call_method;
}
