#include "engine/datasets/split.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "engine/datasets/classes.h"

namespace ninefold {

class Splitter::Dealer final : public Worker {
 public:
  explicit Dealer(Splitter& shared) : shared_(shared) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    sizes_.assign(printers.size(), 0);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      const std::size_t part = shared_.PartOf(chunk.puzzles()[i]);
      printers[part].Row(i);
      ++sizes_[part];
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    for (std::size_t part = 0; part < sizes_.size(); ++part) shared_.sizes_[part] += sizes_[part];
    return absl::OkStatus();
  }

 private:
  Splitter& shared_;
  std::vector<std::uint64_t> sizes_;
};

absl::StatusOr<Splitter> Splitter::Make(const std::vector<double>& fractions, std::uint64_t seed) {
  if (fractions.size() < 2)
    return absl::InvalidArgumentError("a split needs two or more fractions");
  Splitter splitter;
  splitter.seed_ = seed;
  splitter.sizes_.resize(fractions.size());
  double sum = 0;
  for (const double fraction : fractions) {
    if (std::isnan(fraction) || fraction < 0) {
      return absl::InvalidArgumentError(absl::StrCat(fraction, " is not a fraction from 0 to 1"));
    }
    splitter.ends_.push_back(sum += fraction);
  }
  if (std::abs(sum - 1) > 1e-5) {
    return absl::InvalidArgumentError(absl::StrCat("the fractions add up to ", sum, ", not 1"));
  }
  std::erase(splitter.ends_, sum);  // so that rounding leaves no gap below 1
  return splitter;
}

std::size_t Splitter::PartOf(const Grid& puzzle) const {
  const std::uint64_t hash = Random(seed_, ClassOf(puzzle).high).Next();
  const double point = static_cast<double>(hash >> 11) * 0x1p-53;
  return std::upper_bound(ends_.begin(), ends_.end(), point) - ends_.begin();
}

void Splitter::SetUp(Job& job) {
  for (Output& output : job.outputs) output.style.keeps_rows = true;
  job.make_worker = [this] { return std::make_unique<Dealer>(*this); };
}

std::string PartPath(const std::string& path, std::size_t part) {
  std::filesystem::path stem = path;
  std::string ending = stem.extension();
  if (ending == ".gz" || ending == ".zst") ending.insert(0, stem.replace_extension().extension());
  return absl::StrCat(stem.replace_extension().string(), ".part", part + 1, ending);
}

std::string DefaultPartPath(const Input& input, Format format, std::size_t part) {
  std::error_code unreadable;
  const bool named =
      !input.files.empty() && std::filesystem::is_regular_file(input.files[0], unreadable);
  std::filesystem::path name = std::filesystem::path(named ? input.files[0] : "split").filename();
  std::string packing = name.extension();
  if (packing == ".gz" || packing == ".zst" || packing == ".xz" || packing == ".zip") {
    name.replace_extension();
  }
  if (packing != ".gz" && packing != ".zst") packing.clear();
  std::string ending = name.extension();
  const bool rows = ending == ".csv" || ending == ".tsv" || ending == ".jsonl";
  if (format != Format::kLine || !rows) {
    ending = format == Format::kCsv ? ".csv" : format == Format::kJsonl ? ".jsonl" : ".txt";
  }
  return PartPath(name.stem().string() + ending + packing, part);
}

}  // namespace ninefold
