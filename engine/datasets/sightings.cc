#include "engine/datasets/sightings.h"

namespace ninefold {

std::optional<Sightings::Match> Sightings::Find(const Puzzle& puzzle) const {
  const Founder* const founder = classes_.Find(puzzle.equivalence_class);
  if (founder == nullptr) return std::nullopt;
  return MatchWith(*founder, puzzle, variants_.Find(puzzle.exact));
}

std::optional<Sightings::Match> Sightings::Add(const Puzzle& puzzle, const std::string& file,
                                               std::uint64_t line) {
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  const PackedLocation here = {files_.size() - 1, line};
  const Founder* const founder = classes_.Add(puzzle.equivalence_class, {puzzle.exact.high, here});
  if (founder == nullptr) return std::nullopt;
  const bool is_variant = founder->exact != puzzle.exact.high;
  return MatchWith(*founder, puzzle, is_variant ? variants_.Add(puzzle.exact, here) : nullptr);
}

Sightings::Match Sightings::MatchWith(const Founder& founder, const Puzzle& puzzle,
                                      const PackedLocation* variant) const {
  const PackedLocation where = variant != nullptr ? *variant : founder.where;
  return {{files_[where.file], where.line},
          variant != nullptr || founder.exact == puzzle.exact.high};
}

}  // namespace ninefold
