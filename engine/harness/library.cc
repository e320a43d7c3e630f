#include "engine/harness/library.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
#include "engine/core/sizes.h"

namespace ninefold {
namespace {

absl::StatusOr<const NinefoldPlugin*> FindPlugin(void* library) {
  const auto* plugin = static_cast<const NinefoldPlugin*>(dlsym(library, "ninefold_plugin"));
  if (plugin == nullptr) {
    return absl::InvalidArgumentError(
        "it does not export ninefold_plugin; see ninefold/plugin.h, or name a function with "
        "tdoku's signature, as in FILE.so:SYMBOL");
  }
  if (plugin->version < 1 || plugin->version > NINEFOLD_PLUGIN_VERSION) {
    return absl::InvalidArgumentError(absl::StrCat("it has interface version ", plugin->version,
                                                   ", and the newest that this release loads is ",
                                                   NINEFOLD_PLUGIN_VERSION));
  }
  if (plugin->solve == nullptr && (plugin->version == 1 || plugin->solve_sized == nullptr)) {
    return absl::InvalidArgumentError("its solve function is null");
  }
  return plugin;
}

// Zeros follow the cells. tdoku looks at byte 81 to tell a puzzle from pencil marks, and others
// read or write whole vectors.
constexpr std::size_t kPadding = 47;
using PaddedText = std::array<char, kCells + kPadding>;

Grid DigitsOf(const PaddedText& text) {
  Grid grid;
  std::transform(text.begin(), text.begin() + kCells, grid.begin(),
                 [](char c) { return c >= '1' && c <= '9' ? c - '0' : 0; });
  return grid;
}

}  // namespace

absl::StatusOr<Library> Library::Open(const Contender& contender) {
  const MemoryGauge gauge;
  // Given a bare name, dlopen would search the system's folders rather than the current one.
  void* handle =
      dlopen((std::filesystem::path(".") / contender.target).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) return absl::InvalidArgumentError(dlerror());
  Library library;
  library.gives_solution_ = contender.claim != Claim::kCount;
  library.loaded_bytes_ = gauge.PeakBytes();
  if (contender.symbol.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(library.plugin_, FindPlugin(handle));
    return library;
  }
  library.function_ = reinterpret_cast<Function*>(dlsym(handle, contender.symbol.c_str()));
  if (library.function_ != nullptr) return library;
  return absl::InvalidArgumentError(absl::StrCat("it does not export ", contender.symbol,
                                                 "; in C++, declare the function extern \"C\""));
}

std::string Library::Name() const {
  return plugin_ != nullptr && plugin_->name != nullptr ? plugin_->name : "";
}

absl::Status Library::CheckTakes(Geometry geometry) const {
  const bool has_sizes = plugin_ != nullptr && plugin_->version >= 2 && plugin_->takes != nullptr &&
                         plugin_->solve_sized != nullptr;
  const bool takes = geometry.IsClassic() ? plugin_ == nullptr || plugin_->solve != nullptr
                                          : has_sizes && plugin_->takes(geometry.box_rows,
                                                                        geometry.box_columns) != 0;
  if (takes) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("it does not take ", SizeName(geometry), " grids with boxes of ",
                   BoxName(geometry), "; ninefold/plugin.h says how a plugin declares its sizes"));
}

void Library::Run(const Work& work, const PluginAnswers& answers) const {
  if (plugin_ != nullptr) RunPlugin(work, answers);
  if (function_ != nullptr) RunFunction(work);
  work.tally.peak_bytes += loaded_bytes_;
}

void Library::RunPlugin(const Work& work, const PluginAnswers& answers) const {
  const Geometry geometry = work.puzzles.geometry();
  const std::uint64_t limit = work.request.question.limit;
  GridList solutions(geometry);
  if (geometry.IsClassic()) {
    // This also brings them into the cache, where a variant would find its own.
    std::ranges::fill(answers.all, NinefoldAnswer{kUnanswered, {}});
  } else {
    solutions.resize(work.puzzles.size());
  }
  work.TimeCalls([&](std::size_t first, std::size_t count) {
    const std::uint8_t* const puzzles = work.puzzles[first].data();
    if (geometry.IsClassic()) return plugin_->solve(puzzles, count, limit, &answers.all[first]);
    return plugin_->solve_sized(geometry.box_rows, geometry.box_columns, puzzles, count, limit,
                                &answers.CountOf(first), solutions.CellsOf(first));
  });
  for (std::size_t i = 0; i < work.puzzles.size(); ++i) {
    const GridView solution =
        geometry.IsClassic() ? GridView(geometry, answers.all[i].solution) : solutions[i];
    work.replies[i] = answers.CountOf(i) == kUnanswered
                          ? Reply{.kind = Reply::Kind::kMissing}
                          : ReplyOf(answers.CountOf(i), solution, work);
  }
}

void Library::RunFunction(const Work& work) const {
  struct Slot {
    PaddedText solution;
    std::size_t solutions;
  };
  const std::size_t limit = work.request.question.limit;
  std::vector<Slot> slots(work.puzzles.size());
  const std::size_t stride = (work.marks.empty() ? kCells : 9 * kCells) + kPadding;
  std::vector<char> texts(stride * slots.size());
  const auto fill = [&](std::size_t i) {
    slots[i].solution = {};
    work.WithPuzzles(i, 1, [&](auto one) { ToString(one[0]).copy(&texts[stride * i], stride); });
  };
  const auto call = [&](std::size_t i, std::size_t most, std::size_t& guesses) {
    work.SetFinished(i);
    return function_(&texts[stride * i], most, 0, slots[i].solution.data(), &guesses);
  };
  for (std::size_t i = 0; i < slots.size(); ++i) fill(i);
  work.TimeCalls([&](std::size_t first, std::size_t count) {
    std::uint64_t total = 0;
    for (std::size_t i = first; i < first + count; ++i) {
      std::size_t guesses = 0;
      slots[i].solutions = call(i, limit, guesses);
      total += guesses;
    }
    return total;
  });
  // The signature promises a solution only at a limit of 1, so that is asked apart, untimed.
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (std::size_t guesses = 0; gives_solution_ && limit > 1 && slots[i].solutions > 0) {
      fill(i);
      if (call(i, 1, guesses) == 0) slots[i].solutions = 0;
    }
    work.replies[i] = ReplyOf(slots[i].solutions, DigitsOf(slots[i].solution), work);
  }
}

Reply Library::ReplyOf(std::uint64_t solutions, GridView solution, const Work& work) const {
  const std::uint64_t limit = work.request.question.limit;
  return ReplyOfCount(std::min(solutions, limit), limit,
                      gives_solution_ ? std::optional(solution) : std::nullopt);
}

}  // namespace ninefold
