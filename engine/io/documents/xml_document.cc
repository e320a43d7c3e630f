// Reads OpenSudoku's XML: a <game data="…"> for each puzzle.
#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/file_reader.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"
#include "pugixml.hpp"

namespace ninefold {
namespace {

// A saved game is "version: N" and then, for each cell, its value, its notes and whether it may be
// edited, each followed by a bar. The givens are the cells that may not.
std::optional<Grid> ReadSavedGame(std::string_view data) {
  data.remove_prefix(std::min(data.find_first_of(" \n", sizeof "version: "), data.size()));
  const std::vector<absl::string_view> parts = absl::StrSplit(ToAbsl(Trim(data)), '|');
  const std::size_t stride = parts.size() / kCells;
  if (stride < 3 || parts.size() % kCells > 1) return std::nullopt;
  std::string cells;
  for (std::size_t first = 0; cells.size() < kCells; first += stride) {
    if (parts[first].size() != 1) return std::nullopt;
    cells += parts[first + stride - 1] == "0" ? parts[first][0] : '.';
  }
  return ParseGrid(cells);
}

class GameCollector final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    if (node.type() != pugi::node_element) return true;
    if (EqualsIgnoringCase(node.name(), "game")) games.push_back(node);
    return depth() < kDeepestNesting;
  }

  std::vector<pugi::xml_node> games;
};

class XmlReader final : public FileReader {
 public:
  XmlReader(std::string_view document, const std::string& file)
      : document_(document), table_(std::make_shared<Table>(Table{.file = file})) {}

  absl::Status Parse() {
    // What was parsed before a fault is kept, so the start alone shows nesting that would fill the
    // memory if it went on.
    if (document_.size() > kLongestLine) {
      absl::Status start = Load(document_.substr(0, kLongestLine));
      if (absl::IsResourceExhausted(start)) return start;
    }
    NINEFOLD_RETURN_IF_ERROR(Load(document_));
    if (!games_.empty()) return absl::OkStatus();
    return NoPuzzle(table_->file, "it is XML or HTML without OpenSudoku's <game> elements");
  }

  absl::StatusOr<std::size_t> Look(std::size_t /*lookahead*/) override {
    return games_.size() - taken_;
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    raw.chunk.Reset(table_);
    for (; taken_ < games_.size() && raw.chunk.size() < records; ++taken_) {
      const std::uint64_t line = LineAt(games_[taken_].offset_debug());
      const std::string_view data = Trim(games_[taken_].attribute("data").value());
      const bool saved = data.starts_with("version: ");
      if (const std::optional<Grid> puzzle = saved ? ReadSavedGame(data) : ParseGrid(data)) {
        raw.chunk.NextPuzzle() = *puzzle;
        raw.chunk.Add({}, line);
      } else {
        raw.chunk.AddMalformed({}, line, ExplainText(data));
      }
    }
    return absl::OkStatus();
  }

 private:
  absl::Status Load(std::string_view text) {
    const pugi::xml_parse_result result =
        tree_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    GameCollector collector;
    if (!tree_.traverse(collector)) return InFile(table_->file, NestedTooDeep());
    games_ = std::move(collector.games);
    if (result || (games_.empty() && !tree_.child("opensudoku"))) return absl::OkStatus();
    const std::string cause = std::string("cut short or invalid XML: ") + result.description();
    return AtLine(table_->file, 1 + CountOf('\n', text.substr(0, result.offset)),
                  absl::InvalidArgumentError(cause));
  }

  // Offsets come in rising order.
  std::uint64_t LineAt(std::ptrdiff_t offset) {
    const std::size_t at = std::clamp<std::ptrdiff_t>(offset, counted_, std::ssize(document_));
    line_ += CountOf('\n', document_.substr(counted_, at - counted_));
    counted_ = at;
    return line_;
  }

  std::string_view document_;
  std::shared_ptr<const Table> table_;
  pugi::xml_document tree_;
  std::vector<pugi::xml_node> games_;
  std::size_t taken_ = 0;
  std::size_t counted_ = 0;
  std::uint64_t line_ = 1;
};

}  // namespace

absl::StatusOr<std::unique_ptr<FileReader>> ReadXml(std::string_view document,
                                                    const std::string& file) {
  auto reader = std::make_unique<XmlReader>(document, file);
  NINEFOLD_RETURN_IF_ERROR(reader->Parse());
  return reader;
}

}  // namespace ninefold
