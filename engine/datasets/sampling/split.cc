#include "engine/datasets/sampling/split.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/core/numbers.h"
#include "engine/io/write/file_name.h"

namespace ninefold {

class Splitter::Assigner final : public Worker {
 public:
  explicit Assigner(Splitter& shared) : shared_(shared), classifier_(shared.match_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    assigned_.clear();
    const absl::Span<const Fingerprint> classes = classifier_.Classify(chunk.views());
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      const std::size_t part = shared_.PartOf(classes[i]);
      printers[part].Row(i);
      assigned_.emplace_back(classes[i], part);
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    for (const auto& [puzzle, part] : assigned_) shared_.Count(puzzle, part);
    return absl::OkStatus();
  }

 private:
  Splitter& shared_;
  Classifier classifier_;
  std::vector<std::pair<Fingerprint, std::size_t>> assigned_;
};

absl::StatusOr<Splitter> Splitter::Make(const std::vector<double>& fractions, std::uint64_t seed,
                                        std::optional<Match> match) {
  if (fractions.size() < 2) {
    return absl::InvalidArgumentError("a split needs two or more fractions");
  }
  Splitter splitter;
  splitter.seed_ = seed;
  splitter.match_ = Matching(match).across;
  splitter.fractions_ = fractions;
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

std::size_t Splitter::PartOf(const Fingerprint& puzzle) const {
  const std::uint64_t hash = Random(seed_, puzzle.high).Next();
  const double point = static_cast<double>(hash >> 11) * 0x1p-53;
  return std::upper_bound(ends_.begin(), ends_.end(), point) - ends_.begin();
}

std::size_t Splitter::Deal(const Fingerprint& puzzle) {
  const std::size_t part = PartOf(puzzle);
  Count(puzzle, part);
  return part;
}

void Splitter::Count(const Fingerprint& puzzle, std::size_t part) {
  ++sizes_[part];
  ++class_sizes_[puzzle.low % class_sizes_.size()];
}

// Far means off by a tenth and by four standard deviations, or empty though a row was due.
std::vector<Splitter::Imbalance> Splitter::Imbalances() const {
  const auto rows = static_cast<double>(std::reduce(sizes_.begin(), sizes_.end()));
  const auto largest = static_cast<double>(std::ranges::max(class_sizes_));
  std::vector<Imbalance> imbalances;
  for (std::size_t part = 0; part < sizes_.size(); ++part) {
    const double due = rows * fractions_[part];
    const double off = std::abs(static_cast<double>(sizes_[part]) - due);
    const bool far = off > due / 10 && off * off > 16 * due * (1 - fractions_[part]);
    if (!far && (sizes_[part] > 0 || due < 1)) continue;
    const bool large_class = largest >= std::max({10.0, off / 2, rows / 1000});
    std::string detail = absl::StrCat("has ", Counted(sizes_[part], "row"), ", where about ",
                                      WithCommas(std::llround(due)), " would be its share");
    if (large_class) {
      absl::StrAppendFormat(&detail,
                            "; one %s class covers %.1f%% of the rows, and cannot be split",
                            kMatchNames[static_cast<int>(match_)], 100 * largest / rows);
    }
    const bool grave = due > 50 - 1e-9 || (large_class && largest > rows / 2);
    imbalances.push_back({part, detail, large_class, sizes_[part] == 0 && grave});
  }
  return imbalances;
}

void Splitter::SetUp(Job& job) {
  for (Output& output : job.outputs) output.style.keeps_rows = true;
  job.make_worker = [this] { return std::make_unique<Assigner>(*this); };
}

std::string PartPath(const std::string& path, std::size_t part) {
  std::filesystem::path stem = WithoutCompression(path);
  stem.replace_extension();
  return absl::StrCat(stem.string(), ".part", part + 1, path.substr(stem.string().size()));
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
  if (ending == ".xml") ending = ".jsonl";
  const bool rows = ending == ".csv" || ending == ".tsv" || ending == ".jsonl" || ending == ".json";
  if (format != Format::kLine || !rows) {
    ending = format == Format::kCsv     ? ".csv"
             : format == Format::kJsonl ? ".jsonl"
             : format == Format::kNpy   ? ".npy"
                                        : ".txt";
  }
  return PartPath(name.stem().string() + ending + packing, part);
}

}  // namespace ninefold
