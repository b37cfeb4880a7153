// Ways in which a search's runs leave out work that no code can observe. A schedule names those that it takes.
#pragma once
#include <stdbool.h>

// See SHORTCUTS in src/api/schedule.ts.
typedef enum {
  NO_SHORTCUT = 0,
  SHORTCUT_PAINTS = 1,  // frames that would only paint are left out
  SHORTCUT_TRIPS = 2,   // a read's trips to the thread pool take no time, but for the last
  SHORTCUT_LOAD = 4,    // where any task may be next, those that finish loading the page go first
  SHORTCUT_HEADERS = 8, // and so does a response whose callback only asks for the body
} Shortcut;

void shortcuts_take(unsigned set);
bool shortcuts_are_taken(void);
// Tells the search that the shortcut would apply here, and returns whether this run takes it.
bool shortcut_applies(Shortcut shortcut);
// Tells the search that the scenario can tell the difference, so it must do without the shortcut.
void shortcut_rule_out(Shortcut shortcut);

// For the search, at the end of a run.
unsigned shortcuts_offered(void);
unsigned shortcuts_ruled_out(void);
