// Recognises a running loop that has no way out: `while (true)` with no `break`, or `while (!done) {}`, which waits for
// what nothing in it can change. An exception from a call or a getter's side effect could still end it, so
// src/loop/limits.c gives it a share of the budget all the same.

enum { MOST_FRAMES_LOOKED_AT = 32 };

// They read, compare or jump. A script also stores the value of each statement.
static bool changes_nothing(const JSFunctionBytecode *code, const uint8_t *instruction) {
  int op = *instruction;
  Variable variable = variable_of(instruction);
  if (variable.place == LOCAL && code->vardefs)
    if (code->vardefs[code->arg_count + variable.index].var_name == JS_ATOM__ret_) return true;
  if (variable.place) return info_of(instruction)->n_push && !info_of(instruction)->n_pop;
  if (jump_target(instruction) || !isnan(number_pushed(code, instruction))) return true;
  if (op >= OP_lt && op <= OP_strict_neq) return true;
  return op == OP_lnot || op == OP_dup || op == OP_drop || op == OP_get_field || op == OP_get_length ||
         op == OP_undefined || op == OP_null || op == OP_push_false || op == OP_push_true || op == OP_is_null ||
         op == OP_is_undefined || op == OP_is_undefined_or_null || op == OP_push_atom_value;
}

static bool leaves_function(int op) {
  return op == OP_return || op == OP_return_undef || op == OP_return_async || op == OP_tail_call ||
         op == OP_tail_call_method || op == OP_throw || op == OP_await || op == OP_yield || op == OP_yield_star ||
         op == OP_async_yield_star;
}

static bool has_no_way_out(const JSFunctionBytecode *code, const uint8_t *first, const uint8_t *last) {
  bool can_leave = !is_goto(*last), only_reads = true;
  for (const uint8_t *at = first; at < last; at += info_of(at)->size) {
    const uint8_t *target = jump_target(at);
    can_leave |= leaves_function(*at) || (target && (target < first || target > last));
    only_reads &= changes_nothing(code, at);
  }
  return only_reads || !can_leave;
}

static bool is_endless_at(const JSFunctionBytecode *code, uint32_t pc) {
  const uint8_t *start = plain_code(code), *here = start + pc, *end_of_try = start;
  for (const uint8_t *at = start; at < start + code->byte_code_len; at += info_of(at)->size) {
    const uint8_t *target = jump_target(at);
    if (!target) continue;
    if (*at == OP_catch && at < here && target > end_of_try) end_of_try = target;
    bool closes_loop = target <= here && here < at + info_of(at)->size;
    if (closes_loop && end_of_try <= at && has_no_way_out(code, target, at)) return true;
  }
  return false;
}

static bool is_in_endless_loop(void) {
  const JSStackFrame *frame = context->rt->current_stack_frame;
  for (int depth = 0; frame && depth < MOST_FRAMES_LOOKED_AT; frame = frame->prev_frame, depth++) {
    const JSFunctionBytecode *code = code_of(frame->cur_func);
    if (code && is_endless_at(code, frame->cur_pc - code->byte_code_buf - 1)) return true;
  }
  return false;
}
