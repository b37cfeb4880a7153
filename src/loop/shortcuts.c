#include "loop/shortcuts.h"

static unsigned taken, offered, ruled_out;

void shortcuts_take(unsigned set) { taken = set; }
bool shortcuts_are_taken(void) { return taken; }

bool shortcut_applies(Shortcut shortcut) {
  offered |= shortcut;
  return taken & shortcut;
}

void shortcut_rule_out(Shortcut shortcut) { ruled_out |= shortcut; }
unsigned shortcuts_offered(void) { return offered; }
unsigned shortcuts_ruled_out(void) { return ruled_out; }
