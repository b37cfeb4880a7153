#include "loop/doubts.h"
#include "loop/chance.h"

bool doubtfully_before(Doubts *doubts, Instant a, Instant b) {
  if (doubts->are_heard) return instant_before(a, b);
  if (path_is_recorded && a.point != b.point) {
    if (doubts->count == doubts->capacity) {
      doubts->capacity = 2 * doubts->capacity + 4;
      doubts->pairs = path_resize(doubts->pairs, doubts->capacity * sizeof *doubts->pairs);
    }
    doubts->pairs[doubts->count][0] = a;
    doubts->pairs[doubts->count++][1] = b;
  }
  return a.ns < b.ns;
}

void doubts_tell(Doubts *doubts) {
  for (uint32_t i = 0; i < doubts->count; i++) instant_before(doubts->pairs[i][0], doubts->pairs[i][1]);
  doubts_forget(doubts);
  doubts->are_heard = true;
}

void doubts_pass_on(Doubts *doubts, Doubts *heir) {
  for (; doubts->passed_on < doubts->count; doubts->passed_on++)
    doubtfully_before(heir, doubts->pairs[doubts->passed_on][0], doubts->pairs[doubts->passed_on][1]);
}
