// The bytes that steer a fuzz target. Once they have run out, every choice is zero.
#pragma once
#include "loop/text.h"
#include <stdint.h>

void input_set(Text bytes);
bool input_is_left(void);
// Less than `count`, which is at most 256.
uint32_t take(uint32_t count);
Text take_text(void);
Text take_rest(void);

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define TAKE_FROM(array) ((array)[take(COUNT_OF(array))])
