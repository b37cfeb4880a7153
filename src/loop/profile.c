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

void profile_rewind_to_s1(void) {
  Profile *old = path_resize(NULL, sizeof *old);
  *old = *profile;
  if (old->data_fetch_takes_extra_task) old->data_url.usual = US(500);
  if (old->reader_starts_at_once) old->blob_read.latency.usual = US(200);
  old->data_fetch_takes_extra_task = old->image_takes_extra_task = old->import_takes_extra_task = false;
  old->ready_modules_take_no_turn = old->reader_starts_at_once = old->reads_empty_body_later = false;
  old->delayed_tasks_are_timers = old->reader_always_ends = false;
  old->first_overrun_is_let_off = true;
  profile = old;
}
