#include "engine/datasets/sampler.h"

#include <algorithm>
#include <optional>

#include "engine/core/errors.h"
#include "engine/datasets/grouper.h"
#include "engine/datasets/mixed_table.h"

namespace ninefold {

class Sampler::Drawer final : public Worker {
 public:
  explicit Drawer(Sampler& shared) : shared_(shared), grouper_(shared.request_.by) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    status_ = grouper_.Start(chunk);
    groups_.resize(chunk.size());
    for (std::size_t i = 0; i < chunk.size() && status_.ok(); ++i) groups_[i] = grouper_.Of(i);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    NINEFOLD_RETURN_IF_ERROR(status_);
    if (shared_.first_file_.empty()) shared_.first_file_ = chunk.layout().file;
    shared_.several_files_ |= chunk.layout().file != shared_.first_file_;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      if (grouper_.LacksTier(i)) {
        ++shared_.without_tier_;
      } else {
        Offer(chunk, i);
      }
    }
    return absl::OkStatus();
  }

 private:
  void Offer(const Chunk& chunk, std::size_t i) {
    const std::uint64_t index = chunk.first_index() + i;
    const std::uint64_t rank = SampleRank(shared_.request_.seed, index);
    auto& [group, heap] = *shared_.groups_.try_emplace(groups_[i]).first;
    if (heap.size() == shared_.request_.rows) {
      if (rank >= heap.front().rank) return;
      std::ranges::pop_heap(heap, {}, &DrawnRow::rank);
      heap.pop_back();
    }
    const absl::Span<const Label> labels = chunk.labels(i);
    heap.push_back({rank,
                    index,
                    chunk.shared_layout(),
                    std::string(chunk.record(i).row),
                    chunk.puzzles()[i],
                    {labels.begin(), labels.end()},
                    grouper_.Computes() ? &group : nullptr});
    std::ranges::push_heap(heap, {}, &DrawnRow::rank);
  }

  Sampler& shared_;
  Grouper grouper_;
  std::vector<std::string> groups_;
  absl::Status status_;
};

absl::Status Sampler::SetUp(Job& job) {
  if (request_.rows == 0) return absl::InvalidArgumentError("a sample needs at least one row");
  style_ = job.outputs[0].style;
  style_.keeps_rows = true;
  writing_.input = job.input;
  writing_.outputs = std::exchange(job.outputs, {});
  // The heading depends on the sample, so the sink is to write none.
  if (style_.format != Format::kNpy) writing_.outputs[0].style = {};
  job.input.wants_every_name = style_.format == Format::kCsv;
  job.make_worker = [this] { return std::make_unique<Drawer>(*this); };
  return sinks_.Open();
}

absl::Status Sampler::Write(Totals& totals) {
  std::vector<const DrawnRow*> rows;
  for (const auto& [group, heap] : groups_) {
    for (const DrawnRow& row : heap) rows.push_back(&row);
  }
  std::ranges::sort(rows, {}, &DrawnRow::index);

  std::optional<MixedTable> table;
  if (several_files_ && style_.format != Format::kGrid && style_.format != Format::kNpy) {
    table.emplace(rows, request_.by);
    if (style_.format == Format::kLine) style_.format = Format::kCsv;
    style_.fields = table->names();
  }
  constexpr std::size_t kRowsAtOnce = 4096;
  const auto plain = std::make_shared<const Layout>();
  Heading heading(style_);
  Printer printer(style_);
  Chunk chunk;
  for (auto next = rows.begin(); next != rows.end();) {
    const auto first = next;
    chunk.Reset(table ? plain : (*first)->layout);
    for (; next != rows.end() && (*next)->layout == (*first)->layout && chunk.size() < kRowsAtOnce;
         ++next) {
      chunk.Add((*next)->puzzle, table ? std::string_view() : (*next)->row, 0);
      for (const Label& label : (*next)->labels) chunk.AddLabel(label);
    }
    printer.Start(chunk);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      table ? printer.Result(i, {}, table->ValuesOf(*first[i])) : printer.Row(i);
    }
    NINEFOLD_ASSIGN_OR_RETURN(const std::string header, heading.Before(chunk));
    NINEFOLD_RETURN_IF_ERROR(sinks_.Write(0, chunk, header));
    NINEFOLD_RETURN_IF_ERROR(sinks_.Write(0, chunk, printer.text().view()));
  }
  return sinks_.Commit(totals);
}

std::vector<std::pair<std::string, std::uint64_t>> Sampler::Sizes() const {
  std::vector<std::pair<std::string, std::uint64_t>> sizes;
  sizes.reserve(groups_.size());
  for (const auto& [group, heap] : groups_) sizes.emplace_back(group, heap.size());
  std::ranges::sort(sizes, GroupPrecedes, &std::pair<std::string, std::uint64_t>::first);
  return sizes;
}

}  // namespace ninefold
