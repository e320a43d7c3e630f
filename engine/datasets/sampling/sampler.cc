#include "engine/datasets/sampling/sampler.h"

#include <algorithm>
#include <optional>

#include "engine/core/errors.h"
#include "engine/datasets/sampling/grouper.h"
#include "engine/datasets/sampling/mixed_table.h"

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
    // The drawn rows will not show what stood between them in the file.
    shared_.sinks_.SetStyle(0, StyleFor(shared_.writing_.outputs[0], chunk.layout()));
    NINEFOLD_RETURN_IF_ERROR(shared_.sinks_.CheckInPlace(0, chunk));
    if (shared_.first_file_.empty()) shared_.first_file_ = chunk.layout().file;
    shared_.several_files_ |= chunk.layout().file != shared_.first_file_;
    store_ = std::make_shared<Chunk>();
    store_->Reset(chunk.shared_layout());
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      if (grouper_.LacksTier(i)) {
        ++shared_.without_tier_;
      } else {
        Offer(chunk, i);
      }
    }
    if (shared_.stored_ > 2 * shared_.drawn_) shared_.Compact();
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
      --shared_.drawn_;
    }
    heap.push_back({rank, index, store_, store_->size(), grouper_.Computes() ? &group : nullptr});
    store_->AddCopy(chunk, i);
    ++shared_.drawn_;
    ++shared_.stored_;
    std::ranges::push_heap(heap, {}, &DrawnRow::rank);
  }

  Sampler& shared_;
  Grouper grouper_;
  std::vector<std::string> groups_;
  std::shared_ptr<Chunk> store_;
  absl::Status status_;
};

absl::Status Sampler::SetUp(Job& job) {
  if (request_.rows == 0) return absl::InvalidArgumentError("a sample needs at least one row");
  job.outputs[0].style.keeps_rows = true;
  AskFor(job.outputs[0].style, job.input);
  writing_.input = job.input;
  writing_.outputs = std::exchange(job.outputs, {});
  job.input.wants_fields = true;
  job.make_worker = [this] { return std::make_unique<Drawer>(*this); };
  return sinks_.Open();
}

std::vector<const DrawnRow*> Sampler::Compact() {
  constexpr std::size_t kRowsInAStore = 4096;
  std::vector<DrawnRow*> rows;
  for (auto& [group, heap] : groups_) {
    for (DrawnRow& row : heap) rows.push_back(&row);
  }
  std::ranges::sort(rows, {}, &DrawnRow::index);
  std::shared_ptr<Chunk> store;
  for (DrawnRow* const row : rows) {
    if (!store || store->size() == kRowsInAStore || &store->layout() != &row->store->layout()) {
      store = std::make_shared<Chunk>();
      store->Reset(row->store->shared_layout());
    }
    store->AddCopy(*row->store, row->place);
    row->store = store;
    row->place = store->size() - 1;
  }
  stored_ = drawn_;
  return {rows.begin(), rows.end()};
}

absl::Status Sampler::Write(Totals& totals) {
  const std::vector<const DrawnRow*> rows = Compact();
  Style style = writing_.outputs[0].style;
  std::optional<MixedTable> table;
  if (several_files_ && style.format != Format::kGrid && style.format != Format::kNpy) {
    table.emplace(rows, request_.by);
    if (style.format == Format::kLine) style.format = Format::kCsv;
    style.fields = table->names();
  } else if (!rows.empty()) {
    style = StyleFor(writing_.outputs[0], rows[0]->store->layout());
  }
  sinks_.SetStyle(0, style);
  Printer printer(style);
  for (auto first = rows.begin(); first != rows.end(); first += (*first)->store->size()) {
    const Chunk bare = Chunk::Of(table ? (*first)->store->views() : std::vector<GridView>());
    const Chunk& chunk = table ? bare : *(*first)->store;
    printer.Start(chunk);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      table ? printer.Result(i, {}, table->ValuesOf(*first[i])) : printer.Row(i);
    }
    NINEFOLD_RETURN_IF_ERROR(printer.status());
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
