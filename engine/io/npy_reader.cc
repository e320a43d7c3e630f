// Reads NumPy's .npy: a line of Python that describes the array, and then its bytes.
#include <algorithm>
#include <cstring>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/file_reader.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/find.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

struct NpyArray {
  std::uint64_t rows = 0;
  std::size_t width = 1;  // the bytes of a cell
  bool is_signed = false;
  bool big_endian = false;
  bool by_column = false;  // Fortran's order
  bool square = false;     // each row has rows of its own
  Geometry geometry = {};

  std::size_t RowSize() const { return geometry.cells() * width; }

  std::int64_t At(const char* bytes) const {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < width; ++i) {
      value = value << 8 | static_cast<std::uint8_t>(bytes[big_endian ? i : width - 1 - i]);
    }
    const std::size_t spare = is_signed ? 64 - 8 * width : 0;
    return static_cast<std::int64_t>(value << spare) >> spare;
  }
};

// What stands after the key, between `open` and `close`.
std::string_view NpyEntry(std::string_view header, std::string_view key, char open, char close) {
  const std::size_t at = header.find(key);
  const std::size_t start = at == kNowhere ? at : header.find(open, at + key.size());
  if (start == kNowhere) return {};
  return header.substr(start + 1, header.find(close, start + 1) - start - 1);
}

absl::StatusOr<NpyArray> ParseNpyHeader(std::string_view header, const std::string& file,
                                        const SizeOptions& size) {
  const std::string_view type = NpyEntry(header, "'descr':", '\'', '\'');
  const std::string_view shape = NpyEntry(header, "'shape':", '(', ')');
  std::vector<std::uint64_t> sizes;
  for (const auto number : absl::StrSplit(ToAbsl(shape), ',', absl::SkipWhitespace())) {
    if (!absl::SimpleAtoi(number, &sizes.emplace_back())) sizes.back() = 0;
  }
  NINEFOLD_ASSIGN_OR_RETURN(Notation notation, ParseNotation(size));
  notation.any_size |= size.size.empty() && size.box.empty() && size.symbols.empty();
  // A grid alone is one row. An array of 16 by 16 is sixteen 4x4 grids, unless its size is given.
  const bool lone = sizes.size() == 1
                        ? notation.OfCells(sizes[0]).has_value()
                        : sizes.size() == 2 && sizes[0] == sizes[1] && !notation.OfCells(sizes[1]);
  if (lone) sizes.insert(sizes.begin(), 1);
  const bool square = sizes.size() == 3 && sizes[1] == sizes[2];
  const std::optional<Geometry> geometry = square              ? notation.OfSide(sizes[1])
                                           : sizes.size() == 2 ? notation.OfCells(sizes[1])
                                                               : std::nullopt;
  if (!geometry) {
    const std::string cause = absl::StrCat(
        "the array's shape is ", Excerpt(shape), ", not (N, ", notation.geometry.cells(),
        ") or (N, ", notation.geometry.side(), ", ", notation.geometry.side(), ")",
        notation.any_size ? ", or the like for another size" : "");
    if (sizes.size() < 2) return NoPuzzle(file, cause);
    return InFile(file, absl::InvalidArgumentError(cause));
  }
  if (type.size() != 3 || !OneOf(type[1], "iu") || !OneOf(type[2], "1248")) {
    return InFile(file, absl::InvalidArgumentError(
                            absl::StrCat("the array's type is ", Excerpt(type),
                                         ", not integers; save it with .astype('uint8')")));
  }
  const bool by_column = Trim(NpyEntry(header, "'fortran_order'", ':', ',')) == "True";
  return NpyArray{sizes[0],       static_cast<std::size_t>(type[2] - '0'),
                  type[1] == 'i', type[0] == '>',
                  by_column,      square,
                  *geometry};
}

void AddNpyRow(const NpyArray& array, const char* bytes, std::uint64_t row, Chunk& chunk) {
  std::vector<Cell> cells(array.geometry.cells());
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const std::int64_t value = array.At(bytes + cell * array.width);
    if (value < -1 || value > array.geometry.side() || (value < 0 && !array.is_signed)) {
      return chunk.AddMalformed({}, row, absl::StrCat("cell ", cell + 1, " is ", value));
    }
    cells[cell].digit = std::max<std::int64_t>(value, 0);
    cells[cell].blank = value == 0 ? BlankOf('0') : value < 0 ? kWordBlank : 0;
  }
  Find::Of(cells, array.geometry).AddTo(chunk, {}, row);
}

// Whether the row's cells are all from 0 to 9.
template <class Integer>
bool NarrowRow(const char* bytes, Grid& grid) {
  Integer largest = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    Integer value;
    std::memcpy(&value, bytes + cell * sizeof value, sizeof value);
    largest = std::max(largest, value);
    grid[cell] = static_cast<std::uint8_t>(value);
  }
  return largest <= 9;
}

bool CopyRow(const char* bytes, Grid& grid) {
  Bytes16 largest = {};
#pragma GCC unroll 6
  for (const int start : Width16::kStarts) {
    const Bytes16 cells = LoadBytes(bytes + start);
    largest = cells > largest ? cells : largest;
    std::memcpy(&grid[start], &cells, sizeof cells);
  }
  return AllBitsSet(reinterpret_cast<Bytes16>(largest <= 9));
}

