#include "engine/io/documents/json_tree.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <vector>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/documents/array_shape.h"
#include "engine/io/grid_finder.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/stencil.h"
#include "simdjson.h"

namespace ninefold {
namespace {

namespace ondemand = simdjson::ondemand;

// NaN and Infinity are numbers, as in Python.
bool IsLiteral(ondemand::value& value, std::string_view token) {
  if (token.size() == 1) return IsDigit(token[0]);
  return token == "null" || token == "true" || token == "false" || token == "NaN" ||
         token == "Infinity" || token == "-Infinity" ||
         value.get_double().error() == simdjson::SUCCESS;
}

bool HasOpenQuote(std::string_view line) {
  bool open = false;
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
    open ^= line[at] == '"';
  }
  return open;
}

}  // namespace

class JsonTree::Parser {
 public:
  Parser(JsonTree& tree, const Options& options)
      : tree_(tree), options_(options), finder_(options.frame) {}

  absl::Status Parse(std::string_view text, bool items, std::size_t& end) {
    tree_.nodes_.Clear();
    tree_.finds_.clear();
    tree_.finds_.reserve(text.size() / std::max(kCells, notation().geometry.cells()));
    text_ = text;
    at_ = 0;
    cells_.clear();
    fault_ = absl::OkStatus();
    const bool walked = WalkCopy(items);
    end = std::min(at_, text.size());
    if (walked || !fault_.ok()) return fault_;
    std::string_view rest = Trim(text.substr(end));
    if (rest.starts_with(',')) rest = Trim(rest.substr(1));
    if (std::ranges::all_of(rest, [](char c) { return c >= 'a' && c <= 'z'; })) return CutShort();
    end = rest.data() - text.data();
    return absl::InvalidArgumentError("invalid JSON at " + Excerpt(TakeLine(rest)));
  }

  void set_keeps_places(bool keeps) { finder_.set_keeps_places(options_.keeps_places = keeps); }

 private:
  const Notation& notation() const { return finder_.notation(); }
  static absl::Status CutShort() { return absl::DataLossError("the JSON is cut short"); }

