#include "tools/python/arrow/writers.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "engine/core/cell_text.h"

namespace ninefold::arrow {
namespace {

// A view's offset has 31 bits.
constexpr std::size_t kRowsInViewBuffer = 1 << 24;

bool NeedsLargeOffsets(std::size_t end) { return end > std::numeric_limits<std::int32_t>::max(); }

std::string StringFormat(const Level& like, std::size_t bytes) {
  if (like.kind == Level::kViews) return "vu";
  return (like.kind == Level::kText && like.width == 8) || NeedsLargeOffsets(bytes) ? "U" : "u";
}

// Item i has the size that `size_of(i, offset)` returns.
template <class SizeOf>
void AddOffsets(Result& result, bool large, std::size_t items, SizeOf size_of) {
  const auto fill = [&](auto* offsets) {
    std::size_t end = offsets[0] = 0;
    for (std::size_t i = 0; i < items; ++i) offsets[i + 1] = end += size_of(i, end);
  };
  large ? fill(result.AddBuffer<std::int64_t>(items + 1))
        : fill(result.AddBuffer<std::int32_t>(items + 1));
}

void AddEvenOffsets(Result& result, bool large, std::size_t items, std::size_t size) {
  AddOffsets(result, large, items, [size](std::size_t, std::size_t) { return size; });
}

template <class T>
void Widen(const Grid& grid, std::uint8_t* to) {
  std::copy(grid.begin(), grid.end(), reinterpret_cast<T*>(to));
}

}  // namespace

GridWriter::GridWriter(const Column& like, std::size_t rows) : valid_(rows) {
  const std::vector<Level> type = like.ValueType();
  if (type.back().kind == Level::kInteger) {
    width_ = type.back().width;
    std::size_t items = rows * kCells;
    result_ = std::make_shared<Result>(type.back().format, items);
    cells_ = result_->AddBuffer<std::uint8_t>(items * width_);
    const std::size_t size = type.size() == 2 ? kCells : 9;
    for (auto list = type.rbegin() + 1; list != type.rend(); ++list, items /= size) {
      const bool fixed = list->kind == Level::kFixedList;
      const bool large = list->width == 8 || NeedsLargeOffsets(items);
      const std::string format = fixed ? "+w:" + std::to_string(size) : large ? "+L" : "+l";
      result_ = std::make_shared<Result>(format, items / size, result_);
      if (!fixed) AddEvenOffsets(*result_, large, items / size, size);
    }
    return;
  }
  const std::string format = StringFormat(type.back(), rows * kCells);
  result_ = std::make_shared<Result>(format, rows);
  cells_ = static_cast<std::uint8_t*>(result_->Allocate(rows * kCells));
  if (format != "vu") {
    AddEvenOffsets(*result_, format == "U", rows, kCells);
    result_->AddBuffer(cells_);
    return;
  }
  views_ = result_->AddBuffer<View>(rows);
  std::vector<std::int64_t> sizes;
  for (std::size_t first = 0; first < rows; first += kRowsInViewBuffer) {
    result_->AddBuffer(cells_ + first * kCells);
    sizes.push_back(std::min(kRowsInViewBuffer, rows - first) * kCells);
  }
  std::copy(sizes.begin(), sizes.end(), result_->AddBuffer<std::int64_t>(sizes.size()));
}

void GridWriter::Set(std::size_t row, const Grid& grid, bool valid) {
  valid_[row] = valid ? 1 : 0;
  std::uint8_t* const to = cells_ + row * kCells * std::max(width_, 1);
  switch (width_) {
    case 1:
      return static_cast<void>(std::memcpy(to, &grid, kCells));
    case 2:
      return Widen<std::uint16_t>(grid, to);
    case 4:
      return Widen<std::uint32_t>(grid, to);
    case 8:
      return Widen<std::uint64_t>(grid, to);
    default:
      WriteCells(grid, '.', reinterpret_cast<char*>(to));
  }
  if (views_ == nullptr) return;
  View& view = views_[row];
  view.size = kCells;
  std::memcpy(view.prefix, to, sizeof view.prefix);
  view.buffer = row / kRowsInViewBuffer;
  view.offset = row % kRowsInViewBuffer * kCells;
}

std::shared_ptr<Result> GridWriter::Finish() {
  result_->SetNulls(valid_);
  return result_;
}

std::shared_ptr<Result> Words(const Column& like, absl::Span<const std::uint8_t> codes,
                              const std::vector<std::string>& names) {
  struct Word {
    std::int32_t size;
    std::array<char, 28> text;
  };
  std::vector<Word> words(names.size());
  std::string joined;
  std::vector<View> views(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    words[i].size = names[i].copy(words[i].text.data(), words[i].text.size());
    std::memcpy(&views[i], &words[i], sizeof(View));
    if (words[i].size <= View::kLongestInline) continue;
    views[i].buffer = 0;
    views[i].offset = joined.size();
    joined += names[i];
  }
  // Room for the longest name every time. Pages that are never touched cost nothing.
  const std::size_t room = codes.size() * sizeof(Word::text);
  const std::string format = StringFormat(like.ValueType().back(), room);
  auto result = std::make_shared<Result>(format, codes.size());
  if (format == "vu") {
    std::transform(codes.begin(), codes.end(), result->AddBuffer<View>(codes.size()),
                   [&](std::uint8_t code) { return views[code]; });
    joined.copy(result->AddBuffer<char>(joined.size()), joined.size());
    *result->AddBuffer<std::int64_t>(1) = joined.size();
    return result;
  }
  char* const text = static_cast<char*>(result->Allocate(room));
  AddOffsets(*result, format == "U", codes.size(),
             [text, words = words.data(), codes = codes.data()](std::size_t i, std::size_t offset) {
               const Word& word = words[codes[i]];
               std::memcpy(text + offset, &word.text, sizeof word.text);
               return word.size;
             });
  result->AddBuffer(text);
  return result;
}

}  // namespace ninefold::arrow
