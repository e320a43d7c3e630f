#include "tests/fuzz/reader_checks.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/documents/json_tree.h"
#include "engine/io/reader.h"

namespace ninefold {
namespace {

class Trickle final : public Source {
 public:
  Trickle(std::string_view bytes, std::size_t step, bool pauses)
      : bytes_(bytes), step_(step), pauses_(pauses) {}

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    const std::size_t count = bytes_.copy(to, std::min(most, step_));
    bytes_.remove_prefix(count);
    return count;
  }
  bool Ready(int milliseconds) override { return !pauses_ && milliseconds > 100; }

 private:
  std::string_view bytes_;
  std::size_t step_;
  bool pauses_;
};

absl::Status ForEachChunk(std::string_view bytes, const Delivery& delivery,
                          const std::function<absl::Status(const Chunk&)>& visit) {
  Reader reader(delivery.trickle == 0
                    ? SourceOf(std::string(bytes))
                    : std::make_unique<Trickle>(bytes, delivery.trickle, delivery.pauses),
                "test", delivery.input);
  for (RawChunk raw;;) {
    NINEFOLD_ASSIGN_OR_RETURN(const bool more, reader.Next(delivery.records, raw));
    if (!more) return absl::OkStatus();
    if (raw.chunk.size() > 0) NINEFOLD_RETURN_IF_ERROR(visit(raw.chunk));
  }
}

// Detection believes a grid of another size that breaks the rules only if it stands alone.
SizeOptions SizeToReadBack(std::string_view bytes) {
  SizeOptions size;
  ForEachChunk(bytes, {}, [&](const Chunk& chunk) {
    const Notation& notation = chunk.layout().notation();
    if (!notation.IsClassic() &&
        std::ranges::any_of(chunk.views(), [](GridView grid) { return HasConflict(grid); })) {
      size = {.box = BoxName(notation.geometry),
              .symbols = std::string(notation.symbols().substr(0, notation.geometry.side()))};
    }
    return absl::OkStatus();
  }).IgnoreError();
  return size;
}

bool HasLabel(const std::string& record) { return record.size() > kCells; }

std::vector<std::string> WellFormedPuzzles(std::vector<std::string> records) {
  std::erase(records, "malformed");
  for (std::string& record : records) record.resize(kCells);
  return records;
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ReadAll(std::string_view bytes, const Delivery& delivery) {
  std::vector<std::string> records;
  NINEFOLD_RETURN_IF_ERROR(ForEachChunk(bytes, delivery, [&](const Chunk& chunk) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      records.push_back(chunk.record(i).malformed ? "malformed" : ToString(chunk.puzzles()[i]));
      if (chunk.label(i) != nullptr) records.back() += " " + ToString(*chunk.label(i));
    }
    return absl::OkStatus();
  }));
  return records;
}

absl::StatusOr<std::string> PrintAll(std::string_view bytes, const Style& style,
                                     const Delivery& delivery) {
  std::string text;
  Printer printer(style);
  Heading heading(style);
  Delivery asking = delivery;
  AskFor(style, asking.input);
  NINEFOLD_RETURN_IF_ERROR(ForEachChunk(bytes, asking, [&](const Chunk& chunk) -> absl::Status {
    NINEFOLD_ASSIGN_OR_RETURN(const std::string header, heading.Before(chunk));
    printer.Start(chunk);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Value line = chunk.record(i).malformed ? Value("malformed") : Value(chunk.puzzle(i));
      style.keeps_rows ? printer.Row(i) : printer.Result(i, {line}, {});
    }
    text.append(header).append(printer.text().view());
    return printer.status();
  }));
  return text;
}

std::optional<std::string> BrokenPromise(std::string_view bytes) {
  const auto records = ReadAll(bytes);
  if (!records.ok()) {
    if (records.status().message().substr(0, 4) == "test") return std::nullopt;
    return "an error names its file";
  }
  // Two stray quotes can hide a line break from the cut between chunks.
  if (!OneOf('"', bytes) && ReadAll(bytes, {.records = 1}) != records) {
    return "the size of a chunk changes nothing";
  }
  const auto quickly = ReadAll(bytes, {.input = {.wants_labels = false}});
  if (!quickly.ok() || quickly->size() != records->size() ||
      WellFormedPuzzles(*quickly) != WellFormedPuzzles(*records))
    return "the fast path reads what the full one does";
  const SizeOptions size = SizeToReadBack(bytes);
  for (const Format format : {Format::kLine, Format::kGrid}) {
    if (WellFormedPuzzles(*records).empty()) break;
    const std::string printed = *PrintAll(bytes, {.format = format});
    auto back = ReadAll(printed, {.input = {.size = size}});
    // Complete grids that follow their puzzles are labels, or may be, unless the layout says no.
    if (back.ok() ? std::ranges::any_of(*back, HasLabel)
                  : MessageOf(back.status()).find("paired=") != std::string::npos) {
      const char* const unpaired = format == Format::kLine ? "lines,paired=0" : "grids,paired=0";
      back = ReadAll(printed, {.input = {.layout = unpaired, .size = size}});
    }
    if (!back.ok() || WellFormedPuzzles(*back) != WellFormedPuzzles(*records)) {
      return "converted puzzles read back";
    }
  }
  const std::string jsonl = *PrintAll(bytes, {.format = Format::kJsonl, .blank = '_'});
  if (CountOf('\n', jsonl) != records->size()) return "jsonl has a line for each record";
  for (std::string_view rest = jsonl; !rest.empty();) {
    if (!IsJson(TakeLine(rest))) return "jsonl is valid";
  }

  // These may refuse the members of an archive, and are here for the sanitizers.
  PrintAll(bytes, {.format = Format::kCsv}).IgnoreError();
  PrintAll(bytes, {.blank = '0', .keeps_rows = true}).IgnoreError();
  ReadAll(bytes, {.trickle = 1 + bytes.size() / 3, .input = {.column = "2"}}).IgnoreError();
  return std::nullopt;
}

}  // namespace ninefold
