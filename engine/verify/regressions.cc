#include "engine/verify/regressions.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
#include "engine/core/sizes.h"
#include "engine/report/escape.h"
#include "engine/verify/write_up.h"

namespace ninefold::verify {
namespace {

struct SavedPuzzles {
  std::vector<std::string> puzzles;  // as ToString writes them
  bool ends_in_newline = true;
};

absl::StatusOr<SavedPuzzles> ReadSaved(const std::string& path, Geometry geometry) {
  SavedPuzzles saved;
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return saved;
  std::ifstream file(path);
  if (!file) return absl::ErrnoToStatus(errno, "cannot read " + path);
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    saved.ends_in_newline = !file.eof();
    const std::string text(absl::StripAsciiWhitespace(absl::StripPrefix(line, "\xEF\xBB\xBF")));
    if (const std::optional<AnyGrid> puzzle = ParseGrid(text, geometry)) {
      saved.puzzles.push_back(ToString(*puzzle));
    } else if (geometry.IsClassic() && ParseMarks(text)) {
      saved.puzzles.push_back(text);
    } else if (!text.empty() && !text.starts_with('#') && !text.starts_with("//")) {
      return absl::InvalidArgumentError(
          absl::StrCat(path, ":", number, ": --save appends only to a file of comments and one ",
                       SizeName(geometry), " puzzle a line"));
    }
  }
  return saved;
}

}  // namespace

absl::Status CheckRegressionFile(const std::string& path, Geometry geometry) {
  return ReadSaved(path, geometry).status();
}

absl::Status SaveRegressions(const std::string& path, const Plan& plan, const Report& report) {
  NINEFOLD_ASSIGN_OR_RETURN(SavedPuzzles saved, ReadSaved(path, plan.geometry));
  std::string text;
  for (std::size_t i = 0; i < plan.solvers.size(); ++i) {
    for (const Counterexample& finding : report.results[i].findings) {
      const std::vector<Case>& batch = finding.shrunk.failure.batch;
      const auto same = [](const std::string& line, const Case& item) {
        return line == ToString(item);
      };
      if (std::search(saved.puzzles.begin(), saved.puzzles.end(), batch.begin(), batch.end(),
                      same) != saved.puzzles.end()) {
        continue;
      }
      absl::StrAppend(&text, "# ", report::OneLine(plan.solvers[i].name + ": " + Headline(finding)),
                      "\n");
      for (const Case& item : batch) {
        absl::StrAppend(&text, saved.puzzles.emplace_back(ToString(item)), "\n");
      }
    }
  }
  if (text.empty()) return absl::OkStatus();
  std::ofstream file(path, std::ios::app);
  file << (saved.ends_in_newline ? "" : "\n") << text;
  return file.flush() ? absl::OkStatus() : absl::ErrnoToStatus(errno, "cannot write " + path);
}

}  // namespace ninefold::verify
