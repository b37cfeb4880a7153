#include "loop/cut.h"
#include "loop/report.h"
#include "loop/work.h"
#include <stdarg.h>
#include <stdio.h>

void cut_run(Status status, const char *format, ...) {
  char message[400];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
  va_end(arguments);

  // Finding the site can run out of memory, and so come back here.
  static bool is_cutting;
  bool is_first = !is_cutting;
  is_cutting = true;
  report_cut(status, message, is_first ? work_responsible_site() : 0);
  host_abandon_run();
}

void cut_unsupported(const char *api) { cut_run(STATUS_UNSUPPORTED, "shadowloop does not model %s.", api); }
