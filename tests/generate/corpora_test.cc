#include "engine/generate/corpora.h"

#include <fstream>
#include <set>
#include <string>

#include <algorithm>
#include "engine/canon/canon.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/solvers/registry.h"
#include "gtest/gtest.h"

namespace ninefold {
namespace {

std::vector<Grid> LinesOf(const std::string& path) {
  std::ifstream file(NINEFOLD_SOURCE_DIR "/" + path);
  std::vector<Grid> puzzles;
  for (std::string line; std::getline(file, line);) {
    if (const auto grid = ParseGrid(line.substr(0, kCells))) puzzles.push_back(*grid);
  }
  return puzzles;
}

double MeanGuesses(const Variant& variant, std::vector<Grid> puzzles, bool transformed) {
  Random random(1);
  for (Grid& puzzle : puzzles) puzzle = transformed ? RandomTransform(random)(puzzle) : puzzle;
  std::vector<Answer> answers(puzzles.size());
  return 1.0 * variant.make(BestIsa())->Solve(puzzles, {}, absl::MakeSpan(answers)) /
         puzzles.size();
}

TEST(CorporaTest, TheProgramHoldsTheFilesOfDatasets) {
  const std::vector<ShippedCorpus> corpora = ShippedCorpora();
  ASSERT_EQ(corpora.size(), 8);
  for (const auto& [name, puzzles] : corpora) {
    EXPECT_GE(puzzles.size(), 500) << name;
    EXPECT_TRUE(std::ranges::equal(puzzles.classic(), LinesOf("datasets/" + name + ".txt")))
        << name;
  }
}

TEST(CorporaTest, NoTwoExtremePuzzlesAreEquivalent) {
  std::set<Grid> forms;
  for (const Grid& puzzle : LinesOf("datasets/extreme.txt")) forms.insert(Canonical(puzzle));
  EXPECT_EQ(forms.size(), 1000);
}

TEST(CorporaTest, ExtremePuzzlesNeedMoreGuessesThanTop1465) {
  const std::vector<Grid> top = LinesOf("../shared/corpora/top1465.txt");
  if (top.empty()) GTEST_SKIP() << "the public files are not present";
  const std::vector<Grid> extreme = LinesOf("datasets/extreme.txt");
  for (const Variant& variant : Variants()) {
    if (variant.lesson) continue;
    for (const bool transformed : {false, true}) {
      EXPECT_GE(MeanGuesses(variant, extreme, transformed), MeanGuesses(variant, top, transformed))
          << variant.name << (transformed ? ", transformed" : "");
    }
  }
}

}  // namespace
}  // namespace ninefold