  // simdjson needs padding after the text. In brackets, a text that is cut short is still walked up
  // to its fault, and a lone string is a value like any other.
  bool WalkCopy(bool items) {
    copy_.Clear();
    copy_.Push('[');
    copy_.Append(text_);
    if (items) {
      copy_[1] = '[';
      copy_[text_.size()] = ']';
    }
    copy_.Push(']');
    std::memset(copy_.Room(simdjson::SIMDJSON_PADDING), ' ', simdjson::SIMDJSON_PADDING);
    const std::size_t size = copy_.size();
    ondemand::document document;
    const auto error =
        parser_.iterate(copy_.data(), size, size + simdjson::SIMDJSON_PADDING).get(document);
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error != simdjson::SUCCESS) return FailInString(error);
    ondemand::value value;
    JsonNode root = {};
    root.reply = options_.input == nullptr;  // then no grids are wanted
    Shape shape = Shape::kOther;
    return document.at(0).get(value) == simdjson::SUCCESS && WalkValue(value, root, nullptr, shape);
  }

  // The first pass does not say where, but no string runs over a line.
  bool FailInString(simdjson::error_code error) {
    const bool encoding = error == simdjson::UTF8_ERROR;
    for (std::string_view rest = text_; !rest.empty();) {
      const std::string_view line = TakeLine(rest);
      at_ = line.data() - text_.data();
      if (encoding ? !simdjson::validate_utf8(line.data(), line.size()) : HasOpenQuote(line)) break;
    }
    const bool last = Trim(text_.substr(at_)).find('\n') == kNowhere;
    fault_ = last && error == simdjson::UNCLOSED_STRING
                 ? CutShort()
                 : absl::InvalidArgumentError(encoding ? "invalid JSON: it is not UTF-8"
                                                       : "invalid JSON: a string is broken");
    return false;
  }

  // Leaves at_ after the value. `node` has what its parent knows of it. `row` is the array that it
  // is an item of, if that may be a grid.
  bool WalkValue(ondemand::value& value, JsonNode node, const ArrayShape* row, Shape& shape) {
    const std::string_view token = value.raw_json_token();
    const std::size_t start = at_ = token.data() - copy_.data() - 1;
    if (start >= text_.size()) return false;
    shape = Shape::kOther;
    const std::size_t index = tree_.nodes_.size();
    node.first_find = tree_.finds_.size();
    if (token[0] == '[' || token[0] == '{') {
      if (node.depth == kDeepestNesting) fault_ = NestedTooDeep();
      if (!fault_.ok()) return false;
      tree_.nodes_.Extend(1);
      ++at_;
      if (!(token[0] == '[' ? WalkArray(value, node, row != nullptr, shape)
                            : WalkObject(value, node)))
        return false;
      node.text = node.raw = text_.substr(start, at_ - start);
      if (node.finds > 0) tree_.nodes_.Resize(index + 1);
    } else {
      node.text = node.raw = Trim(text_.substr(start, token.size()));
      if (token[0] == '"' ? !ReadString(value, node) : !IsLiteral(value, node.raw)) return false;
      at_ += node.raw.size();
      if (row != nullptr && !row->IsLong()) shape = ShapeOfScalar(node.raw, notation(), cells_);
      if (!node.reply && (token[0] == '"' || notation().OfCells(node.raw.size()))) {
        Hold(finder_.FindGrids(node.text), node);
      }
      const bool number = node.finds == 0 && token[0] != '"' && token[0] != 'n';
      if (row != nullptr && number && options_.builder == nullptr) return true;
      if (token[0] == 'n') node.text = {};
      tree_.nodes_.Extend(1);
    }
    node.size = tree_.nodes_.size() - index;
    for (const JsonNode* item = &tree_.nodes_[index] + 1; item < &tree_.nodes_[index] + node.size;
         item += item->size) {
      node.grids += item->grids;
      node.puzzles += item->puzzles;
    }
    tree_.nodes_[index] = node;
    return true;
  }

  void Hold(Finds finds, JsonNode& node) {
    const Contents contents = Contents::Of({}, finds);
    if (contents.kind == Contents::kNothing) return;
    tree_.finds_.resize(node.first_find);
    for (const Find& find : finds) {
      tree_.finds_.push_back(find);
      if (!options_.keeps_places) tree_.finds_.back().places = {};
    }
    node.finds = finds.size();
    node.grids = 1;
    node.puzzles = contents.kind != Contents::kComplete && !MeansNoPuzzle(node.meaning) ? 1 : 0;
  }

  // What simdjson has unescaped lasts only until it parses again.
  std::string_view Lasting(std::string_view text) const {
    return options_.builder != nullptr ? options_.builder->Keep(text) : text;
  }

  bool ReadString(ondemand::value& value, JsonNode& node) {
    if (node.raw.size() < 2 || node.raw.back() != '"') return false;
    node.text = node.raw.substr(1, node.raw.size() - 2);
    if (node.text.find('\\') == kNowhere) return true;
    std::string_view meant;
    if (value.get_string().get(meant) == simdjson::SUCCESS) {
      node.text = Lasting(meant);
      return true;
    }

    // Half of a surrogate pair has no meaning, so such a string stays as it was written.
    return std::min(node.text.find("\\ud"), node.text.find("\\uD")) != kNowhere;
  }

  // A name that says what is no puzzle holds for all that stands under it, and so does an option.
  JsonNode ChildOf(JsonNode& parent, std::string_view key, std::string_view token) const {
    JsonNode child = {key};
    child.number = ++parent.items;
    child.depth = parent.depth + 1;
    child.meaning = MeaningOf(key);
    const bool inherits = child.meaning == Meaning::kNone || parent.meaning == Meaning::kRules;
    if (inherits && MeansNoPuzzle(parent.meaning)) child.meaning = parent.meaning;
    child.reply = parent.reply;
    child.asked_puzzle = parent.asked_puzzle;
    child.asked_label = parent.asked_label;
    const Input* const input = options_.input;
    if (input == nullptr || key.empty()) return child;
    const auto names = [&](const std::string& option) {
      return !option.empty() && (EqualsIgnoringCase(option, key) ||
                                 (IsDigit(option[0]) && option == std::to_string(child.number) &&
                                  !token.starts_with('{')));
    };
    child.asked_puzzle |= names(input->column);
    child.asked_label |= names(input->label_column);
    child.reply |= std::ranges::any_of(input->replies, names);
    if (child.asked_puzzle && !child.asked_label && inherits) child.meaning = Meaning::kNone;
    return child;
  }

  bool WalkObject(ondemand::value& value, JsonNode& node) {
    ondemand::object object;
    if (value.get_object().get(object) != simdjson::SUCCESS) return false;
    bool user = false;
    for (auto member : object) {
      ondemand::raw_json_string written;
      std::string_view key;
      ondemand::value inner;
      if (member.key().get(written) != simdjson::SUCCESS ||
          member.unescaped_key().get(key) != simdjson::SUCCESS ||
          member.value().get(inner) != simdjson::SUCCESS) {
        return false;
      }
      const std::string_view in_text = text_.substr(written.raw() - copy_.data() - 1, key.size());
      Shape shape = Shape::kOther;
      const std::size_t cells = cells_.size();
      JsonNode child =
          ChildOf(node, in_text == key ? in_text : Lasting(key), inner.raw_json_token());
      if (user && options_.input != nullptr) child.reply = false;  // it may state the puzzle
      if (!WalkValue(inner, child, nullptr, shape)) return false;
      const std::string_view text = tree_.nodes_[tree_.nodes_.size() - 1].text;
      user |= (key == "role" || key == "from") && (text == "user" || text == "human");
      cells_.resize(cells);
    }
    return PassCloser();
  }

  bool WalkArray(ondemand::value& value, JsonNode& node, bool nested, Shape& shape) {
    const std::string_view from_here = text_.substr(at_ - 1);
    const std::size_t length =
        node.reply ? 0 : stencil_.Read(from_here, options_.keeps_places, find_);
    if (length > 0) {
      Hold({&find_, 1}, node);
      at_ += length - 1;
      return true;
    }
    ondemand::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS) return false;
    const std::size_t first = cells_.size();
    ArrayShape items(notation(), nested);
    for (auto item : array) {
      ondemand::value inner;
      if (item.get(inner) != simdjson::SUCCESS ||
          !WalkValue(inner, ChildOf(node, {}, {}), &items, shape)) {
        return false;
      }
      items.Add(shape, !OneOf(text_[at_ - 1], "]}"));
      if (items.IsLong()) cells_.resize(first);
    }
    if (!PassCloser()) return false;
    shape = node.reply ? Shape::kOther : items.Result();
    const std::string_view raw(from_here.data(), text_.data() + at_);
    if (shape == Shape::kGrid || shape == Shape::kBrokenGrid) {
      find_ = FindOfArray(shape, absl::MakeConstSpan(cells_).subspan(first), notation(), raw);
      if (notation().IsClassic()) stencil_.Learn(raw, find_);
      Hold({&find_, 1}, node);
    }
    if (shape != Shape::kRow) cells_.resize(first);
    return true;
  }

  // False if the bracket was not the text's own.
  bool PassCloser() {
    while (at_ < text_.size() && IsSpace(text_[at_])) ++at_;
    return at_++ < text_.size();
  }

  JsonTree& tree_;
  Options options_;
  ondemand::parser parser_;
  Text copy_;
  std::string_view text_;
  std::size_t at_ = 0;
  absl::Status fault_;
  GridFinder finder_;
  std::vector<Cell> cells_;  // of the open arrays
  Stencil stencil_;
  Find find_;
};

