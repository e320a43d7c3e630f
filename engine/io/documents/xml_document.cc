#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/text.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/grid_finder.h"
#include "engine/io/input_limits.h"
#include "engine/io/roles/record_builder.h"
#include "engine/io/text/resemblance.h"
#include "pugixml.hpp"

namespace ninefold {
namespace {

// A saved game is "version: N" and then, for each cell, its value, its notes and whether it may be
// edited, each followed by a bar. The givens are the cells that may not.
std::optional<Grid> ReadSavedGame(std::string_view data) {
  data.remove_prefix(std::min(data.find_first_of(" \n", sizeof "version: "), data.size()));
  const std::vector<absl::string_view> parts =
      absl::StrSplit(ToAbsl(Trim(data)), '|', absl::SkipEmpty());
  const std::size_t stride = parts.size() / kCells;
  if (stride < 3 || parts.size() % kCells != 0) return std::nullopt;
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
    const bool game = node.type() == pugi::node_element && EqualsIgnoringCase(node.name(), "game");
    if (game || HoldsGrid(node)) games.push_back(node);
    return depth() < kDeepestNesting;
  }

  // And whatever else holds a grid, which is then malformed.
  std::vector<pugi::xml_node> games;

 private:
  bool HoldsGrid(const pugi::xml_node& node) {
    const auto holds = [this](const auto& item) {
      return std::ranges::any_of(finder_.FindGrids(item.value()), &Find::SeemsMeant);
    };
    return holds(node) || std::any_of(node.attributes_begin(), node.attributes_end(), holds);
  }

  GridFinder finder_;
};

absl::Status LoadGames(std::string_view text, const std::string& file, pugi::xml_document& tree,
                       GameCollector& collector) {
  const pugi::xml_parse_result result = tree.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
  collector.games.clear();
  if (!tree.traverse(collector)) return InFile(file, NestedTooDeep());
  if (result || (collector.games.empty() && !tree.child("opensudoku"))) return absl::OkStatus();
  const std::string cause = std::string("cut short or invalid XML: ") + result.description();
  return AtLine(file, 1 + CountOf('\n', text.substr(0, result.offset)),
                absl::InvalidArgumentError(cause));
}

// Its attributes are its fields.
void AddGame(const pugi::xml_node& game, std::uint64_t line, std::deque<GridFinder>& finders,
             RecordBuilder& builder) {
  const pugi::xml_attribute data =
      game.attribute(game.attribute("cells_data") ? "cells_data" : "data");
  const std::string_view text = Trim(data.value());
  const bool saved = text.starts_with("version: ");
  const Frame& frame = builder.chunk().layout().frame;
  std::optional<AnyGrid> givens;
  if (Find find; !saved && ReadGridWord(text, frame.notation, find)) givens = find.grid;
  if (const std::optional<Grid> game_givens = saved ? ReadSavedGame(text) : std::nullopt) {
    givens = *game_givens;
  }
  const std::string cells = givens ? ToString(*givens, '.', frame.notation.symbols()) : "";
  std::vector<Part> parts = {{.field = {"puzzle", builder.Keep(cells)}, .as_puzzle = Part::kUsual}};
  for (const pugi::xml_attribute& attribute : game.attributes()) {
    if (attribute == data && givens && !saved) continue;
    parts.push_back({{builder.Keep(attribute.name()), builder.Keep(attribute.value())}});
    parts.back().field.reply = attribute == data;  // so that it is carried unread
  }
  while (finders.size() < parts.size()) finders.emplace_back(frame);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Field& field = parts[i].field;
    field.raw = field.text;
    parts[i].meaning = MeaningOf(field.name);
    if (!field.reply) {
      parts[i].contents = Contents::Of(field.text, finders[i].FindGrids(field.text));
    }
  }
  const Roles roles = AssignRoles(absl::MakeSpan(parts), {.table = true});
  const std::string fault = givens  ? roles.fault
                            : saved ? "the saved game is not 81 cells"
                                    : ExplainText(text, frame.notation);
  builder.Add(parts, 0, {}, line, fault);
}

}  // namespace

absl::StatusOr<Document> ReadXml(std::string_view document, Layout layout, const Input& input) {
  pugi::xml_document tree;
  GameCollector collector;
  // What was parsed before a fault is kept, so the start alone shows nesting that would fill the
  // memory if it went on.
  if (document.size() > kLongestLine) {
    const absl::Status start =
        LoadGames(document.substr(0, kLongestLine), layout.file, tree, collector);
    if (absl::IsResourceExhausted(start)) return start;
  }
  NINEFOLD_RETURN_IF_ERROR(LoadGames(document, layout.file, tree, collector));
  if (collector.games.empty()) {
    return NoPuzzle(layout.file, "it is XML or HTML without OpenSudoku's <game> elements");
  }

  layout.kind = Layout::kXml;
  layout.partial = true;
  layout.places = 0;  // the attributes go by name
  Chunk records;
  records.Reset(std::make_shared<Layout>(layout));
  RecordBuilder builder(input, records);
  std::deque<GridFinder> finders;
  std::ptrdiff_t counted = 0;
  std::uint64_t line = 1;
  for (const pugi::xml_node& game : collector.games) {
    const std::ptrdiff_t at = std::clamp(game.offset_debug(), counted, std::ssize(document));
    line += CountOf('\n', document.substr(counted, at - counted));
    counted = at;
    if (EqualsIgnoringCase(game.name(), "game")) {
      AddGame(game, line, finders, builder);
    } else {
      records.AddMalformed({}, line, "a grid stands outside the <game> elements");
    }
  }
  return Document{std::move(records), std::move(layout)};
}

}  // namespace ninefold