std::size_t ParseNpyRows(const NpyArray& array, const TextSlice& slice, Chunk& chunk) {
  const auto narrow = array.width == 2   ? NarrowRow<std::uint16_t>
                      : array.width == 4 ? NarrowRow<std::uint32_t>
                                         : NarrowRow<std::uint64_t>;
  std::uint64_t row = slice.first_line;
  for (std::size_t at = 0; at < slice.text.size(); at += array.RowSize(), ++row) {
    const char* const bytes = &slice.text[at];
    const auto [grid, record] = chunk.Room(1);
    if (array.geometry.IsClassic() &&
        (array.width == 1 ? CopyRow(bytes, *grid) : !array.big_endian && narrow(bytes, *grid))) {
      new (record) Record{{}, row};
      chunk.Extend(1);
    } else {
      AddNpyRow(array, bytes, row, chunk);
    }
  }
  return slice.text.size();
}

class NpyReader final : public FileReader {
 public:
  NpyReader(Stream& stream, const NpyArray& array, std::shared_ptr<ParseState> state)
      : stream_(stream), array_(array), state_(std::move(state)) {}

  absl::StatusOr<std::size_t> Look(std::size_t /*lookahead*/) override {
    if (taken_ < array_.rows) return array_.rows - taken_;
    if (array_.by_column) stream_.Skip(array_.rows * array_.RowSize());
    array_.by_column = false;
    NINEFOLD_RETURN_IF_ERROR(stream_.Want(1));
    if (stream_.ahead().empty()) return 0;
    return InFile(state_->layout->file,
                  absl::DataLossError("more bytes follow the array; save one array in a file"));
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    const std::size_t rows = std::min<std::uint64_t>(
        std::max<std::size_t>(records / array_.width, 1), array_.rows - taken_);
    const std::size_t size = rows * array_.RowSize();
    raw.Start(state_);
    Text& text = raw.chunk.text();
    if (array_.by_column) NINEFOLD_RETURN_IF_ERROR(GatherColumns(rows, text));
    while (text.size() < size) {
      if (stream_.ended() && stream_.ahead().empty()) return CutShort();
      NINEFOLD_RETURN_IF_ERROR(stream_.MoveTo(text, size - text.size()));
      if (text.size() < size) NINEFOLD_RETURN_IF_ERROR(stream_.Want(1));
    }
    raw.Cut(taken_ + 1, taken_ + rows == array_.rows ? Pairer::kEnd : Pairer::kMore);
    taken_ += rows;
    return absl::OkStatus();
  }

 private:
  absl::Status CutShort() const {
    return InFile(state_->layout->file, absl::DataLossError("cut short: the array should have " +
                                                            Counted(array_.rows, "row")));
  }

  // The first row is not whole before the last column, so such an array is held in memory.
  absl::Status GatherColumns(std::size_t rows, Text& text) {
    if (array_.rows > SIZE_MAX / array_.RowSize()) return CutShort();
    NINEFOLD_RETURN_IF_ERROR(stream_.Want(array_.rows * array_.RowSize()));
    if (stream_.ahead().size() < array_.rows * array_.RowSize()) return CutShort();
    for (std::uint64_t row = taken_; row < taken_ + rows; ++row) {
      for (int cell = 0, side = array_.geometry.side(); cell < side * side; ++cell) {
        const std::size_t column = array_.square ? cell % side * side + cell / side : cell;
        text.Append(
            stream_.ahead().substr((column * array_.rows + row) * array_.width, array_.width));
      }
    }
    return absl::OkStatus();
  }

  Stream& stream_;
  NpyArray array_;
  std::shared_ptr<ParseState> state_;
  std::uint64_t taken_ = 0;
};

}  // namespace

OpenedFile ReadNpy(Stream& stream, Layout layout, const Input& input) {
  constexpr std::size_t kVersionAt = 6;
  constexpr std::size_t kLengthAt = 8;
  const auto fault = [&](const char* cause) {
    return InFile(layout.file, absl::DataLossError(cause));
  };
  NINEFOLD_RETURN_IF_ERROR(stream.Want(kLengthAt + 4));
  if (!stream.ahead().starts_with(kNpyMagic)) return fault("it is not a .npy file");
  if (stream.ahead().size() < kLengthAt + 4) return fault("cut short: the array has no header");
  const NpyArray length = {.width = stream.ahead()[kVersionAt] == 1 ? 2U : 4U};
  const std::size_t end = kLengthAt + length.width + length.At(&stream.ahead()[kLengthAt]);
  NINEFOLD_RETURN_IF_ERROR(stream.Want(std::min(end, kLongestLine)));
  if (stream.ahead().size() < end) return fault("cut short: the array's header ends early");
  NINEFOLD_ASSIGN_OR_RETURN(const NpyArray array,
                            ParseNpyHeader(stream.ahead().substr(0, end), layout.file, input.size));
  stream.Skip(end);

  layout.kind = Layout::kNpy;
  NINEFOLD_ASSIGN_OR_RETURN(layout.frame.notation, ParseNotation(input.size));
  layout.frame.notation.geometry = array.geometry;
  layout.frame.notation.any_size = false;
  layout.pairs = false;
  const auto parse = [array](const TextSlice& slice, const Input& /*input*/, Chunk& chunk) {
    return ParseNpyRows(array, slice, chunk);
  };
  return std::make_unique<NpyReader>(stream, array,
                                     MakeParseState(std::move(layout), input, parse));
}

}  // namespace ninefold
