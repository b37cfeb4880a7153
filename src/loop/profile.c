#include "loop/profile.h"

extern const Profile chromium_profile, firefox_profile, webkit_profile, node_profile, spec_profile;
static const Profile *const profiles[] = {&chromium_profile, &firefox_profile, &webkit_profile, &node_profile,
                                          &spec_profile};

const Profile *profile = &chromium_profile;

bool profile_select(const char *name) {
  for (size_t i = 0; i < sizeof profiles / sizeof *profiles; i++) {
    if (strcmp(profiles[i]->name, name) != 0) continue;
    profile = profiles[i];
    return true;
  }
  return false;
}

const char *profile_wording(const char *message) {
  for (const Rewording *each = profile->rewordings; each && each->chromium; each++)
    if (strcmp(each->chromium, message) == 0) return each->own;
  return message;
}
