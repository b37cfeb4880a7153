#include "test.h"
#include "loop/report.h"
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static jmp_buf cut;
static bool expecting_cut;

void test_fail(const char *file, int line, const char *what) {
  fprintf(stderr, "%s:%d: %s\n", file, line, what);
  abort(); // libFuzzer then keeps the input
}

void test_check_text(const char *file, int line, const char *actual, const char *expected) {
  if (strcmp(actual, expected) == 0) return;
  fprintf(stderr, "  expected: %s\n    actual: %s\n", expected, actual);
  test_fail(file, line, "the texts differ");
}

void host_abandon_run(void) {
  CHECK(expecting_cut);
  longjmp(cut, 1);
}

Status test_until_cut(void (*run)(void)) {
  expecting_cut = true;
  if (!setjmp(cut)) run();
  expecting_cut = false;
  return report_so_far().status;
}

int test_in_child(int (*run)(const void *argument), const void *argument) {
  fflush(stdout);
  pid_t child = fork();
  if (child == 0) _exit(run(argument)); // a world is dropped whole, never freed, so the leak check has nothing to say
  int status = 1;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
