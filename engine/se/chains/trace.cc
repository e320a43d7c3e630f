#include "engine/se/chains/trace.h"

namespace ninefold::se {

// This and the next return false at a conflict. Static links never meet one.
template <bool kDynamic>
inline bool Trace::TurnRivalsOff(Candidate candidate) {
  std::size_t count = off_count_;
#pragma GCC unroll 4
  for (const int kind : kConstraintOrder) {
    if (kind == kOfCell && !uses_cells_) continue;
    const auto [constraint, bit] = kMemberships[candidate][kind];
    for (unsigned rivals = choices_[constraint] & ~bit; rivals != 0; rivals &= rivals - 1) {
      const Candidate rival = kMembers[constraint][std::countr_zero(rivals)];
      const std::uint8_t state = states_[rival];
      const bool fresh = (state & kIsOff) == 0;
      reasons_[Off(rival)] = fresh ? candidate : reasons_[Off(rival)];
      if (kDynamic && state == kIsOn) {
        conflict_ = rival;
        off_count_ = count;
        return false;
      }
      states_[rival] = state | kIsOff;
      offs_[count] = rival;
      count += fresh ? 1 : 0;
    }
  }
  off_count_ = count;
  return true;
}

template <bool kDynamic>
inline bool Trace::TakeNextOff() {
  const Candidate candidate = offs_[next_off_++];
  const std::size_t first_on = on_count_;
#pragma GCC unroll 4
  for (const int kind : kConstraintOrder) {
    if (kind == kOfCell && !uses_cells_) continue;
    const auto [constraint, bit] = kMemberships[candidate][kind];
    const unsigned left = choices_[constraint] & ~bit;
    const unsigned size = kSizeOfSet[left];
    if constexpr (kDynamic) {
      choices_[constraint] = left;
      narrowed_[narrowed_count_] = constraint;
      narrowed_count_ += size - 2 < 2 ? 1 : 0;
    }
    if (size != 1) continue;
    const Candidate last = kMembers[constraint][std::countr_zero(left)];
    if ((states_[last] & kIsOn) != 0) continue;
    reasons_[On(last)] = constraint;
    if (kDynamic && states_[last] == kIsOff) {
      conflict_ = last;
      return false;
    }
    states_[last] |= kIsOn;
    ons_[on_count_++] = last;
  }
  for (std::size_t i = first_on; i < on_count_; ++i) {
    if (!TurnRivalsOff<kDynamic>(ons_[i])) return false;
  }
  return true;
}

template <bool kDynamic>
void Trace::Start(const ChoiceTable& source, Literal assumption, Chain::Kind kind) {
  source_ = &source;
  choices_ = source;
  uses_cells_ = kind != Chain::kX;
  conflict_.reset();
  on_count_ = off_count_ = next_off_ = narrowed_count_ = 0;
  taken_ = {};
  states_.fill(0);
  inferences.clear();
  premises.clear();
  rounds.clear();

  const Candidate candidate = CandidateOf(assumption);
  reasons_[assumption] = kAssumed;
  states_[candidate] = IsOn(assumption) ? kIsOn : kIsOff;
  if (IsOn(assumption)) {
    ons_[on_count_++] = candidate;
    TurnRivalsOff<kDynamic>(candidate);
  } else {
    offs_[off_count_++] = candidate;
  }
}

void Trace::FollowLinks(const ChoiceTable& source, Literal assumption, Chain::Kind kind,
                        Literal goal) {
  Start<false>(source, assumption, kind);
  while (next_off_ < off_count_ && !Has(goal)) TakeNextOff<false>();
}

void Trace::FollowSingles(const ChoiceTable& source, Literal assumption, Chain::Kind kind) {
  Start<true>(source, assumption, kind);
  Resume();
}

void Trace::Infer(Candidate candidate) {
  if (states_[candidate] != 0) return;
  states_[candidate] = kIsOff;
  reasons_[Off(candidate)] = kInferred + inferences.size() - 1;
  offs_[off_count_++] = candidate;
}

bool Trace::Resume() {
  if (next_off_ == off_count_) return false;
  while (next_off_ < off_count_ && TakeNextOff<true>()) {
  }
  return true;
}

}  // namespace ninefold::se
