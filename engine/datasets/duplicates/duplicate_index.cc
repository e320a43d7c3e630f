#include "engine/datasets/duplicates/duplicate_index.h"

namespace ninefold {

std::optional<DuplicateIndex::Copy> DuplicateIndex::Find(const Puzzle& puzzle) const {
  const FirstOfClass* const first = classes_.Find(puzzle.equivalence_class);
  if (first == nullptr) return std::nullopt;
  return CopyOf(*first, puzzle, variants_.Find(puzzle.exact));
}

std::optional<DuplicateIndex::Copy> DuplicateIndex::Add(const Puzzle& puzzle,
                                                        const std::string& file,
                                                        std::uint64_t line) {
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  const PackedLocation here = {files_.size() - 1, line};
  const FirstOfClass* const first =
      classes_.Add(puzzle.equivalence_class, {puzzle.exact.high, here});
  if (first == nullptr) return std::nullopt;
  const bool is_variant = first->exact != puzzle.exact.high;
  return CopyOf(*first, puzzle, is_variant ? variants_.Add(puzzle.exact, here) : nullptr);
}

DuplicateIndex::Copy DuplicateIndex::CopyOf(const FirstOfClass& first, const Puzzle& puzzle,
                                            const PackedLocation* variant) const {
  const PackedLocation where = variant != nullptr ? *variant : first.where;
  return {{files_[where.file], where.line}, variant != nullptr || first.exact == puzzle.exact.high};
}

}  // namespace ninefold
