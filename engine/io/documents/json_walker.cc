#include "engine/io/documents/json_walker.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <vector>

#include "engine/core/errors.h"
#include "engine/io/bytes/buffer.h"
#include "engine/io/documents/array_shape.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/stencil.h"
#include "engine/io/text/text.h"
#include "simdjson.h"

namespace ninefold {
namespace {

namespace ondemand = simdjson::ondemand;

bool IsLiteral(std::string_view token) {
  if (token.size() == 1) return IsDigit(token[0]);
  return token == "null" || token == "true" || token == "false" || token == "NaN" ||
         token == "Infinity" || token == "-Infinity" ||
         (!token.empty() && !OneOf(token[0], "+.") && IsNumber(token));
}

bool HasOpenQuote(std::string_view line) {
  bool open = false;
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1)
    open ^= line[at] == '"';
  return open;
}

}  // namespace

class JsonWalker::State {
 public:
  explicit State(bool full_stop) : finder_(full_stop) {}

  absl::Status Walk(std::string_view text, JsonVisitor& visitor, std::size_t& end) {
    ChooseHollow(text);
    text_ = text;
    visitor_ = &visitor;
    at_ = left_out_ = 0;
    cells_.clear();
    fault_ = absl::OkStatus();
    const bool walked = WalkCopy();
    end = std::min(at_, text.size());
    if (walked || !fault_.ok()) return fault_;
    std::string_view rest = Trim(text.substr(end));
    if (rest.starts_with(',')) rest = Trim(rest.substr(1));
    if (std::ranges::all_of(rest, [](char c) { return c >= 'a' && c <= 'z'; })) return CutShort();
    end = rest.data() - text.data();
    return absl::InvalidArgumentError("invalid JSON at " + Excerpt(TakeLine(rest)));
  }

  void KeepPlaces() {
    keeps_places_ = true;
    finder_.KeepPlaces();
  }

 private:
  static absl::Status CutShort() { return absl::DataLossError("the JSON is cut short"); }

  // Indexing every cell of a long document's arrays would take most of the time. So the shape of
  // the first grids is learnt ahead, and simdjson sees each array of that shape as an empty one.
  void ChooseHollow(std::string_view text) {
    constexpr std::size_t kStart = 16 << 10;
    if (hollow_.size() > 0) hollow_ = {};
    if (text.size() <= 4 * kStart) return;
    JsonVisitor nobody;
    std::size_t end = 0;
    Walk(text.substr(0, text.rfind(']', kStart) + 1), nobody, end).IgnoreError();
    if (!OneOf('"', stencil_.text())) hollow_ = stencil_;
  }

  void CopyText() {
    std::size_t copied = 0;
    bool quoted = false;
    for (std::size_t at = 0; hollow_.size() > 0 && at < text_.size();
         at += text_[at] == '\\' ? 2 : 1) {
      quoted ^= text_[at] == '"';
      if (quoted || text_[at] != '[' || !hollow_.Fits(text_.substr(at))) continue;
      copy_.Append(text_.substr(copied, at + 1 - copied));
      copied = at += hollow_.size() - 1;
    }
    copy_.Append(text_.substr(copied));
  }

  // simdjson needs padding after the text. In brackets, a text that is cut short is still walked up
  // to its fault, and a lone string is a value like any other.
  bool WalkCopy() {
    copy_.Clear();
    copy_.Push('[');
    CopyText();
    copy_.Push(']');
    std::memset(copy_.Room(simdjson::SIMDJSON_PADDING), ' ', simdjson::SIMDJSON_PADDING);
    const std::size_t size = copy_.size();
    ondemand::document document;
    const auto error =
        parser_.iterate(copy_.data(), size, size + simdjson::SIMDJSON_PADDING).get(document);
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error != simdjson::SUCCESS) return FailInString(error);
    ondemand::value value;
    Shape shape = Shape::kOther;
    return document.at(0).get(value) == simdjson::SUCCESS &&
           WalkValue(value, {}, 0, nullptr, shape);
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

  // Leaves at_ after the value. `row` is the array that it is an item of, if that may be a grid.
  bool WalkValue(ondemand::value& value, std::string_view key, int depth, const ArrayShape* row,
                 Shape& shape) {
    const std::string_view token = value.raw_json_token();
    const std::size_t start = at_ = token.data() - copy_.data() - 1 + left_out_;
    if (start >= text_.size()) return false;
    JsonValue visited = {key, {}};
    shape = Shape::kOther;
    if (token[0] == '[' || token[0] == '{') {
      if (depth == kDeepestNesting) fault_ = NestedTooDeep();
      if (!fault_.ok()) return false;
      visitor_->Open(token[0]);
      ++at_;
      const bool walked = token[0] == '[' ? WalkArray(value, depth + 1, visited, shape)
                                          : WalkObject(value, depth + 1);
      if (!walked) return false;
      visited.raw = text_.substr(start, at_ - start);
    } else {
      visited.raw = Trim(text_.substr(start, token.size()));
      if (token[0] == '"' ? !ReadString(value, visited) : !IsLiteral(visited.raw)) return false;
      at_ += visited.raw.size();
      if (row != nullptr && !row->IsLong()) shape = ShapeOfScalar(visited.raw, cells_);
      if (token[0] != '"' && visited.raw.size() == kCells) visited.grids = GridsIn(visited.raw);
      if (row != nullptr && IsDigit(token[0]) && visited.grids == nullptr) return true;
    }
    visitor_->Visit(visited);
    return true;
  }