JsonTree::JsonTree() : JsonTree(Options()) {}
JsonTree::JsonTree(const Options& options) : parser_(std::make_unique<Parser>(*this, options)) {
  set_keeps_places(options.keeps_places);
}
JsonTree::~JsonTree() = default;

absl::Status JsonTree::Parse(std::string_view text, std::size_t& end) {
  return parser_->Parse(text, false, end);
}

absl::Status JsonTree::ParseItems(std::string_view items) {
  std::size_t end = 0;
  NINEFOLD_RETURN_IF_ERROR(parser_->Parse(items, true, end));
  if (end < items.size()) return absl::InvalidArgumentError("the list ends among the items");
  nodes_[0].raw = "[]";
  return absl::OkStatus();
}

absl::Status JsonTree::ParseLine(std::string_view line) {
  std::size_t end = 0;
  NINEFOLD_RETURN_IF_ERROR(Parse(line, end));
  const std::string_view rest = Trim(line.substr(end));
  if (rest.empty() || rest == ",") return absl::OkStatus();
  return absl::InvalidArgumentError("invalid JSON: " + Excerpt(rest) + " follows the value");
}

void JsonTree::set_keeps_places(bool keeps) { parser_->set_keeps_places(keeps); }

bool IsJson(std::string_view line) {
  return !Trim(line).ends_with(',') && JsonTree().ParseLine(line).ok();
}

}  // namespace ninefold
