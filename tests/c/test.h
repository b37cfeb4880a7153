// Each test runs in a process of its own, since the loop's state is global, as it is in the module.
#pragma once
#include "loop/cut.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct Test {
  const char *name;
  void (*run)(void);
  struct Test *next;
} Test;

void test_register(Test *test);
_Noreturn void test_fail(const char *file, int line, const char *what);
void test_check_text(const char *file, int line, const char *actual, const char *expected);
// Calls `run`, and returns the status that cut it, or STATUS_DONE.
Status test_until_cut(void (*run)(void));
// Calls `run` in a process of its own, and returns its exit code.
int test_in_child(int (*run)(const void *argument), const void *argument);

// Refuses `count` allocations in a row. The next allocation is number 1.
void test_refuse_allocations(uint32_t first, uint32_t count);
uint32_t test_refused_allocations(void);
// Whether one was refused before anything else had cut the run.
bool test_refused_before_cut(void);
void test_free_all(void);

#define TEST(name)                                                                                                     \
  static void name(void);                                                                                              \
  __attribute__((constructor)) static void register_##name(void) {                                                     \
    static Test test = {#name, name};                                                                                  \
    test_register(&test);                                                                                              \
  }                                                                                                                    \
  static void name(void)

#define CHECK(condition) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, #condition))
#define CHECK_TEXT(actual, expected) test_check_text(__FILE__, __LINE__, actual, expected)
