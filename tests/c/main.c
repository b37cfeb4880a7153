#include "test.h"
#include <stdio.h>
#include <string.h>

static Test *first, **last = &first;

void test_register(Test *test) {
  *last = test;
  last = &test->next;
}

static int run_test(const void *test) {
  ((const Test *)test)->run();
  return 0;
}

// An argument selects the tests whose names contain it.
int main(int count, char **arguments) {
  int passed = 0, failed = 0;
  for (const Test *test = first; test; test = test->next) {
    if (count > 1 && !strstr(test->name, arguments[1])) continue;
    if (test_in_child(run_test, test) == 0) {
      passed++;
    } else {
      failed++;
      printf("FAILED %s\n", test->name);
    }
  }
  printf("C: %d passed, %d failed\n", passed, failed);
  return failed || !passed;
}