  bool ReadString(ondemand::value& value, JsonValue& visited) {
    if (visited.raw.size() < 2 || visited.raw.back() != '"') return false;
    visited.text = visited.raw.substr(1, visited.raw.size() - 2);
    if (visited.text.find('\\') != kNowhere) {
      // Half of a surrogate pair has no meaning, so such a string stays as it was written.
      std::string_view meant;
      if (value.get_string().get(meant) == simdjson::SUCCESS) {
        visited.text = meant;
      } else if (std::min(visited.text.find("\\ud"), visited.text.find("\\uD")) == kNowhere) {
        return false;
      }
    }
    visited.grids = GridsIn(visited.text);
    return true;
  }

  // A few stray digits in a text are not yet a grid.
  Contents* GridsIn(std::string_view text) {
    Contents& contents = finder_.Read(text);
    return contents.SeemsMeant() ? &contents : nullptr;
  }

  bool WalkObject(ondemand::value& value, int depth) {
    ondemand::object object;
    if (value.get_object().get(object) != simdjson::SUCCESS) return false;
    for (auto member : object) {
      std::string_view key;
      ondemand::value inner;
      Shape shape = Shape::kOther;
      const std::size_t cells = cells_.size();
      if (member.unescaped_key().get(key) != simdjson::SUCCESS ||
          member.value().get(inner) != simdjson::SUCCESS ||
          !WalkValue(inner, key, depth, nullptr, shape)) {
        return false;
      }
      cells_.resize(cells);
    }
    return PassCloser();
  }

  bool WalkArray(ondemand::value& value, int depth, JsonValue& visited, Shape& shape) {
    const std::string_view from_here = text_.substr(at_ - 1);
    for (const Stencil* const stencil : {&hollow_, &stencil_}) {
      if (!stencil->Fits(from_here)) continue;
      stencil->Read(from_here, keeps_places_, find_);
      visited.grids = &finder_.Hold(find_);
      at_ += stencil->size() - 1;
      left_out_ += stencil == &hollow_ ? hollow_.size() - 2 : 0;
      return true;
    }
    ondemand::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS) return false;
    const std::size_t first = cells_.size();
    ArrayShape items;
    for (auto item : array) {
      ondemand::value inner;
      if (item.get(inner) != simdjson::SUCCESS || !WalkValue(inner, {}, depth, &items, shape)) {
        return false;
      }
      items.Add(shape, !OneOf(text_[at_ - 1], "]}"));
      if (items.IsLong()) cells_.resize(first);
    }
    if (!PassCloser()) return false;
    shape = items.Result();
    const std::string_view raw(from_here.data(), text_.data() + at_);
    if (shape == Shape::kGrid) {
      find_ = Find::Of(absl::MakeConstSpan(cells_).subspan(first));
      stencil_.Learn(raw, find_);
      visited.grids = &finder_.Hold(find_);
    } else if (shape == Shape::kBrokenGrid) {
      visited.grids = &finder_.Hold(Find::Broken("the array is not 9 rows of 9 cells", raw));
    }
    if (shape != Shape::kRow) cells_.resize(first);
    return true;
  }

  // False if the bracket was not the text's own.
  bool PassCloser() {
    while (at_ < text_.size() && IsSpace(text_[at_])) ++at_;
    return at_++ < text_.size();
  }

  ondemand::parser parser_;
  Text copy_;
  std::string_view text_;
  JsonVisitor* visitor_ = nullptr;
  std::size_t at_ = 0;
  std::size_t left_out_ = 0;  // of the copy, up to there
  absl::Status fault_;

  GridFinder finder_;
  bool keeps_places_ = false;
  std::vector<Cell> cells_;  // of the open arrays
  Stencil stencil_;
  Stencil hollow_;
  Find find_;
};

JsonWalker::JsonWalker(bool full_stop) : state_(std::make_unique<State>(full_stop)) {}
JsonWalker::~JsonWalker() = default;

absl::Status JsonWalker::Walk(std::string_view text, JsonVisitor& visitor, std::size_t& end) {
  return state_->Walk(text, visitor, end);
}

absl::Status JsonWalker::WalkLine(std::string_view line, JsonVisitor& visitor) {
  std::size_t end = 0;
  NINEFOLD_RETURN_IF_ERROR(state_->Walk(line, visitor, end));
  const std::string_view rest = Trim(line.substr(end));
  if (rest.empty() || rest == ",") return absl::OkStatus();
  return absl::InvalidArgumentError("invalid JSON: " + Excerpt(rest) + " follows the value");
}

void JsonWalker::KeepPlaces() { state_->KeepPlaces(); }

bool IsJson(std::string_view line) {
  JsonVisitor nobody;
  return !Trim(line).ends_with(',') && JsonWalker().WalkLine(line, nobody).ok();
}

}  // namespace ninefold
