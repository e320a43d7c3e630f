#include "tools/python/arrow/column.h"

#include <array>
#include <bit>
#include <cstring>

#include "pybind11/pybind11.h"

namespace ninefold::arrow {
namespace {

template <class T>
T& Unwrap(const pybind11::handle& capsule) {
  void* const pointer = PyCapsule_GetPointer(capsule.ptr(), T::kCapsule);
  if (pointer == nullptr) throw pybind11::error_already_set();
  return *static_cast<T*>(pointer);
}

// A buffer need not be aligned.
template <class T>
T At(const void* buffer, std::int64_t index) {
  T value;
  std::memcpy(&value, static_cast<const char*>(buffer) + index * sizeof(T), sizeof(T));
  return value;
}

// A negative number comes out as a large one, which is no cell, offset or index either.
std::uint64_t IntegerAt(const void* buffer, int width, std::int64_t index) {
  if (width == 4) return At<std::uint32_t>(buffer, index);
  if (width == 8) return At<std::uint64_t>(buffer, index);
  return width == 1 ? At<std::uint8_t>(buffer, index) : At<std::uint16_t>(buffer, index);
}

template <class T>
bool CopyCells(const void* buffer, std::int64_t first, std::int64_t count, std::uint8_t* cells) {
  // In blocks of a fixed size, which the compiler makes vectors of. The last overlaps.
  constexpr std::int64_t kBlock = 8;
  std::uint64_t wrong = 0;
  for (std::int64_t next = 0; next < count; next += kBlock) {
    const std::int64_t start = std::min(next, count - kBlock);
    std::array<T, kBlock> wide;
    std::array<std::uint8_t, kBlock> narrow, above;
    std::memcpy(&wide, static_cast<const char*>(buffer) + (first + start) * sizeof(T), sizeof wide);
    for (int i = 0; i < kBlock; ++i) {
      narrow[i] = wide[i];
      above[i] = wide[i] > 9 ? 1 : 0;
    }
    std::memcpy(cells + start, &narrow, sizeof narrow);
    wrong |= std::bit_cast<std::uint64_t>(above);
  }
  return wrong == 0;
}

bool IsValid(const Array& array, std::int64_t at) {
  if (array.null_count == 0 || array.buffers[0] == nullptr) return true;
  return (At<std::uint8_t>(array.buffers[0], at / 8) >> at % 8 & 1) != 0;
}

Level LevelOf(const Schema& schema) {
  const std::string format = schema.format;
  if (const std::size_t at = std::string_view("cCsSiIlL").find(format);
      format.size() == 1 && at < 8) {
    return {schema.dictionary != nullptr ? Level::kDictionary : Level::kInteger, 1 << at / 2,
            format};
  }
  if (format == "n") return {Level::kNull, 0, format};
  if (format == "u" || format == "z") return {Level::kText, 4, format};
  if (format == "U" || format == "Z") return {Level::kText, 8, format};
  if (format == "vu" || format == "vz") return {Level::kViews, 0, format};
  if (format == "+l" || format == "+L") return {Level::kList, format == "+l" ? 4 : 8, format};
  if (format.starts_with("w:")) return {Level::kFixedText, std::stoi(format.substr(2)), format};
  if (format.starts_with("+w:")) return {Level::kFixedList, std::stoi(format.substr(3)), format};
  if (format == "+s") throw pybind11::type_error("pass one column of the table");
  throw pybind11::type_error("the column must hold strings, or lists of integers");
}

}  // namespace

Item::Item(const Level* level, const Array* array, std::int64_t index)
    : level_(level), array_(array), at_(array->offset + index) {
  if (level->kind == Level::kNull || !IsValid(*array, at_)) {
    array_ = nullptr;
  } else if (level->kind == Level::kDictionary) {
    *this = Item(level + 1, array->dictionary, IntegerAt(array->buffers[1], level->width, at_));
  }
}

std::optional<std::string_view> Item::Text() const {
  if (IsNull()) return std::nullopt;
  const auto bytes = [&](int buffer) { return static_cast<const char*>(array_->buffers[buffer]); };
  const int width = level_->width;
  if (level_->kind == Level::kText) {
    const std::uint64_t begin = IntegerAt(bytes(1), width, at_);
    return std::string_view(bytes(2) + begin, IntegerAt(bytes(1), width, at_ + 1) - begin);
  }
  if (level_->kind == Level::kViews) {
    const auto view = At<View>(bytes(1), at_);
    return std::string_view(view.size <= View::kLongestInline
                                ? bytes(1) + at_ * sizeof(View) + offsetof(View, prefix)
                                : bytes(2 + view.buffer) + view.offset,
                            view.size);
  }
  if (level_->kind == Level::kFixedText) return std::string_view(bytes(1) + at_ * width, width);
  return std::nullopt;
}

bool Item::ReadCells(std::int64_t count, std::uint8_t* cells) const {
  if (IsNull() || (level_->kind != Level::kList && level_->kind != Level::kFixedList)) return false;
  const auto start = [&](std::int64_t at) -> std::int64_t {
    const int width = level_->width;
    return level_->kind == Level::kList ? IntegerAt(array_->buffers[1], width, at) : at * width;
  };
  const std::int64_t first = start(at_);
  const std::int64_t size = start(at_ + 1) - first;
  const Level& inner = level_[1];
  const Array& items = *array_->children[0];
  if (inner.kind != Level::kInteger) {
    bool sound = count == 81 && size == 9;
    for (int row = 0; row < 9 && sound; ++row) {
      sound = Item(&inner, &items, first + row).ReadCells(9, cells + 9 * row);
    }
    return sound;
  }
  if (size != count) return false;
  for (int i = 0; items.null_count != 0 && i < count; ++i) {
    if (!IsValid(items, items.offset + first + i)) return false;
  }
  const auto copy = inner.width == 1   ? CopyCells<std::uint8_t>
                    : inner.width == 2 ? CopyCells<std::uint16_t>
                    : inner.width == 4 ? CopyCells<std::uint32_t>
                                       : CopyCells<std::uint64_t>;
  return copy(items.buffers[1], items.offset + first, count, cells);
}

Column::Column(const pybind11::object& source) {
  if (pybind11::hasattr(source, "__arrow_c_array__")) {
    const pybind11::tuple capsules = source.attr("__arrow_c_array__")();
    Describe(Unwrap<Schema>(capsules[0]));
    auto& array = Unwrap<Array>(capsules[1]);
    Chunk chunk(new Array(array));
    array.release = nullptr;
    Add(std::move(chunk));
    return;
  }
  const pybind11::object capsule = source.attr("__arrow_c_stream__")();
  auto& stream = Unwrap<Stream>(capsule);
  const auto check = [&](int error) {
    if (error == 0) return;
    const char* const message = stream.get_last_error(&stream);
    throw std::runtime_error(message != nullptr ? message : std::strerror(error));
  };
  const std::unique_ptr<Schema, Releaser> schema(new Schema());
  check(stream.get_schema(&stream, schema.get()));
  Describe(*schema);
  for (;;) {
    Chunk chunk(new Array());
    check(stream.get_next(&stream, chunk.get()));
    if (chunk->release == nullptr) return;
    Add(std::move(chunk));
  }
}

std::vector<Level> Column::ValueType() const {
  std::vector<Level> type = levels_;
  std::erase_if(type, [](const Level& level) { return level.kind == Level::kDictionary; });
  return type;
}

void Column::Describe(const Schema& schema) {
  const Level::Kind kind = levels_.emplace_back(LevelOf(schema)).kind;
  if (kind == Level::kDictionary) return Describe(*schema.dictionary);
  if (kind == Level::kList || kind == Level::kFixedList) return Describe(*schema.children[0]);
  const bool in_list = ValueType().size() > 1;
  if (kind == Level::kInteger && !in_list) {
    throw pybind11::type_error("the column holds numbers, not text; read it as strings");
  }
  if (in_list && kind != Level::kInteger && kind != Level::kNull) {
    throw pybind11::type_error("cells must be integers");
  }
}

void Column::Add(Chunk chunk) {
  ends_.push_back(size() + chunk->length);
  chunks_.push_back(std::move(chunk));
}

}  // namespace ninefold::arrow
