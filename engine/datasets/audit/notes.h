// What an audit has to say that is no finding, and does not change its exit status.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_NOTES_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_NOTES_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/grid.h"

namespace ninefold {

struct AuditSummary;

// How often each cell holds each digit, over many solutions.
class DigitCounts {
 public:
  void Add(const Grid& solution);
  void Add(const DigitCounts& other);

  // Nothing unless some cells are far from uniform, and that is not by chance.
  std::optional<std::string> DescribeSkew() const;

 private:
  std::uint64_t grids_ = 0;
  std::array<std::array<std::uint64_t, 9>, kCells> counts_{};
};

struct AuditNote {
  const char* kind;  // scripts rely on it
  std::string detail;
  std::optional<std::uint64_t> rows = {};
};

std::vector<AuditNote> NotesOf(const AuditSummary& summary);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_NOTES_H_
