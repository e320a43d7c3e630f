#include "engine/verify/plan.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"

namespace ninefold::verify {
namespace {

constexpr std::uint64_t kSmallestBlock = 250;

void AddBlocks(Block::Source source, std::uint64_t total, bool always_count,
               std::vector<Block>& blocks) {
  constexpr std::uint64_t kLargest = 16384;
  constexpr std::uint64_t kThoroughAtFirst = 8;
  constexpr std::uint64_t kThoroughEvery = 16;
  constexpr std::uint64_t kCountEvery = 8;
  for (std::uint64_t first = 0, number = 0; first < total; first += blocks.back().size, ++number) {
    const bool thorough = number < kThoroughAtFirst || number % kThoroughEvery == 0;
    const bool count = thorough || always_count || number % kCountEvery == 1;
    const std::uint64_t size =
        thorough ? kSmallestBlock : std::clamp(first / 8, kSmallestBlock, kLargest);
    blocks.push_back(
        {source, number, first, std::min(size, total - first), thorough, count ? kCountLimit : 2});
  }
}

void AddSeries(const Plan& plan, std::vector<Block>& blocks) {
  for (std::size_t i = 0; i < plan.series.size(); ++i) {
    const auto& [family, total] = plan.series[i];
    for (std::uint64_t first = 0; first < total; first += kSmallestBlock) {
      const std::size_t size = std::min(kSmallestBlock, total - first);
      Block block = {
          Block::Source::kSeries, first / kSmallestBlock, first, size, true, kCountLimit, i};
      if (family->part_of_allowance > 0 && plan.allowance) {
        block.allowance = *plan.allowance * family->part_of_allowance * size / total;
      }
      blocks.push_back(block);
    }
  }
}

}  // namespace

std::vector<Contender> OnEachIsa(absl::Span<const Contender> solvers, absl::Span<const Isa> isas) {
  std::vector<Contender> builds;
  for (const Contender& solver : solvers) {
    if (solver.variant == nullptr || !solver.variant->vectorised) {
      builds.push_back(solver);
      continue;
    }
    for (const Isa isa : isas) {
      builds.push_back(ContenderOf(*solver.variant, isa, solver.geometry));
      absl::StrAppend(&builds.back().name, "/", std::string(IsaName(isa)));
    }
  }
  return builds;
}

// Our variants have budgets, so the slow families are mixed in with the rest. An outside
// solver meets them apart, where its time can be limited. Pencil marks stay apart from grids, as a
// batch is of one kind.
absl::Status ChooseFamilies(absl::Span<const std::string> names, Plan& plan) {
  constexpr std::uint64_t kLongestSeries = 10'000;
  const auto named = [&](std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  const bool outside =
      std::any_of(plan.solvers.begin(), plan.solvers.end(),
                  [](const Contender& solver) { return solver.variant == nullptr; });
  const bool takes_marks =
      std::any_of(plan.solvers.begin(), plan.solvers.end(),
                  [](const Contender& solver) { return solver.takes_pencil_marks; });
  const bool everything = names.empty() || named("all");
  if (!names.empty()) plan.allowance.reset();
  const std::uint64_t size = std::min(plan.random, kLongestSeries);
  for (const Family& family : Families()) {
    if (named(family.name) && !family.IsFor(plan.geometry)) {
      return absl::InvalidArgumentError("the family " + std::string(family.name) +
                                        " has only 9x9 cases");
    }
    if (size == 0 || !family.IsFor(plan.geometry) || !(everything || named(family.name))) continue;
    if (family.make_marks != nullptr) {
      if (named(family.name)) NINEFOLD_RETURN_IF_ERROR(CheckAllTakePencilMarks(plan.solvers));
      if (plan.families.empty() || plan.families[0]->make_marks != nullptr) {
        plan.families.push_back(&family);
      } else if (takes_marks) {
        plan.series.push_back({&family, (size * family.share + 31) / 32});
      }
    } else if (everything && family.name == "one-cell") {
      plan.series.insert(plan.series.begin(), {&family, std::uint64_t{2} * plan.geometry.cells()});
    } else if (everything && outside && family.part_of_allowance > 0) {
      const std::uint64_t cases =
          family.make_pair != nullptr ? 4 : std::ceil(family.cases_apart * size);
      plan.series.push_back({&family, cases});
    } else {
      plan.families.push_back(&family);
    }
  }
  return absl::OkStatus();
}

std::vector<Block> BlocksOf(const Plan& plan) {
  const bool always_count =
      std::any_of(plan.solvers.begin(), plan.solvers.end(), [](const Contender& solver) {
        return solver.variant == nullptr && solver.claim == Claim::kCount;
      });
  std::vector<Block> blocks;
  AddBlocks(Block::Source::kCorpus, plan.corpus.size(), always_count, blocks);
  AddBlocks(Block::Source::kRandom, plan.random, always_count, blocks);
  AddSeries(plan, blocks);
  return blocks;
}

}  // namespace ninefold::verify
