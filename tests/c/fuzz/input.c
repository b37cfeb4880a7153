#include "fuzz/input.h"

enum { LONGEST_TEXT = 24 };

static Text rest;

void input_set(Text bytes) { rest = bytes; }
bool input_is_left(void) { return rest.length; }

static Text take_bytes(size_t count) {
  Text taken = {rest.data, count < rest.length ? count : rest.length};
  rest = (Text){rest.data + taken.length, rest.length - taken.length};
  return taken;
}

uint32_t take(uint32_t count) { return rest.length ? (uint8_t)take_bytes(1).data[0] % count : 0; }
Text take_text(void) { return take_bytes(take(LONGEST_TEXT)); }
Text take_rest(void) { return take_bytes(rest.length); }
