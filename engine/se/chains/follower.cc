#include "engine/se/chains/follower.h"

#include <algorithm>

#include "engine/se/chains/dynamic.h"

namespace ninefold::se {

Follower::Follower(Effort& effort) : effort_(effort), static_chains_(effort) {}
Follower::~Follower() = default;

void Follower::Start(const Position& position, Level level) {
  position_ = &position;
  level_ = level;
  if (level >= Level::kForcing && !inner_follower_) {
    inner_follower_ = std::make_unique<Follower>(effort_);
    inner_chains_ = std::make_unique<DynamicChains>(effort_);
  }
}

Level Follower::InnerLevel() const {
  if (level_ == Level::kDynamicForcing) return Level::kForcing;
  return level_ == Level::kDynamicPatterns ? Level::kPatterns : Level::kSingles;
}

void Follower::Follow(Literal assumption, Trace& trace) {
  trace.FollowSingles(position_->choices, assumption,
                      level_ == Level::kNishio ? Chain::kX : Chain::kXy);
  Continue(trace);
}

void Follower::Continue(Trace& trace) {
  if (!effort_.Spend(1) || level_ < Level::kPatterns) return;
  while (!trace.conflict() && (patterns_.Infer(trace) || InferByChains(trace)) && trace.Resume()) {
  }
}

bool Follower::InferByChains(Trace& trace) {
  if (level_ < Level::kForcing) return false;
  const Position now = {trace.choices(), position_->candidates};
  findings_.Start(Findings::kEveryValue);
  if (level_ >= Level::kDynamic) {
    inner_chains_->Find(now, InnerLevel(), findings_);
  } else {
    // A new forcing chain needs a new strong link.
    const auto is_link = [&](Constraint narrowed) {
      return kSizeOfSet[now.choices[narrowed]] == 2;
    };
    if (std::ranges::any_of(trace.TakeNarrowed(Trace::kForcingChain), is_link)) {
      static_chains_.FindChains(now, findings_);
    }
    if (findings_.empty() && level_ == Level::kMultiple) {
      static_chains_.FindMultiple(now, findings_);
    }
  }
  if (findings_.empty()) return false;

  const int round = trace.rounds.size();
  trace.rounds.push_back(trace.choices());
  for (const Chain& chain : findings_.Sorted()) {
    const auto [cell, bit] = kMemberships[CandidateOf(chain.conclusion)][kOfCell];
    const std::size_t known = trace.offs().size();
    trace.inferences.push_back({chain, round});
    ForEachBit(IsOn(chain.conclusion) ? now.choices[cell] & ~bit : bit,
               [&, cell = cell](int i) { trace.Infer(kMembers[cell][i]); });
    if (trace.offs().size() == known) trace.inferences.pop_back();
  }
  return true;
}

template <class Visit>
void Follower::Walk(Branch branch, Visit visit) {
  Trace& trace = *branch.trace;
  const std::uint64_t walk = ++walk_;
  std::size_t count = 0;
  const auto reach = [&](Literal literal) {
    pending_[count] = literal;
    count += visited_[literal] != walk ? 1 : 0;
    visited_[literal] = walk;
  };
  reach(branch.end);
  for (std::size_t next = 0; next < count; ++next) {
    const Literal literal = pending_[next];
    const std::uint16_t reason = trace.ReasonFor(literal);
    Trace::Inference* inference = nullptr;
    if (reason == Trace::kAssumed) {
      // It rests on nothing.
    } else if (IsOn(literal)) {
      const Choices own = kMemberships[CandidateOf(literal)][reason / 81].bit;
      ForEachBit(trace.source()[reason] ^ own, [&](int i) { reach(Off(kMembers[reason][i])); });
    } else if (reason < Trace::kInferred) {
      reach(On(reason));
    } else {
      inference = &trace.inferences[reason - Trace::kInferred];
      if (!inference->known) FindPremises(trace, *inference);
      for (auto i = inference->first_premise; i < inference->last_premise; ++i) {
        reach(Off(trace.premises[i]));
      }
    }
    if (!visit(literal, inference)) return;
  }
}

int Follower::LengthOf(absl::Span<const Branch> branches, int longest) {
  int length = 0;
  counted_.clear();
  for (const Branch branch : branches) {
    Walk(branch, [&](Literal /*literal*/, const Trace::Inference* inference) {
      if (inference != nullptr && inference->chain &&
          std::ranges::find(counted_, inference->fingerprint) == counted_.end()) {
        counted_.push_back(inference->fingerprint);
        length += inference->chain->length;
      }
      return ++length <= longest;
    });
    if (length > longest) break;
  }
  return length;
}

void Follower::FindPremises(Trace& trace, Trace::Inference& inference) {
  const Chain chain = inference.chain.value_or(Chain{});
  const Position then = {trace.rounds[inference.round], position_->candidates};
  inner_follower_->Start(then, InnerLevel());

  ConstraintSet used;
  const auto note = [&](Literal end) {
    inner_follower_->Walk({&inner_trace_, end}, [&](Literal literal, const void* /*inference*/) {
      const std::uint16_t reason = inner_trace_.ReasonFor(literal);
      if (IsOn(literal) && reason != Trace::kAssumed) used.Add(reason);
      inference.fingerprint = (inference.fingerprint + literal + 1) * 0x9E3779B97F4A7C15;
      return true;
    });
  };
  const auto follow = [&](Literal assumption) {
    if (level_ >= Level::kDynamic) {
      inner_follower_->Follow(assumption, inner_trace_);
    } else {
      inner_trace_.FollowLinks(then.choices, assumption, chain.kind, chain.conclusion);
    }
    if (chain.kind == Chain::kContradiction && inner_trace_.conflict()) {
      note(On(inner_trace_.conflict().value_or(0)));
      note(Off(inner_trace_.conflict().value_or(0)));
    } else if (inner_trace_.Has(chain.conclusion)) {  // as it does, unless the budget ran out
      note(chain.conclusion);
    }
  };
  if (chain.kind == Chain::kCell || chain.kind == Chain::kRegion) {
    used.Add(chain.origin);
    ForEachBit(then.choices[chain.origin], [&](int i) { follow(On(kMembers[chain.origin][i])); });
  } else if (chain.kind == Chain::kDouble) {
    follow(On(chain.origin));
    follow(Off(chain.origin));
  } else {
    follow(Not(chain.conclusion));
  }

  // The chain rests on the choices that its constraints had lost by then.
  inference.known = true;
  inference.first_premise = trace.premises.size();
  used.ForEach([&](Constraint constraint) {
    ForEachBit(trace.source()[constraint] & ~then.choices[constraint],
               [&](int i) { trace.premises.push_back(kMembers[constraint][i]); });
  });
  inference.last_premise = trace.premises.size();
}

}  // namespace ninefold::se
