#include "engine/harness/reply.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

std::string_view Trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

Reply WithGrid(Reply::Kind kind, std::uint64_t solutions, GridView grid) {
  return {.solutions = solutions, .solution = AnyGrid(grid), .has_solution = true, .kind = kind};
}

// A complete grid may be followed by other fields, such as `multiple` or a time.
Reply ParseSolution(std::string_view line, Geometry geometry) {
  const std::string_view field = line.substr(0, line.find_first_of(" \t,;:"));
  const std::optional<AnyGrid> grid = ParseGrid(field, geometry);
  if (!grid || (field != line && !IsComplete(*grid))) return {};
  return WithGrid(Reply::Kind::kAtLeast, 1, *grid);
}

Reply ParseVerdict(std::string_view line, Geometry geometry) {
  if (line == "unsolvable") return {};
  if (const std::optional<AnyGrid> grid = ParseGrid(line.substr(0, geometry.cells()), geometry)) {
    const std::string_view rest = Trim(line.substr(geometry.cells()));
    if (rest.empty()) return WithGrid(Reply::Kind::kExactly, 1, *grid);
    if (rest == "multiple") return WithGrid(Reply::Kind::kAtLeast, 2, *grid);
  }
  return {.kind = Reply::Kind::kUnreadable};
}

Reply ParseCount(std::string_view line) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), count);
  const std::string_view rest = line.substr(end - line.data());
  if (error == std::errc()) {
    if (rest.empty()) return ReplyOfCount(count, UINT64_MAX);
    if (rest == "+" && count > 0) return {.solutions = count, .kind = Reply::Kind::kAtLeast};
  }
  return {.kind = Reply::Kind::kUnreadable};
}

std::string DescribeCount(std::uint64_t solutions, bool or_more) {
  if (or_more) return absl::StrCat(solutions, " or more solutions");
  if (solutions == 0) return "unsolvable";
  return absl::StrCat("exactly ", solutions, solutions == 1 ? " solution" : " solutions");
}

}  // namespace

Reply ParseReply(std::string_view line, Claim claim, Geometry geometry) {
  line = Trim(line);
  if (claim == Claim::kSolution) return ParseSolution(line, geometry);
  if (line == "conflict") return {.kind = Reply::Kind::kConflict};
  if (line == "gave-up") return {.kind = Reply::Kind::kGaveUp};
  return claim == Claim::kUnique ? ParseVerdict(line, geometry) : ParseCount(line);
}

Reply ReplyOfCount(std::uint64_t solutions, std::uint64_t limit, std::optional<GridView> solution) {
  if (solutions == 0) return {};
  const Reply::Kind kind = solutions < limit ? Reply::Kind::kExactly : Reply::Kind::kAtLeast;
  if (!solution) return {.solutions = solutions, .kind = kind};
  return WithGrid(kind, solutions, *solution);
}

std::string Describe(const Truth& truth) {
  return truth.conflict ? "conflict" : DescribeCount(truth.solutions, truth.or_more);
}

std::string Describe(const Reply& reply) {
  using enum Reply::Kind;
  if (reply.kind == kConflict) return "conflict";
  if (reply.kind == kNone) return "no solution";
  if (reply.kind == kGaveUp) return "gave-up";
  if (reply.kind == kUnreadable) return "something unreadable";
  if (reply.kind == kMissing) return "nothing";
  std::string count = DescribeCount(reply.solutions, reply.kind == kAtLeast);
  if (!reply.has_solution) return count;
  return absl::StrCat(ToString(reply.solution), " (", count, ")");
}

}  // namespace ninefold
